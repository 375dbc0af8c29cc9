"""From a file's bytes to the one table in it."""

from msgspec import Struct

from .csv_file import csv_grid
from .formulas import work_out
from .grid import MAX_BYTES, Grid
from .layout import Layout, find_layout
from .reading import Readings, read
from .unreadable import UnreadableSheet
from .xlsx_file import xlsx_grids

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"


class Table(Struct, frozen=True):
    worksheet: str | None
    grid: Grid
    layout: Layout
    readings: Readings


def open_table(data: bytes, worksheet: str | None) -> Table:
    if len(data) > MAX_BYTES:
        raise UnreadableSheet("too_large", limit=MAX_BYTES >> 20)
    if data.startswith(_OLE):
        raise UnreadableSheet("old_excel")
    grids = xlsx_grids(data) if data.startswith(_ZIP) else None
    if worksheet is not None:
        if grids is None or worksheet not in grids:
            raise UnreadableSheet("no_such_worksheet", None, worksheet)
        return _table(worksheet, grids[worksheet])
    return _table(None, csv_grid(data)) if grids is None else _only_table(grids)


def _table(worksheet: str | None, grid: Grid | UnreadableSheet) -> Table:
    if isinstance(grid, UnreadableSheet):
        raise grid
    work_out(grid)
    layout = find_layout(grid)
    return Table(worksheet, grid, layout, read(grid, layout))


def _only_table(grids: dict[str, Grid | UnreadableSheet]) -> Table:
    """Worksheets of notes and unfilled blanks are passed over; a second game, readable or not, is not."""
    games: dict[str, Table | UnreadableSheet] = {}
    blanks: list[Table] = []
    refusals: list[UnreadableSheet] = []
    for name, grid in grids.items():
        try:
            table = _table(name, grid)
        except UnreadableSheet as refusal:
            if refusal.cause in ("no_header", "too_many_cells", "too_much_text"):
                refusals.append(refusal)
            elif refusal.cause != "empty":
                games[name] = refusal
        else:
            if table.readings.ways[0].rows:
                games[name] = table
            else:
                blanks.append(table)
    if len(games) > 1:
        raise UnreadableSheet("several_worksheets", names=", ".join(f"“{name[:40]}”" for name in games))
    found = next(iter([*games.values(), *blanks, *refusals]), UnreadableSheet("empty"))
    if isinstance(found, UnreadableSheet):
        raise found
    return found
