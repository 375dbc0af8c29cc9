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
from raspisnoy_domain.play.motions import propose, resume, vote
from raspisnoy_domain.play.seats import hand_over, open_seat, take_seat
from raspisnoy_domain.state.game import Game


class Action(Struct, frozen=True):
    """A request that the caller may send now, with the same token."""

    method: Literal["POST", "PUT", "DELETE"]
    """The HTTP method."""
    path: str
    """The path, from `/v1`."""
    body: dict[str, Any] | None
    """The JSON body; null if there is none."""


_Candidate = tuple[Callable[[], list[Event]], Action]


def actions(game: Game, by: Voter, late: bool = False) -> list[Action]:
    """`adjust` and `correct` are not among them, since they need figures that only the caller has."""
    candidates = [*_motions(game, by, late)]
    if isinstance(by, int) or by == "host":
        candidates += _for_the_table(game, by, late)
    return _allowed(game, candidates)


def member_actions(game: Game, member: str, late: bool = False) -> list[Action]:
    """For a club's member whose token plays no seat here yet: to sit down, or to ask for their seat back."""
    own = next((seat for seat in range(game.players) if game.member_at(seat) == member), None)
    sit_down = Action("POST", "/seats", {})
    if own is None:
        return _allowed(game, [(partial(take_seat, game, by="member", member=member), sit_down)])
    ask = Action("POST", "/motions", msgspec.to_builtins(Reseat(own)))
    return _allowed(
        game,
        [
            (partial(take_seat, game, own, by="kept"), sit_down),
            (partial(propose, game, "member", Reseat(own), late=late), ask),
        ],
    )


def _allowed(game: Game, candidates: list[_Candidate]) -> list[Action]:
    allowed = []
    for decide, action in candidates:
        with suppress(Refusal):
            if decide():
                allowed.append(
                    Action(action.method, f"/v1/games/{game.terms.game_id}{action.path}", action.body)
                )
    return allowed


def _motions(game: Game, by: Voter, late: bool) -> Iterator[_Candidate]:
    if motion := game.motion:
        number = motion.made.motion
        for agree in (True, False) if by in motion.waiting_for else (False,):
            yield (
                partial(vote, game, number, by, agree),
                Action("POST", f"/motions/{number}/votes", {"agree": agree}),
            )
        return
    proposals: list[Proposal] = [*map(TakeBack, reversed(moves_to_take_back(game, by))), Pause(), End()]
    for proposal in [*proposals, *map(Reseat, game.persons)]:
        yield (
            partial(propose, game, by, proposal, late=late),
            Action("POST", "/motions", msgspec.to_builtins(proposal)),
        )


def _for_the_table(game: Game, by: SeatOrHost, late: bool) -> Iterator[_Candidate]:
    yield partial(resume, game, by), Action("POST", "/resume", None)
    for seat in range(game.players):
        yield partial(open_seat, game, seat, by), Action("DELETE", f"/seats/{seat}", None)
        yield partial(hand_over, game, seat, None, by=by), Action("DELETE", f"/seats/{seat}/bot", None)
        for level in get_args(BotLevel):
            yield (
                partial(hand_over, game, seat, level, by=by, late=late),
                Action("PUT", f"/seats/{seat}/bot", {"bot": level}),
            )
    yield partial(rematch, game, "", by), Action("POST", "/rematch", None)
