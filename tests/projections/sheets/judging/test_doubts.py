"""Never a wrong winner: what the figures settle is mended, and what they leave open is said to be open."""

import pytest
from msgspec import convert

from raspisnoy_domain import Rules
from tests.projections.sheets.judging.test_slips import spoiled, with_totals
from tests.projections.sheets.paper import (
    WORDS,
    assert_reads_as,
    bid_total,
    check,
    first,
    full,
    game,
    label,
    one_header,
    put,
    refusal,
    slips,
    two_headers,
)

SHORT = convert({"schedule": [{"kind": "simple", "cards": cards} for cards in (1, 6)]}, Rules)


def sheet(*rows):
    return [row.split(",") for row in rows]


def bids_and_totals(last):
    return sheet("cards,Ann,,Bob,,Eve,", ",bid,total,bid,total,bid,total", "1,1,10,0,5,1,-10", last)


def test_a_slip_that_several_players_may_have_made_marks_them_all_and_crowns_nobody():
    assert check(bids_and_totals("6,3,-10,2,25,3,20"), SHORT).scores.result.winners == (1,)
    report = check(bids_and_totals("6,2,30,2,25,3,20"), SHORT)
    assert (report.certain, report.scores.result) == (False, None)
    assert [each.candidates for each in report.findings] == [["C4", "E4", "G4"]]


def test_a_stray_hundred_is_mended_though_a_pass_leaves_another_way():
    report = check(bids_and_totals("6,0,15,3,109,2,10"), SHORT)
    assert (report.certain, report.scores.totals) == (True, [15, 9, 10])
    assert [each.cell for each in report.findings] == ["E4"]


def pairs_and_points(last):
    return sheet("cards,Ann,Bob,Eve", "1,1/1 (10),0/0 (5),1/0 (-10)", last)


def test_points_that_another_lawful_bid_gives_mark_both_cells_and_crown_nobody():
    report = check(bids_and_totals("6,4,40,3,-5,1,0"), SHORT)
    assert (report.certain, report.scores.result) == (False, None)
    report = check(pairs_and_points("6,4/3 (30),3/2 (-10),1/1 (10)"), SHORT)
    assert [(each.code, each.expected, each.candidates) for each in report.findings] == [
        ("wrong_points", -10, ["B3"])
    ]
    assert (report.certain, report.scores.result) == (False, None)


def test_a_bid_is_believed_where_the_other_one_would_be_forbidden():
    report = check(pairs_and_points("6,4/3 (30),2/2 (20),1/1 (10)"), SHORT)
    assert (report.certain, report.scores.totals) == (True, [0, 25, 0])


def test_a_bid_that_is_forbidden_and_does_not_give_its_points_is_the_one_slip():
    report = check(pairs_and_points("6,2/3 (30),3/2 (-10),1/1 (10)"), SHORT)
    assert [each.code for each in report.findings] == ["dealer_bid_forbidden"]
    assert "the slip is in B3" in report.findings[0].detail
    assert (report.certain, report.scores.totals, report.scores.rounds[1].lines[0].bid) == (
        True,
        [40, -5, 0],
        3,
    )


@pytest.mark.parametrize("last", ["6,3→3,2→2,1→1", "6,40,25,0"])
def test_forbidden_bids_that_no_points_vouch_for_may_be_miswritten(last):
    first_round = "1,1→1,0→0,1→0" if "→" in last else "1,10,5,-10"
    report = check(sheet("cards,Ann,Bob,Eve", first_round, last), SHORT)
    assert [(each.code, each.candidates) for each in report.findings] == [
        ("dealer_bid_forbidden", ["B3", "C3", "D3"])
    ]
    assert report.scores.result is None


def test_a_figure_that_a_house_rule_explains_is_a_slip_only_once_the_rules_are_told():
    rows = pairs_and_points("2,0/1 (1),1/1 (10),2/0 (-20)")
    report = check(rows)
    assert (report.certain, report.findings[0].candidates) == (False, ["D3"])
    assert check(rows, Rules()).certain


def test_a_round_beyond_the_schedule_may_count_and_so_leaves_no_winner():
    report = check([*bids_and_totals("6,3,-10,2,25,3,20"), ["2", "2", "30", "0", "30", "1", "10"]], SHORT)
    assert (report.findings[0].code, report.scores.result) == ("unexpected_round", None)


def test_a_gap_in_the_last_row_does_not_leave_the_round_out():
    assert assert_reads_as(put(one_header(game()), "F37", ""), game()).scores.result == game().result


