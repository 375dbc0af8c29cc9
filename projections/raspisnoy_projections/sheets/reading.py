"""From cells to figures. A sheet that leaves something unsaid has more than one reading."""

from collections.abc import Sequence
from itertools import product

from msgspec import Struct

from .figures import count, is_figure, is_pair, number, pair
from .grid import Grid, address
from .headings import Role
from .layout import Layout
from .played import played
from .players import Columns
from .rows import sort_rows
from .sheet import Claim, Row, Written
from .unreadable import UnreadableSheet

_AS_HEADED: dict[Role, Role] = {"points_or_total": "points"}
_AS_TOTALS: dict[Role, Role] = {"points_or_total": "total"}
_EXCHANGED: dict[Role, Role] = {"points": "total", "total": "points", "points_or_total": "total"}


class Reading(Struct, frozen=True):
    rows: list[Row]
    contrary: bool
    """Whether it takes for totals what the sheet gives as points, and the reverse."""


class Readings(Struct, frozen=True):
    """The usual reading comes first. `doubt` is the refusal to give if the figures favour none."""

    ways: list[Reading]
    doubt: UnreadableSheet | None


def read(grid: Grid, layout: Layout) -> Readings:
    rounds, totals = sort_rows(grid, layout)
    rows = [each.row for each in rounds]
    used = [_used(grid, rows, player.columns) for player in layout.players]
    order_in_doubt, sums_in_doubt = _either_order(grid, rows, used), _points_or_total(layout, used)
    meanings = (_AS_HEADED, _AS_TOTALS if sums_in_doubt else _EXCHANGED)
    ways: list[Reading] = []
    for meaning, tricks_first in product(meanings, (False, True) if order_in_doubt else (False,)):
        contrary = meaning is _EXCHANGED
        seats = [_taken_as(meaning, columns) for columns in used]
        lines = {row: [_line(grid, row, at, tricks_first, contrary) for at in seats] for row in rows}
        written = {each.row: Row(each.cell, each.text, each.label, lines[each.row], []) for each in rounds}
        claims = {row: _claims(grid, layout, row, meaning) for row in totals}
        way = Reading(played(written, claims), contrary)
        if not contrary or all(way.rows != other.rows for other in ways):
            ways.append(way)
    return Readings(ways, order_in_doubt or sums_in_doubt)


def _used(grid: Grid, rows: Sequence[int], columns: Columns) -> Columns:
    """A column that is empty throughout is as good as absent."""
    return {role: at for role, at in columns.items() if any(grid[row][at] for row in rows)} or columns


def _taken_as(meaning: dict[Role, Role], columns: Columns) -> Columns:
    return {meaning.get(role, role): at for role, at in columns.items()}


def _either_order(grid: Grid, rows: Sequence[int], seats: Sequence[Columns]) -> UnreadableSheet | None:
    for row, column in product(rows, [columns["pair"] for columns in seats if "pair" in columns]):
        text, cell = grid[row][column], address(row, column)
        sides = pair(text, cell)
        if is_pair(text) and not sides.bid_first and sides.first != sides.second:
            return UnreadableSheet("either_order", cell, text)
    return None


def _points_or_total(layout: Layout, seats: Sequence[Columns]) -> UnreadableSheet | None:
    lone = [columns["points_or_total"] for columns in seats if "points_or_total" in columns]
    return UnreadableSheet("points_or_total", address(layout.header, lone[0])) if lone else None


def _line(grid: Grid, row: int, columns: Columns, tricks_first: bool, total_in_brackets: bool) -> Written:
    cells = {role: address(row, column) for role, column in columns.items()}

    def written(role: Role) -> tuple[str, str]:
        return (grid[row][columns[role]], cells[role]) if role in columns else ("", "")

    bid, taken, bracketed = count(*written("bid")), count(*written("taken")), None
    if "pair" in columns:
        text, cell = written("pair")
        both = pair(text, cell)
        reverse = tricks_first and is_pair(text) and not both.bid_first
        bid, taken = (both.second, both.first) if reverse else (both.first, both.second)
        bracketed = both.points
    points, adjustment = number(*written("points")), number(*written("adjustment")) or 0
    total = number(*written("total"))
    if total_in_brackets and total is None:
        total = bracketed
    elif not total_in_brackets and points is None:
        points = bracketed
    return Written(cells, bid, taken, points, adjustment, total)


def _claims(grid: Grid, layout: Layout, row: int, meaning: dict[Role, Role]) -> list[Claim]:
    claims = []
    for seat, player in enumerate(layout.players):
        columns = _taken_as(meaning, player.columns)
        filled = {role: at for role, at in columns.items() if is_figure(grid[row][at])}
        sums = [at for role, at in filled.items() if role not in ("bid", "taken", "adjustment")]
        if "points" in filled and "total" in filled and _sums_its_column(grid, layout, row, filled["total"]):
            sums.remove(filled["total"])
        # A total in a cell merged across the player's columns stands in the first of them.
        merged = list(filled.values()) == [min(columns.values())]
        for column in sums or (list(filled.values()) if merged else []):
            cell = address(row, column)
            claims.append(Claim(seat, cell, number(grid[row][column], cell) or 0))
    return claims


def _sums_its_column(grid: Grid, layout: Layout, row: int, column: int) -> bool:
    """A sum dragged across every column also adds up the running totals, which claims nothing."""
    above = [grid[at][column] for at in range(layout.header + 1, row + 1) if is_figure(grid[at][column])]
    try:
        *figures, last = (number(text, "") or 0 for text in above)
    except UnreadableSheet:
        return False
    return len(figures) > 1 and sum(figures) == last
