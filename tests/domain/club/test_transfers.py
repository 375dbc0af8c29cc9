"""The fewest payments that settle a club's balances."""

import random

import pytest

from raspisnoy_domain.club.transfers import MAX_EXACT, fewest_transfers


def payments_for(balances):
    left, plan = list(balances), fewest_transfers(tuple(balances))
    for payer, payee, amount in plan:
        assert amount > 0 and balances[payer] < 0 < balances[payee]
        left[payer] += amount
        left[payee] -= amount
    assert not any(left)
    return len(plan)


def fewest_by_search(balances):
    """The first who has a balance settles all of it with somebody, in every way."""
    first, *rest = [each for each in balances if each] or [0]
    others = (index for index, each in enumerate(rest) if each * first < 0)
    return min(
        (1 + fewest_by_search([*rest[:i], rest[i] + first, *rest[i + 1 :]]) for i in others), default=0
    )


@pytest.mark.parametrize(
    ("balances", "payments"),
    [([60, 45, -45, -30, -30], 3), ([], 0), ([0, 0], 0), ([7, 3, -4, -3, -2, -1], 4)],
)
def test_groups_that_cancel_settle_by_themselves(balances, payments):
    assert payments_for(balances) == payments


def test_no_search_finds_fewer():
    chance = random.Random(1)
    for _ in range(300):
        balances = [chance.randint(-9, 9) for _ in range(chance.randint(1, 7))]
        balances.append(-sum(balances))
        assert payments_for(balances) == fewest_by_search(balances), balances


def test_the_largest_exact_club_is_split_into_its_tables_and_a_larger_is_still_settled():
    chance = random.Random(2)
    tables = [[chance.randrange(1, 10**9) for _ in range(3)] for _ in range(10)]
    balances = [each for table in tables for each in (*table, -sum(table))]
    assert payments_for(chance.sample(balances[:MAX_EXACT], MAX_EXACT)) == MAX_EXACT * 3 // 4
    assert payments_for(balances) < len(balances)