def test_a_round_that_is_left_out_as_unfinished_is_named():
    assert check([*full(first(5)), ["6", "1"]]).reading.in_play == "8"


def test_sums_without_a_caption_are_the_totals_even_with_a_slip():
    rows = put(with_totals(game(), 36), "A39", "")
    assert slips(put(rows, "D39", game().totals[0] + 10)) == [(36, 0, "D39", "wrong_total")]


def test_in_rounds_without_bids_the_bids_column_may_hold_the_tricks():
    rows = bid_total(game())
    for cells, row in zip(rows[-8:], game().rounds[-8:], strict=True):
        cells[1::2] = [str(line.taken) for line in row.lines]
    assert_reads_as(rows, game())


def test_rounds_under_a_caption_that_sounds_like_statistics_are_not_left_out():
    rows = full(game())
    for row in rows[-4:]:
        row[0] = "Все взятки"
    assert_reads_as(rows, game())


def test_a_round_may_take_several_rows_whatever_the_order_of_the_columns():
    by_player, by_figure = [["player", "points", "bid", "tricks", "cards"]], [["", "", *game().names]]
    for row in game().rounds:
        for name, line in zip(game().names, row.lines, strict=True):
            by_player.append([name, line.points, line.bid, line.taken, label(row)])
        by_figure.append([label(row), "заказ", *(line.bid for line in row.lines)])
        by_figure.append(["", "счёт", *(line.total for line in row.lines)])
    assert_reads_as(by_player, game())
    assert_reads_as(by_figure, game())


def test_a_sum_of_the_bids_is_no_player():
    sums = ["Сумма заказов", *(str(sum(line.bid for line in row.lines)) for row in first(3).rounds)]
    assert_reads_as([[*row, cell] for row, cell in zip(one_header(first(3)), sums, strict=True)], first(3))


def test_a_header_that_lacks_its_corner_cell_shifts_no_name():
    rows = two_headers(game(), ("total",))
    assert refusal([rows[0][1:], *rows[2:]])[0] == "unclear_column"


def with_a_column_more():
    words = WORDS | {"bonus": "Прочее"}
    rows = two_headers(game(), ("bid", "taken", "points", "bonus"), words)
    return put(rows, "E9", -20)


def test_a_players_column_that_nothing_explains_is_refused_until_its_keeper_says_what_it_is():
    assert refusal(with_a_column_more()) == ("unknown_column", "E2")
    assert check(with_a_column_more(), read_as="E:adjustment").scores.totals[0] == game().totals[0] - 20
    assert check(with_a_column_more(), read_as="E:skip").scores.totals == game().totals


def test_the_reply_says_how_the_sheet_was_read_and_a_correction_settles_a_doubt():
    rows, free = sheet("Кон,А,Б,В", "1,1/0,0/1,0/0", "2,2/0,0/1,0/1"), Rules(dealer_restriction_from=None)
    assert refusal(rows, rules=free)[0] == "either_order"
    reading = check(rows, free, read_as="B:taken").reading
    assert (reading.shape, reading.names_line, reading.rounds) == ("players_across", "1", ["2", "3"])
    assert [(each.line, each.seat, each.holds) for each in reading.figures] == [
        (line, seat, ["taken", "bid"]) for seat, line in enumerate("BCD")
    ]
    assert refusal(rows, read_as="B:colour") == ("bad_correction", None)


@pytest.mark.parametrize(
    "habits",
    [
        {"special_multiplier": 2, "clean_misere_bonus": 100},
        {"max_cards": 5, "undertrick": "whole_bid", "max_passes_in_a_row": None},
        {"prices": {"misere": {"trick": -10}, "golden": {"trick": 20}}},
        {
            "schedule": [
                {"kind": "simple", "cards": 4, "times": 6, "multiplier": 3},
                {"kind": "misere", "cards": 9},
            ]
        },
    ],
)
def test_the_tables_rules_are_found_in_any_number_of_options_despite_a_slip(habits):
    table = game(1, 4, convert(habits, Rules))
    report = check(one_header(spoiled(table, 3, 1, "points", 7)))
    assert (convert(report.suggested_rules, Rules), report.remaining) == (convert(habits, Rules), 1)
    assert report.scores.result is None


def test_one_slip_suggests_no_rules_and_a_row_of_totals_suggests_a_finished_game():
    assert check(full(spoiled(game(), 30, 1, "points", 10))).suggested_rules is None
    assert check(full(first(20))).suggested_rules is None
    report = check(with_totals(first(20), 20))
    assert (convert(report.suggested_rules, Rules), report.remaining) == (Rules(specials=()), 0)
