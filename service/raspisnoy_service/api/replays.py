"""Any move of any game, running or over."""

from typing import Annotated

from msgspec import Meta, Struct

from raspisnoy_domain import Game, fold
from raspisnoy_domain.events import Move, RoundStarted
from raspisnoy_domain.refusals import out_of_range
from raspisnoy_domain.rules import MAX_PLAYERS
from raspisnoy_domain.schedule import moves_of_round
from raspisnoy_projections.replay import abridged, frame, states_from
from raspisnoy_projections.view import View

from ..store.heads import Head, Role
from ..store.log import read_for_frames, read_terms
from .access import ANYONE, seat_of
from .call import Call
from .operations import operation
from .problems import not_found
from .replies import Reply, json


class ReplayQuery(Struct, frozen=True, kw_only=True):
    as_seat: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | None = None
    """Show no more than this seat saw then, and never more than the caller may see."""


class RoundQuery(ReplayQuery, frozen=True):
    round: int
    """The round's number."""


class Frames(Struct, frozen=True):
    """A round, move by move."""

    frames: list[View]
    """From the round's start through its last move, after which the view is the next round's."""


@operation("GET", "/v1/games/{id}/replay/{move}", who=ANYONE, query=ReplayQuery, reply=View)
async def replay_move(call: Call) -> Reply:
    """See the table after a move.

    Move 0 is the start. All hands are open if the round shown has since been scored, or the game abandoned.
    """
    head, role = await call.head()
    move = call.number("move", range(head.move + 1), "хода")
    as_seat = _as_seat(head, call.query(ReplayQuery))
    game = fold(abridged((await read_for_frames(call.service.database, head, move, move)).events()))
    return json(_frame(call, head, role, as_seat, game))


@operation("GET", "/v1/games/{id}/replay", who=ANYONE, query=RoundQuery, reply=Frames)
async def replay_round(call: Call) -> Reply:
    """Replay a whole round.

    Of the round in play it gives the moves so far.
    """
    head, role = await call.head()
    query = call.query(RoundQuery)
    as_seat, database = _as_seat(head, query), call.service.database
    terms = await read_terms(database, head.id)
    missing = not_found("round in this game yet", "такого кона в этой игре ещё не было")
    if not 1 <= query.round <= head.rounds_scored + 1:
        raise missing
    moves = moves_of_round(query.round, terms.players, terms.rules)
    log = (await read_for_frames(database, head, moves[0] - 1, moves[-1])).events()
    if not any(isinstance(event, RoundStarted) and event.round == query.round for event in log):
        raise missing
    firsts = (index for index, event in enumerate(log) if isinstance(event, Move) and event.move == moves[0])
    start = next(firsts, len(log))
    games = states_from(fold(abridged(log[:start])), log[start:])
    return json(Frames([_frame(call, head, role, as_seat, game) for game in games]))


def _as_seat(head: Head, query: ReplayQuery) -> int | None:
    if query.as_seat is not None and query.as_seat >= len(head.names):
        raise out_of_range("as_seat", 0, len(head.names) - 1)
    return query.as_seat


def _frame(call: Call, head: Head, role: Role, as_seat: int | None, game: Game) -> View:
    return frame(
        game,
        head.names,
        disclosed=head.disclosed,
        caller=seat_of(role),
        as_seat=as_seat,
        language=call.language,
    )
