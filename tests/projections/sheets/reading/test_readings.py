"""The header says what each column holds, and the figures may correct it."""

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Rules
from tests.projections.sheets.paper import (
    WORDS,
    assert_reads_as,
    check,
    compact,
    full,
    game,
    one_header,
    put,
    refusal,
    slips,
    two_headers,
)


def headed(*words):
    return two_headers(game(), words=dict(zip(WORDS, words, strict=True)))


def points_headed_as_totals(table):
    return two_headers(table, ("bid", "taken", "points"), WORDS | {"points": "Счёт"})


@pytest.mark.parametrize("counts", [("bid", "taken"), ("bid",), ()])
@pytest.mark.parametrize(("figure", "word"), [("points", "Счёт"), ("points", "Сумма"), ("total", "points")])
def test_a_lone_column_holds_what_its_figures_show_whatever_its_heading(counts, figure, word):
    assert_reads_as(two_headers(game(), (*counts, figure), WORDS | {figure: word}), game())


def test_a_slip_in_points_headed_as_totals_is_one_finding():
    [finding] = check(put(points_headed_as_totals(game()), "D9", 77)).findings
    assert (finding.cell, finding.code, finding.written) == ("D9", "wrong_points", 77)
    assert finding.expected == game().rounds[6].lines[0].points


def test_points_headed_as_totals_are_still_explained_by_a_house_rule():
    report = check(points_headed_as_totals(game(1, 4, Rules(special_multiplier=2))))
    assert [(each.option, each.value) for each in report.explained_by] == [("special_multiplier", 2)]


def test_a_slip_or_two_do_not_overturn_the_heading():
    """Read as points, this sheet would be sound."""
    rows = [
        ["Кон", "А счёт", "Б счёт", "В счёт"],
        ["1", "10", "-10", "-10"],
        ["2", "10", "-20", "-10"],
    ]
    assert check([[cell.replace("счёт", "points") for cell in row] for row in rows]).ok
    report = check(rows)
    assert {finding.round for finding in report.findings} == {2} and report.explained_by == []


@pytest.mark.parametrize("form", ["{bid}/{taken} ({total})", "{taken}/{bid} ({total:+})"])
def test_brackets_may_hold_running_totals(form):
    rows = compact(game(), form)
    assert_reads_as(rows, game())
    rows[9][2] = rows[9][2].split()[0] + " (999)"
    [finding] = check(rows).findings
    assert (finding.round, finding.cell, finding.code) == (9, "C10", "wrong_total")
    assert finding.expected == game().rounds[8].lines[1].total


def test_a_missing_figure_is_refused_though_a_worse_reading_could_do_without_it():
    rows = two_headers(game(), ("bid", "total"), WORDS | {"total": "Очки"})
    assert refusal(put(put(rows, "C11", ""), "E11", "")) == ("missing_figure", "C11")


@pytest.mark.parametrize(
    "words",
    [
        ("Заказ", "Взял(а)", "Очки за кон", "Общий счёт"),
        ("Заказал", "Взятки", "Очки", "Сумма очков"),
        ("Bid", "Tricks won", "Round score", "Running total"),
        ("Заказ", "Взял", "Счёт", "Очки"),
        ("Заказ", "Взял", "Счёт", "Итог"),
    ],
)
def test_a_heading_may_be_a_phrase_or_another_columns_word(words):
    rows = headed(*words)
    assert_reads_as(rows, game())
    assert_reads_as(
        [["Кон", *(f"{name} {word}" for name in game().names for word in words)], *rows[2:]], game()
    )
    assert slips(put(rows, "E9", 999)) == [(7, 0, "E9", "wrong_total")]


def test_an_unknown_word_in_every_players_heading_is_not_taken_for_a_name():
    assert_reads_as(headed("Заказ", "Взял", "Штрафные очки", "Счёт"), game())


def test_three_players_may_have_one_name():
    table = replace(game(), names=["Саша", "Саша", "Саша", "Глеб"])
    assert_reads_as(one_header(table), table)


@pytest.mark.parametrize(("cell", "word"), [("H2", "Очкы"), ("Q2", "Щёт"), ("G2", "Заказ"), ("E2", "Очки")])
def test_a_misspelt_or_wrong_heading_drops_no_player(cell, word):
    assert_reads_as(put(full(game()), cell, word), game())


@pytest.mark.parametrize("heading", ["Всего", "Total points"])
def test_a_sum_of_the_rounds_points_is_not_the_last_players_total(heading):
    sums = [heading, *(str(sum(line.points for line in row.lines)) for row in game().rounds)]
    assert_reads_as([[*row, cell] for row, cell in zip(one_header(game()), sums, strict=True)], game())


def test_pairs_may_have_a_heading_of_their_own_and_totals_beside_them():
    names, *rounds = compact(game())
    assert_reads_as([names, ["", *["bid/taken (points)"] * 4], *rounds], game())
    rows = two_headers(game(), ("bid", "total"), WORDS | {"bid": "Заказ / взял"})
    for row, pairs in zip(rows[2:], compact(game(), "{bid}/{taken}")[1:], strict=True):
        row[1::2] = pairs[1:]
    assert_reads_as(rows, game())
    assert slips(put(rows, "C9", 999)) == [(7, 0, "C9", "wrong_total")]


@pytest.mark.parametrize("layout", [full, compact])
def test_a_title_with_the_columns_words_in_it_is_no_header(layout):
    assert_reads_as([["Счёт игры", "Счёт ведёт Аня", "Ставка 10"], *layout(game())], game())


@pytest.mark.parametrize(
    ("rounds", "totals"),
    [("1,1/1,0/0,0/0,1/0", [10, 5, 5, -10]), ("1,1/1,0/0,0/0,1/0\n2,1/1,0/1,0/0,2/0", [20, 6, 10, -50])],
)
def test_a_few_rounds_of_bids_and_tricks_are_not_taken_for_points_of_fewer_players(rounds, totals):
    report = check(f"Round,Ann,Bob,Eve,Dan\n{rounds}\n".encode())
    assert (report.scores.names, report.scores.totals) == (["Ann", "Bob", "Eve", "Dan"], totals)
