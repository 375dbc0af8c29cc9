"""A seat's turn in words."""

import re

import pytest

from raspisnoy_domain import legal
from raspisnoy_domain.rules.cards import face
from raspisnoy_projections.text.turn import your_turn
from tests.tables import Table, quarrel

NAMES = ["Аня", "Борис\nБ.", "Вера"]


def said(game, language="en", names=NAMES):
    return your_turn(game, game.turn, legal(game, game.turn), names, language)


def test_a_bid_and_a_card_in_both_languages():
    table = Table().until(lambda game: game.round.cards == 3)
    table.move(2, choose=lambda commands: commands[1])
    bidding = table.game
    table.move(2)
    assert said(bidding) == (
        "Your turn in round 3, simple, 3 cards, with ♦ as trumps. So far: Аня bids 2, Борис Б. bids 2. "
        "Your hand: J♥, J♦, 10♣. Your choices: 1, 2, 3."
    )
    assert said(table.game, "ru") == (
        "Ваш ход: кон 3, простой, 3 карты, козырь ♦. Ваш заказ — 2, взято 0. На столе: Аня — 9♥. "
        "Ваши карты: Q♥, 6♦, K♦. Можно сыграть: Q♥."
    )


def test_nothing_is_said_out_of_turn():
    game = Table().game
    other = (game.turn + 1) % 3
    assert your_turn(game, other, legal(game, other), NAMES) is None


@pytest.mark.parametrize("seed", range(8))
def test_it_names_the_whole_hand_and_the_table_and_no_other_card(seed):
    for game in quarrel(seed).states:
        if game.turn is not None and not game.paused:
            seen = {*game.round.hands[game.turn], *(play.card for play in game.round.trick if not play.call)}
            for language in ("en", "ru"):
                assert set(re.findall(r"\w+[♠♥♦♣]|JK", said(game, language, []))) == set(map(face, seen))
