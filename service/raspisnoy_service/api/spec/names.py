"""The spec's names that are not Python's. They are types in other people's programs, so they never change.

Anything else goes by the name of its class or its `TypeAlias`, and needs no entry here.
"""

from raspisnoy_domain.cards import DECK, JOKER, RANKS, SUITS

RENAMED = {
    "Call": "JokerCall",
    "Code": "AuditCode",
    "Finding": "AuditFinding",
    "FindingCode": "SheetCode",
    "Kind": "RoundKind",
    "Move": "MoveEvent",
    "ProblemDocument": "Problem",
    "Report": "AuditReport",
    "Special": "SpecialRound",
    "Status": "GameStatus",
}

DESCRIBED = {
    "AuditCode": "A kind of fault in a game's log.",
    "BotLevel": "`random` makes any legal move; `normal` plays to make its bid.",
    "Card": "A rank and a suit. `T` is a ten. `JK` is the joker, which stands for the seven of spades.",
    "Command": "A move. Each item of a view's `legal` is one, ready to post.",
    "Event": "One entry of a game's log.",
    "GameStatus": "A game waits for players, runs, and then is finished or abandoned.",
    "JokerCall": "The joker is played `high`, to take the trick, or `low`, to give it away.",
    "MoveEvent": "The event of a move.",
    "Mover": "Who made a move: the player, a bot, or the service when time ran out.",
    "Phase": "First everybody bids, then the cards are played.",
    "Question": "A question for the referee.",
    "RoundKind": "A simple round, or one of the special ones.",
    "ScoreRule": "The rule that prices a seat's round.",
    "Seater": "Who took a seat: the game's creator, an invited player or a bot.",
    "SheetCode": "A kind of slip on a score sheet.",
    "SpecialRound": "A kind of round that follows the simple ones.",
    "Suit": "Spades, hearts, diamonds or clubs.",
    "TrickRule": "Why a card took a trick. `joker_unanswered`: nobody could follow or trump a low lead.",
    "Visibility": "A public game is listed and needs no token to watch.",
}
"""For the aliases that have no docstring."""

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
