"""Who vouches for an export: its own seal, a key that the user trusts, a seal that they kept."""

from collections.abc import Collection, Iterator, Sequence

from raspisnoy_domain.log.events import SeatOpened, SeatRenamed
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Phrase

from ...words import phrase
from ..export import Export
from ..records import Garbled
from ..seal import Seal, is_signed
from .play import Played
from .report import Fault, fault


def seal_faults(export: Export, game: Game | None, keys: Collection[str]) -> Iterator[Fault]:
    seal, last = export.seal, len(export.records)
    if not is_signed(seal):
        yield fault(last, "bad_signature", "seals.bad_signature")
    if seal.seq != last:
        yield fault(
            max(min(seal.seq, last), 0) + 1, "wrong_seal", "seals.wrong_length", covered=seal.seq, last=last
        )
    elif seal.hash != _hash_at(export, last):
        yield fault(last, "wrong_seal", "seals.other_log")
    elif game and (seal.game_id, len(seal.names)) != (game.terms.game_id, game.players):
        yield fault(last, "wrong_seal", "seals.other_game", players=game.players)
    if keys and seal.key not in keys:
        yield fault(last, "wrong_signer", "seals.wrong_signer", keys=list(keys))


def kept_faults(export: Export, played: Played, kept: Seal) -> Iterator[Fault]:
    last = len(export.records)
    if kept.game_id != export.seal.game_id:
        yield fault(1, "rewritten", "seals.kept_of_other_game")
        return
    if kept.seq <= last and kept.hash != _hash_at(export, kept.seq):
        yield fault(max(kept.seq, 1), "rewritten", "seals.rewritten", hash=kept.hash)
    if not _may_hide_renaming(played, kept, last):
        for seat, name in _changed_names(export, played, kept):
            yield fault(last, "rewritten", "seals.other_name", seat=seat, name=name)


def name_notes(export: Export, played: Played, kept: Sequence[Seal]) -> Iterator[Phrase]:
    hidden = (seal for seal in kept if _may_hide_renaming(played, seal, len(export.records)))
    for seat, name in dict(
        change for seal in hidden for change in _changed_names(export, played, seal)
    ).items():
        yield phrase("audit.notes.other_name", seat=seat, name=name)


def signer_notes(export: Export, kept: Sequence[Seal], keys: Collection[str]) -> Iterator[Phrase]:
    if not knows_signer(export, kept, keys):
        yield phrase("audit.notes.signer_unchecked")
    newest = {seal.key: seal.seq for seal in sorted(kept, key=lambda seal: seal.seq)}
    for key, seq in newest.items():
        if key != export.seal.key and key not in keys:
            yield phrase("audit.notes.other_key", key=key, kept=seq)


def knows_signer(export: Export, kept: Sequence[Seal], keys: Collection[str]) -> bool:
    return bool(keys) or any(seal.key == export.seal.key for seal in kept)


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


def _hash_at(export: Export, seq: int) -> object:
    if seq < 1 or isinstance(record := export.records[seq - 1], Garbled):
        return None
    return record.get("hash")
