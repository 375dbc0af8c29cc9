"""Which rounds a sheet has, by its labels and its figures."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import attrgetter

from msgspec.structs import replace

from raspisnoy_domain.rules.options import (
    MAX_ROUNDS,
    MULTIPLIERS,
    SPECIALS,
    RoundKind,
    Rules,
    ScheduleRow,
    SpecialRound,
    has_bids,
    most_cards,
)
from raspisnoy_domain.rules.schedule import ScheduledRound, schedule

from ..reading.sheet import Row
from .misfit import misses, observed

_KINDS: tuple[RoundKind, ...] = ("simple", *SPECIALS)
_UNPLACED = 4
_WRITTEN_OUT = 5
"""A schedule that must be written out has to explain this much more than a usual one."""


class _Fit:
    def __init__(self, rows: Sequence[Row], rules: Rules) -> None:
        self.rows, self.figures, self.players = rows, observed(rows), len(rows[0].lines)
        others = (replace(rules, special_multiplier=n) for n in MULTIPLIERS)
        self.priced = list(dict.fromkeys([rules, *others]))

    def cost(self, at: int, planned: ScheduledRound) -> float:
        """Mostly of what holds whatever the prices are."""
        row, figures, bidding = self.rows[at], self.figures[at], has_bids(planned.kind)
        cost = 2.0 * (not row.label.fits(planned, at + 1)) + 2 * (row.tricks not in (None, planned.cards))
        bids = [line.bid for line in row.meant(planned.kind, planned.cards) if line.bid]
        if "bid" in row.lines[0].cells:
            telling = not bidding or planned.cards > 2 or row.lines[0].bid is None
            cost += 2 * (bool(bids) != bidding and telling) + (max(bids, default=0) > planned.cards)
        if not bidding:
            gains = sum(1 if each.gain > 0 else -1 for each in figures if each.gain and each.taken != 0)
            cost += (gains > 0) == (planned.kind == "misere") and gains != 0
        pricings = self.priced[: 1 if planned.kind == "simple" else None]
        wrong = [misses(figures, planned, rules) for rules in pricings]
        return cost + (min(wrong) * 2 + wrong[0] / 8) / self.players

    def whole(self, rounds: Sequence[ScheduledRound]) -> float:
        placed = sum(self.cost(at, planned) for at, planned in enumerate(rounds[: len(self.rows)]))
        return placed + _UNPLACED * max(len(self.rows) - len(rounds), 0)

    def usual(self, full: int) -> Rules:
        """With this full hand, and the special rounds that fit the rows after the simple ones."""
        specials: list[SpecialRound] = []
        for first in range(2 * (full - 1) + self.players, len(self.rows), self.players)[: len(SPECIALS)]:
            block = range(first, min(first + self.players, len(self.rows)))
            costs = {
                kind: sum(self.cost(at, ScheduledRound(kind, full)) for at in block) for kind in SPECIALS
            }
            specials.append(min((kind for kind in costs if kind not in specials), key=costs.__getitem__))
        return replace(self.priced[0], max_cards=full, specials=tuple(specials), schedule=None)

    def written_out(self) -> list[ScheduledRound]:
        rounds = [ScheduledRound("simple", 1)]
        for at in range(len(self.rows)):
            rounds.append(self.likeliest(at, rounds[-1]))
        del rounds[0]
        # One odd round in a run of like ones is likelier a slip.
        for at, like in enumerate(rounds[2:], 1):
            in_a_run = rounds[at - 1] == like and rounds[max(at - 2, 0) : at + 3].count(like) > 2
            if in_a_run and self.cost(at, like) - self.cost(at, rounds[at]) < 2 + 3 / self.players:
                rounds[at] = like if self.rows[at].label.fits(like, at + 1) else rounds[at]
        return rounds

    def likeliest(self, at: int, last: ScheduledRound) -> ScheduledRound:
        row, sizes = self.rows[at], range(1, most_cards(self.players) + 1)
        counted = [row.tricks + by for by in (1, -1, 0)] if row.tricks else []
        told = [row.label.cards] if row.label.cards else counted
        sized = row.label.cards and any(each.text and not each.label.cards for each in self.rows)
        following = next((each.tricks for each in self.rows[at + 1 : at + 2] if each.tricks), last.cards)
        between = (last.cards + following) / 2
        by_points = [line._replace(taken=None) for line in self.figures[at]]

        def cost(planned: ScheduledRound) -> float:
            # A miscounted trick must not become the hand size, where the points tell another.
            excused = row.tricks not in (None, planned.cards)
            excused = excused and not all(misses(by_points, planned, rules) for rules in self.priced)
            odd = (planned.multiplier != last.multiplier) / 50 + abs(planned.cards - between) / 1000
            return round(self.cost(at, planned) - 2 * excused + odd, 6)

        options = [
            ScheduledRound(kind, size, times)
            for kind in row.label.kinds or (_KINDS[:1] if sized else dict.fromkeys((last.kind, *_KINDS)))
            for size in [size for size in told if size in sizes] or sizes
            for times in ((1, 2, 3) if kind == "simple" else (1,))
        ]
        return min(options, key=cost)


def fitted_schedules(rows: Sequence[Row], rules: Rules) -> list[Rules]:
    """These rules with the usual schedule that fits best, and with a written-out one if that may fit better."""
    fit = _Fit(rows, rules)
    given = schedule(fit.players, rules)
    # Totals under the last row close the game.
    options = [(fit.whole(given) + 1.5 * (bool(rows[-1].totals) and len(rows) < len(given)), rules)]
    if options[0][0] >= 1.5:
        usual = [fit.usual(full) for full in range(1, most_cards(fit.players) + 1)]
        options += [(fit.whole(schedule(fit.players, each)) + 1, each) for each in usual]
    least, best = min(options, key=lambda option: option[0])
    if least > _WRITTEN_OUT and len(rows) <= MAX_ROUNDS:
        rounds = fit.written_out()
        guessed = [
            r.cards for r, row in zip(rounds, rows, strict=True) if not (row.label.cards or row.tricks)
        ]
        leaps = sum(abs(later - earlier) > 1 for earlier, later in pairwise(guessed))
        if fit.whole(rounds) + _WRITTEN_OUT < least and leaps < 3:
            return [best, written_out(rounds, rules)]
    return [best]


def written_out(rounds: Sequence[ScheduledRound], rules: Rules) -> Rules:
    runs = [list(run) for _, run in groupby(rounds, attrgetter("kind", "cards", "multiplier", "bonus_from"))]
    rows = (ScheduleRow(r[0].kind, r[0].cards, len(r), r[0].multiplier, bonus=r[-1].bonus) for r in runs)
    return replace(rules, schedule=tuple(rows))
