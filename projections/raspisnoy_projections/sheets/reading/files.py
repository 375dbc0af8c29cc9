"""From a file's bytes to the one table in it."""

from msgspec import Struct

from raspisnoy_domain.rules.options import DEFAULT_RULES, Rules

from ..cells.formulas import work_out
from ..cells.grid import MAX_BYTES, Grid
from ..cells.text_file import text_grids
from ..unreadable import UnreadableSheet
from .house_rules import carried_rules
from .layout import Layout, find_layouts
from .views import Corrections

_Found = list[Layout] | UnreadableSheet
_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"
_NO_GAME = ("empty", "no_header", "too_many_cells", "too_much_text")


class Opened(Struct, frozen=True):
    worksheet: str | None
    worksheets: list[str]
    """All that hold a game, readable or not. Notes and unfilled blanks do not."""
    layouts: list[Layout]

    @property
    def grid(self) -> Grid:
        return self.layouts[0].view.grid


def open_sheet(data: bytes, worksheet: str | None, rules: Rules | None, corrections: Corrections) -> Opened:
    if len(data) > MAX_BYTES:
        raise UnreadableSheet("too_large", limit=MAX_BYTES >> 20)
    if data.startswith(_OLE):
        raise UnreadableSheet("old_excel")
    grids: dict[str | None, list[Grid] | UnreadableSheet] = {}
    if data.startswith(_ZIP):
        from ..cells.xlsx_file import xlsx_grids  # openpyxl would cost every process a quarter of a second

        grids |= {name: [each] if isinstance(each, list) else each for name, each in xlsx_grids(data).items()}
    else:
        grids[None] = text_grids(data)
    if worksheet is not None and worksheet not in grids:
        raise UnreadableSheet("no_such_worksheet", None, worksheet).of([], list(filter(None, grids)))
    told = {name: corrections if worksheet in (None, name) else {} for name in grids}
    found = {name: _layouts(grid, rules, told[name]) for name, grid in grids.items()}
    ranks = {name: _rank(each) for name, each in found.items()}
    games = [name for name, rank in ranks.items() if name and not rank]
    if worksheet is None and len(games) > 1:
        names = ", ".join(f"“{name[:40]}”" for name in games)
        raise UnreadableSheet("several_worksheets", names=names).of([], games)
    name = worksheet or min(ranks, key=ranks.__getitem__, default=None)
    grid, layouts = grids.get(name), found.get(name, UnreadableSheet("empty"))
    if isinstance(layouts, UnreadableSheet):
        raise layouts.of(grid[-1] if isinstance(grid, list) else [], games)
    return Opened(name, games, layouts)


def _layouts(grids: list[Grid] | UnreadableSheet, rules: Rules | None, told: Corrections) -> _Found:
    if isinstance(grids, UnreadableSheet):
        return grids
    try:
        work_out(grids[0])
        return find_layouts(grids, rules or carried_rules(grids[0]) or DEFAULT_RULES, told)
    except UnreadableSheet as refusal:
        return refusal


def _rank(found: _Found) -> int:
    """A game comes first, then a blank, then notes."""
    if isinstance(found, UnreadableSheet):
        return (2 + (found.cause == "empty")) * (found.cause in _NO_GAME)
    return not any(any(column.parts[0]) for block in found[0].blocks for column in block)
