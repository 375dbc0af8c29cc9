"""What a table settles among itself: motions, votes, and the end of a pause."""

from typing import TypeAlias

from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict

from raspisnoy_domain import Event, Game, lapse, propose, resume, vote
from raspisnoy_domain.log.events import SeatReclaimed
from raspisnoy_domain.log.proposals import (
    Adjust,
    Correct,
    End,
    Pause,
    Proposal,
    Reseat,
    ScoreChange,
    TakeBack,
)
from raspisnoy_projections.view.motions import MotionView, motion_view, motions
from raspisnoy_projections.view.table import View

from ...engine.cache import StoredGame
from ...engine.changes import Amendment, if_any
from ...engine.tokens import digest, new_token
from ...engine.turns import is_overdue
from ...rows.news import members_of
from ...store.heads import Role
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, Numbered, Token
from ..idempotency import Keep, Once
from ..problems import ApiError, not_found
from .fields import Reason

MOTION_BYTES = 65_536
"""With its votes and its effects: each of an adjustment's changes repeats the reason."""

VOTER = Token("member", "invite", "host", "seat")
MOTION = Numbered("motion", "A motion's number, from 1.", 1, lambda _: range(1, 2**15))


class AdjustMotion(Adjust, frozen=True, tag="adjust"):
    """Add points to scored rounds, also after the game's end."""

    reason: Reason
    """Why. It stays in the log for good."""


class TakeBackMotion(TakeBack, frozen=True, tag="take_back"):
    """Put the table back as it was just before one's own move of the round in play."""

    reason: Reason | None = None
    """Why. It stays in the log for good."""


class PauseMotion(Pause, frozen=True, tag="pause"):
    """Stop the moves, the timer and the bots until somebody resumes."""

    reason: Reason | None = None
    """Why. It stays in the log for good."""


class EndMotion(End, frozen=True, tag="end"):
    """Finish the game on the rounds scored so far."""

    reason: Reason | None = None
    """Why. It stays in the log for good."""


class ReseatMotion(Reseat, frozen=True, tag="reseat"):
    """With the invitation: ask for a seat whose device is lost."""

    reason: Reason | None = None
    """Why. It stays in the log for good."""


class CorrectMotion(Correct, frozen=True, tag="correct"):
    """With real cards: mend what was written down for a scored round."""

    reason: Reason | None = None
    """Why. It stays in the log for good."""


NewMotion: TypeAlias = AdjustMotion | TakeBackMotion | PauseMotion | EndMotion | ReseatMotion | CorrectMotion
"""What to ask the table for."""


class MadeMotion(MotionView, frozen=True, kw_only=True):
    """A new motion. With nobody to ask, it is carried already."""

    token: str | None
    """With `reseat`: the seat's token once the motion is carried. Until then it allows nothing. A member gets
    their own token back."""


class Ballot(Struct, frozen=True, forbid_unknown_fields=True):
    """An answer to a motion."""

    agree: bool
    """One no rejects it."""


class MotionList(Struct, frozen=True):
    """All that a table has been asked."""

    motions: list[MotionView]
    """The oldest first."""


_TWO_PERSONS: dict[str, object] = {
    "seats": [{"name": "Anya"}, {"name": "Boris"}, {"bot": "random"}],
}
_MOTION_ERRORS = {
    409: ["game_not_running", "game_paused", "motion_open"],
    422: [
        "cannot_take_back", "round_not_scored", "needs_real_cards", "bid_out_of_range", "dealer_bid_forbidden",
        "tricks_do_not_add_up", "too_many_motions", "too_many_adjustments",
    ],
}  # fmt: skip
_MOTIONS = [
    Example(PauseMotion("Tea."), terms=_TWO_PERSONS),
    Example(PauseMotion(), terms=_TWO_PERSONS, after=("make_motion",)),
    Example(TakeBackMotion(1), turns=1),
    Example(TakeBackMotion(2)),
    Example(AdjustMotion((ScoreChange(1, 0, 10),), "A misdeal."), turns=2),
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
                (caller.token if caller.member else new_token("seat")) if isinstance(data, Reseat) else None
            )

            def reply(game: Game) -> MadeMotion:
                made = motion_view(game, game.motions[-1], caller.head.names, caller.language)
                return MadeMotion(**asdict(made), token=token)

            def plan(stored: StoredGame) -> Amendment:
                late = caller.engine.clock.is_late(stored)
                _check_own_seat(caller, stored.game, data)
                return Amendment(
                    events=propose(stored.game, caller.voter, _proposal(data), data.reason, late=late),
                    digests={"pending": digest(token)} if token else {},
                    members={caller.member: caller.in_club.seq} if token and caller.member else {},
                    receipt=lambda game, _: keep(reply(game)),
                )

            await _lapse_if_overdue(caller)
            with caller.storing(MOTION_BYTES):
                stored, _ = await caller.change(plan)
            return reply(stored.game)

        return await once(data, act)

    @post(
        "/motions/{motion:str}/votes",
        status_code=200,
        guards=[VOTER, MOTION],
        errors={409: ["motion_closed"]},
        examples=[Example(Ballot(False), terms=_TWO_PERSONS, after=("make_motion",))],
    )
    async def cast_vote(
        self, caller: NamedDependency[Caller], motion: FromPath[int], data: JSONBody[Ballot]
    ) -> MotionView:
        """Agree to a motion, or reject it.

        The last yes carries it, and the mover withdraws it with a no. Repeating an answer changes nothing.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            if motion > len(stored.game.motions):
                raise not_found("motion")
            for asked in stored.game.motions[motion - 1 : motion]:
                _check_own_seat(caller, stored.game, asked.made.proposal)
            events = vote(stored.game, motion, caller.voter, data.agree)
            return Amendment(events=events, digests=_reclaimed(stored, events)) if events else None

        await _lapse_if_overdue(caller)
        stored, _ = await caller.change(plan)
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
    plain: type[Proposal] = type(asked).__bases__[0]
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
