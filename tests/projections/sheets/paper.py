"""Seeded games, written down as a scorekeeper would: rows of text in each layout."""

import csv
import re
from functools import cache
from io import BytesIO, StringIO

import openpyxl
import pytest
from msgspec.structs import replace

from raspisnoy_domain import Rules
from raspisnoy_projections.scores.table import scores
from raspisnoy_projections.sheets.checking import check_sheet
from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from tests.playouts import random_log

NAMES = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор"]
RUSSIAN = {"no_trump": "БК", "blind": "Тёмная", "misere": "Мизер", "golden": "Золотая"}
WORDS = {"bid": "Заказ", "taken": "Взял", "points": "Очки", "total": "Счёт"}


@cache
def game(seed=1, players=4, rules=None):
    return scores(random_log(seed, players, rules or Rules()), NAMES[:players])


def first(rounds):
    return replace(game(), rounds=game().rounds[:rounds])


def text(value):
    return "" if value is None else str(value)


def label(row):
    return RUSSIAN.get(row.kind, str(row.cards))


def two_headers(table, figures=tuple(WORDS), words=WORDS):
    return [
        ["Кон", *(cell for name in table.names for cell in (name, *[""] * (len(figures) - 1)))],
        ["", *[words[figure] for figure in figures] * len(table.names)],
        *(
            [label(row), *(text(getattr(line, figure)) for line in row.lines for figure in figures)]
            for row in table.rounds
        ),
    ]


def full(table):
    return two_headers(table)


def bid_total(table):
    rows = two_headers(table, ("bid", "total"))
    for row in rows[2:]:
        row[1::2] = ["-" if bid == "0" else bid for bid in row[1::2]]
    return rows


def one_header(table, figures=("bid", "taken", "points")):
    rows = two_headers(table, figures)[2:]
    for cells, row in zip(rows, table.rounds, strict=True):
        cells[0] = str(row.cards) if row.kind == "simple" else row.kind.replace("_", " ")
    return [["Round", *(f"{name} {figure}" for name in table.names for figure in figures)], *rows]


def compact(table, form="{bid}/{taken} ({points:+})"):
    def cell(line):
        bid = "-" if line.bid is None else line.bid
        return form.format(bid=bid, taken=line.taken, points=line.points, total=line.total)

    return [["Кон", *table.names], *([label(row), *map(cell, row.lines)] for row in table.rounds)]


LAYOUTS = [full, one_header, bid_total, compact]
each_layout = pytest.mark.parametrize("layout", LAYOUTS)


def changed(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def put(rows, cell, value):
    row, column = openpyxl.utils.coordinate_to_tuple(cell)
    rows[row - 1][column - 1] = text(value)
    return rows


def as_csv(rows, separator=",", encoding="utf-8", **dialect):
    file = StringIO()
    csv.writer(file, delimiter=separator, **dialect).writerows(rows)
    return file.getvalue().encode(encoding, "replace")


def as_workbook(rows, book=None, title=None):
    sheet = book.create_sheet(title) if book else openpyxl.Workbook().active
    for row in rows:
        sheet.append([float(cell) if re.fullmatch(r"-?[\d.]+\d|\d", cell) else cell or None for cell in row])
    return sheet.parent


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def as_xlsx(rows):
    return saved(as_workbook(rows))


def check(sheet, *arguments, **options):
    return check_sheet(sheet if isinstance(sheet, bytes) else as_csv(sheet), *arguments, **options)


def slips(sheet, *arguments):
    return [(each.round, each.seat, each.cell, each.code) for each in check(sheet, *arguments).findings]


def refusal(sheet, **options):
    """The cause and the cell, once the words are seen to be there in both languages."""
    with pytest.raises(UnreadableSheet) as raised:
        check(sheet, **options)
    assert re.search("[а-я]{4}", raised.value.detail("ru"))
    assert (raised.value.cell or "") in raised.value.detail("en")
    return raised.value.cause, raised.value.cell


def points(table):
    return [
        (row.number, row.kind, row.cards, [(line.points, line.total) for line in row.lines])
        for row in table.rounds
    ]


def assert_reads_as(sheet, table, rules=None):
    """Sound, with the game's names and points, and with no bid or trick that the game did not have."""
    report = check(sheet, rules)
    assert report.findings == [] and report.ok == bool(table.rounds) and report.explained_by == []
    assert list(report.scores.names) == list(table.names)
    assert points(report.scores) == points(table)
    for ours, theirs in zip(report.scores.rounds, table.rounds, strict=True):
        for read, played in zip(ours.lines, theirs.lines, strict=True):
            assert read.bid in (None, played.bid) and read.taken in (None, played.taken)
    return report
