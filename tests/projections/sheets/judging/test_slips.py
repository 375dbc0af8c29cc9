"""A played game is sound in every layout, and one spoiled figure is blamed on its own round."""

import random
import re

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Rules
from raspisnoy_domain.rules.halves import tidy
from tests.projections.sheets.paper import (
    LAYOUTS,
    assert_reads_as,
    bid_total,
    check,
    compact,
    each_layout,
    full,
    game,
    one_header,
    points,
    put,
    slips,
    two_headers,
)

GAMES = [
    (1, 4, None),
    (2, 3, None),
    (3, 5, Rules(max_cards=4, special_multiplier=2, specials=("misere", "blind"), max_passes_in_a_row=1)),
    (4, 6, Rules(max_cards=3, undertrick="whole_bid", double_all_tricks=False, dealer_restriction_from=None)),
]
SPOILABLE = {
    full: ("points", "total", "taken"),
    one_header: ("points", "taken"),
    bid_total: ("total",),
    compact: ("points", "taken"),
}


def spoiled(table, index, seat, figure, by, carried=False):
    """`carried` shifts the later totals too, as a scorer who does not notice would."""
    rounds = []
    for at, row in enumerate(table.rounds):
        line = row.lines[seat]
        if carried and (at > index or (at == index and figure == "points")):
            line = replace(line, total=tidy(line.total + by))
        if at == index:
            line = replace(line, **{figure: tidy(getattr(line, figure) + by)})
        rounds.append(replace(row, lines=[*row.lines[:seat], line, *row.lines[seat + 1 :]]))
    return replace(table, rounds=rounds)


@each_layout
@pytest.mark.parametrize(("seed", "players", "rules"), GAMES)
def test_a_played_game_is_sound_in_every_layout(layout, seed, players, rules):
    table = game(seed, players, rules)
    assert assert_reads_as(layout(table), table, rules).scores.result == table.result


@each_layout
@pytest.mark.parametrize(("seed", "players", "rules"), GAMES)
def test_one_spoiled_figure_gives_findings_in_its_round_and_no_other(layout, seed, players, rules):
    table, chance = game(seed, players, rules), random.Random(seed)
    for _ in range(4):
        index, seat = chance.randrange(len(table.rounds)), chance.randrange(players)
        figure = chance.choice(SPOILABLE[layout])
        by = chance.choice([1, 2, -1] if figure == "taken" else [0.5, 1, -1, 10, -10, 15, -20, 100])
        carried = figure != "taken" and chance.random() < 0.5
        report = check(layout(spoiled(table, index, seat, figure, by, carried)), rules)
        case = index, seat, figure, by, carried
        assert {finding.round for finding in report.findings} == {index + 1}, case
        if layout is not bid_total:
            assert [each.seat for each in report.findings] == [None if figure == "taken" else seat], case
            assert points(report.scores) == points(table), case


SMALL = [
    ["Кон", *["А", "", "", "", "Б", "", "", "", "В", "", "", ""]],
    ["", *["заказ", "взял", "очки", "счёт"] * 3],
    ["1", "1", "1", "10", "10", "1", "0", "-10", "-10", "0", "0", "5", "5"],
    ["2", "0", "1", "1", "11", "1", "1", "10", "0", "2", "0", "-40", "-35"],
    ["3", "2", "2", "20", "31", "1", "0", "-10", "-10", "1", "1", "10", "-25"],
]  # fmt: skip


def small(**cells):
    rows = [row.copy() for row in SMALL]
    for cell, value in cells.items():
        put(rows, cell, value)
    return rows


def test_wrong_points_are_named_once_though_the_totals_carry_them():
    report = check(small(L4=-20, M4=-15, M5=-5))
    [finding] = report.findings
    assert (finding.round, finding.seat, finding.cell, finding.code) == (2, 2, "L4", "wrong_points")
    assert (finding.written, finding.expected) == (-20, -40)
    assert "2 × −20 = −40" in finding.detail
    assert report.scores.totals == [31, -10, -25]
    assert [(each.option, each.value) for each in report.explained_by] == [("double_all_tricks", False)]


