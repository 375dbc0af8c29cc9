"""What a table settles among itself: motions, votes, and the end of a pause."""

from typing import TypeAlias, get_args

from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict

from raspisnoy_domain import Event, Game, lapse, propose, resume, vote
from raspisnoy_domain.log.events import SeatReclaimed
from raspisnoy_domain.log.proposals import (
    Changes,
    Proposal,
    Reseat,
    ScoreChange,
)
from raspisnoy_domain.log.signing import Hex32, Signing
from raspisnoy_projections.view.motions import MotionView, motion_view, motions
from raspisnoy_projections.view.table import View

from ...clubs.rows.news import members_of
from ...engine.cache import StoredGame
from ...engine.changes import Amendment, if_any
from ...engine.tokens import digest, new_token
from ...engine.turns import is_overdue
from ...store.heads import Role
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, Numbered, Token
from ..idempotency import Keep, Once
from ..problems import ApiError, not_found
from ..signatures import SignedChange
from .fields import Reason

MOTION_BYTES = 65_536
"""With its votes and its effects: each of an adjustment's changes repeats the reason."""

VOTER = Token("member", "invite", "host", "seat")
MOTION = Numbered("motion", "A motion's number, from 1.", 1, lambda _: range(1, 2**15))


class _Motion(Signing, frozen=True, kw_only=True, tag_field="type"):
    reason: Reason | None = None
    """Why. It stays in the log for good."""


class AdjustMotion(_Motion, frozen=True, kw_only=True, tag="adjust"):
    """Add points to scored rounds, also after the game's end."""

    changes: Changes
    """All of them are made, or none."""
    reason: Reason
    """Why. It stays in the log for good."""


class TakeBackMotion(_Motion, frozen=True, tag="take_back"):
    """Put the table back as it was just before one's own move of the round in play."""

    move: int
    """The move's number."""


class PauseMotion(_Motion, frozen=True, tag="pause"):
    """Stop the moves, the timer and the bots until somebody resumes."""


class EndMotion(_Motion, frozen=True, tag="end"):
    """Finish the game on the rounds scored so far."""


class ReseatMotion(_Motion, frozen=True, tag="reseat"):
    """With the invitation: ask for a seat whose device is lost."""

    seat: int
    """Which seat."""
    key: Hex32 | None = None
    """The new device's Ed25519 key. The seat's old key signs nothing from then on."""


class CorrectMotion(_Motion, frozen=True, tag="correct"):
    """With real cards: mend what was written down for a scored round."""

    round: int
    """The round's number."""
    bids: tuple[int, ...] | None
    """By seat; null in a round without bids."""
    taken: tuple[int, ...]
    """The tricks that each seat took."""


NewMotion: TypeAlias = AdjustMotion | TakeBackMotion | PauseMotion | EndMotion | ReseatMotion | CorrectMotion
"""What to ask the table for."""


class MadeMotion(MotionView, frozen=True, kw_only=True):
    """A new motion. With nobody to ask, it is carried already."""

    token: str | None
    """With `reseat`: the seat's token once the motion is carried. Until then it allows nothing. A member gets
    their own token back."""


class Ballot(Signing, frozen=True, forbid_unknown_fields=True):
    """An answer to a motion."""

    agree: bool
    """One no rejects it."""


class MotionList(Struct, frozen=True):
    """All that a table has been asked."""

    motions: list[MotionView]
    """The oldest first."""


_PROPOSALS = {kind.__struct_config__.tag: kind for kind in get_args(Proposal)}
_TWO_PERSONS: dict[str, object] = {
    "seats": [{"name": "Anya"}, {"name": "Boris"}, {"bot": "random"}],
}
_MOTION_ERRORS = {
    409: ["game_not_running", "game_paused", "motion_open", "stale_signature"],
    422: [
        "cannot_take_back", "round_not_scored", "needs_real_cards", "bid_out_of_range", "dealer_bid_forbidden",
        "tricks_do_not_add_up", "too_many_motions", "too_many_adjustments", "wrong_signature",
    ],
}  # fmt: skip
_MOTIONS = [
    Example(PauseMotion(reason="Tea."), terms=_TWO_PERSONS),
    Example(PauseMotion(), terms=_TWO_PERSONS, after=("make_motion",)),
    Example(TakeBackMotion(1), turns=1),
    Example(TakeBackMotion(2)),
    Example(AdjustMotion(changes=(ScoreChange(1, 0, 10),), reason="A misdeal."), turns=2),
    Example(EndMotion(), turns=2),
]


