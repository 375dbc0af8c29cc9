"""Every file that the service writes checks as sound, and holds nothing but text and figures."""

import csv
import random
import re
from io import BytesIO, StringIO

import openpyxl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec import convert
from msgspec.structs import replace

from raspisnoy_domain import Rules, adjust, fold, propose
from raspisnoy_domain.log.proposals import End
from raspisnoy_domain.play.opening import PlayedRound, record_rounds
from raspisnoy_projections.scores.table import scores
from raspisnoy_projections.sheets.comparison import differences
from raspisnoy_projections.sheets.writing.tables import blank_csv, blank_xlsx, to_csv, to_xlsx
from raspisnoy_projections.text.house_rules import unusual
from raspisnoy_projections.text.rules_in_words import rules_in_words
from tests.playouts import random_log
from tests.projections.sheets.paper import NAMES, as_csv, assert_reads_as, check, game, saved, slips
from tests.random_rules import random_rules
from tests.tables import Table

each_format = pytest.mark.parametrize("write", [to_csv, to_xlsx])
ODD = Rules(
    max_cards=3,
    specials=("golden", "blind", "misere"),
    dealer_restriction_from=None,
    max_passes_in_a_row=None,
    trump_beats_led_joker=True,
    special_multiplier=2,
    undertrick="whole_bid",
    double_all_tricks=False,
    clean_misere_bonus=0,
    settlement="pairwise",
)
TINY = Rules(max_cards=1, specials=())
AWKWARD = [
    ["=cmd()", "@x", "+1", "-2", "Итого", "bid"],
    ["5", 'a,"b"', "a\x00\x1b\r\n\tb", "Саша", "Саша", None],
    [None] * 6,
    ["—", " x ", "a;=1+1", "b,=1+1", "_x000D_", "\\u0041"],
    ["2/3", "1. x", "total", 'Rules {"max_cards": 2}', "02.мар", "x: taken"],
]


