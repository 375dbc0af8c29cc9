"""Every number in a file is either part of the reading or listed as passed over."""

import re
from itertools import product
from textwrap import shorten

from ..cells.figures import PARTS
from ..cells.grid import Grid, address, letters
from .columns import Column
from .description import PassedOver
from .layout import Layout
from .margin import label_columns
from .table import Reading


def passed_over(reading: Reading, grid: Grid) -> list[PassedOver]:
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
