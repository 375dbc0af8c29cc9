"""All that is stored about one game, read in one statement so that live play cannot tear it.

Nothing here is decoded or trusted: any row may have been changed by hand.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import psycopg
from msgspec import Struct

from .admin import Connection
from .database import Database
from .lines import COLUMNS


class EventRow(NamedTuple):
    seq: int
    move: int
    type: str
    hash: bytes
    body: str


class GameRow(NamedTuple):
    """The columns of `games` that follow from the log."""

    seq: int
    hash: bytes
    status: str
    move: int
    rounds_scored: int
    seats: list[str]
    public: bool
    turn_seconds: int | None
    bot_turn: bool
    due_at: bool
    """Only whether there is one: the time itself is the database's."""


class Snapshot(Struct, frozen=True):
    game_id: str
    row: GameRow | None
    events: list[EventRow]
    lines: list[tuple[Any, ...]]
    secret: bytes | None

    def __repr__(self) -> str:
        return f"Snapshot({self.game_id})"


_EVENTS = f"SELECT ROW({', '.join(EventRow._fields)}) FROM events WHERE game_id = $1"
_SNAPSHOT = f"""
    SELECT
        ARRAY({_EVENTS} ORDER BY seq) AS events,
        ARRAY(SELECT ROW({COLUMNS}) FROM score_lines WHERE game_id = $1 ORDER BY round, seat) AS lines,
        (SELECT secret FROM seeds WHERE game_id = $1),
        (SELECT ROW({", ".join(GameRow._fields)} IS NOT NULL) FROM games WHERE game_id = $1)
"""


async def read_snapshot(database: Database, game_id: str) -> Snapshot:
    [row] = await database.fetch(_SNAPSHOT, game_id)
    return _snapshot(game_id, tuple(row))


def take_snapshot(connection: Connection, game_id: str) -> Snapshot:
    [row] = psycopg.RawCursor(connection).execute(_SNAPSHOT.encode(), [game_id], binary=True)
    return _snapshot(game_id, row)


async def read_event_rows(database: Database, game_id: str, upto: int) -> list[EventRow]:
    rows = await database.fetch(f"{_EVENTS} AND seq <= $2 ORDER BY seq", game_id, upto)
    return [EventRow(*event) for (event,) in rows]


def _snapshot(game_id: str, columns: Sequence[Any]) -> Snapshot:
    events, lines, secret, row = columns
    return Snapshot(game_id, row and GameRow(*row), [EventRow(*event) for event in events], lines, secret)
