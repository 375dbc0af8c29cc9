"""Check a score sheet: which cell is wrong, why, and who really won."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from raspisnoy_domain.points import Points
from raspisnoy_domain.refusals import Language
from raspisnoy_domain.rules import Rules
from raspisnoy_domain.schedule import schedule

from ..scores import Scores
from .files import open_table
from .findings import Wording
from .house_rules import carried_rules, changes
from .judging import Judge
from .placing import earlier_gaps, in_order, place
from .reading import Readings
from .report import HouseRuleChange, SheetFinding, SheetReport
from .sheet import Row
from .unreadable import UnreadableSheet


class _Judged(Struct, frozen=True):
    findings: list[SheetFinding]
    scores: Scores


def check_sheet(
    data: bytes, rules: Rules | None = None, language: Language = "en", worksheet: str | None = None
) -> SheetReport:
    """Check a CSV or an xlsx, by the given rules or else by those that it carries. Raises UnreadableSheet."""
    table = open_table(data, worksheet)
    wording = Wording([player.name for player in table.layout.players], language)
    players = len(wording.names)
    try:
        rules = rules.for_table(players) if rules else carried_rules(table.grid, players)
    except ValueError as error:
        raise UnreadableSheet("bad_rules", reason=error) from None
    findings, scores = _best_reading(table.readings, rules, wording)
    explained_by = _explanations(table.readings, rules, wording) if findings else []
    return SheetReport(not findings, findings, scores, explained_by, table.grid, table.worksheet)


def _best_reading(readings: Readings, rules: Rules, wording: Wording) -> tuple[list[SheetFinding], Scores]:
    """The reading with the fewest findings. Two that are as good and score differently are refused."""
    judged, refusals = [], []
    for rows in readings.ways:
        try:
            judged.append(_judged(rows, rules, wording))
        except UnreadableSheet as refusal:
            refusals.append(refusal)
    if not judged:
        raise refusals[0]
    best, *others = sorted(judged, key=lambda each: len(each.findings))
    for other in others:
        if readings.doubt and len(other.findings) == len(best.findings) and other.scores != best.scores:
            raise readings.doubt
    return best.findings, best.scores


def _judged(rows: Sequence[Row], rules: Rules, wording: Wording) -> _Judged:
    rounds = schedule(len(wording.names), rules)
    likeliest, judged = place(rows, rounds), []
    for placement in (likeliest, *earlier_gaps(likeliest, rounds)):
        judge = Judge(rules, wording)
        findings = list(judge.findings(rows, placement))
        judged.append(_Judged(findings, judge.scores()))
    return min(judged, key=lambda each: len(each.findings))


def _explanations(readings: Readings, rules: Rules, wording: Wording) -> list[HouseRuleChange]:
    players = len(wording.names)
    bonuses = {gain for rows in readings.ways for gain in _misere_gains(rows, rules, players)}
    # Rules that differ only in rounds that the sheet does not reach get one verdict.
    verdicts: dict[object, bool] = {}
    longest = max(len(rows) for rows in readings.ways)
    found = []
    for change, changed in changes(rules, players, bonuses):
        key = schedule(players, changed)[:longest] if change.option == "specials" else change
        if key not in verdicts:
            verdicts[key] = any(_is_sound(rows, changed, wording) for rows in readings.ways)
        if verdicts[key]:
            found.append(change)
    return found


def _misere_gains(rows: Sequence[Row], rules: Rules, players: int) -> Iterator[Points]:
    for at, (row, planned) in enumerate(zip(rows, schedule(players, rules), strict=False)):
        if planned.kind == "misere":
            for line, before in zip(row.lines, rows[at - 1].lines, strict=True):
                if line.points is not None:
                    yield line.points
                elif line.total is not None and before.total is not None:
                    yield line.total - line.adjustment - before.total


def _is_sound(rows: Sequence[Row], rules: Rules, wording: Wording) -> bool:
    placement = in_order(rows, schedule(len(wording.names), rules))
    try:
        return placement is not None and not any(Judge(rules, wording).findings(rows, placement))
    except UnreadableSheet:
        return False
