"""The routes' slow work: stored rows in, a reply's bytes out.

The pool's processes import this module, so it keeps clear of Litestar, which would cost each a second and 40 MB.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct

from raspisnoy_domain import Event, Rules
from raspisnoy_domain.words.phrasebook import Language, Phrase
from raspisnoy_projections.proof.audit import AuditReport, PlayerKey, verify
from raspisnoy_projections.proof.export import Unreadable, lines, read_export
from raspisnoy_projections.proof.seal import Seal
from raspisnoy_projections.scores.table import Scores, scores
from raspisnoy_projections.sheets.checking import check_sheet
from raspisnoy_projections.sheets.report import SheetReport

from ..engine.channel import Item, Tell
from ..rows.comparison import Asked, audit, checked_log
from ..rows.damage import GameDamaged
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


def encoded(reply: T) -> T:
    """Its JSON, which a handler returns in its place: Litestar sends bytes as they are."""
    return cast(T, msgspec.json.encode(reply))


def feed(items: list[Item], you: int | None, tell: Tell | None, after: int, newest: int) -> Feed:
    events = [cast(Event, msgspec.Raw(item.json(you, tell))) for item in items]
    return encoded(Feed(events, after + len(items), newest))


def stored_feed(stretch: Stretch, you: int | None, tell: Tell | None, after: int, newest: int) -> Feed:
    return feed([Item(link) for link in stretch.links()], you, tell, after, newest)


def export(bodies: list[str], hashes: list[bytes], seal: Seal) -> bytes:
    """The stored bytes go out undecoded, so that whatever is wrong with them is there for `verify` to find."""
    return lines(zip(map(str.encode, bodies), map(bytes.hex, hashes), strict=True), seal)


def audit_report(
    stored: Snapshot, names: Sequence[str | None], asked: Asked, language: Language
) -> AuditReport:
    return encoded(audit(stored, names, asked, language))


def export_report(
    file: bytes, keys: list[str], own_keys: list[str], players: list[PlayerKey], language: Language
) -> AuditReport | Phrase:
    """The verdict, or why the file is no export."""
    try:
        opened = read_export(file)
    except Unreadable as unreadable:
        return unreadable.phrase
    return encoded(verify(opened, keys=keys, own_keys=own_keys, players=players, language=language))


def checked_scores(
    stored: Snapshot, names: Sequence[str | None], language: Language, write: Callable[[Scores, Language], T]
) -> T:
    """The score table that the log itself gives. Raises GameDamaged if the log is not sound."""
    played, faults = checked_log(stored)
    if faults:
        raise GameDamaged(stored.game_id)
    return write(scores(played.log, names, language), language)


def scores_as_json(table: Scores, _: Language) -> Scores:
    return encoded(table)


def sheet_report(file: bytes, rules: Rules | None, language: Language, *options: Any) -> SheetReport:
    return encoded(check_sheet(file, rules, language, *options))
