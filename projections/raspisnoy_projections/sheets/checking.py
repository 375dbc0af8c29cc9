"""Check a score sheet: which cell is wrong, why, and who really won."""

from itertools import islice

from msgspec import Struct

from raspisnoy_domain.refusals import Language, Malformed
from raspisnoy_domain.rules import MIN_PLAYERS, Rules
from raspisnoy_domain.schedule import schedule

from ..scores import Scores
from .explaining import explained_by
from .files import open_table
from .findings import Wording
from .house_rules import carried_rules
from .judging import Judge
from .placing import earlier_gaps, place
from .reading import Reading, Readings
from .report import SheetFinding, SheetReport
from .unreadable import UnreadableSheet

# A slip or two must not overturn the header; a round that is wrong for every player may.
_CONTRARY = MIN_PLAYERS - 1


class _Judged(Struct, frozen=True):
    reading: Reading
    findings: list[SheetFinding]
    missing: list[str]
    scores: Scores

    @property
    def faults(self) -> int:
        return len(self.findings) + len(self.missing) + _CONTRARY * self.reading.contrary


def check_sheet(
    data: bytes, rules: Rules | None = None, language: Language = "en", worksheet: str | None = None
) -> SheetReport:
    """Check a CSV or an xlsx, by the given rules or else by those that it carries. Raises UnreadableSheet."""
    table = open_table(data, worksheet)
    wording = Wording([player.name for player in table.layout.players], language)
    players = len(wording.names)
    try:
        rules = rules.for_table(players) if rules else carried_rules(table.grid, players)
    except Malformed as error:
        raise UnreadableSheet("bad_rules", reason=error) from None
    best = _best_reading(table.readings, rules, wording)
    credible = [way.rows for way in table.readings.ways if best.reading.contrary or not way.contrary]
    changes = explained_by(credible, rules, wording) if best.findings else []
    return SheetReport(not best.findings, best.findings, best.scores, changes, table.grid, table.worksheet)


def _best_reading(readings: Readings, rules: Rules, wording: Wording) -> _Judged:
    """The reading with the fewest faults. Two that are as good and score differently are refused."""
    judged: list[_Judged] = []
    for way in readings.ways:
        # A reading is followed only until it is worse than an earlier one.
        enough = min((each.faults + 1 for each in judged), default=None)
        judged.append(_judged(way, rules, wording, enough))
    best, *others = sorted(judged, key=lambda each: (each.faults, bool(each.missing)))
    if best.missing:
        raise UnreadableSheet("missing_figure", best.missing[0])
    rivals = [each for each in others if each.reading.contrary == best.reading.contrary and not each.missing]
    if readings.doubt and any(each.faults == best.faults and each.scores != best.scores for each in rivals):
        raise readings.doubt
    return best


def _judged(way: Reading, rules: Rules, wording: Wording, enough: int | None) -> _Judged:
    rounds = schedule(len(wording.names), rules)
    likeliest, judged = place(way.rows, rounds), []
    for placement in (likeliest, *earlier_gaps(likeliest, rounds)):
        judge = Judge(rules, wording)
        findings = list(islice(judge.findings(way.rows, placement), enough))
        judged.append(_Judged(way, findings, judge.missing, judge.scores()))
    return min(judged, key=lambda each: each.faults)
