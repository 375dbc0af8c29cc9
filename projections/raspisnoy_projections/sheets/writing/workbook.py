"""A score sheet as an xlsx that prints on one A4 page."""

from collections.abc import Sequence
from io import BytesIO
from itertools import product

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from ..cells.grid import Value

_THIN, _THICK = Side("thin", color="999999"), Side("medium", color="000000")
_CENTRED = Alignment(horizontal="center", vertical="center", shrink_to_fit=True)
_SHADE = PatternFill("solid", fgColor="EEEEEE")
_BOLD = Font(name="Calibri", size=11, bold=True)
_FIGURE_WIDTH = 7
_POINTS_PER_WIDTH = 5.6
_A4_SHAPE = 1.42
"""Height to width, inside the margins."""


def workbook(
    title: str, table: list[list[Value]], facts: int, group: int, notes: list[str], unprinted: list[str]
) -> bytes:
    """`table` has two header rows, `facts` columns about the round, then `group` columns a player."""
    book = Workbook()
    book.properties.creator = "Raspisnoy"
    sheet = book.worksheets[0]
    sheet.title = title
    columns = len(table[0])
    for first in range(facts + 1, columns, group):
        sheet.merge_cells(start_row=1, end_row=1, start_column=first, end_column=first + group - 1)
    borders = {key: Border(key[0], _THIN, _THIN, key[1]) for key in product((_THIN, _THICK), repeat=2)}
    for row, values in enumerate(table, 1):
        for column, value in enumerate(values):
            cell = sheet.cell(row, column + 1, value)
            starts_group = column >= facts and (column - facts) % group == 0
            cell.border = borders[_THICK if starts_group else _THIN, _THICK if row == 2 else _THIN]
            cell.alignment = _CENTRED
            if row <= 2 or column < facts:
                cell.fill = _SHADE
            if row == 1:
                cell.font = _BOLD
    for row, note in enumerate([*notes, *unprinted], len(table) + 2):
        sheet.merge_cells(start_row=row, end_row=row, start_column=1, end_column=columns)
        sheet.cell(row, 1, note).alignment = Alignment(wrap_text=True, vertical="top")
        sheet.row_dimensions[row].height = 15 * (1 + len(note) // (_FIGURE_WIDTH * columns))
        sheet.row_dimensions[row].hidden = note in unprinted
    sheet.freeze_panes = f"{get_column_letter(facts + 1)}3"
    _fit_to_page(sheet, table, facts)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _fit_to_page(sheet: Worksheet, table: Sequence[Sequence[Value]], facts: int) -> None:
    widths = [max(len(str(row[column] or "")) for row in table) + 2 for column in range(facts)]
    widths += [_FIGURE_WIDTH] * (len(table[0]) - facts)
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    # Rows as tall as the page allows: the figures may be written in by hand.
    page_height = sum(widths) * _POINTS_PER_WIDTH * _A4_SHAPE
    for row in range(1, len(table) + 1):
        sheet.row_dimensions[row].height = min(max(page_height / (len(table) + 6), 15), 38)
    sheet.page_setup.paperSize = 9  # A4
    sheet.page_setup.orientation = "portrait"
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_margins = PageMargins(0.4, 0.4, 0.4, 0.4, 0.2, 0.2)
    sheet.print_options.horizontalCentered = True
