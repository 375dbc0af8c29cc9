"""One reading of a sheet, judged row by row under one set of rules."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from raspisnoy_domain.cards import Suit
from raspisnoy_domain.points import Points, tidy
from raspisnoy_domain.rules import MAX_CARDS, Rules
from raspisnoy_domain.schedule import ScheduledRound, has_bids, schedule

from ..explanations import explain_score
from ..result import result
from ..scores import ScoreLine, ScoreRow, Scores
from .account import Account, Line, agreed, line_of
from .bids import bid_findings, passes_after
from .findings import Wording
from .outcomes import Outcome, Verdict, outcomes, unfinished, weigh
from .placing import Placement
from .report import SheetFinding
from .sheet import Claim, Row, Written


class Judge:
    """`scores` covers the rounds that `findings` has gone through.

    `missing` holds their empty cells that nothing accounts for; with any, the scores are not to be trusted.
    """

    def __init__(self, rules: Rules, wording: Wording) -> None:
        self.rules, self.wording = rules, wording
        self.schedule = schedule(len(wording.names), rules)
        self.accounts = [Account() for _ in wording.names]
        self.passes = [0] * len(wording.names)
        self.scored: list[tuple[int, ScheduledRound, Suit | None]] = []
        self.subtotals: list[tuple[Points, ...]] = [(0,) for _ in wording.names]
        self.missing: list[str] = []

    def findings(self, rows: Sequence[Row], placement: Placement) -> Iterator[SheetFinding]:
        due, broken = 0, False
        for row, at in zip(rows, placement, strict=True):
            if at is None:
                yield self.wording.finding("extra", due + 1, None, row.cell, row.text or None, None)
                broken = True
                continue
            if at > due:
                slip, label = "missing" if at == due + 1 else "several_missing", self.schedule[due]
                yield self.wording.finding(
                    slip, due + 1, None, row.cell, None, self.wording.label(label), last=at
                )
                self.passes, broken = [0] * len(self.passes), True
            due, planned = at + 1, self.schedule[at]
            if not row.label.fits(planned, due):
                yield self.wording.finding(
                    "label", due, None, row.cell, row.text, self.wording.label(planned)
                )
                planned = min(planned, _as_labelled(row, planned), key=lambda each: self._slips(row, each))
            found = list(self._round(row, due, planned, last=row is rows[-1], broken=broken))
            if not broken:
                found += [finding for claims in row.totals for finding in self._totals(claims, due)]
            yield from sorted(found, key=lambda finding: -1 if finding.seat is None else finding.seat)
            broken = broken and all(line.total is None for line in row.lines)

    def scores(self) -> Scores:
        totals: list[Points] = [0] * len(self.accounts)
        rows = []
        for index, (number, planned, trump) in enumerate(self.scored):
            lines = []
            for seat, account in enumerate(self.accounts):
                line = account.lines[index]
                totals[seat] = tidy(totals[seat] + line.points + line.adjustment)
                words = self._explanation(line, planned) or self.wording.untold()
                figures = line.points, line.adjustment, totals[seat]
                lines.append(ScoreLine(seat, line.bid, line.taken, line.rule, *figures, words))
            rows.append(ScoreRow(number, planned.kind, planned.cards, None, trump, lines))
        adjusted = any(line.adjustment for account in self.accounts for line in account.lines)
        played = [tidy(sum(line.points for line in account.lines)) for account in self.accounts]
        finished = len(rows) == len(self.schedule)
        outcome = result(totals, played if adjusted else None, None, self.rules) if finished else None
        return Scores(rows, totals, outcome, self.wording.names, self.schedule, self.rules, practice=False)

    def _options(self, lines: Sequence[Written], planned: ScheduledRound) -> list[list[Outcome]]:
        return [
            outcomes(line, planned, account.starts, self.rules)
            for line, account in zip(lines, self.accounts, strict=True)
        ]

    def _slips(self, row: Row, planned: ScheduledRound) -> int:
        verdict = weigh(row.lines, self._options(row.lines, planned), planned.cards)
        return (not verdict.adds_up) + sum(believed[0].slips for believed in verdict.believed)

    def _round(
        self, row: Row, number: int, planned: ScheduledRound, *, last: bool, broken: bool
    ) -> Iterator[SheetFinding]:
        """After a `broken` run of rows, the totals need not follow from those above."""
        row = replace(row, lines=[_meant(line, planned) for line in row.lines])
        yield from bid_findings(row, number, planned, self.passes, self.rules, self.wording)
        self.passes = passes_after(row, planned, self.passes)
        lines = [_with_credible_bid(line, planned) for line in row.lines]
        if broken and self._slips(row, planned):
            lines = [replace(line, total=None) for line in lines]
        options = self._options(lines, planned)
        in_play = last and _is_in_play(lines, planned)
        verdict = unfinished(lines, options) if in_play else weigh(lines, options, planned.cards)
        if not verdict.adds_up:
            yield self._miscount(row, number, planned, verdict)
        for seat, (written, account) in enumerate(zip(lines, self.accounts, strict=True)):
            believed = verdict.believed[seat]
            points = agreed(each.points for each in believed)
            line = line_of(
                believed, _claimed(row.lines[seat], account) if points is None else points, written.adjustment
            )
            if not verdict.forced[seat]:
                yield from self._figures(written, line, believed, number, seat, planned, last)
            if in_play:
                account.starts += [start + line.points for start in account.starts]
                continue
            if points is None and (row.lines[seat].points, row.lines[seat].total) == (None, None):
                self.missing.append(_empty_cell(written))
            start = agreed(each.start for each in believed)
            account.enter(row.lines[seat], line, start, verdict.possible[seat])
        if not in_play:
            self.scored.append((number, planned, row.label.trump))

    def _miscount(self, row: Row, number: int, planned: ScheduledRound, verdict: Verdict) -> SheetFinding:
        told = row.tricks not in (None, planned.cards)
        slip, written = ("tricks", row.tricks) if told else ("implied_tricks", None)
        finding = self.wording.finding(slip, number, None, row.cell, written, planned.cards)
        mended = [
            (seat, taken)
            for seat, line in enumerate(row.lines)
            if (taken := agreed(each.taken for each in verdict.believed[seat])) is not None
            and (verdict.forced[seat] or line.taken not in (None, taken))
        ]
        if len(mended) != 1:
            return finding
        seat, taken = mended[0]
        detail = f"{finding.detail} {self.wording.likely_tricks(seat, taken)}"
        return replace(finding, cell=row.lines[seat].cell("taken", "points", "total"), detail=detail)

    def _figures(
        self,
        written: Written,
        line: Line,
        believed: Sequence[Outcome],
        number: int,
        seat: int,
        planned: ScheduledRound,
        last: bool,
    ) -> Iterator[SheetFinding]:
        """The slips in one player's points and total."""
        start, why = self.accounts[seat].starts[0], self._explanation(line, planned)
        known = agreed(each.points for each in believed)
        say, cell = self.wording.finding, written.cell("points")
        if written.points is None:
            if "points" in written.cells and written.total is None and known and not last:
                yield say("no_points", number, seat, cell, None, known, why=why)
        elif all(each.points != written.points for each in believed):
            yield say(
                "impossible_points" if known is None else "points",
                number,
                seat,
                cell,
                written.points,
                known,
                why=why,
            )
        if written.total is None or any(each.start is not None for each in believed):
            return
        gain = line.points + line.adjustment
        place = number, seat, written.cell("total"), written.total
        if written.points is not None or (written.taken is not None and known is not None):
            yield say("total", *place, tidy(start + gain), start=start, gain=gain)
        elif known is None:
            yield say("impossible_gain", *place, None, start=start)
        else:
            yield say("gain", *place, tidy(start + gain), start=start, why=why)

    def _totals(self, claims: Sequence[Claim], number: int) -> list[SheetFinding]:
        """A row of totals counts from the game's start, or else from the row of totals before it."""
        whole = [(*account.starts, account.written_sum, account.total) for account in self.accounts]
        part = [
            tuple(now - then for now in sums for then in earlier)
            for sums, earlier in zip(whole, self.subtotals, strict=True)
        ]
        right = min(whole, part, key=lambda sums: sum(each.value not in sums[each.seat] for each in claims))
        wrong = [claim for claim in claims if claim.value not in right[claim.seat]]
        self.subtotals = [tuple(sums) for sums in whole]
        found = []
        for claim in wrong:
            expected = right[claim.seat][0]
            found.append(
                self.wording.finding("sum", number, claim.seat, claim.cell, claim.value, tidy(expected))
            )
            account = self.accounts[claim.seat]
            account.starts.append(account.starts[0] + claim.value - expected)
        return found

    def _explanation(self, line: Line, planned: ScheduledRound) -> str:
        if line.taken is None or (line.bid is None and has_bids(planned.kind)):
            return ""
        return explain_score(
            planned.kind, planned.cards, line.bid, line.taken, self.rules, self.wording.language
        )


