"""Check a score sheet: which cell is wrong, why, and who really won."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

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
from .report import FindingCode, HouseRuleChange, SheetFinding, SheetReport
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
    judged: list[_Judged] = []
    refusals = []
    for rows in readings.ways:
        # A reading is followed only until it is worse than an earlier one.
        enough = min((len(each.findings) + 1 for each in judged), default=None)
        try:
            judged.append(_judged(rows, rules, wording, enough))
        except UnreadableSheet as refusal:
            refusals.append(refusal)
    if not judged:
        raise refusals[0]
    best, *others = sorted(judged, key=lambda each: len(each.findings))
    for other in others:
        if readings.doubt and len(other.findings) == len(best.findings) and other.scores != best.scores:
            raise readings.doubt
    return best.findings, best.scores


def _judged(rows: Sequence[Row], rules: Rules, wording: Wording, enough: int | None) -> _Judged:
    rounds = schedule(len(wording.names), rules)
    likeliest, judged = place(rows, rounds), []
    for placement in (likeliest, *earlier_gaps(likeliest, rounds)):
        judge = Judge(rules, wording)
        findings = list(islice(judge.findings(rows, placement), enough))
        judged.append(_Judged(findings, judge.scores()))
    return min(judged, key=lambda each: len(each.findings))


def _explanations(readings: Readings, rules: Rules, wording: Wording) -> list[HouseRuleChange]:
    players = len(wording.names)
    found: dict[HouseRuleChange, None] = {}
    for rows in readings.ways:
        idle = _beside_the_point(_first_finding(rows, rules, wording), rules, players)
        # Special rounds that the sheet does not reach make no difference to the verdict.
        sound: dict[object, bool] = {}
        for change, changed in changes(rules, players, _misere_gains(rows, rules, players)):
            if change.option not in idle:
                key = schedule(players, changed)[: len(rows)] if change.option == "specials" else change
                if key not in sound:
                    sound[key] = _first_finding(rows, changed, wording) is None
                if sound[key]:
                    found[change] = None
    return list(found)


def _beside_the_point(first: tuple[int, FindingCode] | None, rules: Rules, players: int) -> set[str]:
    """The options that cannot mend the first finding, and so need no trial."""
    if first is None:
        return set()
    number, code = first
    kinds = {planned.kind for planned in schedule(players, rules)[:number]}
    idle = {
        "dealer_restriction_from": code not in ("dealer_bid_forbidden", "too_many_passes"),
        "max_passes_in_a_row": code != "too_many_passes",
        "specials": kinds == {"simple"} and code != "unexpected_round",
        "special_multiplier": kinds == {"simple"},
        "clean_misere_bonus": "misere" not in kinds,
    }
    return {option for option, is_idle in idle.items() if is_idle}


def _misere_gains(rows: Sequence[Row], rules: Rules, players: int) -> Iterator[Points]:
    for at, (row, planned) in enumerate(zip(rows, schedule(players, rules), strict=False)):
        if planned.kind == "misere":
            for line, before in zip(row.lines, rows[at - 1].lines, strict=True):
                if line.points is not None:
                    yield line.points
                elif line.total is not None and before.total is not None:
                    yield line.total - line.adjustment - before.total


def _first_finding(rows: Sequence[Row], rules: Rules, wording: Wording) -> tuple[int, FindingCode] | None:
    """Its round and its code, taking the rows in the schedule's order. None if the sheet is sound."""
    rounds = schedule(len(wording.names), rules)
    if placement := in_order(rows, rounds):
        with suppress(UnreadableSheet):
            findings = Judge(rules, wording).findings(rows, placement)
            return next(((finding.round, finding.code) for finding in findings), None)
    return len(rounds), "unexpected_round"
