"""One player's column: the true score, and the totals that the scorer may be carrying instead."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct, field

from raspisnoy_domain.points import Points, tidy
from raspisnoy_domain.scoring import ScoreRule

from .outcomes import Outcome
from .sheet import Written

_MAX_STARTS = 16
_Value = TypeVar("_Value")


class Line(Struct, frozen=True):
    """A line of the corrected table. None is what the sheet does not tell."""

    bid: int | None
    taken: int | None
    rule: ScoreRule | None
    points: Points
    adjustment: Points


def agreed(values: Iterable[_Value]) -> _Value | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def line_of(believed: Sequence[Outcome], points: Points, adjustment: Points) -> Line:
    bid, taken = agreed(each.bid for each in believed), agreed(each.taken for each in believed)
    return Line(bid, taken, agreed(each.rule for each in believed), tidy(points), adjustment)


class Account(Struct):
    lines: list[Line] = field(default_factory=list)
    starts: list[Points] = field(default_factory=lambda: [0])
    """What the next total may follow from: the last one written, then what a slip in it may stand for."""
    revisions: dict[Points, Line] = field(default_factory=dict)
    """The last line as it must have been if the next total follows from this start."""
    written_sum: Points = 0
    """The points as written, slips and all."""

    @property
    def total(self) -> Points:
        return tidy(sum(line.points + line.adjustment for line in self.lines))

    def enter(self, written: Written, line: Line, start: Points | None, possible: Sequence[Outcome]) -> None:
        """`start` is the total that the written one follows from, if that is clear."""
        if start in self.revisions and start != self.starts[0]:
            self.lines[-1] = self.revisions[start]
        self.lines.append(line)
        gain = (line.points if written.points is None else written.points) + line.adjustment
        self.written_sum += gain
        before = (self.starts[0] if start is None else start) + line.adjustment
        self.revisions = {
            before + points: line_of(
                [each for each in possible if each.points == points], points, line.adjustment
            )
            for points in {each.points for each in possible}
        }
        if written.total is None:
            carried = [at + each for at in self.starts for each in (gain, line.points + line.adjustment)]
        else:
            carried = [written.total, before - line.adjustment + gain, before + line.points]
        self.starts = list(dict.fromkeys([*carried[:_MAX_STARTS], self.total, *self.revisions]))