class MotionsController(Controller):
    """Ask the table, and answer."""

    path = GAME
    tags = ("motions",)

    @post("/motions", guards=[VOTER], errors=_MOTION_ERRORS, examples=_MOTIONS)
    async def make_motion(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[NewMotion]
    ) -> MadeMotion:
        """Ask the table for something.

        Every seat that a person took votes, and play goes on meanwhile. One motion is open at a time. The invitation
        can move `reseat` and nothing else, and so can a club's member for their own seat. No other token can move that.
        """

        async def act(keep: Keep) -> MadeMotion:
            token = (
                (caller.token if caller.member else new_token("seat"))
                if isinstance(data, ReseatMotion)
                else None
            )

            change = SignedChange(caller)

            def reply(game: Game) -> MadeMotion:
                made = motion_view(game, game.motions[-1], caller.head.names, caller.language)
                return MadeMotion(**asdict(made), token=token)

            def plan(stored: StoredGame) -> Amendment:
                late = caller.engine.clock.is_late(stored)
                _check_own_seat(caller, stored.game, _proposal(data))
                events = propose(
                    stored.game, caller.voter, _proposal(data), data.reason, late=late, signing=data
                )
                change.check(stored, events[0])
                return Amendment(
                    events=events,
                    digests={"pending": digest(token)} if token else {},
                    members={caller.member: caller.in_club.seq} if token and caller.member else {},
                    receipt=lambda game, _: keep(reply(game)),
                )

            await _lapse_if_overdue(caller)
            with caller.storing(MOTION_BYTES):
                stored, _ = await change.make(plan)
            return reply(stored.game)

        return await once(data, act)

    @post(
        "/motions/{motion:str}/votes",
        status_code=200,
        guards=[VOTER, MOTION],
        errors={409: ["motion_closed", "stale_signature"], 422: ["wrong_signature"]},
        examples=[Example(Ballot(False), terms=_TWO_PERSONS, after=("make_motion",))],
    )
    async def cast_vote(
        self, caller: NamedDependency[Caller], motion: FromPath[int], data: JSONBody[Ballot]
    ) -> MotionView:
        """Agree to a motion, or reject it.

        The last yes carries it, and the mover withdraws it with a no. Repeating an answer changes nothing.
        """

        change = SignedChange(caller)

        def plan(stored: StoredGame) -> Amendment | None:
            if motion > len(stored.game.motions):
                raise not_found("motion")
            for asked in stored.game.motions[motion - 1 : motion]:
                _check_own_seat(caller, stored.game, asked.made.proposal)
            events = vote(stored.game, motion, caller.voter, data.agree, signing=data)
            if not events:
                return None
            change.check(stored, events[0])
            return Amendment(events=events, digests=_reclaimed(stored, events))

        await _lapse_if_overdue(caller)
        stored, _ = await change.make(plan)
        return motion_view(stored.game, stored.game.motions[motion - 1], stored.head.names, caller.language)

    @get("/motions", guards=[ANY_TOKEN], examples=[Example(terms=_TWO_PERSONS, after=("make_motion",))])
    async def list_motions(self, caller: NamedDependency[Caller]) -> MotionList:
        """List a game's motions, with their votes."""
        stored = await caller.engine.cache.at(caller.head)
        return MotionList(motions(stored.game, stored.head.names, caller.language))

    @post(
        "/resume",
        status_code=200,
        guards=[Token("host", "seat")],
        examples=[Example(after=("make_motion",))],
    )
    async def resume_game(self, caller: NamedDependency[Caller]) -> View:
        """End a pause.

        The seat on turn gets a fresh turn. If the game is not paused, nothing changes.
        """
        stored, _ = await caller.change(lambda now: if_any(resume(now.game, caller.seat_or_host)))
        return caller.view(stored)


def _check_own_seat(caller: Caller, game: Game, proposal: Proposal) -> None:
    """A member whose token holds no seat can ask for their own, and withdraw that, and no more."""
    if caller.voter == "member":
        own = isinstance(proposal, Reseat) and members_of(game)[proposal.seat :][:1] == [caller.member]
        if not own:
            raise ApiError("forbidden", phrase("requests.not_the_members_seat"))


def _proposal(asked: NewMotion) -> Proposal:
    plain: type[Proposal] = _PROPOSALS[asked.__struct_config__.tag]
    return plain(*(getattr(asked, name) for name in plain.__struct_fields__))


def _reclaimed(stored: StoredGame, events: list[Event]) -> dict[Role, bytes | None]:
    """One motion is open at a time, so the pending token is the one that came with it."""
    for event in events:
        if isinstance(event, SeatReclaimed):
            return {event.seat: stored.head.digest_of("pending"), "pending": None}
    return {}


async def _lapse_if_overdue(caller: Caller) -> None:
    """The service looks for such motions only once a minute."""
    if is_overdue((await caller.engine.cache.at(caller.head)).game):
        await caller.change(lambda now: if_any(lapse(now.game)) if is_overdue(now.game) else None)
