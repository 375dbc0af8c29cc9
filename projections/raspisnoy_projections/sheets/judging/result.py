"""Who won and who pays, as far as a verdict tells; and in words, how far that is."""

from msgspec.structs import replace

from raspisnoy_domain.rules.halves import tidy

from ...scores.result import Result, payments, result
from ...scores.table import Scores
from ...words import phrase
from ..cells.vocabulary import Holds
from .verdict import Verdict


def may_have_stopped(verdict: Verdict) -> bool:
    return bool(verdict.table) and verdict.table[-1].number == len(verdict.table) < len(verdict.schedule)


def scores_of(verdict: Verdict, stake: str | None, stopped: bool) -> Scores:
    table, rules, totals = verdict.table, verdict.rules, verdict.totals
    played = [tidy(sum(row.lines[seat].points for row in table)) for seat in range(len(totals))]
    scores = Scores(table, totals, None, verdict.case.names, verdict.schedule, rules, False, stake=stake)
    outcome = result(totals, played if played != totals else None, stake, rules)
    if len(table) < len(verdict.schedule) and not (stopped and may_have_stopped(verdict)):
        return scores
    if verdict.certain:
        return replace(scores, result=outcome, transfers=payments(outcome))
    ranges, first = verdict.ranges(), outcome.winners[0]
    if not verdict.bounded or sum(most >= ranges[first][0] for _, most in ranges) > 1:
        return scores
    sure = {seat for seat, (least, most) in enumerate(ranges) if least == most}
    paid = [each for each in payments(outcome) or () if {each.payer, each.payee} <= sure]
    transfers = None if rules.settlement == "pairwise" else paid or None  # there one doubt moves all
    return replace(scores, result=Result(outcome.winners, None, None), transfers=transfers)


def checked(verdict: Verdict) -> list[Holds]:
    """Tricks are held against the hand size, points against the bid or the tricks, totals against the points."""
    lines = [line for row in verdict.case.rows for line in row.lines]
    told = [line for line in lines if (line.bid, line.taken) != (None, None)]
    held: dict[Holds, int] = {
        "bid": sum(line.bid is not None for line in told),
        "taken": sum(line.taken is not None for line in told),
        "points": sum(line.is_priced for line in told),
        "total": sum(line.total is not None and (line.points is not None or line in told) for line in lines),
    }
    summed = any(row.totals for row in verdict.case.rows)
    return [holds for holds, count in held.items() if count * 3 > len(lines) or (holds == "total" and summed)]


def remarks(verdict: Verdict, scores: Scores) -> list[str]:
    held, said = checked(verdict), []
    if verdict.table and (lacking := [each for each in ("bid", "taken", "points") if each not in held]):
        said.append(phrase(f"slips.unchecked.{'_'.join(lacking)}"))
    for name, (least, most) in zip(verdict.names, verdict.ranges(), strict=True):
        if verdict.bounded and least < most:
            said.append(phrase("slips.range", name=name, least=least, most=most))
    if scores.result and not verdict.certain:
        said.append(phrase("slips.open_payments" if scores.stake else "slips.same_winner"))
    elif not scores.result and verdict.certain and may_have_stopped(verdict):
        said.append(phrase("slips.stops", played=len(verdict.table), planned=len(verdict.schedule)))
    return [each.in_language(verdict.language) for each in said]
