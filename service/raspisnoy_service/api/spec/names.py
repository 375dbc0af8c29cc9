"""The schemas' names. They become types in other people's programs, so none is ever changed or reused."""

from typing import Any, Literal, get_args

from raspisnoy_domain import Command, Event, Rules
from raspisnoy_domain.cards import DECK, JOKER, RANKS, SUITS, Card, Suit
from raspisnoy_domain.events import BotLevel, Move, Mover, Seater, Visibility
from raspisnoy_domain.rules import Kind, Special
from raspisnoy_domain.scoring import ScoreRule
from raspisnoy_domain.state import Phase, Status
from raspisnoy_domain.tricks import Call, TrickRule
from raspisnoy_projections.audit.report import Code, Finding, Report
from raspisnoy_projections.rulings import Question
from raspisnoy_projections.sheets.report import FindingCode

from ..proof import Keys
from ..replays import Frames
from ..replies import ProblemDocument

STRUCTS: dict[type, str] = {
    ProblemDocument: "Problem",
    Report: "AuditReport",
    Finding: "AuditFinding",
    # A generated Python class that is named as one of its fields fails a type check.
    Frames: "RoundReplay",
    Keys: "KeyList",
}
"""Any other struct goes by its class's name."""

INPUTS: dict[type, str] = {Rules: "RulesInput"}
"""What a request may give in part and a reply gives whole has a schema for each."""

_UNIONS: dict[str, tuple[Any, str]] = {
    "Command": (Command, "A move. Each item of a view's `legal` is one, ready to post."),
    "Event": (Event, "One entry of a game's log."),
    "MoveEvent": (Move, "The event of a move."),
    "Question": (Question, "A question for the referee."),
}
_ENUMS: dict[str, tuple[Any, str]] = {
    "Card": (Card, "A rank and a suit. `T` is a ten. `JK` is the joker, which stands for the seven of spades."),
    "Suit": (Suit, "Spades, hearts, diamonds or clubs."),
    "JokerCall": (Call, "The joker is played `high`, to take the trick, or `low`, to give it away."),
    "GameStatus": (Status, "A game waits for players, runs, and then is finished or abandoned."),
    "Phase": (Phase, "First everybody bids, then the cards are played."),
    "RoundKind": (Kind, "A simple round, or one of the special ones."),
    "SpecialRound": (Special, "A kind of round that follows the simple ones."),
    "TrickRule": (TrickRule, "Why a card took a trick. `joker_unanswered`: nobody could follow or trump a low lead."),
    "ScoreRule": (ScoreRule, "The rule that prices a seat's round."),
    "BotLevel": (BotLevel, "`random` makes any legal move; `normal` plays to make its bid."),
    "Mover": (Mover, "Who made a move: the player, a bot, or the service when time ran out."),
    "Seater": (Seater, "Who took a seat: the game's creator, an invited player or a bot."),
    "Visibility": (Visibility, "A public game is listed and needs no token to watch."),
    "Undertrick": (Literal["missing", "whole_bid"], "Which tricks a player who falls short pays for."),
    "Settlement": (Literal["winner_takes", "pairwise"], "Who pays whom."),
    "ReplaceableToken": (Literal["invite", "watch"], "A kind of token that the host can replace."),
    "ScoresFormat": (Literal["json", "csv", "xlsx"], "A format of the score table."),
    "SheetFormat": (Literal["csv", "xlsx"], "A format of a score sheet."),
    "AuditCode": (Code, "A kind of fault in a game's log."),
    "SheetCode": (FindingCode, "A kind of slip on a score sheet."),
}  # fmt: skip

NAMED = {frozenset(get_args(kind)): (name, words) for name, (kind, words) in (_UNIONS | _ENUMS).items()}
"""The name and description of a union or an enum, by its members."""

_SUITS = dict(zip(SUITS, ("SPADES", "HEARTS", "DIAMONDS", "CLUBS"), strict=True))
_RANKS = dict(
    zip(RANKS, ("SIX", "SEVEN", "EIGHT", "NINE", "TEN", "JACK", "QUEEN", "KING", "ACE"), strict=True)
)
_CARDS = {rank + suit: f"{_RANKS[rank]}_OF_{_SUITS[suit]}" for rank in RANKS for suit in SUITS} | {
    JOKER: "JOKER"
}

CONSTANTS: dict[str, dict[str, str]] = {
    "Suit": {str(suit): _SUITS[suit] for suit in SUITS},
    "Card": {card: _CARDS[card] for card in DECK},
}
"""Identifiers for values that make poor ones: a generator would call `6S` VALUE_0."""