@pytest.mark.parametrize("next_total", [32, 31])
def test_a_wrong_total_is_named_once_whether_or_not_the_next_follows_it(next_total):
    [finding] = check(small(E4=12, E5=next_total)).findings
    assert (finding.cell, finding.code, finding.written, finding.expected) == ("E4", "wrong_total", 12, 11)


def test_two_slips_in_one_column_are_both_named():
    assert slips(small(E3=11, E4=12, E5=42)) == [(1, 0, "E3", "wrong_total"), (3, 0, "E5", "wrong_total")]


def test_a_miscounted_trick_is_mended_where_the_points_show_it():
    report = check(small(C5=3))
    [finding] = report.findings
    assert (finding.seat, finding.cell, finding.code) == (None, "C5", "tricks_do_not_add_up")
    assert (finding.written, finding.expected) == (4, 3)
    assert report.scores.rounds[2].lines[0].taken == 2


def test_a_miscount_that_anybody_may_have_made_is_blamed_on_the_round_and_left_as_written():
    report = check(small(G5=1, H5=10, I5=10))
    assert [(each.seat, each.cell, each.code) for each in report.findings] == [
        (None, "A5", "tricks_do_not_add_up")
    ]
    assert report.scores.totals == [31, 10, -25]


def test_points_left_out_are_a_finding_unless_a_total_stands_for_them():
    assert slips(small(D4="")) == []
    assert slips(small(D4="", E4="")) == [(2, 0, "D4", "wrong_points")]


@pytest.mark.parametrize("bid", [4, -1])
def test_a_bid_is_from_zero_to_the_hand_size(bid):
    assert slips(small(B5=bid)) == [(3, 0, "B5", "bid_out_of_range")]


def test_a_misere_round_takes_no_bid():
    assert slips(put(full(game()), "B31", 2)) == [(29, 0, "B31", "bid_out_of_range")]


def test_the_bids_may_not_add_up_to_the_hand_size():
    rows = small(F5=0, H5=5, I5=5)
    assert slips(rows) == [(3, None, "A5", "dealer_bid_forbidden")]
    assert slips(rows, Rules(dealer_restriction_from=4)) == []


def pairs(*rounds):
    return [["Кон", "А", "Б", "В"], *(row.split() for row in rounds)]


def test_a_third_pass_in_a_row_is_too_many():
    rows = pairs("1 0→0 1→1 1→0", "2 0→0 2→1 1→1", "3 0→0 2→2 2→1")
    assert slips(rows) == [(3, 0, "B4", "too_many_passes")]
    assert [each.value for each in check(rows).explained_by] == [3, 4, 5, None]


def test_when_all_pass_on_one_card_one_pass_too_many_is_the_dealers_and_a_second_is_not():
    rules = Rules(max_cards=1, max_passes_in_a_row=1)
    assert slips(pairs("1 0→0 1→1 1→0", "1 0→0 0→1 0→0"), rules) == []
    assert slips(pairs("1 0→0 0→1 0→0", "1 0→0 0→1 0→0"), rules) == [
        (2, 1, "C3", "too_many_passes"),
        (2, 2, "D3", "too_many_passes"),
    ]
    assert slips(pairs("1 0→0 1→1 1→0", "1 0→0 1→1 1→0"), rules) == [(2, 0, "B3", "too_many_passes")]


def test_a_pass_with_five_points_took_none_or_five_as_the_sum_tells():
    head = bid_total(game(2, 3))[:2]
    early = ["1 1 10 1 -10 - 5", "2 1 20 1 0 1 -5", "3 1 30 2 20 1 -15", "4 2 50 2 40 1 -25"]

    def taken(last):
        report = check(head + [row.split() for row in (*early, last)])
        assert report.ok
        return [line.taken for line in report.scores.rounds[4].lines]

    assert taken("5 - 55 1 30 1 -35") == [5, 0, 0]
    assert taken("5 - 55 3 70 1 -23") == [0, 3, 2]
    assert taken("5 - 55 - 45 1 -35") == [None, None, 0]


def test_a_total_that_no_tricks_give_is_wrong_points_and_the_others_tricks_mend_it():
    table = game()
    [finding] = check(bid_total(spoiled(table, 10, 1, "total", 0.5))).findings
    assert (finding.round, finding.seat, finding.cell, finding.code) == (11, 1, "E13", "wrong_points")
    assert finding.expected == table.rounds[10].lines[1].total


