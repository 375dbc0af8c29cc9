"""A sheet turned so that its rounds run down and its players across, however it was written."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from ..cells.figures import is_figure
from ..cells.grid import Grid, address, letters
from ..cells.labels import Label, is_total, label_in
from ..cells.vocabulary import WORDS, Holds, plain, words_in
from ..unreadable import UnreadableSheet

Shape: TypeAlias = Literal["players_across", "players_down", "several_rows_a_round"]
"""How a score sheet is laid out."""
Corrections: TypeAlias = dict[str, str]
"""What the sheet's keeper says that a line holds. A line is a column's letters or a row's number."""
_Place: TypeAlias = tuple[int, int]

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
    places: dict[_Place, _Place]
    """Where in the sheet each cell is, if they were rearranged."""
    corrections: Corrections
    grid: Grid
    """The sheet as it stands."""

    def place(self, row: int, column: int) -> _Place:
        plainly = (column, row) if self.shape == "players_down" else (row, column)
        return self.places.get((row, column), plainly)

    def address(self, row: int, column: int) -> str:
        return address(*self.place(row, column))

    def column_line(self, column: int) -> str:
        row, column = self.place(len(self.cells) - 1, column)
        return str(row + 1) if self.shape == "players_down" else letters(column)

    def row_line(self, row: int) -> str:
        row, column = self.place(row, 0)
        return letters(column) if self.shape == "players_down" else str(row + 1)

    def rearranged(self, table: list[list[_Place]], shape: Shape) -> "View":
        """The row after the last stands for empty cells."""
        padded = [*self.cells, [""] * len(self.cells[0])]
        cells = [[padded[row][column] for row, column in line] for line in table]
        places = {(row, at): self.place(*it) for row, line in enumerate(table) for at, it in enumerate(line)}
        shape = self.shape if self.shape == "players_down" else shape
        return replace(self, shape=shape, cells=cells, places=places)


def views(grid: Grid, corrections: Corrections) -> Iterator[View]:
    """Each way round: as it stands, with each round's rows folded into one, and from the bottom up."""
    turned = [list(cells) for cells in zip(*grid, strict=True)]
    across = View("players_across", grid, {}, corrections, grid)
    for view in across, replace(across, shape="players_down", cells=turned):
        # A column headed `name` settles it: the players are there, and not in the header or in a column of ids.
        named = [at for at, text in enumerate(view.cells[0]) if set() < words_in(text) <= WORDS["players"]]
        named = [at for at in named if _rounds(view.cells, at)][-1:]
        keys = named or range(min(len(view.cells[0]), _KEY_COLUMNS))
        folded = [_folded(view, rounds, key) for key in keys if (rounds := _rounds(view.cells, key))]
        if not folded and (rounds := _rounds_by_label(view.cells)):
            folded = [_folded(view, rounds, 0)]
        for each in folded if named else (view, *folded):
            yield each
            yield from _oldest_first(each)


def _oldest_first(view: View) -> Iterator[View]:
    """An app may put the newest round on top. Then the labels end with 3, 2, 1, and do not begin with 1."""
    cells = view.cells
    rows = [row for row, line in enumerate(cells) if sum(map(is_figure, line)) > 1 and not is_total(line[0])]
    for column in (0, 1, -1)[: len(cells[0])] if len(rows) > 3 else ():
        top, *foot = (label_in(cells[row][column]) or Label() for row in (rows[0], *reversed(rows[-3:])))
        if (top.kinds or (top.cards or 0) > 1) and all(map(Label.is_opening, foot, (1, 2, 3))):
            order = [*range(rows[0]), *range(rows[-1], rows[0] - 1, -1), *range(rows[-1] + 1, len(cells))]
            yield view.rearranged([[(row, at) for at in range(len(cells[0]))] for row in order], view.shape)
            return


def _rounds(grid: Grid, key: int) -> list[dict[str, int]]:
    """The rows of each round by the word in this column, if its few words come round again and again."""
    rows = [row for row, cells in enumerate(grid) if any(map(is_figure, cells[key + 1 :] or cells))]
    figured = {row: plain(grid[row][key]) for row in rows}
    words = {word for word, count in Counter(figured.values()).items() if count > 1}
    if not 1 < len(words) <= _MAX_KEYS or not all(words) or any(map(is_figure, words)):
        return []
    first, *_, last = (row for row, word in figured.items() if word in words)
    within = [row for row in rows if first < row <= last + 1 and not any(map(is_total, grid[row]))]
    if any(figured[row] not in words for row in within):
        return []
    keyed = [(word, row) for row in range(first, len(grid)) if (word := plain(grid[row][key])) in words]
    runs = [list(run) for _, run in groupby(keyed, itemgetter(0))]
    if len(runs) == len(words):  # sorted by player
        keyed = [each for turn in zip_longest(*runs) for each in turn if each]
    rounds: list[dict[str, int]] = [{}]
    for word, row in keyed:
        if word in rounds[-1]:
            rounds.append({})
        rounds[-1][word] = row
    return rounds if sum(len(each) == len(words) for each in rounds) * 2 > len(rounds) > 1 else []


def _rounds_by_label(grid: Grid) -> list[dict[str, int]]:
    """Only the first of a round's rows has a label, and nothing says what each row holds."""
    rows = [row for row, line in enumerate(grid) if any(map(is_figure, line[1:])) and not is_total(line[0])]
    starts = [row for row in range(rows[0], rows[-1] + 1) if grid[row][0]] if rows else []
    height = starts[1] - starts[0] if len(starts) > 2 else 0
    if not 1 < height < 5 or starts != list(range(rows[0], rows[-1] + 1, height)):
        return []
    return [{str(n): start + n for n in range(height) if start + n < len(grid)} for start in starts]


def _folded(view: View, rounds: list[dict[str, int]], key: int) -> View:
    grid, nowhere = view.cells, len(view.cells)
    keys = {word: row for rows in rounds for word, row in rows.items()}
    header = next((row for row in reversed(range(min(rounds[0].values()))) if any(grid[row])), nowhere)
    lines = [(word, row) for rows in rounds for word, row in rows.items()]
    texts = [[grid[row][at] for _, row in lines] for at in range(len(grid[0]))]
    shared, players = [], []
    for at, column in enumerate(texts):
        differing = sum(len({grid[row][at] for row in rows.values()} - {""}) > 1 for rows in rounds)
        # What a round's rows have in common, or write once, is about the round.
        if differing * 10 < len(rounds):
            shared += [at] * (len(set(column)) > 1)
        # A player's id, a copy of another column and a count of the rows are no figures of theirs.
        elif at != key and not (
            len({(word, grid[row][at]) for word, row in lines}) <= len(keys) * (len(rounds) > 3)
            or (column in texts[:at] and len(rounds) > 3)
            or column in ([str(n + first) for n in range(len(lines))] for first in (0, 1))
        ):
            players.append(at)
    own = [(word, at) for word in keys for at in players]
    titled = len(set(texts[key])) == len(keys)
    table = [[(nowhere, at) for at in shared] + [(keys[word] if titled else nowhere, key) for word, _ in own]]
    table += [[(header, at) for at in (*shared, *(at for _, at in own))]]
    for rows in rounds:
        first = min(rows.values())
        table += [[(first, at) for at in shared] + [(rows.get(word, nowhere), at) for word, at in own]]
    return view.rearranged(table, "several_rows_a_round")
