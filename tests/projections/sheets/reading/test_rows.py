"""Remarks, standings and unplayed rows neither hide a round nor pass for one."""

import pytest

from tests.projections.sheets.paper import (
    assert_reads_as,
    check,
    compact,
    each_layout,
    first,
    full,
    game,
    one_header,
    put,
    refusal,
    slips,
)


@each_layout
@pytest.mark.parametrize("remark", ["спорный счёт", "Вера без взяток"])
def test_a_remark_beside_a_label_leaves_the_row_a_round(layout, remark):
    rows = [[row[0], "", *row[1:]] for row in layout(game())]
    rows[9][1] = rows[-1][1] = remark
    assert_reads_as(rows, game())


@pytest.mark.parametrize(
    ("cell", "label"), [("A38", "Золотая, Аня без взяток"), ("A9", "семь"), ("A38", "Золотя")]
)
def test_a_round_whose_label_is_not_understood_is_known_by_its_figures(cell, label):
    assert_reads_as(put(full(game()), cell, label), game())


def test_a_row_that_neither_its_label_nor_its_figures_explain_is_refused_until_it_is_passed_over():
    rows = [*one_header(game()), ["Пиво", *["3"] * 12]]
    assert refusal(rows) == ("unknown_label", "A38")
    assert check(rows, read_as="38:skip").scores.result == game().result


@each_layout
def test_a_time_noted_beside_a_round_is_no_figure(layout):
    rows = [[*row, ""] for row in layout(game())]
    rows[9][-1] = "22:30"
    assert_reads_as(rows, game())


@each_layout
@pytest.mark.parametrize("rounds", [6, 36])
def test_standings_and_statistics_below_the_table_are_notes(layout, rounds):
    rows = layout(first(rounds))
    standings = [[str(place), name, "68"] for place, name in enumerate(game().names, 1)]
    notes = [
        ["Среднее", *["1.25"] * (len(rows[0]) - 1)],
        ["Дата", "12.03.2025", "Начало", "19:00", "Конец", "23:00"],
        ["Аня", "68", "1", "100"],
    ]
    assert_reads_as([*rows, [], ["Место", "Игрок", "Очки"], *standings, *notes], first(rounds))


def test_a_name_in_a_round_within_the_table_is_refused():
    assert refusal(put(compact(game()), "B9", "Аня")) == ("not_a_pair", "B9")


@each_layout
def test_a_blank_filled_with_zeros_has_only_the_rounds_that_were_played(layout):
    rows, nought = layout(first(6)), "0/0" if layout is compact else "0"
    rows += [[row[0], *[nought] * (len(row) - 1)] for row in layout(game())[len(rows) :]]
    assert_reads_as(rows, first(6))


def test_one_last_row_of_zeros_is_a_round_that_lost_its_tricks():
    rows = [*compact(first(6), "{bid}→{taken}"), ["7", *["0→0"] * 4]]
    assert (7, None, "A8", "tricks_do_not_add_up") in slips(rows)


@pytest.mark.parametrize("at", [9, 37])
def test_a_row_of_penalties_is_refused_as_it_may_decide_the_game(at):
    rows = one_header(game())
    rows.insert(at, ["Штраф", "", "", "-10"])
    assert refusal(rows) == ("penalty_row", f"A{at + 1}")


@each_layout
@pytest.mark.parametrize("rounds", [5, 36])
def test_a_second_game_under_its_own_header_is_refused(layout, rounds):
    rows = [*layout(first(rounds)), [], ["Вторая игра"], *layout(game())]
    assert refusal(rows) == ("second_game", f"A{len(rows) - 35}")


def test_where_labels_give_the_trump_a_simple_round_may_have_none():
    rows = put(full(game()), "A5", "3 б/к")
    assert slips(rows) == [(3, None, "A5", "unexpected_round")]
    assert_reads_as(put(put(rows, "A3", "1♥"), "A4", "2♠"), game())
