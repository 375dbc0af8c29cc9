"""One reading of a sheet, judged under one set of rules: its slips, and the corrected table."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import Rules, has_bids
from raspisnoy_domain.rules.schedule import ScheduledRound, schedule
from raspisnoy_domain.words.phrasebook import Language

from ...scores.table import ScoreLine, ScoreRow
from ...text.explanations import explain_score
from ...text.names import seat_names
from ...words import phrase
from ..cells.vocabulary import Holds
from ..reading.sheet import Row, Written
from ..report import SheetCode, SheetFinding
from .bids import with_implied_bids, wrong_bids
from .mending import Round, Step, agreed, seen_in, stories
from .outcomes import SLIP, guesses, scored
from .placing import Placement, placed_rounds

_CODES: dict[SheetCode, tuple[str, ...]] = {
    "wrong_points": ("points", "no_points", "impossible_points", "unclear_points", "gain", "impossible_gain"),
    "wrong_total": ("total", "sum"),
    "tricks_do_not_add_up": ("tricks", "implied_tricks"),
    "bid_out_of_range": ("no_bids",),
    "unexpected_round": ("label", "missing", "several_missing", "extra"),
}
_OUTCOME: tuple[Holds, ...] = ("taken", "points", "total")
_CODE_OF = {slip: code for code, slips in _CODES.items() for slip in slips}


class Case(NamedTuple):
    """What is judged."""

    rows: Sequence[Row]
    placement: Placement
    names: Sequence[str | None]
    rules: Rules
    language: Language
    miswritten: Collection[tuple[int, int]] = ()
    """The round and seat of each bid that is not believed."""


class Verdict:
    """`missing` has the empty cells that nothing accounts for; with any, the table is not to be trusted."""

    def __init__(self, case: Case) -> None:
        rows, placement, names, rules, self.language, _ = self.case = case
        self.rules, self.schedule = rules, schedule(len(names), rules)
        self.names = seat_names(names, [None] * len(names), self.language)
        self.findings: list[SheetFinding] = []
        self.missing: list[str] = []
        self.table: list[ScoreRow] = []
        self.totals: list[Points] = [0] * len(names)
        self.suspects: list[tuple[int, int]] = []
        """The round and seat of each written bid whose points are those of another."""
        self.rows = {at + 1: row for row, at in zip(rows, placement, strict=True) if at is not None}
        written, self.in_play = placed_rounds(rows, placement, self.schedule, rules)
        self.rounds = [played._replace(lines=_credible(played, case.miswritten)) for played in written]
        cheapest, crowded = stories(self.rounds[: -1 if self.in_play else None], len(names), rules)
        breaches = [len(wrong_bids(with_implied_bids(self.rounds, story), rules)) for story in cheapest]
        self.breaches = min(breaches)
        """Of the rules of bidding, by the bids that are believed."""
        self.stories = [story for story, n in zip(cheapest, breaches, strict=True) if n == self.breaches]
        self.bidding = with_implied_bids(written, self.stories[0])
        self.certain = self.bounded = not crowded
        """`bounded` says that every doubt is in `possible`."""
        self.possible: dict[tuple[int, int], set[Points]] = defaultdict(set)
        """By round and seat, the points that it may really be."""
        self._places(rows, placement)
        for played, seat, slip in wrong_bids(self.bidding, rules):
            self._breach(played, seat, slip)
        for at in range(len(self.stories[0].rounds)):
            self._round(at)
        if self.in_play:
            self._round_in_play(self.rounds[-1])
        self._rows_of_totals()
        self.findings.sort(key=lambda each: (each.round, -1 if each.seat is None else each.seat))

    def under(self, **changes: Any) -> "Verdict":
        return Verdict(self.case._replace(**changes))

    def allow(self, rival: "Verdict") -> None:
        """The rival's table may be the true one."""
        self.bounded &= rival.bounded and rival.possible.keys() == self.possible.keys()
        for line, points in rival.possible.items():
            self.possible[line] |= points

    def ranges(self) -> list[tuple[Points, Points]]:
        """By seat, the least and the most that its total can be."""
        least, most = self.totals.copy(), self.totals.copy()
        for row in self.table:
            for line in row.lines:
                least[line.seat] += min(self.possible[row.number, line.seat]) - line.points
                most[line.seat] += max(self.possible[row.number, line.seat]) - line.points
        return list(zip(map(tidy, least), map(tidy, most), strict=True))

    def _find(self, slip: str, number: int, seat: int | None, cell: str, *figures: Any, **facts: Any) -> None:
        written, expected = figures
        name = "" if seat is None else self.names[seat]
        said = phrase(f"slips.{slip}", name=name, round=number, written=written, expected=expected, **facts)
        code = _CODE_OF.get(slip, cast(SheetCode, slip))
        detail = said.in_language(self.language).strip()
        self.findings.append(SheetFinding(number, seat, cell, code, detail, written, expected))

    def _add(self, at: int, sentence: str, changes: dict[str, Any], **facts: object) -> None:
        more = phrase(f"slips.{sentence}", **facts).in_language(self.language)
        self.findings[at] = replace(self.findings[at], detail=f"{self.findings[at].detail} {more}", **changes)

    def doubt(self, at: int, cells: Sequence[str], why: str = "candidates") -> None:
        """The finding at this place is one of several explanations."""
        self.certain, known = False, self.findings[at].candidates or []
        cells = list(dict.fromkeys([*known, *cells]))
        if known:
            self.findings[at] = replace(self.findings[at], candidates=cells)
        else:
            self._add(at, why, {"candidates": cells}, cells=cells)

    def _breach(self, played: Round, seat: int | None, slip: str) -> None:
        row, cards = self.rows[played.number], played.planned.cards
        place = (row.cell, cards) if seat is None else (row.lines[seat].cell("bid"), played.lines[seat].bid)
        self._find(slip, played.number, seat, *place, None, limit=self.rules.max_passes_in_a_row, cards=cards)
        lines = row.lines if seat is None else [row.lines[seat]]
        if cells := [
            self.rows[number].lines[whose].cell("bid")
            for number, whose in self.case.miswritten
            if (number == played.number if seat is None else whose == seat and number <= played.number)
        ]:
            self._add(-1, "miswritten_bid", {}, cells=cells)
        # Unless points vouch for the bids, a miswritten figure explains it as well as a bid that nobody stopped.
        vouched = all(line.bid is not None and (line.is_priced or line.taken is None) for line in lines)
        if slip != "no_bids" and not vouched:
            self.doubt(-1, [line.cell("bid") for line in lines])
            self.bounded = False

    def _label(self, planned: ScheduledRound) -> str:
        kind = phrase(f"sheet.kinds.{planned.kind}").in_language(self.language)
        return str(planned.cards) if planned.kind == "simple" else f"{kind} {planned.cards}"

    def _places(self, rows: Sequence[Row], placement: Placement) -> None:
        due, figures = 0, [[replace(line, cells={}) for line in row.lines] for row in rows]
        for index, (row, at) in enumerate(zip(rows, placement, strict=True)):
            if at is None:
                self._find("extra", due + 1, None, row.cell, row.text or None, None)
                if figures.count(figures[index]) == 1:  # not just typed twice, so it may count
                    self.doubt(-1, [row.cell])
                    self.bounded = False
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
            if step.points is None and not line.is_priced and step.guess.cost < SLIP:
                self.missing.append(line.cell(*(_OUTCOME if line.taken is None else ("bid",))))
            if (seat in disputed or step.guess.cost >= SLIP) and _fits_a_bid(played, line, step, self.rules):
                self.suspects.append((played.number, seat))
            if seat in disputed or (step.points is None and step.guess.cost):
                step = _as_written(played, line, step, self.rules)
            lines.append(self._line(played, seat, step))
            outcomes = (each for story in self.stories for each in story.rounds[at][seat].guess.outcomes)
            self.possible[played.number, seat] = {lines[-1].points, *(each.points for each in outcomes)}
            if not step.guess.forced:
                self._figures(played, seat, step, lines[-1].explanation)
        slips = [seat for seat, step in enumerate(steps) if step.guess.cost >= SLIP]
        guessed = len(slips) > 1 and sum(line.taken or 0 for line in played.lines) != played.planned.cards
        unmended = disputed or guessed or any(steps[seat].points is None for seat in slips)
        if len(self.findings) > first and unmended:
            nearby = range(max(at - 1, 0), min(at + 2, len(self.stories[0].rounds)))
            blamed = [(near, seat) for near in nearby for seat in self._disputed(near)]
            blamed = blamed or [(at, seat) for seat in slips]
            self.doubt(first, [self.rounds[near].lines[seat].cell(*_OUTCOME) for near, seat in blamed])
        self.certain &= not disputed
        self.bounded &= not guessed
        facts = played.planned.kind, played.planned.cards, None, row.label.trump
        self.table.append(ScoreRow(played.number, *facts, lines, played.planned.multiplier))

    def _disputed(self, at: int) -> list[int]:
        """The seats whose points the stories do not agree on."""
        by_seat = zip(*(story.points[at] for story in self.stories), strict=True)
        return [seat for seat, points in enumerate(by_seat) if len(set(points)) > 1]

    def _miscount(self, played: Round, steps: Sequence[Step], seats: list[int], disputed: list[int]) -> None:
        row, cards = self.rows[played.number], played.planned.cards
        tricks = replace(row, lines=list(played.lines)).tricks
        slip, written = ("implied_tricks", None) if tricks in (None, cards) else ("tricks", tricks)
        self._find(slip, played.number, None, row.cell, written, cards)
        taken = agreed(outcome.taken for outcome in steps[seats[0]].guess.outcomes)
        likely = not disputed or (tricks is None and self.stories[0].lost_a_minus)
        if len(seats) == 1 and taken is not None and likely:
            cell = played.lines[seats[0]].cell(*_OUTCOME)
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
            if "points" in line.cells and not line.is_priced and known:
                self._find("no_points", *place, why=why)
            return
        wrong_total = line.total is not None and step.guess.follows is None and not played.broken
        if line.points not in (None, known):
            self._find("unclear_points" if known is None else "points", *place, why=why)
        if wrong_total:
            gain, start = (step.claimed if known is None else known) + line.adjustment, step.before
            bare = (line.points, line.taken) == (None, None)
            slip = "impossible_gain" if known is None else "gain" if bare else "total"
            figures = line.total, None if known is None else tidy(start + gain)
            self._find(slip, number, seat, line.cell("total"), *figures, start=start, gain=gain, why=why)

    def _round_in_play(self, played: Round) -> None:
        """Each seat on its own, since the tricks need not add up yet."""
        for seat, seen in enumerate(seen_in(self.stories[0], played)):
            guess = guesses(seen, played.planned, self.rules)[0]
            if guess.cost >= SLIP:
                self._figures(played, seat, Step(guess, None, self.stories[0].starts[seat][0], 0), "")

    def _rows_of_totals(self) -> None:
        """Each counts from the game's start or from the row of totals before it, with the slips or without."""
        summed_in_play = self.in_play and self.rows[self.rounds[-1].number].totals
        for seat in range(len(self.names)):
            written: Points = 0
            earlier: set[Points] = {0}
            drift: Points = 0
            for played, steps, done in zip(self.rounds, self.stories[0].rounds, self.table, strict=False):
                if played.broken or (summed_in_play and played is self.rounds[-2]):
                    break
                line = played.lines[seat]
                written += steps[seat].claimed + line.adjustment
                carried = written + drift if line.total is None else line.total
                whole = {carried, written, done.lines[seat].total}
                claims = [each for each in chain(*self.rows[played.number].totals) if each.seat == seat]
                for claim in claims:
                    if claim.value not in whole | {now - then for now in whole for then in earlier}:
                        self._find("sum", played.number, seat, claim.cell, claim.value, tidy(carried))
                        drift += claim.value - carried
                earlier = whole if claims else earlier


def _credible(played: Round, miswritten: Collection[tuple[int, int]]) -> list[Written]:
    """A bid out of range is a slip of its own; the points may still tell what was bid."""
    lines = list(played.lines)
    for seat, line in enumerate(lines):
        wild = line.is_priced and not 0 <= (line.bid or 0) <= played.planned.cards
        lines[seat] = replace(line, bid=None) if wild or (played.number, seat) in miswritten else line
    return lines


def _fits_a_bid(played: Round, line: Written, step: Step, rules: Rules) -> bool:
    outcomes = scored(played.planned, None, rules) if line.is_priced and line.bid is not None else ()
    return any(each.points == step.claimed and line.taken in (None, each.taken) for each in outcomes)


def _as_written(played: Round, line: Written, step: Step, rules: Rules) -> Step:
    """What cannot be mended stands as the sheet has it."""
    fitting = [each for each in scored(played.planned, line.bid, rules) if line.taken in (None, each.taken)]
    outcomes = tuple(each for each in fitting if not line.is_priced or each.points == step.claimed)
    claimed = step.claimed if line.is_priced else agreed(each.points for each in outcomes) or 0
    return Step(step.guess._replace(outcomes=outcomes), None, step.before, claimed)
