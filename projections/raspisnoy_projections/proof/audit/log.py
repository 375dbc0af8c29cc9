"""The audit of a log: the one implementation behind `/audit`, `/v1/verify` and `raspisnoy verify`."""

from collections.abc import Collection, Sequence

from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language

from ...words import phrase
from ..export import Export
from ..records import Record
from ..seal import Seal
from .checker import PlayerKey
from .faults import withheld
from .findings import Fault
from .kept import compare_kept
from .links import first_break
from .play import Played, play_through
from .report import AuditReport, Examined, report
from .seals import seal_faults, signer_of
from .signatures import first_forgery

_ABOUT_CARDS = ("illegal_move", "unexpected_event", "wrong_deal", "wrong_seed")


class NeedsLaterExport(Exception):
    """The export is sound, but it ends before the event that the kept seal vouches for."""

    def __init__(self, kept: int, last: int, game: Game | None) -> None:
        when = phrase(f"audit.later.{'over' if game and game.over else 'running'}")
        self.phrase = phrase("audit.needs_later_export", kept=kept, last=last, when=when)
        super().__init__(str(self.phrase))


def check_log(records: Sequence[Record], *, disclosed: int | None = None) -> tuple[Played, list[Fault]]:
    """The first event that breaks the rules, the first that breaks the chain, and the first forged signature.

    A stored log comes with `disclosed`, the number of rounds whose cards a finding may show.
    """
    played, broken = play_through(records, whole=disclosed is not None), first_break(records)
    fault = played.fault
    if fault and played.game and disclosed is not None and fault.code in _ABOUT_CARDS:
        number = played.game.rounds_scored + 1
        if disclosed < number <= len(played.game.schedule):
            fault = withheld(fault, number)
    if fault and broken:
        if broken.code == "wrong_seq" and broken.seq < fault.seq:
            fault = None  # past a gap, a place in the file is no event's number
        elif (broken.seq, broken.code) == (fault.seq, fault.code):
            broken = None
    return played, [found for found in (fault, broken, first_forgery(played.acts)) if found]


def verify(
    export: Export,
    *,
    kept: Sequence[Seal | Export] = (),
    keys: Collection[str] = (),
    own_keys: Collection[str] = (),
    players: Sequence[PlayerKey] = (),
    entropies: Collection[str] = (),
    language: Language = "en",
) -> AuditReport:
    """Raises NeedsLaterExport.

    `kept` is from `read_kept`. One of `keys` must have sealed the export. `own_keys` are those of a service
    that does the checking, which may be shown another's game. `players` and `entropies` are from the players.
    """
    played, faults = check_log(export.records)
    of_seal = list(seal_faults(export, played.game, keys))
    compared = compare_kept(export, played, kept, keys)
    faults += [*of_seal, *compared.faults]
    last, game = len(export.records), played.game
    if compared.newest > last and not faults:
        raise NeedsLaterExport(compared.newest, last, game)
    notes = [phrase("audit.notes.saved_page")] * export.from_page + compared.notes
    if game and not game.over and not faults:
        notes.append(phrase("audit.notes.not_over"))
    found = Examined(
        played=played,
        events=last,
        names=export.seal.names,
        signer=signer_of(export.seal, of_seal, keys, own_keys),
        faults=faults,
        kept=compared.confirmed,
        entropies=entropies,
        warnings=compared.warnings,
        notes=notes,
    )
    return report(found, players, language)
