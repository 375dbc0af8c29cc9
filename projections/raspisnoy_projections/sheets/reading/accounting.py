"""How a sheet was read, as the reply tells it. Every number is part of the reading or listed as passed over."""

import re
from itertools import product
from textwrap import shorten

from msgspec import Struct

from ..cells.figures import PARTS
from ..cells.grid import Grid, address, letters
from ..cells.vocabulary import Holds
from .columns import Column
from .layout import Layout
from .margin import label_columns
from .table import Reading
from .views import Shape


class SheetFigures(Struct, frozen=True):
    """A line of the sheet that holds a player's figures."""

    line: str
    """A column's letters; with players down the side, a row's number."""
    seat: int
    """Whose they are."""
    holds: list[Holds]
    """What each of its cells holds, in order."""


class PassedOver(Struct, frozen=True):
    """A line of the sheet with numbers that were not read."""

    line: str
    """A column's letters or a row's number."""
    text: str
    """How it begins."""
    cells: list[str]
    """The cells with those numbers."""


class SheetReading(Struct, frozen=True):
    """How a sheet was read. Every number in it was either read or is in `passed_over`."""

    shape: Shape
    """How it is laid out."""
    names_line: str | None
    """The line that has the players' names."""
    figures: list[SheetFigures]
    """The players' lines."""
    rounds: list[str]
    """The line in which each written round starts: a row's number, or with players down the side a column's."""
    totals: list[str]
    """The lines of totals."""
    in_play: str | None
    """The line of a last round that is only partly written, and so is checked but not scored."""
    passed_over: list[PassedOver]
    """Such as a date, a checksum or a row of places."""


def described(reading: Reading, in_play: bool) -> SheetReading:
    view, slots, blocks = reading.layout.view, reading.layout.slots, reading.layout.blocks
    holds = [[each for each in slots if slots[each][0] == at] for at in range(len(blocks[0]))]
    figures = [
        SheetFigures(view.column_line(column.at), seat, holds[place])
        for seat, block in enumerate(blocks)
        for place, column in enumerate(block)
    ]
    folded = view.shape == "several_rows_a_round"
    names = None if reading.names_row is None or folded else view.row_line(reading.names_row)
    rounds = [view.row_line(row.index) for row in reading.rows]
    totals = [view.row_line(row) for row in reading.totals]
    last = rounds[-1] if in_play else None
    return SheetReading(view.shape, names, figures, rounds, totals, last, _passed_over(reading, view.grid))


def _passed_over(reading: Reading, grid: Grid) -> list[PassedOver]:
    """By column where they stand beside figures that were read, and else by row."""
    layout, view = reading.layout, reading.layout.view
    labels, rows = label_columns(layout), [*layout.outline.header[:2], *(row.index for row in reading.rows)]
    read = {view.place(row, at) for row in rows for at in (*layout.owned, *labels)}
    crossed = {row for row, _ in read}
    if view.shape == "several_rows_a_round":  # each of a round's rows may repeat its label
        read |= {(row, view.place(rows[-1], at)[1]) for row in crossed for at in labels}
    claims = {claim.cell for row in reading.rows for claims in row.totals for claim in claims}
    lines: dict[str, PassedOver] = {}
    for row, column in product(range(len(grid)), range(len(grid[0]))):
        cell, beside = address(row, column), row in crossed
        if re.search(r"\d", grid[row][column]) and (row, column) not in read and cell not in claims:
            if (line := letters(column) if beside else str(row + 1)) not in lines:
                texts = [cells[column] for cells in grid] if beside else grid[row]
                lines[line] = PassedOver(line, shorten(" ".join(texts), 40, placeholder="…"), [])
            lines[line].cells.append(cell)
    return list(lines.values())


def fitting_columns(layout: Layout) -> list[Column]:
    """Those beside the players' that may be a player's: no checksum, and changing or headed as a figure."""
    sums = [
        [sum(filter(None, row)) for row in zip(*(column.parts[part] for column in place), strict=True)]
        for place, part in product(zip(*layout.blocks, strict=True), range(PARTS))
    ]
    lively = [each for each in layout.spare if each.hint or len(set(each.parts[0])) > 1]
    return [each for each in lively if each.parts[0] not in sums]
