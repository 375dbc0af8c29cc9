"""Rounds that `normal` bots played, from which the expert learns what to expect of others."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from raspisnoy_domain import Command, decide, evolve, new_game
from raspisnoy_domain.cards import Hand

from ..view import View, view
from . import choose

TABLE_SIZES = (4, 3, 4, 5, 4, 6, 4, 2)


class Example(NamedTuple):
    start: View
    hands: tuple[Hand, ...]
    moves: list[Command]


def examples(games: int) -> Iterator[Example]:
    for number in range(games):
        game = new_game(TABLE_SIZES[number % len(TABLE_SIZES)], f"example {number}")
        while first := game.round:
            start, hands, moves = view(game, first.turn, shown=()), first.hands, []
            while (round_ := game.round) and round_.number == first.number:
                hands = hands if any(hands) else round_.hands  # a blind round is dealt later
                # Without a last round, the view spares its score row, which no bot reads.
                seen = view(replace(game, last_round=None), round_.turn)
                moves.append(choose("normal", seen, round_.tricks))
                game = reduce(evolve, decide(game, round_.turn, moves[-1]), game)
            yield Example(start, hands, moves)
