"""The routes' slow work: stored rows in, a reply's bytes out.

The pool's processes import this module, so it keeps clear of Litestar, which would cost each a second and 40 MB.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import msgspec
from msgspec import Struct

from raspisnoy_domain import Event, Game, Rules, fold
from raspisnoy_domain.events import Move, RoundStarted
from raspisnoy_domain.phrases import Language
from raspisnoy_projections.audit import Report
from raspisnoy_projections.export import lines
from raspisnoy_projections.replay import abridged, states_from
from raspisnoy_projections.seal import Seal
from raspisnoy_projections.sheets.checking import check_sheet
from raspisnoy_projections.sheets.report import SheetReport
from raspisnoy_projections.view import View

from ..engine.live import Item
from ..rows.comparison import audit
from ..rows.damage import reading
from ..rows.snapshot import Snapshot
from ..store.log import Stretch

T = TypeVar("T")


class Feed(Struct, frozen=True):
    """A stretch of a game's log. No event is left out: only secrets are blanked."""

    events: list[Event]
    """In order."""
    next: int
    """The `after` to send next."""
    seq: int
    """The game's newest event."""


class RoundReplay(Struct, frozen=True):
    """A round, move by move."""

    frames: list[View]
    """From the round's start through its last move, after which the view is the next round's."""


def encoded(reply: T) -> T:
    """Its JSON, which a handler returns in its place: Litestar sends bytes as they are."""
    return cast(T, msgspec.json.encode(reply))


def feed(items: list[Item], you: int | None, after: int, newest: int) -> Feed:
    events = [cast(Event, msgspec.Raw(item.json(you))) for item in items]
    return encoded(Feed(events, after + len(items), newest))


def stored_feed(stretch: Stretch, you: int | None, after: int, newest: int) -> Feed:
    return feed([Item(link) for link in stretch.links()], you, after, newest)


def round_replay(
    stretch: Stretch, number: int, first: int, show: Callable[[Game], View]
) -> RoundReplay | None:
    """`first` is the number of the round's first move. None if the round has not begun."""
    log = stretch.events()
    if not any(isinstance(event, RoundStarted) and event.round == number for event in log):
        return None
    firsts = (index for index, event in enumerate(log) if isinstance(event, Move) and event.move == first)
    start = next(firsts, len(log))
    with reading(stretch.game_id):
        games = states_from(fold(abridged(log[:start])), log[start:])
        return encoded(RoundReplay([show(game) for game in games]))


def export(bodies: list[str], hashes: list[bytes], seal: Seal) -> bytes:
    """The stored bytes go out undecoded, so that whatever is wrong with them is there for `verify` to find."""
    return lines(zip(map(str.encode, bodies), map(bytes.hex, hashes), strict=True), seal)


def audit_report(stored: Snapshot, language: Language) -> Report:
    return encoded(audit(stored, language))


def sheet_report(file: bytes, rules: Rules | None, language: Language, worksheet: str | None) -> SheetReport:
    return encoded(check_sheet(file, rules, language, worksheet))
