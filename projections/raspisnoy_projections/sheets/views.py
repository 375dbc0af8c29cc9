"""A sheet turned so that its rounds run down and its players across, however it was written."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from .figures import is_figure
from .grid import Grid, address, letters
from .labels import is_total
from .unreadable import UnreadableSheet
from .vocabulary import Holds, plain

Shape: TypeAlias = Literal["players_across", "players_down", "several_rows_a_round"]
"""How a score sheet is laid out."""
Corrections: TypeAlias = dict[str, str]
"""What the sheet's keeper says that a line holds. A line is a column's letters or a row's number."""

_CORRECTION = re.compile(rf"([A-Z]{{1,2}}|[0-9]{{1,3}}):({'|'.join(get_args(Holds))}|round|totals|skip)")
_MAX_KEYS = 7
_KEY_COLUMNS = 8


def parse_corrections(text: str) -> Corrections:
    """From `C:taken,39:totals`."""
    items = [item.strip() for item in text.split(",") if item.strip()]
    if wrong := [item for item in items if not _CORRECTION.fullmatch(item)]:
        raise UnreadableSheet("bad_correction", None, wrong[0])
    return dict(item.split(":") for item in items)


class View(Struct, frozen=True):
    shape: Shape
    cells: Grid
    places: dict[tuple[int, int], tuple[int, int]]
    """Where in the sheet each cell is, if rows were folded together."""
    corrections: Corrections

    def place(self, row: int, column: int) -> tuple[int, int]:
        return (
            (column, row) if self.shape == "players_down" else self.places.get((row, column), (row, column))
        )

    def address(self, row: int, column: int) -> str:
        return address(*self.place(row, column))

    def column_line(self, column: int) -> str:
        row, column = self.place(len(self.cells) - 1, column)
        return str(row + 1) if self.shape == "players_down" else letters(column)

    def row_line(self, row: int) -> str:
        row, column = self.place(row, 0)
        return letters(column) if self.shape == "players_down" else str(row + 1)


def views(grid: Grid, corrections: Corrections) -> Iterator[View]:
    yield View("players_across", grid, {}, corrections)
    for key in range(min(len(grid[0]), _KEY_COLUMNS)):
        if rounds := _rounds(grid, key):
            yield _folded(grid, rounds, key, corrections)
    yield View("players_down", [list(cells) for cells in zip(*grid, strict=True)], {}, corrections)


def _rounds(grid: Grid, key: int) -> list[dict[str, int]]:
    """The rows of each round by the word in this column, if its few words come round again and again."""
    figured = {
        row: plain(cells[key])
        for row, cells in enumerate(grid)
        if any(map(is_figure, cells[key + 1 :] or cells))
    }
    words = {word for word, count in Counter(figured.values()).items() if count > 1}
    if not 1 < len(words) <= _MAX_KEYS or not all(words) or any(map(is_figure, words)):
        return []
    first, *_, last = (row for row, word in figured.items() if word in words)
    if any(
        word not in words
        for row, word in figured.items()
        if first < row <= last + 1 and not any(map(is_total, grid[row]))
    ):
        return []
    rounds: list[dict[str, int]] = [{}]
    for row in range(first, len(grid)):
        if (word := plain(grid[row][key])) in words:
            if word in rounds[-1]:
                rounds.append({})
            rounds[-1][word] = row
    return rounds if sum(len(each) == len(words) for each in rounds) * 2 > len(rounds) > 1 else []


def _folded(grid: Grid, rounds: list[dict[str, int]], key: int, corrections: Corrections) -> View:
    keys = {word: row for rows in rounds for word, row in rows.items()}
    top = min(rounds[0].values())
    header = next((row for row in reversed(range(top)) if any(grid[row])), len(grid))
    padded = [*grid, [""] * len(grid[0])]
    # What a round's rows have in common, or write only once, is about the round.
    shared = [
        at
        for at in range(len(grid[0]))
        if sum(len({grid[row][at] for row in rows.values()} - {""}) > 1 for rows in rounds) * 10 < len(rounds)
    ]
    own = [(word, at) for word in keys for at in range(len(grid[0])) if at != key and at not in shared]
    table = [
        [(len(grid), at) for at in shared] + [(keys[word], key) for word, _ in own],
        [(header, at) for at in (*shared, *(at for _, at in own))],
        *(
            [(min(rows.values()), at) for at in shared]
            + [(rows.get(word, len(grid)), at) for word, at in own]
            for rows in rounds
        ),
    ]
    places = {(row, column): place for row, cells in enumerate(table) for column, place in enumerate(cells)}
    cells = [[padded[row][column] for row, column in cells] for cells in table]
    return View("several_rows_a_round", cells, places, corrections)
