"""From cells to figures. A sheet that leaves something unsaid has more than one reading."""

from collections.abc import Sequence
from itertools import product
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .figures import count, is_figure, is_pair, number, pair
from .grid import Grid, address
from .layout import Layout, Role
from .rows import sort_rows
from .sheet import Claim, Row, Written
from .unreadable import UnreadableSheet


class Readings(Struct, frozen=True):
    """The usual reading comes first. `doubt` is the refusal to give if the figures favour none."""

    ways: list[list[Row]]
    doubt: UnreadableSheet | None


class _Way(Struct, frozen=True):
    lone: Literal["points", "total"]
    tricks_first: bool


def read(grid: Grid, layout: Layout) -> Readings:
    rounds, totals = sort_rows(grid, layout)
    # A column that is empty throughout is as good as absent.
    used = [
        {role: at for role, at in player.columns.items() if any(grid[each.row][at] for each in rounds)}
        or player.columns
        for player in layout.players
    ]
    lone = [columns["points_or_total"] for columns in used if "points_or_total" in columns]
    slashed = [
        (each.row, columns["pair"])
        for each in rounds
        for columns in used
        if "pair" in columns and _may_be_reversed(grid[each.row][columns["pair"]])
    ]
    doubt = None
    if slashed:
        doubt = UnreadableSheet("either_order", address(*slashed[0]), grid[slashed[0][0]][slashed[0][1]])
    elif lone:
        doubt = UnreadableSheet("points_or_total", address(layout.header, lone[0]))
    meanings: tuple[Literal["points", "total"], ...] = ("points", "total") if lone else ("points",)
    ways = []
    for meaning, tricks_first in product(meanings, (False, True) if slashed else (False,)):
        way = _Way(meaning, tricks_first)
        rows = {
            each.row: Row(
                each.cell, each.text, each.label, [_line(grid, each.row, at, way) for at in used], []
            )
            for each in rounds
        }
        ways.append(_played(rows, {row: _claims(grid, layout, row) for row in totals}))
    return Readings(ways, doubt)


def _may_be_reversed(text: str) -> bool:
    try:
        sides = pair(text, "")
    except UnreadableSheet:
        return False  # `_line` refuses it, with its address
    return is_pair(text) and not sides.bid_first and sides.first != sides.second


def _line(grid: Grid, row: int, columns: dict[Role, int], way: _Way) -> Written:
    columns = {way.lone if role == "points_or_total" else role: at for role, at in columns.items()}
    cells = {role: address(row, column) for role, column in columns.items()}
    if "pair" in columns:
        text = grid[row][columns["pair"]]
        both = pair(text, cells["pair"])
        reverse = way.tricks_first and is_pair(text) and not both.bid_first
        bid, taken = (both.second, both.first) if reverse else (both.first, both.second)
        return Written(cells, bid, taken, both.points)

    def written(role: Role) -> tuple[str, str]:
        return (grid[row][columns[role]], cells[role]) if role in columns else ("", "")

    return Written(
        cells,
        count(*written("bid")),
        count(*written("taken")),
        number(*written("points")),
        number(*written("adjustment")) or 0,
        number(*written("total")),
    )


def _claims(grid: Grid, layout: Layout, row: int) -> list[Claim]:
    claims = []
    for seat, player in enumerate(layout.players):
        filled = {role: at for role, at in player.columns.items() if is_figure(grid[row][at])}
        sums = [at for role, at in filled.items() if role not in ("bid", "taken", "adjustment")]
        if "points" in filled and "total" in filled and _sums_its_column(grid, layout, row, filled["total"]):
            sums.remove(filled["total"])
        # A total in a cell merged across the player's columns stands in the first of them.
        merged = list(filled.values()) == [min(player.columns.values())]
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


def _played(rows: dict[int, Row], totals: dict[int, list[Claim]]) -> list[Row]:
    """The rounds that were played, each with the totals under it. Totals above them all are the game's."""
    order = list(rows)
    while len(order) > 1 and _repeats_totals(rows[order[-1]], [rows[row] for row in order[:-1]]):
        order.pop()
    while order and _is_unplayed(rows[order[-1]], rows[order[-2]] if order[1:] else None):
        dropped = order.pop()
        row = rows[dropped]
        if any(line.points for line in row.lines):  # what formulas made of nothing is in the totals too
            totals = {at: claims for at, claims in totals.items() if at < dropped}
        if any(line.bid for line in row.lines):
            rows[dropped] = replace(row, lines=[replace(each, points=None, total=None) for each in row.lines])
            order.append(dropped)
            break
    if order:
        for at, claims in totals.items():
            rows[max((row for row in order if row < at), default=order[-1])].totals.append(claims)
    return [rows[row] for row in order]


def _repeats_totals(row: Row, earlier: Sequence[Row]) -> bool:
    """A last row without a label that holds the sum of each player's points."""
    return (
        not row.text
        and len(earlier) > 1
        and all(
            line.points == sum(each.lines[seat].points or 0 for each in earlier)
            for seat, line in enumerate(row.lines)
        )
    )


def _is_unplayed(row: Row, before: Row | None) -> bool:
    """No tricks are written, and any figures are those that formulas filled down give an empty row."""
    if any(line.taken is not None for line in row.lines):
        return False
    earlier = [line.total or 0 for line in before.lines] if before else [0] * len(row.lines)
    gains = [
        line.points if line.points is not None else 0 if line.total is None else line.total - total
        for line, total in zip(row.lines, earlier, strict=True)
    ]
    counts_tricks = all("taken" in line.cells for line in row.lines)
    bid = any(line.bid for line in row.lines)
    return not any(gains) or (counts_tricks and not bid and len(set(gains)) == 1)
