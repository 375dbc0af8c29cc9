"""The audit of a log: the one implementation behind `/audit` and `raspisnoy verify`."""

from collections.abc import Collection, Sequence

from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language

from ...words import phrase
from ..export import Export
from ..records import Record
from ..seal import Seal
from .faults import withheld
from .links import first_break
from .play import Played, play_through
from .report import AuditReport, Fault, report
from .seals import kept_faults, knows_signer, name_notes, seal_faults, signer_notes
from .statement import statement
from .times import doubts

_ABOUT_CARDS = ("illegal_move", "unexpected_event", "wrong_deal", "wrong_seed")


class NeedsLaterExport(Exception):
    """The export is sound, but it ends before the event that the kept seal vouches for."""

    def __init__(self, kept: int, last: int, game: Game | None) -> None:
        when = phrase(f"audit.later.{'over' if game and game.over else 'running'}")
        self.phrase = phrase("audit.needs_later_export", kept=kept, last=last, when=when)
        super().__init__(str(self.phrase))


def check_log(records: Sequence[Record], *, disclosed: int | None = None) -> tuple[Played, list[Fault]]:
    """The first event that breaks the rules, and the first that breaks the chain.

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
    return played, [found for found in (fault, broken) if found]


def verify(
    export: Export, *, kept: Sequence[Seal] = (), keys: Collection[str] = (), language: Language = "en"
) -> AuditReport:
    """`keys` are those that may have signed it; `kept` is from `read_seals`. Raises NeedsLaterExport."""
    played, faults = check_log(export.records)
    faults += seal_faults(export, played.game, keys)
    for seal in sorted(kept, key=lambda seal: seal.seq):
        if contradictions := list(kept_faults(export, played, seal)):
            faults += contradictions  # every later seal would say the same
            break
    newest = max((seal.seq for seal in kept), default=None)
    game = played.game
    if newest and newest > len(export.records) and not faults:
        raise NeedsLaterExport(newest, len(export.records), game)
    notes = [
        *signer_notes(export, kept, keys),
        *name_notes(export, played, kept),
        *doubts(played.log, played.hasty),
    ]
    if game and not game.over and not faults:
        notes.append(phrase("audit.notes.not_over"))
    return report(
        faults,
        game,
        len(export.records),
        language,
        notes=notes,
        key=export.seal.key,
        signer_checked=knows_signer(export, kept, keys),
        result=statement(played.log, game, export.seal.names, language, newest)
        if game and not faults
        else None,
    )
