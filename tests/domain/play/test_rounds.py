from functools import reduce

import pytest

from raspisnoy_domain import Rules, decide, evolve, legal, new_game
from raspisnoy_domain.log.events import BidPlaced, CardsDealt, MoveEvent, RoundStarted
from raspisnoy_domain.rules.cards import DECK, RANKS, SUITS, rank_of, suit_of
from raspisnoy_domain.rules.options import has_bids
from raspisnoy_domain.rules.schedule import schedule
from tests.domain.positions import allowed, until
from tests.playouts import random_log


def started(log):
    return [event for event in log if isinstance(event, RoundStarted)]


def first_round_of(kind, players=4, cards=2):
    game = new_game(players, "rounds", Rules(max_cards=cards, specials=(kind,)))
    return until(game, lambda game: game.round.kind == kind)


def test_the_deck_is_36_cards_with_the_joker_for_the_seven_of_spades():
    assert len(DECK) == 36
    assert set(DECK) == {rank + suit for rank in RANKS for suit in SUITS} - {"7S"} | {"JK"}


def test_ranks_run_from_six_to_ace():
    assert [rank_of(rank + "H") for rank in "6789TJQKA"] == list(range(9))


def test_the_joker_has_no_suit():
    assert (suit_of("JK"), suit_of("JS")) == (None, "S")


@pytest.mark.parametrize(
    ("players", "full_hand", "simple", "special", "rounds"),
    [(3, 12, 25, 12, 37), (4, 9, 20, 16, 36), (5, 7, 17, 20, 37), (6, 6, 16, 24, 40)],
)
def test_the_length_of_a_game(players, full_hand, simple, special, rounds):
    rows = schedule(players)
    assert max(row.cards for row in rows) == full_hand
    assert [row.kind == "simple" for row in rows] == [True] * simple + [False] * special
    assert len(rows) == rounds


def test_simple_rounds_go_up_stay_for_each_dealer_and_come_down():
    sizes = [row.cards for row in schedule(6) if row.kind == "simple"]
    assert sizes == [1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6, 5, 4, 3, 2, 1]


def test_each_special_round_is_played_once_for_each_dealer_with_the_full_hand():
    specials = [(row.kind, row.cards) for row in schedule(5)[17:]]
    assert specials == [(kind, 7) for kind in ("no_trump", "blind", "misere", "golden") for _ in range(5)]


def test_a_four_player_game_has_1120_moves_and_each_round_knows_its_own():
    moves = {}
    for event in random_log(1):
        if isinstance(event, RoundStarted):
            of_round = moves[event.round] = []
        elif isinstance(event, MoveEvent):
            of_round.append(event.move)
    assert moves[36][-1] == 1120
    assert [len(each) for each in moves.values()] == [
        4 * (row.cards + has_bids(row.kind)) for row in schedule(4)
    ]


def test_the_deal_moves_one_seat_left_each_round():
    dealers = [event.dealer for event in started(random_log(2, 5, Rules(max_cards=2)))]
    assert dealers == [(dealers[0] + step) % 5 for step in range(27)]


def test_any_seat_may_be_drawn_to_deal_first():
    assert {new_game(4, str(seed)).round.dealer for seed in range(30)} == {0, 1, 2, 3}


def test_a_no_trump_round_has_bids_and_no_turn_up():
    round_ = first_round_of("no_trump").round
    assert (round_.phase, round_.turn_up, round_.trump) == ("bidding", None, None)


def test_a_blind_round_is_bid_before_the_deal_with_the_turn_up_known():
    game = first_round_of("blind")
    assert game.round.trump is not None and game.round.trump == suit_of(game.round.turn_up)
    for _ in range(4):
        assert game.round.hands == ((), (), (), ())
        events = decide(game, game.turn, legal(game, game.turn)[0])
        game = reduce(evolve, events, game)
    assert [type(event) for event in events] == [BidPlaced, CardsDealt]
    assert [len(hand) for hand in game.round.hands] == [2, 2, 2, 2]


@pytest.mark.parametrize("kind", ["misere", "golden"])
def test_misere_and_golden_rounds_have_a_trump_and_no_bids(kind):
    game = first_round_of(kind)
    assert game.round.trump is not None and game.round.trump == suit_of(game.round.turn_up)
    assert game.round.phase == "playing"
    assert game.turn == (game.round.dealer + 1) % 4
    assert set(allowed(game).split()) == set(game.round.hands[game.turn])


def test_the_joker_turned_up_leaves_the_round_without_a_trump():
    rounds = (new_game(3, str(seed), Rules(max_cards=1, specials=())).round for seed in range(500))
    assert next(round_ for round_ in rounds if round_.turn_up == "JK").trump is None


@pytest.mark.parametrize("players", [3, 4, 6])
def test_a_full_deal_still_has_a_trump(players):
    log = random_log(3, players, Rules(specials=()))
    full = [event for event in started(log) if event.cards * players == 36]
    hands = {event.round: event.hands for event in log if isinstance(event, CardsDealt)}
    assert len(full) == players
    for event in full:
        assert any(event.turn_up in hand for hand in hands[event.round])
        assert event.trump == suit_of(event.turn_up)
    assert any(event.trump for event in full)


def test_max_cards_shortens_the_game():
    sizes = [event.cards for event in started(random_log(4, 3, Rules(max_cards=2)))]
    assert sizes == [1, 2, 2, 2, 1] + [2] * 12


@pytest.mark.parametrize("specials", [(), ("golden",), ("misere", "no_trump")])
def test_specials_chooses_the_special_rounds_and_their_order(specials):
    kinds = [event.kind for event in started(random_log(5, 3, Rules(max_cards=1, specials=specials)))]
    assert kinds == [kind for kind in ("simple", *specials) for _ in range(3)]
