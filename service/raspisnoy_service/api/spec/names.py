"""The spec's names that are not Python's. They are types in other people's programs, so they never change.

Anything else goes by the name of its class, its `TypeAlias` or else its field, and needs no entry here.
"""

from raspisnoy_domain.rules.cards import DECK, JOKER, RANKS, SUITS

RENAMED = {
    "Call": "JokerCall",
    "Code": "AuditCode",
    "Finding": "AuditFinding",
    "FindingCode": "SheetCode",
    "Kind": "RoundKind",
    "Move": "MoveEvent",
    "NewClub": "ClubRequest",  # in Go, NewClub is the function that makes a Club
    "NewClubGame": "ClubGameRequest",
    "NewClubSeat": "ClubSeatRequest",
    "ProblemDocument": "Problem",
    "Report": "AuditReport",
    "RulesSettlement": "Settlement",
    "RulesUndertrick": "Undertrick",
    "Special": "SpecialRound",
    "Status": "GameStatus",
}

_SUITS = dict(zip(SUITS, ("SPADES", "HEARTS", "DIAMONDS", "CLUBS"), strict=True))
_RANKS = dict(
    zip(RANKS, ("SIX", "SEVEN", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING", "ACE"), strict=True)
)
_CARDS = {rank + suit: f"{_RANKS[rank]}_OF_{_SUITS[suit]}" for rank in RANKS for suit in SUITS}

CONSTANTS: dict[str, dict[str, str]] = {
    "Suit": {str(suit): _SUITS[suit] for suit in SUITS},
    "Card": {card: "JOKER" if card == JOKER else _CARDS[card] for card in DECK},
}
"""Identifiers for values that make poor ones: a generator would call `6S` VALUE_0."""
