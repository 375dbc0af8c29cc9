"""The games that a sheet may stand for: those that take the fewest slips to explain it.

A wrong total may be carried on or not, so only a later round may tell which figure was wrong. Every equally
cheap story is therefore followed to the end.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from math import inf
from operator import or_
from typing import NamedTuple, TypeVar

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import Rules
from raspisnoy_domain.rules.schedule import ScheduledRound

from ..reading.sheet import Written
from ..reading.trick_sets import sums
from .outcomes import MAX_MENDS, SLIP, Guess, Seen, guesses, mends

_Value = TypeVar("_Value")
_FEW = 8
_MANY_SLIPS = 6 * SLIP


class Round(NamedTuple):
    number: int
    planned: ScheduledRound
    lines: Sequence[Written]
    broken: bool
    """Whether a row above is missing or extra, so that the totals need not follow."""


class Step(NamedTuple):
    """One player's round in a story."""

    guess: Guess
    points: Points | None
    """None if the outcomes differ."""
    before: Points
    """The total that the scorer went on from."""
    claimed: Points
    """The points as written, or as the total has them."""


class Story(NamedTuple):
    cost: int
    rounds: tuple[tuple[Step, ...], ...]
    starts: tuple[tuple[Points, ...], ...]
    """By seat, what the next total may follow from: the last one written, then what a slip in it stands for."""
    totals: tuple[Points, ...]
    points: tuple[tuple[Points | None, ...], ...] = ()
    blamed: tuple[tuple[int, int], ...] = ()
    """Where each slip is: the index of its round, and its seat."""

    @property
    def lost_a_minus(self) -> bool:
        steps = (self.rounds[at][seat] for at, seat in self.blamed)
        return any(step.claimed == -(step.points or 0) != 0 for step in steps)


def agreed(values: Iterable[_Value]) -> _Value | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def stories(rounds: Sequence[Round], players: int, rules: Rules) -> tuple[list[Story], bool]:
    """The cheapest stories, one for each table, and whether there were too many to follow."""
    earlier = best = [Story(0, (), ((0,),) * players, (0,) * players)]
    crowded = False
    for at, played in enumerate(rounds):
        if len(best) > _FEW:
            sound = [story for story in best if _goes_on(story, played, rules)]
            best, crowded = sound or best[:2], crowded or not sound
        found = [longer for story in best for longer in _continued(story, played, rules)]
        slipped = (min(story.cost for story in found) - best[0].cost) // SLIP
        if at and slipped == 1 and not crowded and best[0].cost < min(earlier[0].cost + SLIP, _MANY_SLIPS):
            # A wrong total that looked right shows only now.
            for seat, line in enumerate(rounds[at - 1].lines):
                for story in earlier[:2] if line.total is not None and line.points is None else ():
                    for doubted in _continued(story, rounds[at - 1], rules, seat):
                        if _goes_on(doubted, played, rules):
                            found += _continued(doubted, played, rules)
        earlier, best = best, _cheapest(found)
        room = 2 if crowded or best[0].cost > _MANY_SLIPS else MAX_MENDS if slipped == 1 else _FEW
        best, crowded = best[:room], crowded or len(best) > room
    return best, crowded


def _cheapest(found: list[Story]) -> list[Story]:
    """Those that blame other cells come before those that only mend the same cells otherwise."""
    least = min(story.cost for story in found)
    tables: dict[object, Story] = {}
    blames: dict[object, Story] = {}
    cheapest = (each for each in found if each.cost == least)
    for story in sorted(cheapest, key=lambda each: not each.lost_a_minus):
        if tables.setdefault((story.starts, story.points), story) is story:
            blames.setdefault(story.blamed, story)
    return sorted(tables.values(), key=lambda story: blames[story.blamed] is not story)


def seen_in(story: Story, played: Round) -> list[Seen]:
    row = []
    for seat, line in enumerate(played.lines):
        starts = [*((start, 0) for start in story.starts[seat]), (story.totals[seat], 1)]
        gains = tuple((line.total - line.adjustment - at, n) for at, n in starts if line.total is not None)
        row.append(Seen(line.bid, line.taken, line.points, gains, _on_course(story, played, seat)))
    return row


def _goes_on(story: Story, played: Round, rules: Rules) -> bool:
    """Whether it needs no slip in this round."""
    cheap = (
        reduce(or_, (guess.tricks for guess in guesses(seen, played.planned, rules) if guess.cost < SLIP), 0)
        for seen in seen_in(story, played)
    )
    return bool(sums(cheap) >> played.planned.cards & 1)


def _on_course(story: Story, played: Round, seat: int) -> bool | None:
    earlier = played.number - (played.planned.bonus_from or 0) if played.planned.bonus else 0
    made = [
        agreed(outcome.bid == outcome.taken for outcome in steps[seat].guess.outcomes)
        for steps in (story.rounds[-earlier:] if earlier else ())
    ]
    return False if False in made else None if None in made else True


def _continued(story: Story, played: Round, rules: Rules, doubted: int | None = None) -> Iterator[Story]:
    row = seen_in(story, played)
    if doubted is not None:
        row[doubted] = row[doubted]._replace(gains=((inf, 0),))
    ways = mends(tuple(row), played.planned, rules)
    if played.broken and any(guess.cost for guess in ways[0]):
        ways = mends(tuple(seen._replace(gains=()) for seen in row), played.planned, rules)
    for way in ways[: 3 if story.cost > _MANY_SLIPS else None]:
        steps, starts, totals = [], [], []
        for line, guess, earlier, total in zip(played.lines, way, story.starts, story.totals, strict=True):
            before = earlier[0] if guess.follows is None else (*earlier, total)[guess.follows]
            points = agreed(outcome.points for outcome in guess.outcomes)
            gained = (points or 0) if line.total is None else line.total - line.adjustment - before
            claimed = gained if line.points is None else line.points
            right = (claimed if points is None else points) + line.adjustment
            froms = earlier if line.total is None else (before,)
            carried = [at + gain for at in froms for gain in (claimed + line.adjustment, right)]
            steps.append(Step(guess, points, before, claimed))
            starts.append(tuple(dict.fromkeys(at for at in (line.total, *carried) if at is not None))[:_FEW])
            totals.append(total + right)
        cost = story.cost + sum(guess.cost for guess in way)
        table = (*story.points, tuple(step.points for step in steps))
        blamed = tuple((len(story.rounds), seat) for seat, guess in enumerate(way) if guess.cost >= SLIP)
        rounds = (*story.rounds, tuple(steps))
        yield Story(cost, rounds, tuple(starts), tuple(totals), table, story.blamed + blamed)