@each_layout
def test_a_wrong_label_is_one_finding(layout):
    rows = layout(game())
    rows[-31][0] = "8"
    report = check(rows)
    assert [(each.round, each.code, each.written, each.expected) for each in report.findings] == [
        (6, "unexpected_round", "8", "6")
    ]
    assert points(report.scores) == points(game())


@each_layout
@pytest.mark.parametrize("number", [1, 10, 22])
def test_a_missing_round_is_one_finding_and_leaves_no_winner(layout, number):
    rows = layout(game())
    del rows[number - 37]
    report = check(rows)
    [finding] = report.findings
    # Without totals nothing tells which of four like rounds is missing.
    like = {10: 12, 22: 24}.get(number, number) if layout in (one_header, compact) else number
    assert (finding.round, finding.code) == (like, "unexpected_round")
    assert report.scores.result is None


def test_a_missing_round_is_found_without_labels_by_the_tricks():
    rows = [row[1:] for row in full(game())]
    del rows[6]
    assert slips(rows) == [(5, None, "A7", "unexpected_round")]


@pytest.mark.parametrize(("layout", "index"), [*((layout, -30) for layout in LAYOUTS), (full, -1)])
def test_a_row_typed_twice_is_one_finding_and_counts_once(layout, index):
    rows = layout(game())
    rows.insert(index, rows[index])
    report = check(rows)
    assert [finding.code for finding in report.findings] == ["unexpected_round"]
    assert report.scores.totals == game().totals


@pytest.mark.parametrize("layout", [full, bid_total])
@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("max_cards", 5),
        ("specials", ("golden", "no_trump", "misere", "blind")),
        ("dealer_restriction_from", None),
        ("max_passes_in_a_row", None),
        ("special_multiplier", 2),
        ("undertrick", "whole_bid"),
        ("double_all_tricks", False),
        ("clean_misere_bonus", 120),
    ],
)
def test_a_sheet_kept_by_another_house_rule_is_explained_by_it(layout, option, value):
    report = check(layout(game(5, 4 if option == "dealer_restriction_from" else 6, Rules(**{option: value}))))
    assert not report.ok
    assert (option, value) in [(change.option, change.value) for change in report.explained_by]
    assert {change.option for change in report.explained_by} == {option}


def test_a_shorter_game_is_explained_even_without_labels():
    rows = [row[1:] for row in full(game(1, 4, Rules(max_cards=3)))]
    assert [(change.option, change.value) for change in check(rows).explained_by] == [("max_cards", 3)]


def with_totals(table, *after):
    rows = two_headers(table, ("bid", "taken", "points"))
    for number in sorted(after, reverse=True):
        totals = [cell for line in table.rounds[number - 1].lines for cell in ("", "", str(line.total))]
        rows.insert(number + 2, ["Итого", *totals])
    return rows


def test_rows_of_totals_are_checked_as_totals():
    rows = with_totals(game(), 20, 36)
    assert_reads_as(rows, game())
    assert slips(put(rows, "G23", 1)) == [(20, 1, "G23", "wrong_total")]


def test_a_subtotal_may_count_from_the_one_before():
    table = game()
    rows = with_totals(table, 20, 36)
    part = [
        line.total - before.total
        for line, before in zip(*(table.rounds[at].lines for at in (35, 19)), strict=True)
    ]
    rows.insert(-1, ["Subtotal", *(cell for total in part for cell in ("", "", str(total)))])
    assert_reads_as(rows, table)


def test_a_slip_that_rows_of_totals_carry_is_named_once():
    rows = with_totals(spoiled(game(), 3, 0, "points", 10, carried=True), 20, 36)
    assert slips(rows) == [(4, 0, "D6", "wrong_points")]
    rows = with_totals(spoiled(game(), 19, 0, "total", 10, carried=True), 20, 36)
    assert slips(rows) == [(20, 0, "D23", "wrong_total")]


def test_every_finding_speaks_russian_on_request():
    table = spoiled(spoiled(game(), 3, 0, "total", 0.5), 22, 1, "taken", 1)
    for layout in LAYOUTS:
        details = [finding.detail for finding in check(layout(table), language="ru").findings]
        assert details and not re.search("[a-z]", "".join(details))