def _as_labelled(row: Row, planned: ScheduledRound) -> ScheduledRound:
    kind = row.label.kinds[0] if row.label.kinds else "simple" if row.label.cards else planned.kind
    cards = row.label.cards or planned.cards
    return ScheduledRound(kind, cards) if cards <= MAX_CARDS else planned


def _meant(line: Written, planned: ScheduledRound) -> Written:
    """In a round without bids, the one figure of `4` or `4/-` is the tricks, on whichever side it stands."""
    if "pair" in line.cells and not has_bids(planned.kind) and line.bid is not None and not line.taken:
        return replace(line, bid=None, taken=line.bid)
    return line


def _with_credible_bid(line: Written, planned: ScheduledRound) -> Written:
    """A bid out of range is a slip of its own; the points may still tell what was bid."""
    impossible = line.bid is not None and not 0 <= line.bid <= planned.cards
    return replace(line, bid=None) if impossible and (line.points, line.total) != (None, None) else line


def _is_in_play(lines: Sequence[Written], planned: ScheduledRound) -> bool:
    """Whether the row stops before the round's end."""
    if sum(line.taken or 0 for line in lines) >= planned.cards:
        return False
    return not all(line.taken is not None if "taken" in line.cells else line.has_outcome for line in lines)


def _empty_cell(line: Written) -> str:
    return line.cell("bid") if line.taken is not None else line.cell("taken", "points", "total")


def _claimed(line: Written, account: Account) -> Points:
    if line.points is not None or line.total is None:
        return line.points or 0
    return line.total - line.adjustment - account.starts[0]
