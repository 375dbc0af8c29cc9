"""Bots: pure functions of one seat's view and the cards that it saw played."""

from collections.abc import Sequence
from typing import get_args

from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.log.commands import Command
from raspisnoy_domain.log.events import BotLevel
from raspisnoy_domain.rules.tricks import WonTrick

from ..view.table import View
from ..words import phrase
from . import normal
from .lot import at_random

__all__ = ["choose"]

_LEVELS = get_args(BotLevel)


def choose(level: BotLevel, view: View, seen: Sequence[WonTrick]) -> Command:
    """One of `view.legal`, always the same for the same position. `seen` is this round's finished tricks.

    The first call for `expert` loads its kernel, and on a fresh install compiles it.
    """
    if level not in _LEVELS:
        raise Malformed(phrase("bots.no_such_level", levels=_LEVELS), "level")
    if not view.legal or view.cards == "real":
        raise Malformed(phrase("bots.not_on_turn"), "view")
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "expert":
        from . import expert  # not before it is needed: it loads the compiler

        return expert.choose(view)
    return at_random(view) if level == "random" else normal.choose(view, seen)
