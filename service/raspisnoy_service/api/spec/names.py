"""Identifiers for the spec's values that make poor ones: a generator would call `6S` VALUE_0."""

from raspisnoy_domain.rules.cards import DECK, JOKER, RANKS, SUITS

_SUITS = dict(zip(SUITS, ("SPADES", "HEARTS", "DIAMONDS", "CLUBS"), strict=True))
_RANKS = dict(
    zip(RANKS, ("SIX", "SEVEN", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING", "ACE"), strict=True)
)
_CARDS = {rank + suit: f"{_RANKS[rank]}_OF_{_SUITS[suit]}" for rank in RANKS for suit in SUITS}

CONSTANTS: dict[str, dict[str, str]] = {
    "Suit": {str(suit): _SUITS[suit] for suit in SUITS},
    "Card": {card: "JOKER" if card == JOKER else _CARDS[card] for card in DECK},
}
