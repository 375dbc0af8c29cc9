"""One reading of a sheet, judged under one set of rules: its slips, and the corrected table."""

from collections.abc import Sequence
from typing import Any, cast

from msgspec.structs import replace

from raspisnoy_domain.phrases import Language
from raspisnoy_domain.points import Points, tidy
from raspisnoy_domain.rules import Rules, has_bids
from raspisnoy_domain.schedule import ScheduledRound, schedule
from raspisnoy_domain.settlement import winners

from ..explanations import explain_score
from ..names import seat_names
from ..scores import ScoreLine, ScoreRow
from ..words import phrase
from .bids import wrong_bids
from .mending import Round, Step, agreed, lost_a_minus, seen_in, stories
from .outcomes import SLIP, guesses, scored
from .placing import Placement, placed_rounds
from .report import FindingCode, SheetFinding
from .sheet import Row, Written

_CODES: dict[FindingCode, tuple[str, ...]] = {
    "wrong_points": ("points", "no_points", "impossible_points", "unclear_points", "gain", "impossible_gain"),
    "wrong_total": ("total", "sum"),
    "tricks_do_not_add_up": ("tricks", "implied_tricks"),
    "bid_out_of_range": ("no_bids",),
    "unexpected_round": ("label", "missing", "several_missing", "extra"),
}
_CODE_OF = {slip: code for code, slips in _CODES.items() for slip in slips}


