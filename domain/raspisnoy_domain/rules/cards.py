"""The 36 cards. A card is its code: rank, then suit."""

from typing import Literal, TypeAlias, get_args

Suit: TypeAlias = Literal["S", "H", "D", "C"]
"""Spades, hearts, diamonds or clubs."""
Card: TypeAlias = Literal[
    "6S", "JK", "8S", "9S", "TS", "JS", "QS", "KS", "AS",
    "6H", "7H", "8H", "9H", "TH", "JH", "QH", "KH", "AH",
    "6D", "7D", "8D", "9D", "TD", "JD", "QD", "KD", "AD",
    "6C", "7C", "8C", "9C", "TC", "JC", "QC", "KC", "AC",
]  # fmt: skip
"""A rank and a suit. `T` is a ten. `JK` is the joker, which stands for the seven of spades."""
Hand: TypeAlias = tuple[Card, ...]

RANKS = "6789TJQKA"
SUITS: tuple[Suit, ...] = get_args(Suit)
DECK: Hand = get_args(Card)
JOKER: Card = "JK"

_SUIT_OF = {card: suit for card in DECK for suit in SUITS if card[1] == suit}
_RANK_OF = {card: RANKS.index(card[0]) for card in _SUIT_OF} | {JOKER: RANKS.index("7")}
_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


suit_of = _SUIT_OF.get
"""The joker has no suit."""


def rank_of(card: Card) -> int:
    """From 0 for a six to 8 for an ace. The joker counts as the seven that it stands in for."""
    return _RANK_OF[card]


def of_suit(hand: Hand, suit: Suit | None) -> Hand:
    found: Hand = ()
    for card in hand:  # for so few cards, quicker than a comprehension
        if card[1] == suit:
            found += (card,)
    return found


def without(hand: Hand, card: Card) -> Hand:
    left = [*hand]
    if card in left:
        left.remove(card)
    return tuple(left)


def sign(suit: Suit) -> str:
    return _SIGNS[suit]


def face(card: Card) -> str:
    """A card as players write it: 10♥, A♠, JK."""
    return card if card == JOKER else card[0].replace("T", "10") + _SIGNS[card[1]]
