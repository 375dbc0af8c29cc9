"""Which round of the schedule each row is. A missing or doubled row must not shift the blame to the rest."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from raspisnoy_domain.rules.options import MAX_CARDS, Rules
from raspisnoy_domain.rules.schedule import ScheduledRound

from ..reading.sheet import Row
from .mending import Round
from .misfit import misses, observed

Placement: TypeAlias = tuple[int | None, ...]
"""For each row its index in the schedule, or None if the schedule has no place for it."""

_WRONG_LABEL = 100
_WRONG_NUMBER = 30
_WRONG_TRICKS = 45
_EXTRA_ROW = 150
_GAP = 100
_GAP_ROUND = 2


def place(rows: Sequence[Row], rounds: Sequence[ScheduledRound]) -> Placement:
    """The placement that takes the fewest slips to explain. Of equal ones, that with the latest gaps."""
    if len(rows) <= len(rounds) and sum(map(_misfit, rows, rounds, range(1, len(rows) + 1))) < _GAP:
        return tuple(range(len(rows)))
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


def placed_rounds(
    rows: Sequence[Row], placement: Placement, rounds: Sequence[ScheduledRound], rules: Rules
) -> tuple[list[Round], bool]:
    """The rows that have a place, and whether the last of them stops before its round's end."""
    placed: list[Round] = []
    due, broken = 0, False
    for row, figures, at in zip(rows, observed(rows), placement, strict=True):
        broken |= at != due
        if at is not None:
            due, planned = at + 1, rounds[at]
            if not row.label.fits(planned, due):
                kind = next(iter(row.label.kinds), "simple" if row.label.cards else planned.kind)
                labelled = replace(planned, kind=kind, cards=min(row.label.cards or planned.cards, MAX_CARDS))
                planned = min(planned, labelled, key=lambda each: misses(figures, each, rules))
            placed.append(Round(due, planned, row.meant(planned.kind, planned.cards), broken))
            broken &= all(line.total is None for line in row.lines)
    if not placed or placement[-1] is None:
        return placed, False
    _, planned, lines, _ = placed[-1]
    untold = sum(line.taken is None if "taken" in line.cells else not line.has_outcome for line in lines)
    complete = all(line.has_outcome for line in lines) and not misses(figures, planned, rules)
    return placed, untold > 1 and not complete and sum(line.taken or 0 for line in lines) < planned.cards


def _misfit(row: Row, planned: ScheduledRound, number: int) -> int:
    return (
        _WRONG_LABEL * (not row.label.fits(planned, number))
        + _WRONG_NUMBER * (row.label.number not in (None, number))
        + _WRONG_TRICKS * (row.tricks not in (None, planned.cards))
    )
