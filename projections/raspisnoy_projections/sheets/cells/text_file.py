"""The cells of a text file, with any separator that a spreadsheet saves or as typed in a chat."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import StringIO

from charset_normalizer import from_bytes

from ..unreadable import UnreadableSheet
from .chat import chat_rows
from .figures import is_figure, is_readable
from .grid import MAX_ROWS, Grid, address, grid_of
from .vocabulary import FIGURES, plain

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251", "cp1252", "cp866", "koi8_r"]
_SEPARATORS = ",;\t|"
_SAMPLE = 1 << 14
_LONGEST_CHAT = 1 << 15
_JSON = re.compile(r'\s*(?:\[\s*)*\{\s*["}]|\s*\[\s*\[')
_TRICK = re.compile(r"^1\. +\w{1,2}[♠♥♦♣]\ufe0f? +\w{1,2}[♠♥♦♣(]", re.MULTILINE)
_MARKUP = re.compile(r"\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|table))|(?:[^\0-\b]*[\0-\b]){20}", re.IGNORECASE)


def text_grids(data: bytes) -> list[Grid]:
    """As a spreadsheet would open it; and as a chat, if that makes sense of more figures."""
    decoded = from_bytes(data, steps=1, chunk_size=4096, threshold=100, cp_isolation=_ENCODINGS).best()
    text = str(decoded).lstrip("\ufeff").rstrip("\x1a")
    if _JSON.match(sample := text[:_SAMPLE]) or _TRICK.search(sample):
        raise UnreadableSheet("a_game")
    if decoded is None or _MARKUP.match(sample):
        raise UnreadableSheet("other_format")
    # Excel obeys this line and does not show it, so it is no row.
    if declared := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _table_cells(sample, candidate))
    grids, table = [], list(_rows(text, separator))
    if (
        len(text) < _LONGEST_CHAT
        and len(table) <= MAX_ROWS
        and _figures(rows := chat_rows(text)) > _figures(table)
    ):
        grids.append(grid_of(rows))
    with suppress(*[UnreadableSheet] * len(grids)):
        grids.insert(0, grid_of(table))
    return grids


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    try:
        for row, cells in enumerate(
            csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        ):
            for column, cell in enumerate(cells):
                if re.search("[\r\n]", cell) and _table_cells(cell[:_SAMPLE].replace('"', ""), separator):
                    raise UnreadableSheet("open_quote", address(row, min(column, _SAMPLE)))
            yield cells
    except csv.Error:
        raise UnreadableSheet("damaged") from None


def _table_cells(sample: str, separator: str) -> int:
    """How many cells of a score table this separator brings out."""
    others, terms = set(_SEPARATORS) - {separator, ","}, tuple(FIGURES)
    rows = csv.reader(StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
    cells = ([cell for cell in row if others.isdisjoint(cell)] for row in rows)
    counts = (sum(is_figure(cell) or plain(cell).endswith(terms) for cell in row) for row in cells)
    return sum(count for count in counts if count > 1)


def _figures(rows: Iterable[list[str]]) -> int:
    """Of the lines that have several cells."""
    return sum(len(re.findall(r"\d+", cell)) for row in rows if row[1:] for cell in row if is_readable(cell))
