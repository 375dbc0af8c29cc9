"""Whatever the layout, headings, labels and house rules, a sheet is read right or the checker says that it cannot."""

import random
from collections import Counter

import pytest
from msgspec import convert

from raspisnoy_domain import Rules
from raspisnoy_projections.scores.table import scores
from raspisnoy_projections.sheets.writing.tables import blank_csv, to_csv, to_xlsx
from tests.playouts import random_log
from tests.projections.sheets import lawful
from tests.projections.sheets.families import FIGURES, LAWFUL, MISREAD, OPEN, RIGHT, outcome, played
from tests.projections.sheets.paper import NAMES, as_csv, assert_reads_as, check
from tests.projections.sheets.writing.test_tables import assert_reads_back, rows_of
from tests.random_rules import random_rules


def test_a_familys_sheet_is_never_misread_and_is_read_right_unless_its_figures_fit_another_game():
    outcomes = {seed: outcome(seed) for seed in range(80)}
    assert [seed for seed, each in outcomes.items() if each == MISREAD] == []
    counts = Counter(outcomes.values())
    assert counts[RIGHT] >= 0.8 * len(outcomes) and counts[RIGHT] + counts[OPEN] >= 0.95 * len(outcomes)
    assert counts[RIGHT] >= 0.95 * (len(outcomes) - counts[OPEN] - counts[LAWFUL])


@pytest.mark.parametrize("seed", [2149, 500439])
def test_no_schedule_is_bent_to_fit_a_short_sheet_with_several_rules_of_its_own(seed):
    assert outcome(seed) != MISREAD


def test_the_brute_force_finds_the_game_that_was_played_and_no_game_behind_a_slip():
    rounds = played(1, 3, Rules())
    true = tuple(tuple(line["points"] for line in lines) for _, lines in rounds)
    assert lawful.tables(lawful.shown(rounds, ["total"]), Rules()) == {true}
    rounds[5][1][0]["points"] += 0.5
    seen = lawful.shown(rounds, FIGURES)
    assert lawful.tables(seen, Rules()) == set()
    assert lawful.tables_but_for_a_slip(seen, Rules(), 5) == {true}


@pytest.mark.parametrize("seed", range(20))
def test_a_games_files_are_sound_under_any_rules(seed):
    players, language = 2 + seed % 5, ("en", "ru")[seed % 2]
    table = scores(random_log(seed, players, random_rules(random.Random(seed), players)), NAMES[:players])
    assert_reads_back((to_xlsx if seed % 4 == 3 else to_csv)(table, language), table)
    blank = rows_of(blank_csv(players, table.rules, language))
    first = next(at for at, word in enumerate(blank[1]) if word)
    blank[0][first : first + 4 * players : 4] = table.names
    for cells, row in zip(blank[2:], table.rounds, strict=False):
        figures = [each for line in row.lines for each in (line.bid, line.taken, line.points, line.total)]
        cells[first : first + 4 * players] = figures
    assert assert_reads_as(as_csv(blank), table).scores.rules == table.rules


def test_the_longest_schedule_goes_into_a_file_and_back():
    rows = [
        {"kind": "simple", "cards": 1 + at % 2, "trump": "H", "multiplier": 1 + at % 3} for at in range(100)
    ]
    table = scores(random_log(1, 2, convert({"schedule": rows}, Rules)), NAMES[:2])
    assert check(to_csv(table)).scores.result == table.result
