"""What happened in a round, as far as its figures tell.

Every bid and number of tricks that a player may have had is scored by the rules, and charged for each written
figure that it contradicts. The cheapest outcomes whose tricks add up to the hand size are believed.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from raspisnoy_domain.points import Points
from raspisnoy_domain.rules import Rules
from raspisnoy_domain.schedule import ScheduledRound, has_bids
from raspisnoy_domain.scoring import ScoreRule, score

from .sheet import Written

_SLIP = 100
_OTHER_START = 1

_Costs: TypeAlias = dict[int, int]
"""The least cost of each number of tricks."""


class Outcome(Struct, frozen=True, gc=False):
    bid: int | None
    taken: int
    rule: ScoreRule
    points: Points
    start: Points | None
    """The earlier total from which the written one follows; None if it follows from none."""
    cost: int

    @property
    def slips(self) -> int:
        return self.cost // _SLIP


class Verdict(Struct, frozen=True):
    """Each list is by seat."""

    believed: list[list[Outcome]]
    """Several where the figures do not tell."""
    possible: list[list[Outcome]]
    """Those that would mend the round, where it is not clear whose figure is wrong."""
    forced: list[bool]
    """Whether the seat's figures agree with each other better than with what the round's sum leaves it."""
    adds_up: bool


def outcomes(line: Written, planned: ScheduledRound, starts: Sequence[Points], rules: Rules) -> list[Outcome]:
    """`starts` are the totals that the scorer may have carried on from, the likeliest first."""
    found = []
    gained = {} if line.total is None else {line.total - line.adjustment - at: at for at in starts}
    carried = gained.get(line.points) if line.points is not None else None
    for bid, taken, rule, points in _scored(planned, line.bid, rules):
        start = gained.get(points, carried)
        slips = (line.taken not in (None, taken)) + (line.points not in (None, points))
        cost = _SLIP * (slips + (bool(gained) and start is None))
        cost += _OTHER_START * (start not in (None, starts[0] if starts else None))
        found.append(Outcome(bid, taken, rule, points, start, cost))
    return found


@lru_cache(maxsize=1024)
def _scored(
    planned: ScheduledRound, bid: int | None, rules: Rules
) -> list[tuple[int | None, int, ScoreRule, Points]]:
    counts = range(planned.cards + 1)
    bids: Sequence[int | None] = [None] if not has_bids(planned.kind) else counts if bid is None else [bid]
    return [
        (each, taken, scored.rule, scored.points)
        for each in bids
        for taken in counts
        for scored in [score(planned.kind, planned.cards, each, taken, rules)]
    ]


def weigh(lines: Sequence[Written], options: Sequence[list[Outcome]], cards: int) -> Verdict:
    alone = _each_alone(lines, options)
    unforced = [False] * len(lines)
    counted = [line.taken for line in lines if line.taken is not None and line.taken >= 0]
    if len(counted) == len(lines) and sum(counted) == cards:
        return Verdict(alone, alone, unforced, adds_up=True)
    fewest = [_cheapest(of_seat) for of_seat in options]
    if all(len(of_seat) == 1 for of_seat in fewest) and sum(only.taken for [only] in fewest) == cards:
        together = fewest
    else:
        together = _cheapest_together(options, cards)
    if any(len({outcome.slips for outcome in of_seat}) > 1 for of_seat in together):
        return Verdict(alone, together, unforced, adds_up=False)
    forced = [
        best[0].slips > min(outcome.slips for outcome in of_seat)
        for best, of_seat in zip(together, options, strict=True)
    ]
    miscounted = any(
        line.taken not in (None, outcome.taken)
        for line, of_seat in zip(lines, together, strict=True)
        for outcome in of_seat
    )
    return Verdict(together, together, forced, adds_up=not miscounted and not any(forced))


def unfinished(lines: Sequence[Written], options: Sequence[list[Outcome]]) -> Verdict:
    """Each seat on its own, since the tricks need not add up yet."""
    alone = _each_alone(lines, options)
    return Verdict(alone, alone, [False] * len(lines), adds_up=True)


def _each_alone(lines: Sequence[Written], options: Sequence[list[Outcome]]) -> list[list[Outcome]]:
    return [
        _cheapest([outcome for outcome in of_seat if outcome.taken == line.taken] or of_seat)
        for line, of_seat in zip(lines, options, strict=True)
    ]


def _cheapest(options: list[Outcome]) -> list[Outcome]:
    least = min(outcome.cost for outcome in options)
    return [outcome for outcome in options if outcome.cost == least]


def _cheapest_together(options: Sequence[list[Outcome]], cards: int) -> list[list[Outcome]]:
    """For each seat, its outcomes in any of the cheapest ways to share out the tricks."""
    costs: list[_Costs] = [
        {each.taken: each.cost for each in sorted(of_seat, key=lambda outcome: -outcome.cost)}
        for of_seat in options
    ]
    before: list[_Costs] = [{0: 0}]
    after: list[_Costs] = [{0: 0}]
    for first, last in zip(costs, reversed(costs), strict=True):
        before.append(_combined(before[-1], first, cards))
        after.insert(0, _combined(after[0], last, cards))
    least, chosen = before[-1][cards], []
    for seat, of_seat in enumerate(options):
        others = _combined(before[seat], after[seat + 1], cards)
        chosen.append([each for each in of_seat if each.cost + others[cards - each.taken] == least])
    return chosen


def _combined(one: _Costs, other: _Costs, cards: int) -> _Costs:
    return {
        tricks: min(cost + other[tricks - mine] for mine, cost in one.items() if tricks - mine in other)
        for tricks in range(cards + 1)
    }