def rows_of(data, separator=","):
    return list(csv.reader(StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def assert_reads_back(data, table):
    """All but the dealer, which the checker does not read."""
    read = assert_reads_as(data, table).scores
    assert read.rounds == [replace(row, dealer=None) for row in table.rounds]
    assert (read.rules, read.totals, read.result) == (table.rules, table.totals, table.result)


@each_format
@pytest.mark.parametrize(
    ("players", "rules", "language"), [(3, None, "en"), (4, ODD, "ru"), (5, TINY, "en"), (6, ODD, "en")]
)
def test_a_written_table_reads_back_with_its_house_rules(write, players, rules, language):
    table = game(2, players, rules)
    assert_reads_back(write(table, language), table)


@each_format
@pytest.mark.parametrize("moves", [0, 6, 100])
@pytest.mark.parametrize("rules", [None, ODD])
def test_a_game_part_played_or_not_begun_reads_back(write, moves, rules):
    table = scores(random_log(1, 3, rules, moves=moves), NAMES[:3])
    assert_reads_back(write(table), table)


@each_format
def test_adjustments_count_towards_the_totals_and_the_winner(write):
    log = random_log(1, 4, ODD)
    last = min(range(4), key=scores(log).totals.__getitem__)
    for number, seat, points in [(1, last, 10_000), (1, last, 0.5), (5, 1, -7.5), (20, 2, 1000)]:
        log += adjust(fold(log), number, seat, points, "misdeal")
    table = scores(log, NAMES[:4])
    assert table.result.winners == (last,) != table.result.as_played.winners
    assert_reads_back(write(table), table)


@each_format
def test_rules_that_are_given_win_over_those_in_the_file(write):
    assert not check(write(game(2, 4, ODD)), Rules()).ok


@each_format
@pytest.mark.parametrize("names", AWKWARD)
def test_any_name_reads_back(write, names):
    table = replace(game(1, 6, TINY), names=names)
    assert_reads_as(write(table, "ru"), table)


@settings(max_examples=12, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(st.lists(st.none() | st.text(min_size=1, max_size=40), min_size=3, max_size=3))
def test_names_of_any_characters_read_back(names):
    table = replace(game(1, 3, TINY), names=names)
    for write in (to_csv, to_xlsx):
        assert_reads_as(write(table), table)


@pytest.mark.parametrize("names", AWKWARD)
def test_no_name_becomes_a_formula_whichever_separator_opens_the_file(names):
    table = replace(game(1, 6, TINY), names=names)
    for separator in ",;\t":
        cells = [cell for line in to_csv(table).decode().splitlines() for cell in line.split(separator)]
        assert not [cell for cell in cells if re.match(r'[\s"]*[=+@]', cell)]
    sheet = openpyxl.load_workbook(BytesIO(to_xlsx(table))).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}


def test_the_csv_is_a_rectangle_with_one_header_row_and_a_byte_order_mark():
    table = replace(game(2, 4, ODD), names=["Саша", "Саша", None, None])
    data = to_csv(table)
    header, *rows = rows_of(data)[: len(table.rounds) + 1]
    assert data.startswith(b"\xef\xbb\xbf")
    assert header[:7] == ["round", "kind", "cards", "dealer", "trump", "1. Саша bid", "1. Саша taken"]
    assert {len(row) for row in rows_of(data)} == {len(set(header))} == {5 + 4 * 5}
    assert [float(row[header.index("2. Саша total")]) for row in rows] == [
        row.lines[1].total for row in table.rounds
    ]


@pytest.mark.parametrize("rules", [None, ODD])
@pytest.mark.parametrize(("language", "mark"), [("en", "Practice game"), ("ru", "Учебная игра")])
@each_format
def test_only_a_practice_game_is_marked_as_one(write, language, mark, rules):
    for practice in True, False:
        table = replace(game(2, 4, rules), practice=practice)
        report = assert_reads_as(write(table, language), table)
        assert any(mark in row for row in report.grid) == practice


@each_format
def test_the_notes_stand_under_the_table_and_tell_the_result_an_early_end_adjustments_and_the_rules(write):
    table = Table("PPP", Rules(undertrick="whole_bid"), cards="real", stake="0.5")
    table.do(record_rounds, [PlayedRound((1, 1, 0), (1, 0, 0))])
    table.do(adjust, 1, 1, -5, "=peeked;@ once")
    table.do(propose, "host", End())
    data = write(final := scores(table.log, ["Ann", "Bob", "Eve"]))
    grid = assert_reads_as(data, final).grid
    assert [row[0] for row in grid[grid.index([""] * len(grid[0])) + 2 :]] == [
        "Stake: 0.5 a point",
        "First place: Ann",
        "Payment: Bob to Ann, 12.50",
        "Payment: Eve to Ann, 2.50",
        "Ended early: after 1 of 37 rounds, by the host",
        "Adjusted without a vote: Bob −5 in round 1 (“=peeked\\u003b@ once”)",
        "House rule: too few tricks cost for each trick bid",
        'Rules {"undertrick": "whole_bid"}',
    ]
    assert list(differences(data, final)) == []
    unadjusted = [each.in_language() for each in differences(data, replace(final, adjustments=()))]
    assert len(unadjusted) == 1 and "peeked" in unadjusted[0]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_house_rule_has_words(language):
    for seed in range(60):
        rules = random_rules(random.Random(seed), 3)
        said = [each.in_language(language) for each in rules_in_words(rules, 3)]
        assert len(said) >= len(unusual(rules, 3)) and not re.search(r"[{_]", "".join(said))


def fill(put, table, figures=("bid", "taken", "points", "total")):
    for seat, name in enumerate(table.names):
        put(0, 3 + seat * 4, name)
        for row in table.rounds:
            for at, figure in enumerate(("bid", "taken", "points", "total")):
                if figure in figures and (value := getattr(row.lines[seat], figure)) is not None:
                    put(row.number + 1, 3 + seat * 4 + at, value)


@pytest.mark.parametrize(("players", "rules"), [(3, None), (4, ODD), (5, TINY)])
@pytest.mark.parametrize("figures", [("bid", "taken", "points", "total"), ("bid", "total"), ("bid", "taken")])
def test_a_blank_checks_once_it_is_filled_in(players, rules, figures):
    table = game(2, players, rules)
    rows = rows_of(blank_csv(players, table.rules, "ru"))
    fill(lambda row, column, value: rows[row].__setitem__(column, value), table, figures)
    assert assert_reads_as(as_csv(rows), table).scores.rules == table.rules


def test_a_blank_workbook_is_sound_only_once_filled_and_shows_a_slip():
    data, table = blank_xlsx(4, ODD), game(2, 4, ODD)
    empty = check(data)
    assert (empty.ok, empty.scores.rounds, empty.scores.schedule) == (False, [], table.schedule)
    sheet = openpyxl.load_workbook(BytesIO(data)).active
    fill(lambda row, column, value: sheet.cell(row + 1, column + 1, value), table)
    assert_reads_as(saved(sheet.parent), table)
    sheet["G3"] = 77
    assert slips(saved(sheet.parent)) == [(1, 0, "G3", "wrong_total")]


def test_a_printed_blank_has_its_prices_in_words_and_no_json():
    rules = convert({"max_cards": 2, "prices": {"golden": {"trick": 20}}}, Rules)
    sheet = openpyxl.load_workbook(BytesIO(blank_xlsx(3, rules))).active
    printed = [str(cell.value) for row in sheet for cell in row if not sheet.row_dimensions[cell.row].hidden]
    assert "Prices, golden: a trick 20" in printed and "{" not in "".join(printed)


def test_a_blank_is_set_up_for_one_a4_page():
    sheet = openpyxl.load_workbook(BytesIO(blank_xlsx(6))).active
    assert sheet.page_setup.paperSize == int(sheet.PAPERSIZE_A4)
    assert sheet.sheet_properties.pageSetUpPr.fitToPage
