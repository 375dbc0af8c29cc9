"""A sheet's cells as text, whatever file they came in."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ..unreadable import UnreadableSheet
from .figures import is_date

Grid: TypeAlias = list[list[str]]
Value: TypeAlias = str | int | float | None

MAX_BYTES = 1 << 20
MAX_ROWS = 500
MAX_COLUMNS = 100
MAX_CELL = 500
MAX_RULES = 16_000
"""The length of a cell with house rules in it, whose schedule may be long."""
MAX_TEXT = 1_000_000

_MARKDOWN = re.compile(r"(\*\*|__|`)(.+)\1|:?[-=]{3,}:?|:-+:?|-+:")
_SLASHED = re.compile(r"[0-9]{1,2}/[0-9]{1,2}/-?[0-9]{1,3}")


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def address(row: int, column: int) -> str:
    """Both count from 0."""
    return f"{letters(column)}{row + 1}"


def grid_of(rows: Iterable[Sequence[str]]) -> Grid:
    """Rows of equal length, up to the last cell that holds anything. A long note is cut short."""
    filled: dict[tuple[int, int], str] = {}
    characters = 0
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            text = cell[: MAX_RULES if "{" in cell[:20] else MAX_CELL].strip()
            if text := (marked[2] or "") if text and (marked := _MARKDOWN.fullmatch(text)) else text:
                if row >= MAX_ROWS or column >= MAX_COLUMNS:
                    first = address(row, min(column, MAX_COLUMNS))
                    raise UnreadableSheet("too_many_cells", first, rows=MAX_ROWS, columns=MAX_COLUMNS)
                filled[row, column] = text
                characters += len(text)
        if characters > MAX_TEXT:
            raise UnreadableSheet("too_much_text", limit=MAX_TEXT)
    # Beside `1/0/-10`, which no spreadsheet takes for a date, `3/3/46` is none either.
    slashed = {place: text for place, text in filled.items() if _SLASHED.fullmatch(text)}
    if not all(map(is_date, slashed.values())):
        filled |= {place: text.replace("/", " / ") for place, text in slashed.items() if is_date(text)}
    height = max((row + 1 for row, _ in filled), default=0)
    width = max((column + 1 for _, column in filled), default=0)
    return [[filled.get((row, column), "") for column in range(width)] for row in range(height)]
