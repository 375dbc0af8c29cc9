"""The rules of Raspisnoy. Pure: no I/O, clock or randomness."""

from .errors.refusals import Malformed, Refusal
from .log.commands import Bid, Command, DeclareJoker, PlayCard, RecordTricks
from .log.events import Event
from .play.adjustments import adjust
from .play.ending import abandon
from .play.motions import lapse, propose, resume, vote
from .play.moves import decide, legal
from .play.opening import new_game, opening
from .play.referee import advance
from .play.seats import hand_over, open_seat, take_seat
from .play.seeds import secret_of
from .play.terms import create
from .rules.options import Rules, ScheduleRow
from .rules.prices import BidPrices, Prices, TrickPrices
from .state.evolution import evolve, fold
from .state.game import Game

__all__ = [
    "Bid", "BidPrices", "Command", "DeclareJoker", "Event", "Game", "Malformed", "PlayCard", "Prices",
    "RecordTricks", "Refusal", "Rules", "ScheduleRow", "TrickPrices", "abandon", "adjust", "advance", "create",
    "decide", "evolve", "fold", "hand_over", "lapse", "legal", "new_game", "open_seat", "opening", "propose",
    "resume", "secret_of", "take_seat", "vote",
]  # fmt: skip
