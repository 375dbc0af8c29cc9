"""Whatever the service did because time had passed, held against the times in its own log.

Those times are the service's word, and its clocks may disagree by a little. So only a gap of an hour or more
is a finding. A shorter one is a doubt.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from msgspec.structs import replace

from raspisnoy_domain.log.events import (
    Event,
    GameAbandoned,
    MotionClosed,
    MotionMade,
    SeatControlChanged,
    SeatMove,
)
from raspisnoy_domain.play.ending import IDLE_DAYS
from raspisnoy_domain.play.lateness import patience
from raspisnoy_domain.play.motions import MOTION_HOURS
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Phrase

from ...words import phrase
from .findings import fault

_SKEW = timedelta(seconds=5)
_BEYOND_DOUBT = timedelta(hours=1)


def check_waited(game: Game, event: Event) -> None:
    """Raises Fault for an event that only a long wait explains, if the log shows none."""
    if isinstance(event, MotionClosed) and game.motion:
        since, wait, words = game.motion.made.at, timedelta(hours=MOTION_HOURS), "lapsed_early"
    elif isinstance(event, GameAbandoned) and event.by == "idle" and game.authority == "table":
        since, wait, words = _last_moved(game), timedelta(days=IDLE_DAYS), "idle_early"
    else:
        return
    if _between(since, event.at) < wait - _BEYOND_DOUBT:
        raise fault(game.seq + 1, "illegal_event", words, hours=MOTION_HOURS, days=IDLE_DAYS)


def is_hasty(game: Game, event: Event) -> bool:
    """Whether a seat lost its turn, or was called absent, before its time was up. `game` is the state before."""
    if isinstance(event, SeatMove) and event.deadline:
        allowed = timedelta(seconds=game.terms.turn_seconds or 0)
        return (
            min(_between(_last_moved(game), event.deadline) - allowed, _between(event.deadline, event.at))
            < -_SKEW
        )
    if (
        isinstance(event, SeatControlChanged)
        and event.by not in (None, event.seat)
        and event.seat not in game.timed_out
    ):
        in_its_day = replace(game, rulebook=game.terms.format)
        return _between(_last_moved(game), event.at) < timedelta(seconds=patience(in_its_day)) - _SKEW
    if isinstance(event, MotionMade) and event.waited:
        return _between(_last_moved(game), event.at) < timedelta(seconds=event.waited) - _SKEW
    return False


def doubts(log: Sequence[Event], hasty: Sequence[int]) -> Iterator[Phrase]:
    if any(isinstance(event, GameAbandoned) and event.by == "operator" for event in log):
        yield phrase("audit.notes.operator")
    if hasty:
        yield phrase("audit.notes.hasty", count=len(hasty), first=hasty[0])


def _last_moved(game: Game) -> str:
    return (game.last_numbered or game.terms).at


def _between(earlier: str, later: str) -> timedelta:
    return datetime.fromisoformat(later) - datetime.fromisoformat(earlier)
