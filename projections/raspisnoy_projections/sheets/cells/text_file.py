"""The cells of a text file, with any separator that a spreadsheet saves or as typed in a chat."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO

from charset_normalizer import from_bytes

from ..unreadable import UnreadableSheet
from .chat import chat_rows
from .figures import is_figure, is_readable
from .grid import MAX_COLUMNS, MAX_ROWS, Grid, address, grid_of
from .vocabulary import FIGURES, plain

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252", "cp866", "koi8_r"]
_SEPARATORS = ",;\t|"
_SAMPLE = 1 << 14
_LONGEST_CHAT = 1 << 15
_JSON = re.compile(r'\s*(?:\[\s*)*\{\s*["}]|\s*\[\s*\[')
_TRICK = re.compile(r"^1\. +\w{1,2}[♠♥♦♣]\ufe0f? +\w{1,2}[♠♥♦♣(]", re.MULTILINE)
_OTHER = re.compile(r"\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|table))|(?:[^\0-\b]*[\0-\b]){20}", re.I)


def text_grids(data: bytes) -> list[Grid]:
    """As a spreadsheet would open it; and as a chat, if that makes sense of more figures."""
    # Arrows and emoji look like noise to the library, so no reading is too noisy and UTF-8 comes first.
    readings = from_bytes(data, steps=1, chunk_size=4096, threshold=100, cp_isolation=_ENCODINGS)
    decoded = max(readings, key=lambda each: each.encoding == "utf_8" and each.multi_byte_usage > 0)
    text = str(decoded).lstrip("\ufeff").rstrip("\x1a")
    if _JSON.match(sample := text[:_SAMPLE]) or _TRICK.search(sample):
        raise UnreadableSheet("a_game")
    if _OTHER.match(sample):
        raise UnreadableSheet("other_format")
    # Excel obeys this line and does not show it, so it is no row.
    if declared := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _table_cells(sample, candidate))
    table = list(_rows(text, separator))
    chat = chat_rows(text) if len(text) < _LONGEST_CHAT and len(table) <= MAX_ROWS else []
    ways = [table, chat] if _figures(chat) > _figures(table) else []
    return [grid_of(rows) for rows in ways if max(map(len, rows)) <= MAX_COLUMNS] or [grid_of(table)]


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    try:
        for row, cells in enumerate(_split(text, separator)):
            for column, cell in enumerate(cells):
                if re.search("[\r\n]", cell) and _table_cells(cell[:_SAMPLE].replace('"', ""), separator):
                    raise UnreadableSheet("open_quote", address(row, min(column, _SAMPLE)))
            yield cells
    except csv.Error:
        raise UnreadableSheet("damaged") from None


def _table_cells(sample: str, separator: str) -> int:
    """How many cells of a score table this separator brings out."""
    others, terms = set(_SEPARATORS) - {separator, ","}, tuple(FIGURES)
    cells = ([it.strip("* ") for it in row if others.isdisjoint(it)] for row in _split(sample, separator))
    counts = (sum(is_figure(cell) or plain(cell).endswith(terms) for cell in row) for row in cells)
    return sum(count for count in counts if count > 1)


def _figures(rows: Iterable[list[str]]) -> int:
    """Of the lines that have several cells."""
    return sum(len(re.findall(r"\d+", cell)) for row in rows if row[1:] for cell in row if is_readable(cell))
