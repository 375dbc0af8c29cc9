"""The stored score table."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple, replace

from raspisnoy_domain.points import tidy
from raspisnoy_projections.scores import Entry

from .database import Database
from .heads import Head

COLUMNS = ", ".join(Entry.__struct_fields__)


def line_row(game_id: str, entry: Entry) -> tuple[Any, ...]:
    return (game_id, *astuple(entry))


def entry_of(row: Sequence[Any]) -> Entry:
    """From a row of COLUMNS."""
    entry = Entry(*row)
    adjustment = None if entry.adjustment is None else tidy(entry.adjustment)
    return replace(entry, points=tidy(entry.points), adjustment=adjustment)


async def read_entries(database: Database, head: Head) -> list[Entry]:
    sql = f"SELECT {COLUMNS} FROM score_lines WHERE game_id = $1 ORDER BY round, seat"
    return [entry_of(tuple(row)) for row in await database.fetch(sql, head.id)]
