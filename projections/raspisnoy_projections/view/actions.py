"""All that a caller may do now besides moving, as requests ready to send. The domain is asked about each."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct

from raspisnoy_domain.errors.refusals import Refusal
from raspisnoy_domain.log.events import BotLevel, Event, SeatOrHost, Voter
from raspisnoy_domain.log.proposals import End, Pause, Proposal, Reseat, TakeBack
from raspisnoy_domain.play.carrying import moves_to_take_back
from raspisnoy_domain.play.ending import rematch
from raspisnoy_domain.play.lateness import patience
from raspisnoy_domain.play.motions import contest, propose, resume, vote, vote_for
from raspisnoy_domain.play.rights import Right, Standing, may, standing_of
from raspisnoy_domain.play.seats import hand_over, open_seat, take_seat
from raspisnoy_domain.play.votes import awaited
from raspisnoy_domain.state.game import Game


class Action(Struct, frozen=True):
    """A request that the caller may send now, with the same token."""

    method: Literal["POST", "PUT", "DELETE"]
    """The HTTP method."""
    path: str
    """The path, from `/v1`."""
    body: dict[str, Any] | None
    """The JSON body; null if there is none."""


_Candidate = tuple[Right, Callable[[], list[Event]], Action]


def actions(game: Game, by: Voter, late: bool = False, waited: int = 0) -> list[Action]:
    """`adjust` and `correct` are not among them, since they need figures that only the caller has."""
    waited = max(waited, late * patience(game))
    candidates = [*_votes(game, by), *_motions(game, by, waited)]
    if isinstance(by, int) or by == "host":
        candidates += _for_the_table(game, by, waited >= patience(game))
    return _allowed(game, standing_of(by), candidates)


def member_actions(game: Game, member: str, waited: int = 0, *, holds_seat: bool = False) -> list[Action]:
    """What a club's member may do as such: sit down, confirm a result, or ask for their own seat back."""
    own = next((seat for seat in range(game.players) if game.member_at(seat) == member), None)
    if own is None:
        take = partial(take_seat, game, by="member", member=member)
        return _allowed(game, "member", [("sit", take, Action("POST", "/seats", {}))])
    seen = {"totals": list(game.totals)} if game.status == "finished" and own in game.unconfirmed else {}
    candidates: list[_Candidate] = [
        ("sit", partial(take_seat, game, own, by="kept"), Action("POST", "/seats", seen))
    ]
    if not holds_seat:
        candidates += [_proposing(game, "member", Reseat(own), waited)]
        if game.motion and isinstance(asked := game.motion.made.proposal, Reseat) and asked.seat == own:
            candidates += _votes(game, "member")
    return _allowed(game, "member", candidates)


def former_actions(game: Game, seat: int, motion: int) -> list[Action]:
    """For a seat's old token: its no to the motion that has displaced it or, with 0, to the one that is about to."""
    if motion:
        return _allowed(game, "former", [("vote", partial(contest, game, motion), _ballot(motion, False))])
    return _allowed(game, "former", [*_votes(game, seat)])


def admin_actions(game: Game, seats: list[int]) -> list[Action]:
    """For a club's admin, who answers a correction in the place of these seats."""
    number = len(game.motions)
    ballots: list[_Candidate] = [
        ("vote", partial(vote_for, game, number, seats, agree), _ballot(number, agree))
        for agree in (True, False)
    ]
    return _allowed(game, "host", ballots if game.motion else [])


def _allowed(game: Game, standing: Standing, candidates: list[_Candidate]) -> list[Action]:
    allowed = []
    for right, decide, action in candidates:
        with suppress(Refusal):
            if may(game, right, [standing]) and decide():
                path = f"/v1/games/{game.terms.game_id}{action.path}"
                allowed.append(Action(action.method, path, action.body))
    return allowed


def _ballot(motion: int, agree: bool) -> Action:
    return Action("POST", f"/motions/{motion}/votes", {"agree": agree})


def _votes(game: Game, by: Voter) -> Iterator[_Candidate]:
    if motion := game.motion:
        number, is_a_witness = motion.made.motion, isinstance(motion.made.proposal, Reseat)
        for agree in (True, False) if is_a_witness or by in awaited(game, motion) else (False,):
            yield "vote", partial(vote, game, number, by, agree), _ballot(number, agree)


def _motions(game: Game, by: Voter, waited: int) -> Iterator[_Candidate]:
    proposals: list[Proposal] = [*map(TakeBack, reversed(moves_to_take_back(game, by))), Pause(), End()]
    for proposal in [*proposals, *map(Reseat, game.persons)]:
        yield _proposing(game, by, proposal, waited)


def _proposing(game: Game, by: Voter, proposal: Proposal, waited: int) -> _Candidate:
    return (
        "reseat" if isinstance(proposal, Reseat) else "propose",
        partial(propose, game, by, proposal, waited=waited),
        Action("POST", "/motions", msgspec.to_builtins(proposal)),
    )


def _for_the_table(game: Game, by: SeatOrHost, late: bool) -> Iterator[_Candidate]:
    yield "resume", partial(resume, game, by), Action("POST", "/resume", None)
    for seat in range(game.players):
        path = f"/seats/{seat}"
        yield "free_seat", partial(open_seat, game, seat, by), Action("DELETE", path, None)
        yield (
            "take_seat_back",
            partial(hand_over, game, seat, None, by=by),
            Action("DELETE", f"{path}/bot", None),
        )
        for level in get_args(BotLevel):
            decide = partial(hand_over, game, seat, level, by=by, late=late)
            yield "hand_over", decide, Action("PUT", f"{path}/bot", {"bot": level})
    yield "rematch", partial(rematch, game, "", by), Action("POST", "/rematch", None)
