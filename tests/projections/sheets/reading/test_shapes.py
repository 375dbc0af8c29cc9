"""Layouts that scorekeeping apps and other families use, beyond those that `families.py` makes."""

import pytest

from raspisnoy_domain import Rules
from tests.projections.sheets.paper import (
    assert_reads_as,
    check,
    compact,
    full,
    game,
    label,
    one_header,
    put,
    refusal,
    slips,
    text,
    two_headers,
)

TABLE = game(1, 3, Rules(max_cards=4))
NAMES = list(TABLE.names)


def a_row_a_player():
    rows = [["game_id", "round_no", "player_id", "player_name", "bid", "won", "round_score", "created_at"]]
    for row in TABLE.rounds:
        for seat, line in enumerate(row.lines):
            figures = line.bid, line.taken, line.points
            rows.append([7, row.number, 101 + seat, NAMES[seat], *figures, f"2025-03-08T19:0{seat}Z"])
    return rows


def stacked(*figures):
    return [["Кон", *NAMES]] + [
        [label(row) * (figure == "bid"), *(text(getattr(line, figure)) for line in row.lines)]
        for row in TABLE.rounds
        for figure in figures
    ]


def three_columns_a_round():
    rows = [[""], [""], *([name] for name in NAMES)]
    for row in TABLE.rounds:
        rows[0] += label(row), "", ""
        rows[1] += "замовив", "взяв", "бали"
        for cells, line in zip(rows[2:], row.lines, strict=True):
            cells += line.bid, line.taken, line.points
    return rows


def newest_first():
    names, words, *rounds = two_headers(TABLE, ("bid", "total"))
    return [names, words, *reversed(rounds)]


def totals_on_top():
    names, *rest = two_headers(TABLE, ("bid", "points"))
    return [names, ["Итого", *(cell for total in TABLE.totals for cell in ("", str(total)))], *rest]


SHAPES = {
    "an app's rows, with ids and times": a_row_a_player,
    "sorted by player": lambda: [a_row_a_player()[0], *sorted(a_row_a_player()[1:], key=lambda row: row[2])],
    "newest first": newest_first,
    "bids over totals": lambda: stacked("bid", "total"),
    "bids over tricks over points": lambda: stacked("bid", "taken", "points"),
    "three columns a round": three_columns_a_round,
    "totals on top": totals_on_top,
    "names moved up together": lambda: [["Кон", *NAMES], *two_headers(TABLE, ("bid", "total"))[2:]],
    "total and gain": lambda: compact(TABLE, "{total} ({points:+})"),
    "total and bid": lambda: compact(TABLE, "{total} ({bid})"),
    "tricks out of the bid": lambda: compact(TABLE, "{taken} из {bid} ({points})"),
    "ticks": lambda: compact(TABLE, "{bid}/{taken} ✓"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_another_shape_of_sheet_is_read(shape):
    assert_reads_as(SHAPES[shape](), TABLE, TABLE.rules)


def test_a_slip_is_marked_where_it_stands_however_the_sheet_was_turned():
    last = len(TABLE.rounds)
    assert slips(put(newest_first(), "C3", 999), TABLE.rules) == [(last, 0, "C3", "wrong_points")]
    assert slips(put(three_columns_a_round(), "G4", 77), TABLE.rules) == [(2, 1, "G4", "wrong_points")]
    assert slips(put(totals_on_top(), "C2", 999), TABLE.rules) == [(last, 0, "C2", "wrong_total")]


def test_a_players_last_bids_of_three_two_and_one_do_not_turn_the_sheet_over():
    rows = [
        ["", "Ann", "", "Bob", ""],
        *(row.split() for row in ("1 0 5 0 1", "2 1 10 0 1", "3 3 60 1 -10", "4 2 20 1 2", "5 1 10 2 4")),
    ]
    assert [row.cards for row in check(rows).scores.rounds] == [1, 2, 3, 4, 5]
    assert check(rows).reading.rounds == ["2", "3", "4", "5", "6"]


def test_rounds_that_cannot_be_read_are_not_taken_for_the_header():
    rows = full(game())
    for cells in rows[2:30]:
        cells[1::4] = cells[2::4] = cells[3::4] = ["3 vs 2"] * 4
    assert refusal(rows)[0] == "not_a_number"


def test_a_table_in_two_halves_side_by_side_makes_no_more_players():
    names, *rounds = one_header(game(1, 2))
    halves = [[*left, "", *right] for left, right in zip(rounds[:13], rounds[13:], strict=True)]
    assert refusal([[*names, "", *names], *halves]) == ("names_again", "J1")
