"""All that is stored about one game, read in one statement so that live play cannot tear it.

Nothing here is decoded or trusted: any row may have been changed by hand.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec import Struct

from raspisnoy_projections.scores.table import Entry

from .games import GameRow


class EventRow(NamedTuple):
    seq: int
    move: int
    type: str
    hash: bytes
    body: str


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
QUERY = f"""
    SELECT (SELECT secret FROM seeds WHERE game_id = $1), events.*, lines.*, head.*
    FROM ({_arrays("events", EventRow._fields, "seq")}) events
    CROSS JOIN ({_arrays("score_lines", Entry.__struct_fields__, "round, seat")}) lines
    LEFT JOIN ({_ROW}) head ON true
"""


def snapshot_of(game_id: str, columns: Sequence[Any]) -> Snapshot:
    """From the one row of QUERY."""
    secret, *rest = columns
    remaining = iter(rest)

    def rows(fields: Sequence[str]) -> list[tuple[Any, ...]]:
        return list(zip(*(array or () for array in islice(remaining, len(fields))), strict=True))

    events = [EventRow(*row) for row in rows(EventRow._fields)]
    lines, head = rows(Entry.__struct_fields__), GameRow(*remaining)
    return Snapshot(game_id, None if head.seq is None else head, events, lines, secret)
