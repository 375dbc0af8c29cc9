"""The rules of Raspisnoy. Pure: no I/O, clock or randomness."""

from .adjustments import adjust
from .commands import Bid, Command, DeclareJoker, PlayCard, RecordTricks
from .dealer import secret_of
from .events import Event
from .evolution import evolve, fold
from .game import decide, legal
from .motions import lapse, propose, resume, vote
from .prices import BidPrices, Prices, TrickPrices
from .referee import advance
from .refusals import Malformed, Refusal
from .rules import Rules, ScheduleRow
from .seats import hand_over, open_seat, take_seat
from .state import Game
from .table import abandon, new_game, opening
from .terms import create

__all__ = [
    "Bid", "BidPrices", "Command", "DeclareJoker", "Event", "Game", "Malformed", "PlayCard", "Prices",
    "RecordTricks", "Refusal", "Rules", "ScheduleRow", "TrickPrices", "abandon", "adjust", "advance", "create",
    "decide", "evolve", "fold", "hand_over", "lapse", "legal", "new_game", "open_seat", "opening", "propose",
    "resume", "secret_of", "take_seat", "vote",
]  # fmt: skip
