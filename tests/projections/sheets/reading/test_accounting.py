"""Every number is read or listed, and nothing that is lost on the way changes the score without a word."""

import random
import re
from collections import Counter

import pytest

from raspisnoy_domain import Rules
from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from tests.projections.sheets.paper import (
    LAYOUTS,
    as_xlsx,
    assert_reads_as,
    changed,
    check,
    first,
    full,
    game,
    one_header,
    put,
    refusal,
    slips,
)

SHORT = Rules(max_cards=3, specials=("golden",))
TRAPPINGS = [
    "{} pts",
    "~{}",
    "{}?",
    "{} (!)",
    "**{}**",
    "{}-",
    "({})",
    "ок. {}",
    "{} 👍",
    "{};",
    "={}",
    "{}/",
    "№{}",
]
STRAYS = [
    ["Ставка", "10"],
    ["", "5", "5"],
    ["3"],
    ["пиво", "2", "1", "3", "2"],
    ["", "", "", "100"],
    ["21:40"],
]


def listed(report):
    return {each.line: each.cells for each in report.reading.passed_over}


def spoil(rows, chance):
    at, column = chance.randrange(len(rows)), chance.randrange(len(rows[0]))
    match chance.choice(
        ("drop a column", "decorate a cell", "decorate a row", "decorate a column", "add a line")
    ):
        case "drop a column":
            return [row[:column] + row[column + 1 :] for row in rows]
        case "add a line":
            return [*rows[: at + 1], chance.choice(STRAYS), *rows[at + 1 :]]
        case way:
            trapping = chance.choice(TRAPPINGS)
    places = [(row, each) for row in range(len(rows)) for each in range(len(rows[0]))]
    for row, each in places:
        hit = {"cell": (row, each) == (at, column), "row": row == at, "column": each == column}[
            way.split()[-1]
        ]
        if hit and re.search(r"\d", rows[row][each]):
            rows[row][each] = trapping.format(rows[row][each])
    return rows


def fate(seed):
    chance = random.Random(seed)
    table = game(seed % 7, chance.choice((3, 4)), SHORT)
    layout = chance.choice([*LAYOUTS, lambda each: one_header(each, ("total",))])
    try:
        report = check(spoil(layout(table), chance), SHORT)
    except UnreadableSheet:
        return "refused"
    if list(report.scores.names) == list(table.names) and report.scores.totals == table.totals:
        return "right"
    unfinished = report.scores.result is None and (report.remarks or report.reading.in_play)
    return "finding" if report.findings else "said to be unfinished" if unfinished else "silently wrong"


def test_a_spoiled_sheet_gives_the_right_table_a_finding_or_a_refusal():
    fates = {seed: fate(seed) for seed in range(150)}
    assert [seed for seed, each in fates.items() if each == "silently wrong"] == []
    assert min(Counter(fates.values())[each] for each in ("right", "refused")) > 20


def test_numbers_that_are_not_read_are_listed_by_their_line():
    rows = [
        ["Дача 2025"],
        *([*row, str(n)] for n, row in enumerate(one_header(first(3)))),
        ["Место", *"112233441234"],
    ]
    rows[1][-1] = "id"
    assert listed(assert_reads_as(rows, first(3))) == {
        "1": ["A1"],
        "N": ["N3", "N4", "N5"],
        "6": [f"{column}6" for column in "BCDEFGHIJKLM"],
    }
    assert listed(check(full(game()))) == {}


def test_a_last_player_who_lacks_a_column_does_not_vanish():
    assert refusal([row[:-1] for row in one_header(first(6))]) == ("unknown_column", "K1")


@pytest.mark.parametrize("third", ["-4,20,25", "7,20,20"])
def test_a_player_whose_totals_look_like_hand_sizes_does_not_vanish(third):
    assert check(f",Ann,Bob,Eve\n1,5,-10,10\n2,6,0,15\n3,{third}".encode()).scores.names == [
        "Ann",
        "Bob",
        "Eve",
    ]


def test_a_trailing_minus_is_a_minus():
    rows = changed(
        one_header(game(), ("bid", "taken", "total")), lambda cell: re.sub(r"^-(.+)", r"\1-", cell)
    )
    assert_reads_as(as_xlsx(rows), game())


def test_a_total_with_its_unit_is_checked_and_one_among_other_words_is_refused():
    rows = [*one_header(game(), ("points",)), ["Total", *(f"{total} pts" for total in game().totals)]]
    assert_reads_as(rows, game())
    assert slips(put(rows, "C38", "85 pts")) == [(36, 1, "C38", "wrong_total")]
    assert refusal(put(rows, "C38", "about 85")) == ("not_a_number", "C38")


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("", "{index}"),
        ("adjustedBid", "{line.bid}"),
        ("bonus", "0"),
        ("member", "x{line.seat}7f"),
        ("stake", ""),
    ],
)
def test_an_apps_other_columns_are_passed_over(heading, cell):
    lines = [(row, line) for row in first(6).rounds for line in row.lines]
    rows = [["round", "bid", heading, *"abcdefgh", "name", "tricks", "score"]]
    for index, (row, line) in enumerate(lines):
        other, name = cell.format(index=index, line=line), game().names[line.seat]
        rows.append([row.number, line.bid, other, *"zzzzzzzz", name, line.taken, line.points])
    assert list(listed(assert_reads_as(rows, first(6)))) == ["C"] * bool(cell)


def test_a_reading_that_leaves_most_rounds_wrong_is_refused_where_it_stops_making_sense():
    rows, chance = full(game()), random.Random(1)
    for cells in rows[10:]:
        cells[3::4] = [str(chance.randint(-99, 99)) for _ in range(4)]
    assert refusal(rows) == ("no_sense", "D11")
