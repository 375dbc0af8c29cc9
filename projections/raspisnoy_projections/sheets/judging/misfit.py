"""A quick count of the figures that some rules do not explain, for trying many rules on one sheet."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import Rules, has_bids
from raspisnoy_domain.rules.schedule import ScheduledRound

from ..reading.sheet import Row
from ..reading.trick_sets import ANY_TRICKS, sums
from .outcomes import scored


class Figures(NamedTuple):
    bid: int | None
    taken: int | None
    gain: Points | None
    """The points, or else what the total gained."""


def observed(rows: Sequence[Row]) -> list[list[Figures]]:
    found: list[list[Figures]] = []
    totals: list[Points | None] = [0] * len(rows[0].lines) if rows else []
    for row in rows:
        found.append([])
        for line, before in zip(row.lines, totals, strict=True):
            step = None if line.total is None or before is None else line.total - line.adjustment - before
            found[-1].append(Figures(line.bid, line.taken, step if line.points is None else line.points))
        totals = [line.total for line in row.lines]
    return found


@lru_cache(maxsize=4096)
def _tricks_by_points(planned: ScheduledRound, bid: int | None, rules: Rules) -> dict[Points, int]:
    found: dict[Points, int] = {}
    for outcome in scored(planned, bid, rules):
        found[outcome.points] = found.get(outcome.points, 0) | 1 << outcome.taken
    return found


def allowed(line: Figures, planned: ScheduledRound, rules: Rules) -> int:
    """The tricks that agree with these figures, as a bit set."""
    told = ANY_TRICKS if line.taken is None else 1 << line.taken if 0 <= line.taken <= planned.cards else 0
    if line.gain is None:
        return told
    bid = line.bid if has_bids(planned.kind) else None
    return told & _tricks_by_points(planned, bid, rules).get(line.gain, 0)


def misses(row: Sequence[Figures], planned: ScheduledRound, rules: Rules) -> int:
    """The players whose figures do not agree, and one more if the others' tricks do not add up."""
    tricks = [allowed(line, planned, rules) for line in row]
    return tricks.count(0) + (not sums(each or ANY_TRICKS for each in tricks) >> planned.cards & 1)
