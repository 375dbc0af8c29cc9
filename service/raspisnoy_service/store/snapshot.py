"""All that is stored about one game, read in one statement so that live play cannot tear it.

Nothing here is decoded or trusted: any row may have been changed by hand.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

import psycopg
from msgspec import Struct

from raspisnoy_projections.scores import Entry

from ..admin.connection import Connection
from .database import Database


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


def _arrays(table: str, columns: Sequence[str], order: str) -> str:
    """An array a column, since Citus cannot pass on an array of anonymous rows."""
    arrays = ", ".join(f"array_agg({column} ORDER BY {order})" for column in columns)
    return f"SELECT {arrays} FROM {table} WHERE game_id = $1"


_ROW = f"SELECT {', '.join(GameRow._fields)} IS NOT NULL FROM games WHERE game_id = $1"
_SNAPSHOT = f"""
    SELECT (SELECT secret FROM seeds WHERE game_id = $1), events.*, lines.*, head.*
    FROM ({_arrays("events", EventRow._fields, "seq")}) events
    CROSS JOIN ({_arrays("score_lines", Entry.__struct_fields__, "round, seat")}) lines
    LEFT JOIN ({_ROW}) head ON true
"""
_EVENTS = f"SELECT {', '.join(EventRow._fields)} FROM events WHERE game_id = $1 AND seq <= $2 ORDER BY seq"


async def read_snapshot(database: Database, game_id: str) -> Snapshot:
    [row] = await database.fetch(_SNAPSHOT, game_id)
    return _snapshot(game_id, tuple(row))


def take_snapshot(connection: Connection, game_id: str) -> Snapshot:
    [row] = psycopg.RawCursor(connection).execute(_SNAPSHOT.encode(), [game_id], binary=True)
    return _snapshot(game_id, row)


async def read_event_rows(database: Database, game_id: str, upto: int) -> list[EventRow]:
    return [EventRow(*row) for row in await database.fetch(_EVENTS, game_id, upto)]


def _snapshot(game_id: str, columns: Sequence[Any]) -> Snapshot:
    secret, *rest = columns
    remaining = iter(rest)

    def rows(fields: Sequence[str]) -> list[tuple[Any, ...]]:
        return list(zip(*(array or () for array in islice(remaining, len(fields))), strict=True))

    events = [EventRow(*row) for row in rows(EventRow._fields)]
    lines, head = rows(Entry.__struct_fields__), GameRow(*remaining)
    return Snapshot(game_id, None if head.seq is None else head, events, lines, secret)
