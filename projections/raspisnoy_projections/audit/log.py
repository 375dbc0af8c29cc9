"""The audit of a log: the one implementation behind `/audit` and `raspisnoy verify`."""

from collections.abc import Collection, Sequence

from raspisnoy_domain.refusals import Language

from ..export import Export
from ..records import Record, Words
from ..seal import Seal
from .faults import withheld
from .links import first_break
from .play import Played, play_through
from .report import Fault, Report, report
from .seals import kept_faults, knows_signer, seal_faults, signer_notes

_ABOUT_CARDS = ("illegal_move", "unexpected_event", "wrong_deal", "wrong_seed")


class NeedsLaterExport(Exception):
    """The export is sound, but it ends before the event that the kept seal vouches for."""

    def __init__(self, kept: int, last: int, over: bool) -> None:
        when = (
            ("which can differ only by the host's adjustments", "в ней могут добавиться только поправки")
            if over
            else ("once that round is scored", "когда тот кон будет сыгран")
        )
        self.words = Words(
            f"the kept seal is of event {kept}, and the export ends at {last}; get a later export, {when[0]}. "
            "If the service has none that reaches so far, it dropped events",
            f"сохранённая печать заверяет событие № {kept}, а выгрузка кончается на № {last}; возьмите "
            f"выгрузку позже, {when[1]}. Если у сервиса такой нет, он удалил события",
        )
        super().__init__(self.words.english)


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
) -> Report:
    """`keys` are those that may have signed it; `kept` is from `read_seals`. Raises NeedsLaterExport."""
    played, faults = check_log(export.records)
    faults += seal_faults(export, played.game, keys)
    for seal in sorted(kept, key=lambda seal: seal.seq):
        if contradictions := list(kept_faults(export, played.game, seal)):
            faults += contradictions  # every later seal would say the same
            break
    newest = max((seal.seq for seal in kept), default=0)
    if newest > len(export.records) and not faults:
        raise NeedsLaterExport(newest, len(export.records), bool(played.game and played.game.over))
    notes = list(signer_notes(export, kept, keys))
    if played.game and not played.game.over and not faults:
        notes.append(
            Words(
                "The game is not over in this export, which holds only the rounds scored so far.",
                "В этой выгрузке игра не закончена: в ней только уже сыгранные коны.",
            )
        )
    return report(
        faults,
        played.game,
        len(export.records),
        language,
        notes=notes,
        key=export.seal.key,
        signer_checked=knows_signer(export, kept, keys),
    )
