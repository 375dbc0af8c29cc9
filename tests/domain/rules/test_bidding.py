from itertools import product

import pytest

from raspisnoy_domain import Rules, new_game
from raspisnoy_domain.rules.bidding import legal_bids
from tests.domain.positions import after, allowed, position, refusal, until

ONE_CARD = "6H | 7H | 8H"
TWO_CARDS = "6H 6D | 7H 7D | 8H 8D"


def test_bidding_goes_from_the_dealers_left_round_to_the_dealer_and_then_the_left_leads():
    turns = [position(TWO_CARDS, moves=bids).turn for bids in ("", "1", "1 1", "1 1 1")]
    assert turns == [0, 1, 2, 0]


def test_a_bid_is_from_a_pass_up_to_the_hand_size():
    table = position(TWO_CARDS)
    assert allowed(table) == "0 1 2"
    assert refusal(table, "3") == refusal(table, "-1") == "bid_out_of_range"


def test_the_dealer_may_not_make_the_bids_add_up_to_the_hand_size():
    table = position(TWO_CARDS, moves="1 0")
    assert allowed(table) == "0 2"
    assert refusal(table, "1") == "dealer_bid_forbidden"


def test_another_seat_may_make_the_bids_add_up():
    assert allowed(position(TWO_CARDS, moves="1")) == "0 1 2"


def test_the_dealer_is_free_once_the_bids_exceed_the_hand_size():
    assert allowed(position(TWO_CARDS, moves="2 1")) == "0 1 2"


def test_the_dealer_is_restricted_in_a_one_card_round():
    assert refusal(position(ONE_CARD, moves="1 0"), "0") == "dealer_bid_forbidden"


@pytest.mark.parametrize("kind", ["no_trump", "blind"])
def test_the_dealer_is_restricted_in_special_rounds(kind):
    assert refusal(position(TWO_CARDS, moves="1 0", kind=kind), "1") == "dealer_bid_forbidden"


def test_a_third_pass_in_a_row_is_refused():
    assert allowed(position(TWO_CARDS, passes=(1, 0, 0))) == "0 1 2"
    assert refusal(position(TWO_CARDS, passes=(2, 0, 0)), "0") == "too_many_passes"


def test_a_pass_lengthens_the_run_and_a_bid_ends_it():
    assert position(TWO_CARDS, moves="0 1", passes=(1, 2, 1)).passes == (2, 0, 1)


def test_misere_and_golden_rounds_neither_count_nor_reset_the_run():
    game = new_game(3, "run", Rules(max_cards=2, specials=("misere", "golden", "no_trump")))
    before = until(game, lambda game: game.round.kind == "misere")
    later = until(before, lambda game: game.round.kind == "no_trump")
    assert any(before.passes)
    assert later.passes == before.passes


def test_a_dealer_left_with_no_bid_passes_and_the_pass_counts():
    table = position(ONE_CARD, moves="0 0", passes=(0, 0, 2))
    assert allowed(table) == "0"
    assert refusal(table, "1") == "dealer_bid_forbidden"
    assert after(table, "0").passes[2] == 3


def test_no_bids_before_leave_any_seat_without_a_bid():
    for cards, passes in product((1, 2, 3), range(4)):
        for earlier in product(range(cards + 1), repeat=2):
            assert legal_bids(3, cards, earlier, passes, Rules())


def test_a_pass_barred_twice_over_is_refused_as_the_dealers():
    assert refusal(position(TWO_CARDS, moves="1 1", passes=(0, 0, 2)), "0") == "dealer_bid_forbidden"


def test_a_pass_is_not_confused_with_no_bid_yet():
    table = position(TWO_CARDS, moves="0 0")
    assert (table.round.bids, table.round.phase, table.turn) == ((0, 0, None), "bidding", 2)
    assert allowed(table) == "0 1"
    assert after(table, "0").round.phase == "playing"


def test_dealer_restriction_from_frees_the_dealer_in_smaller_hands():
    assert allowed(position(ONE_CARD, moves="0 0")) == "0"
    assert allowed(position(ONE_CARD, moves="0 0", dealer_restriction_from=2)) == "0 1"
    assert allowed(position(TWO_CARDS, moves="0 0", dealer_restriction_from=2)) == "0 1"
    assert allowed(position(TWO_CARDS, moves="0 0", dealer_restriction_from=None)) == "0 1 2"


@pytest.mark.parametrize(
    ("limit", "passes", "bids"), [(1, 1, "1 2"), (5, 4, "0 1 2"), (5, 5, "1 2"), (None, 30, "0 1 2")]
)
def test_max_passes_in_a_row_sets_the_limit(limit, passes, bids):
    assert allowed(position(TWO_CARDS, passes=(passes, 0, 0), max_passes_in_a_row=limit)) == bids
