"""Cards and moves as bits of one integer.

Each suit has sixteen bits: nine ranks from the six up, then the joker's five calls as made in that suit. A call
that names no suit is kept with spades. A bid is the bit of its number.
"""

from typing import Annotated, Any, TypeAlias

import numba
from numba.extending import intrinsic

from raspisnoy_domain.rules import cards
from raspisnoy_domain.rules.joker import CALLS, JokerCall

from .compiling import compiled

Bits: TypeAlias = int
"""A set of cards, of moves or of suits."""

SUITS, RANKS, SUIT_WIDTH = len(cards.SUITS), len(cards.RANKS), 16
NO_SUIT = SUITS
ALL_RANKS: Bits = (1 << RANKS) - 1


def suit_number(suit: cards.Suit | None) -> int:
    return NO_SUIT if suit is None else cards.SUITS.index(suit)


def call_number(call: JokerCall, suit: cards.Suit | None) -> int:
    return suit_number(suit or "S") * SUIT_WIDTH + RANKS + CALLS.index(call)


CARD_NUMBERS = {
    card: suit_number(cards.suit_of(card) or "S") * SUIT_WIDTH + cards.rank_of(card) for card in cards.DECK
}
DECK: Bits = sum(1 << number for number in CARD_NUMBERS.values())
JOKER_CARD = CARD_NUMBERS[cards.JOKER]
JOKER: Bits = 1 << JOKER_CARD


def _instruction(name: str) -> Any:
    """One of the processor's instructions on bits, for which numba has no function."""

    def typed(context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            zero_is_undefined = [] if name == "ctpop" else [context.get_constant(numba.boolean, False)]
            return getattr(builder, name)(*arguments, *zero_is_undefined)

        return numba.int64(numba.int64), generate

    return intrinsic(typed)


_ones, _trailing_zeros, _leading_zeros = map(_instruction, ("ctpop", "cttz", "ctlz"))


@compiled
def count(bits: Bits) -> int:
    return int(_ones(bits))


@compiled
def lowest(bits: Bits) -> int:
    return int(_trailing_zeros(bits))


@compiled
def highest(bits: Bits) -> int:
    return int(63 - _leading_zeros(bits))


@compiled
def without_lowest(bits: Bits) -> Bits:
    return bits & (bits - 1)


@compiled
def has(bits: Bits, number: int) -> bool:
    return bits >> number & 1 != 0


@compiled
def above(bits: Bits, number: int) -> Bits:
    return bits & (-2 << number)


@compiled
def below(bits: Bits, number: int) -> Bits:
    return bits & ((1 << number) - 1)


@compiled
def suit_of(move: int) -> int:
    return move >> 4


@compiled
def call_of(move: int) -> int:
    """The call's place in `CALLS`, or less than 0 for a plain card."""
    return (move & (SUIT_WIDTH - 1)) - RANKS


@compiled
def card_of(move: int) -> int:
    return move if call_of(move) < 0 else JOKER_CARD


@compiled
def of_suit(hand: Bits, suit: int) -> Bits:
    return 0 if suit == NO_SUIT else hand & ~JOKER & (ALL_RANKS << (suit * SUIT_WIDTH))


@compiled
def favourite(moves: Bits, ratings: Annotated[list[float], numba.float64[:]]) -> int:
    """The move rated highest, and of equals the lowest."""
    top = lowest(moves)
    while moves:
        move, moves = lowest(moves), without_lowest(moves)
        if ratings[move] > ratings[top]:
            top = move
    return top
