"""Which round of the schedule each row is. A missing or doubled row must not shift the blame to the rest."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from raspisnoy_domain.schedule import ScheduledRound

from .sheet import Row

Placement: TypeAlias = tuple[int | None, ...]
"""For each row its index in the schedule, or None if the schedule has no place for it."""

_WRONG_LABEL = 100
_WRONG_NUMBER = 30
_WRONG_TRICKS = 45
_EXTRA_ROW = 150
_GAP = 100
_GAP_ROUND = 2


def in_order(rows: Sequence[Row], rounds: Sequence[ScheduledRound]) -> Placement | None:
    """Row by row, if every label allows it."""
    if len(rows) <= len(rounds) and all(row.label.fits(rounds[at], at + 1) for at, row in enumerate(rows)):
        return tuple(range(len(rows)))
    return None


def place(rows: Sequence[Row], rounds: Sequence[ScheduledRound]) -> Placement:
    """The placement that takes the fewest slips to explain. Of equal ones, that with the latest gaps."""
    plain = in_order(rows, rounds)
    if plain is not None and sum(_misfit(rows[at], rounds[at], at + 1) for at in range(len(rows))) <= _GAP:
        return plain
    # best[n] places the rows so far within the first n rounds, the last of which is filled.
    best: dict[int, tuple[int, Placement]] = {0: (0, ())}
    for row in rows:
        following = {used: (cost + _EXTRA_ROW, (*way, None)) for used, (cost, way) in best.items()}
        skipping: tuple[int, Placement] | None = None
        for at, planned in enumerate(rounds):
            starts = [start for start in (skipping, best.get(at)) if start]
            cost, way = min(starts, key=lambda start: start[0])
            cost += _misfit(row, planned, at + 1)
            if at + 1 not in following or cost < following[at + 1][0]:
                following[at + 1] = cost, (*way, at)
            if at in best and (skipping is None or best[at][0] + _GAP <= skipping[0]):
                skipping = best[at][0] + _GAP, best[at][1]
            assert skipping
            skipping = skipping[0] + _GAP_ROUND, skipping[1]
        best = following
    return min(best.values(), key=lambda end: end[0])[1]


def earlier_gaps(placement: Placement, rounds: Sequence[ScheduledRound]) -> Iterator[Placement]:
    """Among like rounds the labels cannot tell which is missing: the other places for the first gap."""
    gap = next((row for row, at in enumerate(placement) if at != row), None)
    if gap is None or placement[gap] != gap + 1:
        return
    for row in reversed(range(gap)):
        if rounds[row] != rounds[gap]:
            return
        yield (*range(row), *range(row + 1, gap + 1), *placement[gap:])


def _misfit(row: Row, planned: ScheduledRound, number: int) -> int:
    return (
        _WRONG_LABEL * (not row.label.fits(planned, number))
        + _WRONG_NUMBER * (row.label.number not in (None, number))
        + _WRONG_TRICKS * (row.tricks not in (None, planned.cards))
    )
