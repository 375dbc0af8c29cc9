"""Which rows under the header are rounds, which are totals, and which are notes."""

from collections.abc import Sequence
from itertools import pairwise

from .figures import is_date, is_figure, refusal
from .grid import Grid, address
from .labels import is_penalty
from .layout import Layout
from .margin import RoundRow, label_columns, labelled, margin_columns
from .table_row import TableRow
from .unreadable import UnreadableSheet

MAX_FIGURE_ROWS = 100


def sort_rows(grid: Grid, layout: Layout) -> tuple[list[RoundRow], list[int]]:
    """The rounds, and the rows of totals."""
    labels = _label_columns(grid, layout)
    sheet = [TableRow(row, grid[row], layout, labels) for row in range(len(grid))]
    figured = _with_figures(sheet, layout)
    totals = [row.index for row in figured if row.is_total]
    candidates = _without_footnotes([row for row in figured if row.may_be_round])
    if candidates and candidates[0].opens_the_account:
        del candidates[0]
    rounds = _rounds_among(candidates, sheet)
    _refuse_strays(rounds, layout)
    found = labelled(grid, layout, [row.index for row in rounds], labels)
    _refuse_second_game(found, sheet)
    return found, totals


def _label_columns(grid: Grid, layout: Layout) -> list[int]:
    """Told from the rows that are rounds whichever of the margin's columns hold the labels."""
    margin = margin_columns(layout)
    rows = _with_figures([TableRow(row, grid[row], layout, margin) for row in range(len(grid))], layout)
    return label_columns(grid, layout, [row.index for row in rows if row.is_wide and row.may_be_round])


def _with_figures(rows: Sequence[TableRow], layout: Layout) -> list[TableRow]:
    header = rows[layout.header]
    figured = [row for row in rows[layout.header + 1 :] if row.cells != header.cells and row.seats_filled]
    if len(figured) > MAX_FIGURE_ROWS:
        cell = address(figured[-1].index, layout.owned[0])
        raise UnreadableSheet("too_many_rounds", cell, limit=MAX_FIGURE_ROWS)
    return figured


def _without_footnotes(rows: list[TableRow]) -> list[TableRow]:
    """Only below the last round: between two rounds the same row may be a round with slips in it."""
    last = max((at for at, row in enumerate(rows) if row.is_wide and not row.is_footnote), default=-1)
    return [row for at, row in enumerate(rows) if at <= last or not row.is_footnote]


def _rounds_among(candidates: Sequence[TableRow], sheet: Sequence[TableRow]) -> list[TableRow]:
    """A row with few figures may be a golden round with its zeros left out, or a note such as `Ставка, 10`."""
    sure = [row.index for row in candidates if row.is_wide or row.is_labelled]
    rounds: list[TableRow] = []
    for row in candidates:
        inside = bool(sure) and sure[0] < row.index < sure[-1]
        follows = _follows(row, rounds, sheet)
        if (column := row.unknown_label) is not None:
            text, cell = row.cells[column], address(row.index, column)
            if is_penalty(text) and (row.is_wide or inside or follows):
                raise UnreadableSheet("penalty_row", cell, text)
            if row.is_wide or inside:
                raise refusal("unknown_label", text, cell)
        if row.index in sure or (row.is_bare and (inside or follows)):
            rounds.append(row)
    return rounds


def _follows(row: TableRow, rounds: Sequence[TableRow], sheet: Sequence[TableRow]) -> bool:
    """Whether it follows the last round as closely as that follows the one before, with no note between."""
    if not rounds:
        return False
    spacing = rounds[-1].index - rounds[-2].index if len(rounds) > 1 else 1
    between = sheet[rounds[-1].index + 1 : row.index]
    return len(between) < spacing and all(each.is_unfilled for each in between)


def _refuse_strays(rounds: Sequence[TableRow], layout: Layout) -> None:
    """A figure just past the table's edge, in some rows only, was pushed there."""
    beyond = layout.owned[-1] + 1
    if beyond < len(layout.headings) and not layout.headings[beyond]:
        strays = [row for row in rounds if is_figure(row.cells[beyond]) and not is_date(row.cells[beyond])]
        if 0 < len(strays) < len(rounds):
            raise UnreadableSheet("stray_figure", address(strays[0].index, beyond), strays[0].cells[beyond])


def _refuse_second_game(rounds: Sequence[RoundRow], sheet: Sequence[TableRow]) -> None:
    """A header may be repeated within a game, but then the rounds do not start again from 1, 2."""
    for (before, first), second in zip(pairwise(rounds), rounds[2:], strict=False):
        starts = all(each.label.is_opening(number) for number, each in enumerate((first, second), 1))
        if starts and any(row.is_header for row in sheet[before.row + 1 : first.row]):
            raise UnreadableSheet("second_game", first.cell)
