import pytest

from raspisnoy_domain import Rules
from raspisnoy_domain.rules.scoring import score
from tests.domain.positions import position


def worth(kind="simple", *, cards=5, bid=None, took, **rules):
    scored = score(kind, cards, bid, took, Rules(**rules))
    return scored.rule, scored.points


def test_an_exact_bid_earns_10_a_trick():
    assert worth(bid=2, took=2) == ("exact", 20)


def test_a_pass_made_earns_5():
    assert worth(bid=0, took=0) == ("pass", 5)


def test_an_overtrick_earns_1_for_each_trick_taken():
    assert worth(bid=2, took=3) == ("overtrick", 3)


def test_a_pass_that_takes_tricks_is_an_overtrick():
    assert worth(bid=0, took=2) == ("overtrick", 2)


def test_an_undertrick_costs_10_for_each_trick_missing():
    assert worth(bid=3, took=1) == ("undertrick", -20)


def test_the_whole_hand_bid_and_taken_earns_20_a_trick():
    assert worth(bid=5, took=5) == ("all_tricks", 100)
    assert worth(cards=2, bid=2, took=2) == ("all_tricks", 40)


def test_the_whole_hand_bid_and_missed_costs_20_for_each_trick_missing():
    assert worth(bid=5, took=4) == ("all_tricks_missed", -20)


def test_the_whole_hand_taken_but_not_bid_is_an_overtrick():
    assert worth(bid=4, took=5) == ("overtrick", 5)


def test_a_one_card_hand_is_never_doubled():
    assert worth(cards=1, bid=1, took=1) == ("exact", 10)
    assert worth(cards=1, bid=1, took=0) == ("undertrick", -10)


@pytest.mark.parametrize("kind", ["no_trump", "blind"])
@pytest.mark.parametrize(
    ("bid", "took", "points"), [(2, 2, 30), (0, 0, 7.5), (2, 3, 4.5), (3, 1, -30), (5, 5, 150), (5, 4, -30)]
)
def test_no_trump_and_blind_rounds_count_one_and_a_half_and_keep_the_halves(kind, bid, took, points):
    assert repr(worth(kind, bid=bid, took=took)[1]) == repr(points)


def test_a_misere_trick_costs_15():
    assert worth("misere", took=2) == ("misere", -30)


def test_a_clean_misere_earns_50_and_is_not_multiplied():
    assert worth("misere", took=0) == worth("misere", took=0, special_multiplier=2) == ("clean_misere", 50)


def test_a_golden_trick_earns_15():
    assert worth("golden", took=3) == ("golden", 45)


def test_no_golden_trick_earns_nothing():
    assert worth("golden", took=0) == ("golden", 0)


@pytest.mark.parametrize(("multiplier", "points"), [(1, [20, 5, -10, 10]), (2, [40, 10, -20, 20])])
def test_special_multiplier_prices_every_special_round_and_no_simple_one(multiplier, points):
    results = [
        ("no_trump", 2, 2),
        ("blind", 0, 0),
        ("misere", None, 1),
        ("golden", None, 1),
        ("simple", 2, 2),
    ]
    scored = [
        worth(kind, bid=bid, took=took, special_multiplier=multiplier)[1] for kind, bid, took in results
    ]
    assert scored == [*points, 20]


def test_undertrick_whole_bid_costs_for_each_trick_bid_doubled_or_not():
    assert worth(bid=3, took=2, undertrick="whole_bid") == ("undertrick", -30)
    assert worth(bid=5, took=4, undertrick="whole_bid") == ("all_tricks_missed", -100)


def test_double_all_tricks_off_scores_the_whole_hand_as_any_bid():
    assert worth(bid=5, took=5, double_all_tricks=False) == ("exact", 50)
    assert worth(bid=5, took=4, double_all_tricks=False) == ("undertrick", -10)


@pytest.mark.parametrize("bonus", [0, 500])
def test_clean_misere_bonus_sets_the_bonus(bonus):
    assert worth("misere", took=0, clean_misere_bonus=bonus) == ("clean_misere", bonus)


@pytest.mark.parametrize(
    ("rules", "totals"),
    [({}, (60, -15, 7.5)), ({"double_all_tricks": False, "special_multiplier": 2}, (40, -20, 10))],
)
def test_the_last_trick_scores_the_round_by_the_games_own_rules(rules, totals):
    moves = "2 1 0  AH 6H 7H  AD 6D 7D"
    assert position("AH AD | 6H 6D | 7H 7D", moves=moves, kind="no_trump", **rules).totals == totals
