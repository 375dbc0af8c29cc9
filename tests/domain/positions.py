"""Positions as a player would write them. The last seat deals, so seat 0 bids and leads first."""

from functools import reduce

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Bid, DeclareJoker, PlayCard, Refusal, Rules, decide, evolve, legal, new_game
from raspisnoy_domain.log.events import CardsDealt, RoundStarted


def position(hands, trump=None, moves="", kind="simple", passes=None, **rules):
    """`hands` is such as "AS 6H | 9C JK | 7D 8D", and `moves` such as "1 0 0 AS JK:low"."""
    dealt = tuple(tuple(hand.split()) for hand in hands.split("|"))
    cards = [card for hand in dealt for card in hand]
    assert len(set(cards)) == len(cards) == len(dealt) * len(dealt[0]), "not a possible deal"
    game = new_game(len(dealt), "position", Rules(**rules))
    game = evolve(game, RoundStarted(1, kind, len(dealt[0]), len(dealt) - 1, None, trump))
    game = evolve(game, CardsDealt(1, dealt, None))
    return after(replace(game, passes=passes or game.passes), moves)


def in_play(hands, trump=None, moves="", **rules):
    """A position with no bids to make first."""
    return position(hands, trump, moves, kind="golden", **rules)


def command(game, move):
    """A bid "2", a card "9H", or the joker's call "JK:low" or "JK:high:H"."""
    if move.lstrip("-").isdigit():
        return Bid(game.move + 1, int(move))
    card, *call = move.split(":")
    return DeclareJoker(game.move + 1, *call) if call else PlayCard(game.move + 1, card)


def written(command):
    if isinstance(command, DeclareJoker):
        return ":".join(filter(None, ("JK", command.call, command.suit)))
    return str(command.tricks) if isinstance(command, Bid) else command.card


def after(game, moves):
    for move in moves.split():
        game = reduce(evolve, decide(game, game.turn, command(game, move)), game)
    return game


def allowed(game):
    return " ".join(written(command) for command in legal(game, game.turn))


def refusal(game, move, seat=None):
    with pytest.raises(Refusal) as refused:
        decide(game, game.turn if seat is None else seat, command(game, move))
    return refused.value.code


def taker(game):
    """Who took the last trick, and why."""
    return game.last_trick.winner, game.last_trick.rule


def until(game, reached):
    """The first position that is `reached`, when every seat makes its first legal move."""
    while not reached(game):
        game = reduce(evolve, decide(game, game.turn, legal(game, game.turn)[0]), game)
    return game
