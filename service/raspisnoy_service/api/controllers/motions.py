"""What a table settles among itself: motions, votes, and the end of a pause."""

from functools import partial, reduce

import msgspec
from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict, replace

from raspisnoy_domain import Event, Game, Refusal, evolve, lapse, propose, resume, vote
from raspisnoy_domain.log.events import Voter
from raspisnoy_domain.log.proposals import Proposal, Reseat, ScoreChange
from raspisnoy_domain.log.signing import Signing
from raspisnoy_domain.play.motions import contest, vote_for
from raspisnoy_projections.view.motions import MotionView, motion_view, motions
from raspisnoy_projections.view.table import View

from ...engine.cache import StoredGame
from ...engine.changes import Amendment, if_any
from ...engine.tokens import digest, new_token
from ...engine.turns import is_overdue
from ...store.roles import Former
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, May, Numbered
from ..idempotency import Keep, Once
from ..party import Party, as_first_allowed
from ..problems import ApiError, not_found
from ..signatures import SignedChange
from .proposals import AdjustMotion, EndMotion, NewMotion, PauseMotion, TakeBackMotion, proposal_of

MOTION_BYTES = 65_536
"""With its votes and its effects: each of an adjustment's changes repeats the reason."""

MOTION = Numbered("motion", "A motion's number, from 1.", 1, lambda _: range(1, 2**15))


class MadeMotion(MotionView, frozen=True, kw_only=True):
    """A new motion. With nobody to ask, it is carried already."""

    token: str | None
    """With `reseat`: the seat's token once the motion is carried. Until then it allows nothing. A member gets
    their own token back. If the seat is then `provisional`, the token only watches until its `from_round`."""


class Ballot(Signing, frozen=True, forbid_unknown_fields=True):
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
    409: ["game_not_running", "game_paused", "motion_open", "stale_signature", "member_has_left"],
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

    @post("/motions", guards=[May("reseat", "propose")], errors=_MOTION_ERRORS, examples=_MOTIONS)
    async def make_motion(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[NewMotion]
    ) -> MadeMotion:
        """Ask the table for something.

        Every seat that a person took votes, and play goes on meanwhile. One motion is open at a time. The invitation
        can move `reseat` and nothing else, and so can a club's member for their own seat. No other token can move that.
        """

        proposal = proposal_of(data)
        token = (
            (caller.token if caller.member else new_token("seat")) if isinstance(proposal, Reseat) else None
        )

        async def act(keep: Keep) -> MadeMotion:
            change = SignedChange(caller)

            def reply(game: Game) -> MadeMotion:
                """Without its text, which has names that may be erased while a reply is kept."""
                return MadeMotion(
                    **asdict(replace(motion_view(game, game.motions[-1]), text="")), token=token
                )

            def plan(stored: StoredGame) -> Amendment:
                party, waited = caller.party, caller.engine.clock.waited(stored)
                voters = _voters(party, stored.game, proposal)
                if caller.keeps_score and not data.signature:
                    voters = ["host"]
                decide = partial(propose, proposal=proposal, reason=data.reason, waited=waited, signing=data)
                events = as_first_allowed(voters, partial(decide, stored.game))
                change.check(stored, events[0])
                return Amendment(
                    events=events + _for_those_who_cannot(party, stored, events, agree=True),
                    digests={"pending": digest(token)} if token else {},
                    members={caller.member: caller.in_club.seq} if token and caller.member else {},
                    receipt=lambda game, _: keep(reply(game)),
                )

            await _lapse_if_overdue(caller)
            with caller.storing(MOTION_BYTES):
                stored, _ = await change.make(plan)
            return reply(stored.game)

        return await _with_text(caller, await once(data, act))

    @post(
        "/motions/{motion:str}/votes",
        status_code=200,
        guards=[May("vote"), MOTION],
        errors={409: ["motion_closed", "stale_signature", "member_has_left"], 422: ["wrong_signature"]},
        examples=[Example(Ballot(False), terms=_TWO_PERSONS, after=("make_motion",))],
    )
    async def cast_vote(
        self, caller: NamedDependency[Caller], motion: FromPath[int], data: JSONBody[Ballot]
    ) -> MotionView:
        """Agree to a motion, or reject it.

        The last yes carries it, and the mover withdraws it with a no. Repeating an answer changes nothing.
        A seat's old token objects to a provisional `reseat` with a no, however long ago that was carried. A club's
        admin answers a correction for the members who cannot.
        """

        change = SignedChange(caller)

        def plan(stored: StoredGame) -> Amendment | None:
            if motion > len(stored.game.motions):
                raise not_found("motion")
            events = _answer(caller.party, stored, motion, data)
            if events:
                change.check(stored, events[0])
            return if_any(events)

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
        guards=[May("resume")],
        errors={409: ["game_paused", "game_not_running"]},
        examples=[Example(after=("make_motion",))],
    )
    async def resume_game(self, caller: NamedDependency[Caller]) -> View:
        """End a pause.

        The seat on turn gets a fresh turn. If the game is not paused, nothing changes. After a restore this is one
        player's agreement to go on, and the last one ends the pause. A game in which bots stand in for everybody goes
        on only when a player takes their seat back.
        """
        stored, _ = await caller.change(lambda now: if_any(resume(now.game, caller.party.places[0])))
        return caller.view(stored)


