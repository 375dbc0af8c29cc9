"""The deal against the published formulas, worked out here with `hmac` and nothing of the domain's."""

import hmac
from functools import reduce
from hashlib import sha256

import pytest

from raspisnoy_domain import Rules, create, decide, evolve, fold, legal, new_game, take_seat
from raspisnoy_domain.log.events import CardsDealt, RoundStarted
from raspisnoy_domain.rules.shuffle import Seeds

CODES = [(rank + suit).replace("7S", "JK") for rank in "6789TJQKA" for suit in "SHDC"]
SECRET = bytes(range(32))


def seed(secret, rounds, number):
    return secret if number == rounds else sha256(seed(secret, rounds, number + 1)).digest()


def in_lot_order(items, key, entropies, prefix):
    mix = sha256(b"".join(sha256(entropy.encode()).digest() for entropy in entropies)).digest()
    return sorted(items, key=lambda item: hmac.digest(key, mix + f"{prefix}{item}".encode("ascii"), "sha256"))


def whole_log(entropies):
    log = [create("game", len(entropies), SECRET)]
    for entropy in entropies:
        log += take_seat(fold(log, SECRET), entropy=entropy)
    game = fold(log, SECRET)
    while game.turn is not None:
        events = decide(game, game.turn, legal(game, game.turn)[0])
        game, log = reduce(evolve, events, game), log + events
    return log


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_deal_follows_the_published_formulas(players):
    entropies = ["", "0", "f" * 64, "abc", "", "12"][:players]
    log = whole_log(entropies)
    starts = [event for event in log if isinstance(event, RoundStarted)]
    deals = [event for event in log if isinstance(event, CardsDealt)]
    rounds = len(starts)
    assert log[0].commitment == seed(SECRET, rounds, 0).hex()
    assert starts[0].dealer == in_lot_order(range(players), seed(SECRET, rounds, 1), entropies, "dealer:")[0]
    for start, dealt in zip(starts, deals, strict=True):
        key = seed(SECRET, rounds, start.round)
        deck, hands = in_lot_order(CODES, key, entropies, "deck:"), [[] for _ in range(players)]
        for step in range(start.cards * players):
            hands[(start.dealer + 1 + step) % players].append(deck.pop(0))
        turn_up = (deck or in_lot_order(CODES, key, entropies, "trump:"))[0]
        assert [list(hand) for hand in dealt.hands] == hands
        assert dealt.seed == key.hex()
        assert start.turn_up == (None if start.kind == "no_trump" else turn_up)


def test_a_practice_games_last_seed_is_the_hash_of_its_practice_seed():
    game = new_game(4, "урок 1")
    assert game.terms.practice
    assert game.terms.commitment == seed(sha256("урок 1".encode()).digest(), 36, 0).hex()


def test_a_seed_gives_no_later_one():
    with pytest.raises(ValueError, match="round 4"):
        Seeds(3, SECRET).of(4)


def test_a_printed_game_does_not_show_its_secret():
    printed = repr(new_game(3, SECRET))
    assert repr(SECRET) not in printed and SECRET.hex() not in printed


def test_a_game_folded_without_its_secret_cannot_deal():
    log = [create("game", 3, SECRET, Rules())]
    for _ in range(2):
        log += take_seat(fold(log))
    with pytest.raises(ValueError, match="needs its secret"):
        take_seat(fold(log))
