"""The cells of a text file, in any encoding and with any separator that a spreadsheet saves."""

import codecs
import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO

from charset_normalizer import from_bytes

from ..unreadable import UnreadableSheet
from .figures import is_figure
from .grid import Grid, address, grid_of
from .vocabulary import FACTS, FIGURES, KINDS, plain

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_PAGES = ("cp1251", "cp1252", "cp866", "koi8_r", "mac_cyrillic")
_SEPARATORS = ",;\t|"
_SAMPLE = 1 << 14
_COLUMN_WORDS = tuple(FIGURES)
_RUSSIAN_WORDS = {word for word in (*FIGURES, *FACTS, *KINDS) if len(word) > 2 and not word.isascii()}
_CYRILLIC_NAMES = re.compile(r"(?:[\u0401-\u042f][\u0430-\u0457]*+|[^\w]|№)+")
_JSON = re.compile(r'\s*(?:\[\s*)*\{\s*["}]|\s*\[\s*\[')
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1a]")
_MARKUP = re.compile(r"\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|table))", re.IGNORECASE)


def csv_grid(data: bytes) -> Grid:
    text = _decoded(data).lstrip("\ufeff").rstrip("\x1a")
    sample = text[:_SAMPLE]
    if _JSON.match(sample):
        raise UnreadableSheet("json")
    if _MARKUP.match(sample) or len(_BINARY.findall(sample)) > len(sample) / 50:
        raise UnreadableSheet("other_format")
    # Excel obeys this line and does not show it, so it is no row.
    if declared := re.match(r'"?sep=([,;\t|])"?[,;\t]*(?:\r\n?|\n)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _table_cells(sample, candidate))
    try:
        return grid_of(_without_swallowed_rows(_rows(text, separator), separator))
    except csv.Error:
        raise UnreadableSheet("damaged") from None


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    sample = data[:_SAMPLE]
    if sample.count(0) > len(sample) / 10:
        little = sample[1::2].count(0) > sample[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    return data.decode(_code_page(sample), "replace")


def _code_page(sample: bytes) -> str:
    """A sheet has too little prose for statistics, so its own Russian words count first."""

    def known_words(encoding: str) -> int:
        words = re.findall(r"\w+", sample.decode(encoding, "replace"))
        return len(_RUSSIAN_WORDS.intersection(map(plain, words)))

    best = max((*_CODE_PAGES, "utf-8"), key=known_words)
    if known_words(best):
        return best
    names = b" ".join(re.findall(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*", sample))
    if _CYRILLIC_NAMES.fullmatch(names.decode("cp1251", "replace")):
        return "cp1251"
    guess = from_bytes(names, cp_isolation=["cp1251", "cp1252"]).best()
    return guess.encoding if guess else "cp1251"


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _table_cells(sample: str, separator: str) -> int:
    """How many cells of a score table this separator brings out."""
    others = set(_SEPARATORS) - {separator, ","}
    counts = [
        sum(
            others.isdisjoint(cell) and (is_figure(cell) or plain(cell).endswith(_COLUMN_WORDS))
            for cell in row
        )
        for row in _rows(sample, separator)
    ]
    return sum(count for count in counts if count > 1)


def _without_swallowed_rows(rows: Iterator[list[str]], separator: str) -> Iterator[list[str]]:
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if ("\n" in cell or "\r" in cell) and _table_cells(cell[:_SAMPLE].replace('"', ""), separator):
                raise UnreadableSheet("open_quote", address(row, min(column, _SAMPLE)))
        yield cells