def _voters(party: Party, game: Game, proposal: Proposal) -> list[Voter]:
    """A member whose token holds no seat can ask for their own, and withdraw that, and no more."""
    if member := party.seatless_member:
        own = [seat for seat in range(game.players) if game.member_at(seat) == member]
        if isinstance(proposal, Reseat) and proposal.seat in own:
            return ["member"]
        if not party.hosts:
            raise ApiError("forbidden", phrase("requests.not_the_members_seat"))
    return party.voters


def _answer(party: Party, stored: StoredGame, motion: int, ballot: Ballot) -> list[Event]:
    game, former = stored.game, party.held
    proposal = game.motions[motion - 1].made.proposal
    decide = partial(vote, game, motion, agree=ballot.agree, signing=ballot)
    if isinstance(former, Former) and isinstance(proposal, Reseat) and proposal.seat == former.seat:
        if ballot.agree or former.motion not in (0, motion):
            raise Refusal("forbidden", "no_vote")
        return contest(game, motion) if former.motion else decide(former.seat)
    is_open = motion == len(game.motions)
    try:
        own = as_first_allowed(_voters(party, game, proposal), decide)
    except Refusal as refusal:
        if refusal.code != "forbidden" or not (
            is_open and (entry := _for_those_who_cannot(party, stored, [], ballot.agree))
        ):
            raise
        return entry
    return own + _for_those_who_cannot(party, stored, own, ballot.agree) if is_open else own


def _for_those_who_cannot(party: Party, stored: StoredGame, own: list[Event], agree: bool) -> list[Event]:
    """After their own act, an admin's answer to the open motion in others' place."""
    game = reduce(evolve, own, stored.game) if party.is_admin else None
    if game is None or game.motion is None:
        return []
    return vote_for(game, game.motion.made.motion, party.stands_in_for(StoredGame(stored.head, game)), agree)


async def _with_text(caller: Caller, reply: MadeMotion | bytes) -> MadeMotion:
    """With the names as they are now, also in a reply that was kept."""
    made = msgspec.json.decode(reply, type=MadeMotion) if isinstance(reply, bytes) else reply
    stored = await caller.engine.cache.at(await caller.engine.cache.head(caller.game_id))
    motion = stored.game.motions[made.motion - 1]
    return replace(made, text=motion_view(stored.game, motion, stored.head.names, caller.language).text)


async def _lapse_if_overdue(caller: Caller) -> None:
    """The service looks for such motions only once a minute."""
    if is_overdue((await caller.engine.cache.at(caller.head)).game):
        await caller.change(lambda now: if_any(lapse(now.game)) if is_overdue(now.game) else None)
