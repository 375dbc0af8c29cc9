from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from raspisnoy_domain import Rules
from raspisnoy_domain.play.settlement import settle, winners

PAIRWISE = Rules(settlement="pairwise")


def owed(totals, stake, rules=None):
    return " ".join(settle(totals, stake, rules or Rules()))


def test_the_highest_total_wins():
    assert winners([-10, -7.5, -8]) == (1,)


def test_equal_totals_share_first_place():
    assert winners([30, 10, 30]) == (0, 2)


def test_without_a_stake_there_is_no_settlement():
    assert settle([30, 10, 0], None, Rules()) is None


def test_each_loser_pays_the_winner_the_difference_times_the_stake():
    assert owed([155, 80, 200, 162.5], "0.10") == "-4.50 -12.00 20.25 -3.75"


def test_tied_winners_split_what_the_losers_pay():
    assert owed([30, 10, 30, 0], "1") == "25.00 -20.00 25.00 -30.00"


def test_each_debt_is_rounded_half_up():
    assert owed([10, 9.5, 7.5], "0.01") == "0.04 -0.01 -0.03"
    assert owed([10, 9, 8], "0.004") == "0.01 0.00 -0.01"


def test_odd_hundredths_go_to_the_tied_winners_in_seat_order():
    assert owed([5, 0, 5, 5], "0.01") == "0.02 -0.05 0.02 0.01"


def test_when_all_tie_nobody_pays():
    assert owed([5, 5, 5], "3") == "0.00 0.00 0.00"


def test_settlement_pairwise_has_every_two_players_settle_their_difference():
    assert owed([30, 20, 0], "1") == "40.00 -10.00 -30.00"
    assert owed([30, 20, 0], "1", PAIRWISE) == "40.00 10.00 -50.00"


def test_pairwise_debts_are_rounded_one_by_one():
    assert owed([1, 0.5, 0], "0.01", PAIRWISE) == "0.02 0.00 -0.02"


@given(
    st.lists(st.integers(-9, 9) | st.integers(-(10**6), 10**6), min_size=3, max_size=6),
    st.decimals(0, 999_999_999, places=6) | st.decimals(0, 1, places=3),
    st.sampled_from([Rules(), PAIRWISE]),
)
def test_a_settlement_sums_to_zero(halves, stake, rules):
    assert sum(map(Decimal, settle([half / 2 for half in halves], f"{stake:f}", rules))) == 0
