"""An export against what the checker kept earlier: seals, and whole exports."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from raspisnoy_domain.log.events import SeatOpened, SeatRenamed
from raspisnoy_domain.words.phrasebook import Phrase

from ...words import phrase
from ..export import Export
from ..records import Garbled, Record, body_of
from ..seal import Seal
from .findings import Fault, fault
from .links import first_break, hash_at
from .play import Played

_LONGEST_QUOTE = 2000


class Compared(Struct):
    faults: list[Fault] = []
    confirmed: list[int] = []
    """The events whose hashes are those of a kept seal."""
    newest: int = 0
    """The last event of any seal that counts."""
    warnings: list[Phrase] = []
    notes: list[Phrase] = []


def compare_kept(
    export: Export, played: Played, kept: Sequence[Seal | Export], keys: Collection[str]
) -> Compared:
    found = Compared()
    for each in sorted(kept, key=lambda each: _seal(each).seq):
        seal = _seal(each)
        if (
            keys and seal.key not in keys
        ):  # anybody can seal anything, so it is no evidence against the export
            found.warnings.append(phrase("audit.warnings.strangers_seal", key=seal.key))
            continue
        found.newest = seal.seq
        if not found.faults:  # every later seal would say the same
            found.faults += _contradictions(export, played, each, max(found.confirmed, default=0))
            found.confirmed += [seal.seq] * (not found.faults and seal.seq <= len(export.records))
        if seal.key != export.seal.key and not keys:
            found.notes.append(phrase("audit.notes.other_key", key=seal.key))
        if _may_hide_renaming(played, seal, len(export.records)):
            changed = _changed_names(export, played, seal)
            found.notes += (phrase("audit.notes.other_name", seat=seat, name=name) for seat, name in changed)
    if found.confirmed and not found.faults:
        found.notes.append(phrase("audit.notes.confirmed", kept=found.confirmed[-1]))
    found.warnings, found.notes = _distinct(found.warnings), _distinct(found.notes)
    return found


def _contradictions(export: Export, played: Played, kept: Seal | Export, confirmed: int) -> Iterator[Fault]:
    seal, last = _seal(kept), len(export.records)
    if seal.game_id != export.seal.game_id:
        yield fault(1, "rewritten", "seals.kept_of_other_game")
        return
    if isinstance(kept, Export) and (parting := _parting(export.records, kept)):
        yield parting
    elif seal.seq <= last and seal.hash != hash_at(export.records, seal.seq):
        yield fault(max(seal.seq, 1), "rewritten", "seals.rewritten", hash=seal.hash, first=confirmed + 1)
    if not _may_hide_renaming(played, seal, last):
        for seat, name in _changed_names(export, played, seal):
            yield fault(last, "rewritten", "seals.other_name", seat=seat, name=name)


def _parting(records: Sequence[Record], kept: Export) -> Fault | None:
    """The first event that two logs tell differently. A kept log counts only if its own seal covers it."""
    if first_break(kept.records) or kept.seal.hash != hash_at(kept.records, len(kept.records)):
        return None
    for seq, versions in enumerate(zip(records, kept.records, strict=False), 1):
        here, there = ("?" if isinstance(each, Garbled) else body_of(each).decode() for each in versions)
        if here != there:
            return fault(
                seq, "rewritten", "seals.parting", here=here[:_LONGEST_QUOTE], there=there[:_LONGEST_QUOTE]
            )
    return None


def _changed_names(export: Export, played: Played, kept: Seal) -> Iterator[tuple[int, str | None]]:
    """A name is missing before its seat is taken and after it is erased, but changes only with an event."""
    renamed = {
        event.seat for event in played.log[max(kept.seq, 0) :] if isinstance(event, SeatRenamed | SeatOpened)
    }
    for seat, (then, now) in enumerate(zip(kept.names, export.seal.names, strict=False)):
        if None not in (then, now) and then != now and seat not in renamed:
            yield seat, then


def _may_hide_renaming(played: Played, kept: Seal, last: int) -> bool:
    """An export stops before the round in play, yet its seal has the names of today."""
    game = played.game
    if not game:
        return False
    return kept.seq > last or (not game.over and game.all_are_here)


def _seal(kept: Seal | Export) -> Seal:
    return kept.seal if isinstance(kept, Export) else kept


def _distinct(phrases: Sequence[Phrase]) -> list[Phrase]:
    return list({str(each): each for each in phrases}.values())
