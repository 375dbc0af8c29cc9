"""A game's motions: who asked for what, who agreed, and how each ended."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict

from raspisnoy_domain.log.events import Time, Voter
from raspisnoy_domain.log.proposals import MotionKind, MotionStatus, Reseat, ScoreChange, kind_of
from raspisnoy_domain.play.lost_seats import is_provisional
from raspisnoy_domain.play.votes import awaited
from raspisnoy_domain.state.game import Game, Motion
from raspisnoy_domain.words.phrasebook import Language

from ..text.names import seat_names
from ..text.narration import narrate


class Vote(Struct, frozen=True):
    """One answer to a motion."""

    by: Voter
    """A seat, the host, or whoever asked for their seat back."""
    agree: bool
    """Yes or no."""
    at: Time
    """When it was given."""
    for_seats: tuple[int, ...] = ()
    """If it is an entry of the club's admin: the seats in whose place they answered."""


class MotionView(Struct, frozen=True, kw_only=True):
    """A request to the table. Of the fields from `changes` on, it has those of its `type`."""

    motion: int
    """Its number, from 1."""
    seq: int = 0
    """The number of the event that made it."""
    type: MotionKind
    """What it asks for."""
    by: Voter
    """Who moved it: a seat, the host, or with `reseat` the holder of the invitation or a member."""
    status: MotionStatus
    """Only the newest motion can be open."""
    waiting_for: list[int]
    """The seats whose yes it still needs."""
    waiting_for_host: bool
    """Whether it needs the host's: when no other person can vote on `reseat`, or a seat is still kept."""
    votes: list[Vote]
    """In the order given. The mover's own yes goes without saying."""
    reason: str | None
    """The mover's words."""
    text: str
    """Who asks for what, in one sentence."""
    at: Time
    """When it was made."""
    closed_at: Time | None
    """When it was decided, or lapsed."""
    changes: tuple[ScoreChange, ...] | None = None
    """With `adjust`: the points to add."""
    move: int | None = None
    """With `take_back`: the move to undo."""
    seat: int | None = None
    """With `reseat`: the seat that is asked for."""
    provisional: bool = False
    """With an open `reseat`: whether the old token could later object, and dispute the new one's rounds."""
    key: str | None = None
    """With `reseat`: the new device's key, if it gave one."""
    round: int | None = None
    """With `correct`: the round to write down anew."""
    bids: tuple[int, ...] | None = None
    """With `correct`: its bids, if it has any."""
    taken: tuple[int, ...] | None = None
    """With `correct`: its tricks."""
    stake: str | None = None
    """With `amend`: the price of a point."""
    dealer: int | None = None
    """With `amend`: who is to deal the round in play."""


def motions(game: Game, names: Sequence[str | None] = (), language: Language = "en") -> list[MotionView]:
    return [motion_view(game, motion, names, language) for motion in game.motions]


def motion_view(
    game: Game, motion: Motion, names: Sequence[str | None] = (), language: Language = "en"
) -> MotionView:
    made, asked, waiting = motion.made, motion.made.proposal, awaited(game, motion)
    return MotionView(
        motion=made.motion,
        seq=made.seq,
        type=kind_of(made.proposal),
        by=made.by,
        status=motion.status,
        waiting_for=sorted(voter for voter in waiting if isinstance(voter, int)),
        waiting_for_host="host" in waiting,
        votes=[Vote(vote.by, vote.agree, vote.at, vote.for_seats or ()) for vote in motion.votes],
        reason=made.reason,
        text=narrate(made, seat_names(names, game.bots, language), language),
        at=made.at,
        provisional=isinstance(asked, Reseat)
        and not motion.closed
        and is_provisional(game, motion, asked.seat, waiting),
        closed_at=motion.closed.at if motion.closed else None,
        **asdict(made.proposal),
    )
