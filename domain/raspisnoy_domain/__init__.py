"""The rules of Raspisnoy. Pure: no I/O, clock or randomness."""

from .commands import Bid, Command, DeclareJoker, PlayCard
from .events import Event
from .evolution import evolve, fold
from .game import decide, legal
from .refusals import Refusal
from .rules import Rules
from .state import Game
from .table import abandon, adjust, create, hand_over, new_game, opening, take_seat

__all__ = [
    "Bid",
    "Command",
    "DeclareJoker",
    "Event",
    "Game",
    "PlayCard",
    "Refusal",
    "Rules",
    "abandon",
    "adjust",
    "create",
    "decide",
    "evolve",
    "fold",
    "hand_over",
    "legal",
    "new_game",
    "opening",
    "take_seat",
]
