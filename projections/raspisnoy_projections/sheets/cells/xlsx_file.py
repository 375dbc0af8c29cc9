"""The cells of a workbook. It is measured before openpyxl sees it."""

import datetime
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string

from ..unreadable import UnreadableSheet
from .figures import as_text
from .grid import MAX_COLUMNS, MAX_ROWS, MAX_TEXT, Grid, grid_of

MAX_UNPACKED_MIB = 4
MAX_ELEMENTS = 150_000
MAX_OTHER_ELEMENTS = 20_000
"""Styles and the like, each of which costs openpyxl many times what a cell does."""
MAX_WORKSHEETS = 20
# Wider than a grid may be, since spreadsheets count cells that are only formatted.
MAX_CLAIMED_ROWS = 5000
MAX_CLAIMED_COLUMNS = 1024

_MAX_SCANNED = 200_000

# It warns of each feature that it would drop on saving, and nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")

_OF_CELLS = ("row", "c", "v", "f", "is", "si", "t")
_PLACES = {"dimension": "ref", "mergeCell": "ref", "row": "r", "c": "r"}


def xlsx_grids(data: bytes) -> dict[str, Grid | UnreadableSheet]:
    """Each visible worksheet by its name: its cells, or why there are too many of them."""
    try:
        unpacked, has_formulas = _unpack(data)
        values = _worksheets(unpacked, saved_values=True)
        formulas = _worksheets(unpacked, saved_values=False) if has_formulas else {}
        grids, characters = {}, 0
        for name, sheet in values.items():
            grid = grids[name] = _grid(sheet, formulas.get(name))
            characters += sum(len(text) for row in grid for text in row) if isinstance(grid, list) else 0
            if characters > MAX_TEXT:
                raise UnreadableSheet("too_much_text", limit=MAX_TEXT)
        return grids
    except UnreadableSheet:
        raise
    except Exception as error:  # zipfile and openpyxl meet a damaged file with errors of any class
        raise UnreadableSheet("damaged") from error


def _unpack(data: bytes) -> tuple[bytes, bool]:
    """An uncompressed copy that holds only what was measured, and whether it has formulas."""
    too_large = UnreadableSheet("unpacks_too_large", limit=MAX_UNPACKED_MIB)
    seen: Counter[str] = Counter()

    def element(tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        seen[name] += 1
        seen["<all>"] += 1
        seen["<other>"] += name not in _OF_CELLS
        if seen["<all>"] > MAX_ELEMENTS or seen["<other>"] > MAX_OTHER_ELEMENTS:
            raise too_large
        if name in _PLACES:
            _check_range(attributes.get(_PLACES[name], ""))

    def doctype(*_: object) -> None:
        raise UnreadableSheet("damaged")

    copy = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy, "w") as unpacked:
        names = dict.fromkeys(archive.namelist())
        parts = [archive.getinfo(name) for name in names]
        if sum(part.file_size for part in parts) > MAX_UNPACKED_MIB << 20:
            raise too_large
        if "xl/workbook.xml" not in names:
            raise UnreadableSheet("open_document" if "content.xml" in names else "other_format")
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise UnreadableSheet("damaged")
            # Asking for a size bounds the work, even if the part unpacks to more than it declares.
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.StartDoctypeDeclHandler = element, doctype
            with suppress(expat.ExpatError):  # a picture, or damage that openpyxl will meet if it matters
                parser.Parse(content, True)
            unpacked.writestr(part.filename, content)
    if seen["sheet"] > MAX_WORKSHEETS:
        raise UnreadableSheet("too_many_worksheets", limit=MAX_WORKSHEETS)
    return copy.getvalue(), seen["f"] > 0


def _check_range(claimed: str) -> None:
    last = claimed.rpartition(":")[2].replace("$", "")
    letters = re.sub(r"[^A-Za-z]", "", last)
    row, column = float(last[len(letters) :] or 0), column_index_from_string(letters or "A")
    if row > MAX_CLAIMED_ROWS or column > MAX_CLAIMED_COLUMNS:
        raise UnreadableSheet("huge_range", None, claimed, rows=MAX_CLAIMED_ROWS, columns=MAX_CLAIMED_COLUMNS)


class _Reader(ExcelReader):
    """Reads no charts, and no part twice."""

    def read_chartsheet(self, sheet: object, rel: object) -> None:
        return

    def read_worksheets(self) -> None:
        parts = [relation.target for _, relation in self.parser.find_sheets()]
        if len(set(parts)) < len(parts):
            raise UnreadableSheet("damaged")
        super().read_worksheets()


def _worksheets(data: bytes, *, saved_values: bool) -> dict[str, Any]:
    reader = _Reader(BytesIO(data), read_only=True, data_only=saved_values, keep_links=False)
    reader.read()
    return {sheet.title: sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"}


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs declare too few
    scanned = 0
    for row in sheet.iter_rows():
        if (scanned := scanned + len(row)) > _MAX_SCANNED:
            raise UnreadableSheet("too_many_cells", rows=MAX_ROWS, columns=MAX_COLUMNS)
        yield from (cell for cell in row if cell.value is not None or cell.data_type == "str")


def _grid(sheet: Any, with_formulas: Any) -> Grid | UnreadableSheet:
    texts = {(cell.row, cell.column): _text(cell.value) for cell in _cells(sheet)}
    if with_formulas:
        cells = (cell for cell in _cells(with_formulas) if cell.data_type == "f")
        formulas = {(cell.row, cell.column): str(getattr(cell.value, "text", cell.value)) for cell in cells}
        # Some libraries save 0 for every formula and leave the work to the spreadsheet.
        all_zero = all(texts.get(place) == "0" for place in formulas)
        texts = texts | formulas if all_zero else formulas | texts
    rows: list[list[str]] = [[] for _ in range(max((row for row, _ in texts), default=0))]
    for (row, column), text in sorted(texts.items()):
        rows[row - 1] += [*[""] * (column - 1 - len(rows[row - 1])), text]
    try:
        return grid_of(rows)
    except UnreadableSheet as refusal:
        return refusal


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    return "" if value is None else as_text(value) if isinstance(value, float) else str(value)