class Verdict:
    """`missing` has the empty cells that nothing accounts for; with any, the table is not to be trusted."""

    def __init__(
        self,
        rows: Sequence[Row],
        placement: Placement,
        names: Sequence[str | None],
        rules: Rules,
        language: Language,
    ) -> None:
        self.rules, self.language = rules, language
        self.names = seat_names(names, [None] * len(names), language)
        self.schedule = schedule(len(names), rules)
        self.findings: list[SheetFinding] = []
        self.missing: list[str] = []
        self.table: list[ScoreRow] = []
        self.totals: list[Points] = [0] * len(names)
        self.other_bids: dict[tuple[int, int], tuple[str, Points]] = {}
        """By round and seat: a bid that, if it is the slip, adds so much to the total."""
        self.rows = {at + 1: row for row, at in zip(rows, placement, strict=True) if at is not None}
        written, self.in_play = placed_rounds(rows, placement, self.schedule, rules)
        self.rounds = [played._replace(lines=_credible(played)) for played in written]
        self.stories, crowded = stories(self.rounds[: -1 if self.in_play else None], len(names), rules)
        self.certain = not crowded
        self._places(rows, placement)
        for played, seat, slip in wrong_bids(written, rules):
            line, facts = played.lines[seat or 0], {"cards": played.planned.cards}
            cell, bid = (
                (self.rows[played.number].cell, facts["cards"])
                if seat is None
                else (line.cell("bid"), line.bid)
            )
            self._find(slip, played.number, seat, cell, bid, None, limit=rules.max_passes_in_a_row, **facts)
        for at in range(len(self.stories[0].rounds)):
            self._round(at)
        if self.in_play:
            self._round_in_play(self.rounds[-1])
        self._rows_of_totals()
        self._doubt_bids()
        self.findings.sort(key=lambda each: (each.round, -1 if each.seat is None else each.seat))

    def _find(
        self,
        slip: str,
        number: int,
        seat: int | None,
        cell: str,
        written: Any,
        expected: Any,
        **facts: object,
    ) -> None:
        name = "" if seat is None else self.names[seat]
        said = phrase(f"slips.{slip}", name=name, round=number, written=written, expected=expected, **facts)
        code = _CODE_OF.get(slip, cast(FindingCode, slip))
        detail = said.in_language(self.language).strip()
        self.findings.append(SheetFinding(number, seat, cell, code, detail, written, expected))

    def _add(self, at: int, sentence: str, changes: dict[str, Any], **facts: object) -> None:
        more = phrase(f"slips.{sentence}", **facts).in_language(self.language)
        self.findings[at] = replace(self.findings[at], detail=f"{self.findings[at].detail} {more}", **changes)

    def _doubt(self, at: int, cells: Sequence[str]) -> None:
        self.certain = False
        self._add(
            at, "candidates", {"candidates": list(dict.fromkeys(cells))}, cells=list(dict.fromkeys(cells))
        )

    def _label(self, planned: ScheduledRound) -> str:
        kind = (
            ""
            if planned.kind == "simple"
            else phrase(f"sheet.kinds.{planned.kind}").in_language(self.language)
        )
        return f"{kind} {planned.cards}".strip()

    def _places(self, rows: Sequence[Row], placement: Placement) -> None:
        due, figures = 0, [[replace(line, cells={}) for line in row.lines] for row in rows]
        for index, (row, at) in enumerate(zip(rows, placement, strict=True)):
            if at is None:
                self._find("extra", due + 1, None, row.cell, row.text or None, None)
                if (
                    figures.count(figures[index]) == 1
                ):  # not just typed twice, so it may be a round that counts
                    self._doubt(-1, [row.cell])
                continue
            if at > due:
                slip = "missing" if at == due + 1 else "several_missing"
                self._find(slip, due + 1, None, row.cell, None, self._label(self.schedule[due]), last=at)
            due = at + 1
            if not row.label.fits(self.schedule[at], due):
                self._find("label", due, None, row.cell, row.text, self._label(self.schedule[at]))

    def _round(self, at: int) -> None:
        played, steps, disputed = self.rounds[at], self.stories[0].rounds[at], self._disputed(at)
        row, first = self.rows[played.number], len(self.findings)
        miscounted = [
            seat
            for seat, (line, step) in enumerate(zip(played.lines, steps, strict=True))
            if step.guess.forced or line.taken not in (None, step.guess.outcomes[0].taken)
        ]
        if miscounted:
            self._miscount(played, steps, miscounted, disputed)
        lines = []
        for seat, (line, step) in enumerate(zip(played.lines, steps, strict=True)):
            if step.points is None and (line.points, line.total) == (None, None) and step.guess.cost < SLIP:
                self.missing.append(
                    line.cell("bid") if line.taken is not None else line.cell("taken", "points", "total")
                )
            if seat in disputed or (step.points is None and step.guess.cost):
                step = _as_written(played, line, step, self.rules)
            lines.append(self._line(played, seat, step))
            if not step.guess.forced:
                self._figures(played, seat, step, lines[-1].explanation)
        slips = [seat for seat, step in enumerate(steps) if step.guess.cost >= SLIP]
        guessed = len(slips) > 1 and sum(line.taken or 0 for line in played.lines) != played.planned.cards
        if len(self.findings) > first and (
            disputed or guessed or any(steps[seat].points is None for seat in slips)
        ):
            nearby = range(max(at - 1, 0), min(at + 2, len(self.stories[0].rounds)))
            blamed = [(near, seat) for near in nearby for seat in self._disputed(near)] or [
                (at, seat) for seat in slips
            ]
            self._doubt(
                first,
                [self.rounds[near].lines[seat].cell("taken", "points", "total") for near, seat in blamed],
            )
        self.certain &= not disputed
        planned = played.planned
        facts = planned.kind, planned.cards, None, row.label.trump
        self.table.append(ScoreRow(played.number, *facts, lines, planned.multiplier))

    def _disputed(self, at: int) -> list[int]:
        """The seats whose points the stories do not agree on."""
        by_seat = zip(*(story.rounds[at] for story in self.stories), strict=True)
        return [seat for seat, steps in enumerate(by_seat) if len({step.points for step in steps}) > 1]

    def _miscount(self, played: Round, steps: Sequence[Step], seats: list[int], disputed: list[int]) -> None:
        row, cards = self.rows[played.number], played.planned.cards
        tricks = replace(row, lines=list(played.lines)).tricks
        slip, written = ("implied_tricks", None) if tricks in (None, cards) else ("tricks", tricks)
        self._find(slip, played.number, None, row.cell, written, cards)
        taken = agreed(outcome.taken for outcome in steps[seats[0]].guess.outcomes)
        likely = not disputed or (tricks is None and lost_a_minus(self.stories[0]))
        if len(seats) == 1 and taken is not None and likely:
            cell = played.lines[seats[0]].cell("taken", "points", "total")
            self._add(-1, "likely_tricks", {"cell": cell}, name=self.names[seats[0]], taken=taken)

    def _line(self, played: Round, seat: int, step: Step) -> ScoreLine:
        outcomes, planned, adjustment = step.guess.outcomes, played.planned, played.lines[seat].adjustment
        bid, taken, rule, _, bonus = map(agreed, zip(*outcomes, strict=True)) if outcomes else [None] * 5
        points = tidy(step.claimed if step.points is None else step.points)
        self.totals[seat] = tidy(self.totals[seat] + points + adjustment)
        if taken is None or (bid is None and has_bids(planned.kind)):
            words = phrase("slips.untold").in_language(self.language)
        else:
            facts = planned.kind, planned.cards, bid, taken, self.rules, self.language
            words = explain_score(*facts, planned.multiplier, bonus or 0)
        return ScoreLine(seat, bid, taken, rule, points, adjustment, self.totals[seat], words, bonus or 0)

    def _figures(self, played: Round, seat: int, step: Step, why: str) -> None:
        """The slips in one player's points and total."""
        line, known, number = played.lines[seat], step.points, played.number
        place = number, seat, line.cell("points"), line.points, known
        if step.guess.cost < SLIP:
            if "points" in line.cells and (line.points, line.total) == (None, None) and known:
                self._find("no_points", *place, why=why)
            return
        wrong_total = line.total is not None and step.guess.follows is None and not played.broken
        if line.points not in (None, known):
            self._find("unclear_points" if known is None else "points", *place, why=why)
        if wrong_total:
            gain, start = (step.claimed if known is None else known) + line.adjustment, step.before
            slip = (
                "impossible_gain"
                if known is None
                else "gain"
                if (line.points, line.taken) == (None, None)
                else "total"
            )
            expected = None if known is None else tidy(start + gain)
            self._find(
                slip, number, seat, line.cell("total"), line.total, expected, start=start, gain=gain, why=why
            )
        taken = {outcome.taken for outcome in step.guess.outcomes}
        if (
            known not in (None, step.claimed)
            and line.bid is not None
            and (line.points is None or not wrong_total)
        ):
            for other in scored(played.planned, None, self.rules):
                if other.points == step.claimed and other.taken in taken and other.bid != line.bid:
                    self._add(-1, "other_bid", {}, bid=other.bid)
                    self.other_bids[number, seat] = line.cell("bid"), step.claimed - (known or 0)
                    break

    def _round_in_play(self, played: Round) -> None:
        """Each seat on its own, since the tricks need not add up yet."""
        for seat, seen in enumerate(seen_in(self.stories[0], played)):
            guess = guesses(seen, played.planned, self.rules)[0]
            if guess.cost >= SLIP:
                self._figures(played, seat, Step(guess, None, self.stories[0].starts[seat][0], 0), "")

    def _rows_of_totals(self) -> None:
        """Each counts from the game's start or from the row of totals before it, with the slips or without."""
        for seat in range(len(self.names)):
            written: Points = 0
            earlier: set[Points] = {0}
            drift: Points = 0
            for played, steps, scored_row in zip(
                self.rounds, self.stories[0].rounds, self.table, strict=False
            ):
                if played.broken or (
                    self.in_play and played is self.rounds[-2] and self.rows[self.rounds[-1].number].totals
                ):
                    break
                line = played.lines[seat]
                written += steps[seat].claimed + line.adjustment
                carried = written + drift if line.total is None else line.total
                whole = {carried, written, scored_row.lines[seat].total}
                claims = [
                    each for row in self.rows[played.number].totals for each in row if each.seat == seat
                ]
                for claim in claims:
                    if claim.value not in whole | {now - then for now in whole for then in earlier}:
                        self._find("sum", played.number, seat, claim.cell, claim.value, tidy(carried))
                        drift += claim.value - carried
                earlier = whole if claims else earlier

    def _doubt_bids(self) -> None:
        """A written bid is believed against the points, but not so far as to decide the game."""
        for at, finding in enumerate(self.findings):
            if finding.seat is not None and (other := self.other_bids.get((finding.round, finding.seat))):
                totals = [total + other[1] * (seat == finding.seat) for seat, total in enumerate(self.totals)]
                if len(self.table) == len(self.schedule) and winners(totals) != winners(self.totals):
                    self._doubt(at, [finding.cell, other[0]])


def _credible(played: Round) -> list[Written]:
    """A bid out of range is a slip of its own; the points may still tell what was bid."""
    return [
        replace(line, bid=None)
        if not 0 <= (line.bid or 0) <= played.planned.cards and (line.points, line.total) != (None, None)
        else line
        for line in played.lines
    ]


def _as_written(played: Round, line: Written, step: Step, rules: Rules) -> Step:
    """What cannot be mended stands as the sheet has it."""
    priced = (line.points, line.total) != (None, None)
    fitting = [each for each in scored(played.planned, line.bid, rules) if line.taken in (None, each.taken)]
    outcomes = tuple(each for each in fitting if not priced or each.points == step.claimed)
    claimed = step.claimed if priced else agreed(each.points for each in outcomes) or 0
    return Step(step.guess._replace(outcomes=outcomes), None, step.before, claimed)
