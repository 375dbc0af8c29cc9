"""The rows of the stored score table."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple, replace

from raspisnoy_domain.rules.halves import tidy
from raspisnoy_projections.scores.table import Entry

COLUMNS = ", ".join(Entry.__struct_fields__)


def line_row(game_id: str, entry: Entry) -> tuple[Any, ...]:
    return (game_id, *astuple(entry))


def entry_of(row: Sequence[Any]) -> Entry:
    """From a row of COLUMNS."""
    entry = Entry(*row)
    adjustment = None if entry.adjustment is None else tidy(entry.adjustment)
    return replace(entry, points=tidy(entry.points), adjustment=adjustment)
