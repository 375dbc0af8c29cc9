"""Ratings from a finishing order."""

from itertools import permutations, product

import pytest

from raspisnoy_projections.club.ratings import Placing, Skill, rate, rating


def patterns_of_ties(seats):
    for steps in product((False, True), repeat=seats - 1):
        places = [1]
        for number, step in enumerate(steps, 2):
            places.append(number if step else places[-1])
        yield places


@pytest.mark.parametrize("skill", [Skill(), Skill(1830, 60)], ids=["newcomers", "veterans"])
@pytest.mark.parametrize("seats", range(2, 7))
def test_among_equals_a_better_place_ends_higher_and_equal_places_end_equal(seats, skill):
    for places in patterns_of_ties(seats):
        for order in (places, places[::-1], places[1:] + places[:1]):
            table = [Placing("game", str(seat), place) for seat, place in enumerate(order)]
            after = [rating(each.mu) for each in rate(table, {each.member_id: skill for each in table})]
            for a, b in permutations(range(seats), 2):
                assert (order[a] < order[b]) == (after[a] > after[b]), order


def test_a_newcomer_starts_at_1500_and_gains_33_for_each_newcomer_beaten():
    table = [Placing("game", str(place), place) for place in (1, 2, 3)]
    assert [rating(None), *(rating(each.mu) for each in rate(table[:2], {}))] == [1500, 1533, 1467]
    assert [rating(each.mu) for each in rate(table, {})] == [1566, 1500, 1434]
