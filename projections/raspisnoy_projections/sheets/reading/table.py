"""From a layout's cells to names and figures."""

import re
from contextlib import suppress
from typing import Any

from msgspec import Struct

from raspisnoy_domain.rules.halves import Points

from ..cells.figures import has_figure, is_compound, is_figure, number, parts, refusal, value
from ..cells.vocabulary import Holds
from ..unreadable import UnreadableSheet
from .columns import Column
from .layout import Layout
from .names import names_over
from .played import played
from .rows import sort_rows
from .sheet import Claim, Row, Written


class Reading(Struct, frozen=True):
    layout: Layout
    names: list[str | None]
    names_row: int | None
    rows: list[Row]
    totals: list[int]


def read(layout: Layout) -> Reading:
    view, blocks = layout.view, layout.blocks
    names, names_row = _names(layout)
    rounds, totals = sort_rows(layout, names)
    # A column that is empty throughout is as good as absent.
    filled = {at for at in layout.owned if any(view.cells[row.index][at] for row in rounds)}
    used = [[holds for holds, (at, _) in layout.slots.items() if each[at].at in filled] for each in blocks]
    rows = {}
    for index, cell, text, label in ((each.index, each.cell, each.text, each.label) for each in rounds):
        lines = [_line(layout, index, *each) for each in zip(layout.blocks, used, strict=True)]
        rows[index] = Row(index, cell, text, label, lines, [])
    told = {row for row in rows if view.row_line(row) in view.corrections}
    kept = played(rows, {row: _claims(layout, row) for row in totals}, told)
    claimed = {claims[0].cell for row in kept for claims in row.totals if claims}
    totals += [at for at, row in rows.items() if claimed.intersection(row.lines[0].cells.values())]
    return Reading(layout, names, names_row, kept, sorted(totals))


def _names(layout: Layout) -> tuple[list[str | None], int | None]:
    cells, header, first = layout.view.cells, layout.outline.header, layout.owned[0]
    over = [[[cells[row][column.at] for column in block] for block in layout.blocks] for row in header]
    before = [layout.outline.columns[block[0].at - 1] for block in layout.blocks]
    if header and first and not any(column.figures or column.words for column in before):
        over, header = (
            [*over, [[column.heading] for column in before]],
            [*header, header[0]],
        )  # on a line alone
    names, at = names_over(over, len(layout.blocks))
    if at is None:
        return names, None
    if all(names) and (half := len(names) // 2) > 1 and names[:half] == names[half:] and len(set(names)) > 1:
        raise UnreadableSheet("names_again", layout.view.address(header[at], layout.blocks[half][0].at))
    # A header that lacks its corner cell puts each name over the player before.
    spilt = first and cells[header[at]][first - 1] and not before[0].fact
    if spilt and names[-1] is None:
        raise UnreadableSheet("unclear_column", layout.view.address(header[at], layout.blocks[-1][0].at))
    return names, header[at]


def _line(layout: Layout, row: int, block: list[Column], used: list[Holds]) -> Written:
    cells: dict[Holds, str] = {}
    figures: dict[str, Any] = {}
    for holds in used or layout.slots:
        place, part = layout.slots[holds]
        text, cell = layout.view.cells[row][block[place].at], layout.view.address(row, block[place].at)
        if place in layout.compound:
            figure = _part(text, cell, part)
        else:
            figure = value(text, cell) if holds == "bid" else number(text, cell)
        if holds in ("bid", "taken") and isinstance(figure, float):
            raise UnreadableSheet("not_a_count", cell, text)
        cells[holds], figures[holds] = cell, (figure or 0) if holds == "adjustment" else figure
    return Written(cells, **figures)


def _part(text: str, cell: str, part: int) -> Points | None:
    text = re.sub(r"^([0-9]{1,2}) (?=[0-9]{3})", r"\1 = ", text)  # among pairs, `2 205` is no thousands
    with suppress(UnreadableSheet):
        if is_compound(text) or abs(value(text, cell) or 0) < 1000:
            return parts(text, "")[part]
    raise refusal("not_a_pair", text, cell)


def _claims(layout: Layout, row: int) -> list[Claim]:
    cells, claims = layout.view.cells[row], []
    places = {place for holds, (place, _) in layout.slots.items() if holds in ("points", "total")}
    for seat, block in enumerate(layout.blocks):
        filled = [place for place, column in enumerate(block) if has_figure(cells[column.at])]
        sums = [place for place in filled if place in places]
        if len(sums) > 1 and _sums_its_column(layout, row, block[total := layout.slots["total"][0]].at):
            sums.remove(total)
        # A total in a cell merged across the player's columns stands in the first of them.
        for place in sums or (filled if len(filled) == 1 else []):
            cell = layout.view.address(row, block[place].at)
            claims.append(Claim(seat, cell, number(cells[block[place].at], cell) or 0))
    return claims


def _sums_its_column(layout: Layout, row: int, column: int) -> bool:
    """A sum dragged across every column also adds up the running totals, which claims nothing."""
    with suppress(UnreadableSheet):
        above = [cells[column] for cells in layout.view.cells[layout.first_row : row + 1]]
        *figures, last = (number(text, "") or 0 for text in above if is_figure(text))
        return len(figures) > 1 and sum(figures) == last
    return False
