"""A whole replay in one small document: the first frame, and what each move changes in it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from raspisnoy_domain.log.events import Event, SeatMove
from raspisnoy_domain.rules.options import RoundKind
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language

from ..proof.audit import AuditFinding
from ..replay.frames import frame, states
from ..scores import Scores, scores
from ..transcript import Difference
from ..view.table import View
from .files import OpenedGame


class RecordedRound(Struct, frozen=True):
    """Where a round lies among a recording's frames."""

    number: int
    """From 1."""
    kind: RoundKind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    first: int
    """The `move` of the frame in which it is dealt."""
    last: int
    """Its last move so far."""


class Recording(Struct, frozen=True):
    """A file's game, as far as it follows the rules, with all hands open. Where there are findings it has no result."""

    exported: bool
    """Whether the file is an export, and not a transcript."""
    findings: list[AuditFinding]
    """What is wrong with an export."""
    differences: Sequence[Difference]
    """Where a transcript's `Points` are wrong."""
    start: View | None
    """The first frame, without hashes and signatures. Null if not even the log's first event is right."""
    changes: list[dict[str, Any]]
    """For each later frame, what differs from the one before. An object lists changes by field or by index, a list
    holds one new value, and anything else is the new value itself."""
    rounds: list[RecordedRound]
    """Those that have begun."""
    scores: Scores | None
    """The score table; null for one round, and without a `start`."""


def recording(opened: OpenedGame, language: Language = "en", number: int | None = None) -> Recording | None:
    """Of the whole game, or of one round. None if that has not begun."""
    findings = opened.findings(language)
    log = [*map(_bare, opened.log)]
    games = list(states(log)) if log else []
    rounds = [each for each in _rounds(games) if number in (None, each.number)]
    if number is not None:
        if not rounds:
            return None
        games = games[rounds[0].first : rounds[0].last + 1]
    frames = [frame(game, opened.names, disclosed=len(game.schedule), language=language) for game in games]
    table = scores(log, opened.names, language) if log and number is None else None
    if findings:
        frames = [replace(seen, result=None, transfers=None) for seen in frames]
        table = table and replace(table, result=None, transfers=None)
    changes = [_change(*pair) for pair in pairwise(frames)]
    start = frames[0] if frames else None
    return Recording(opened.export is not None, findings, opened.differences, start, changes, rounds, table)


def _bare(event: Event) -> Event:
    """Hashes and signatures would be most of a saved page's size, and a replay does not show them."""
    return replace(event, hash="", signature=None) if isinstance(event, SeatMove) else replace(event, hash="")


def _rounds(games: Sequence[Game]) -> list[RecordedRound]:
    found: dict[int, RecordedRound] = {}
    for game, after in zip(games, [*games[1:], *games[-1:]], strict=True):
        if round_ := game.round:
            first = found[round_.number].first if round_.number in found else game.move
            found[round_.number] = RecordedRound(round_.number, round_.kind, round_.cards, first, after.move)
    return list(found.values())


def _change(old: Any, new: Any) -> Any:
    if isinstance(new, Struct) and type(old) is type(new):
        parts = zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True)
    elif isinstance(new, list | tuple) and type(old) is type(new) and len(old) == len(new):
        parts = zip(map(str, range(len(new))), old, new, strict=True)
    else:
        return new if new is None or isinstance(new, str | int | float) else [new]
    return {name: _change(then, now) for name, then, now in parts if then != now}
