"""Reading a game's log. Rows up to a head never change, so these reads need no common snapshot."""

from asyncpg import Record

from raspisnoy_domain import chain
from raspisnoy_domain.chain import Link
from raspisnoy_domain.events import Event, GameCreated, Move
from raspisnoy_projections.replay import DETAIL_MOVES, ROUND_DETAIL

from .database import Database
from .heads import Head

_DETAIL = ", ".join(f"'{kind.__struct_config__.tag}'" for kind in ROUND_DETAIL)
_EVENTS = "SELECT body, hash FROM events WHERE game_id = $1"
_RANGE = f"{_EVENTS} AND seq > $2 AND seq <= $3 ORDER BY seq"
_ABRIDGED = f"{_EVENTS} AND seq <= $2 AND move <= $3 AND (move >= $4 OR type NOT IN ({_DETAIL})) ORDER BY seq"
_MOVE = f"{_EVENTS} AND seq > $2::integer AND move = $2 ORDER BY seq LIMIT 1"
# A round starts in the wake of the last move before it.
_ROUND = f"""
    {_EVENTS} AND seq BETWEEN 2 AND $2 AND (move BETWEEN $3 - 1 AND $4 OR type = 'score_adjusted') ORDER BY seq
"""


def _links(rows: list[Record]) -> list[Link]:
    return [chain.read(body.encode(), hash.hex()) for body, hash in rows]


async def read_links(database: Database, game_id: str, after: int, upto: int) -> list[Link]:
    return _links(await database.fetch(_RANGE, game_id, after, upto)) if after < upto else []


async def read_round(database: Database, head: Head, moves: range) -> list[Event]:
    """The round with these moves, a few events on either side, and every adjustment of the game."""
    rows = await database.fetch(_ROUND, head.id, head.seq, moves[0], moves[-1])
    return [link.event for link in _links(rows)]


async def read_for_frames(database: Database, head: Head, first: int, last: int) -> list[Event]:
    """Enough of the log for the states at these moves, once `replay.abridged` has tidied it."""
    rows = await database.fetch(_ABRIDGED, head.id, head.seq, last, first - DETAIL_MOVES)
    return [link.event for link in _links(rows)]


async def read_terms(database: Database, game_id: str) -> GameCreated:
    [link] = await read_links(database, game_id, 0, 1)
    assert isinstance(link.event, GameCreated)
    return link.event


async def read_move(database: Database, game_id: str, move: int) -> Move | None:
    events = [link.event for link in _links(await database.fetch(_MOVE, game_id, move))]
    return events[0] if events and isinstance(events[0], Move) else None
