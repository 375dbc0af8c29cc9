"""Bots: pure functions of one seat's view and the cards that it saw played."""

from collections.abc import Sequence
from hashlib import sha256

from raspisnoy_domain.commands import Command
from raspisnoy_domain.events import BotLevel
from raspisnoy_domain.tricks import WonTrick

from ..view import View
from . import normal

__all__ = ["choose"]


def choose(level: BotLevel, view: View, seen: Sequence[WonTrick]) -> Command:
    """One of `view.legal`, always the same for the same position. `seen` is this round's finished tricks."""
    if not view.legal:
        raise ValueError("a bot needs the view of the seat whose turn it is")
    if len(view.legal) == 1:
        return view.legal[0]
    return normal.choose(view, seen) if level == "normal" else _at_random(view)


def _at_random(view: View) -> Command:
    # Only what lies on the table goes into the lot, so that a practice game repeats.
    hands = [seat.hand for seat in view.seats if seat.hand]
    position = repr((view.move, view.round, hands, view.trick, view.last_trick))
    return view.legal[int.from_bytes(sha256(position.encode()).digest()) % len(view.legal)]
