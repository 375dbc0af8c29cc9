"""What happened in one round, as far as its figures tell.

Every bid and number of tricks that a player may have had is scored by the rules, and charged for each written
figure that it contradicts. The cheapest outcomes whose tricks add up to the hand size are believed.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import Rules, has_bids
from raspisnoy_domain.rules.schedule import ScheduledRound
from raspisnoy_domain.rules.scoring import ScoreRule, score

from ..reading.trick_sets import plus, sums

SLIP = 10
"""The cost of a wrong figure. A total that was put right some rounds later costs 1."""
MAX_MENDS = 64


class Outcome(NamedTuple):
    bid: int | None
    taken: int
    rule: ScoreRule
    points: Points
    bonus: int


class Seen(NamedTuple):
    """One player's figures in one round."""

    bid: int | None
    taken: int | None
    points: Points | None
    gains: tuple[tuple[Points, int], ...]
    """What the total gained from each earlier one that it may follow, and the cost of supposing so."""
    on_course: bool | None
    """Whether every earlier round of a row with a bonus was made; None if the sheet does not tell."""


class Guess(NamedTuple):
    """Outcomes that explain a player's figures in the same way."""

    cost: int
    follows: int | None
    """Which of the gains it agrees with."""
    forced: bool
    """Whether the figures agree with each other, and only the round's sum is against them."""
    outcomes: tuple[Outcome, ...]
    tricks: int


@lru_cache(maxsize=4096)
def scored(
    planned: ScheduledRound, bid: int | None, rules: Rules, on_course: bool | None = None
) -> list[Outcome]:
    counts = range(planned.cards + 1)
    bids: Sequence[int | None] = [None] if not has_bids(planned.kind) else counts if bid is None else [bid]
    bonuses = {0, planned.bonus} if on_course is None else {planned.bonus * on_course}
    return [
        Outcome(each, taken, priced.rule, priced.points + bonus, bonus)
        for each in bids
        for taken in counts
        for priced in [score(planned.kind, planned.cards, each, taken, rules, planned.multiplier)]
        for bonus in (bonuses if each == taken else [0])
    ]


@lru_cache(maxsize=4096)
def guesses(seen: Seen, planned: ScheduledRound, rules: Rules) -> list[Guess]:
    """The cheapest first."""
    gains = {gain: (at, cost) for at, (gain, cost) in reversed(list(enumerate(seen.gains)))}
    carried = gains.get(seen.points) if seen.points is not None else None
    priced = seen.points is not None or bool(gains)
    alike: dict[tuple[int, int | None, Points | None], list[Outcome]] = defaultdict(list)
    for outcome in scored(planned, seen.bid, rules, seen.on_course):
        follows, cost = gains.get(outcome.points) or carried or (None, SLIP * bool(gains))
        cost += SLIP * (seen.taken not in (None, outcome.taken))
        cost += SLIP * (seen.points not in (None, outcome.points))
        alike[cost, follows, outcome.points if priced else None].append(outcome)
    # Points that follow from miscounted tricks are no second slip.
    agree = min(cost for cost, *_ in alike) < SLIP
    found = [
        Guess(min(cost, SLIP) if agree else cost, follows, agree and cost >= SLIP, tuple(each), _tricks(each))
        for (cost, follows, _), each in alike.items()
    ]
    return sorted(found, key=lambda guess: guess.cost)


@lru_cache(maxsize=1024)
def mends(row: tuple[Seen, ...], planned: ScheduledRound, rules: Rules) -> list[tuple[Guess, ...]]:
    """Each cheapest way to share out the round's tricks."""
    options, cards = [guesses(seen, planned, rules) for seen in row], planned.cards
    firsts = tuple(each[0] for each in options)
    clear = all(len(each) == 1 or each[1].cost > each[0].cost for each in options)
    if clear and sums(guess.tricks for guess in firsts) >> cards & 1:
        return [_narrowed(firsts, cards)]
    # rest[seat][n] is the least cost of giving n tricks to the seats from this one on.
    rest: list[dict[int, int]] = [{0: 0}]
    for of_seat in reversed(options):
        costs = {outcome.taken: guess.cost for guess in reversed(of_seat) for outcome in guess.outcomes}
        after = rest[0]
        least = [min(costs[n - m] + after[m] for m in after if m <= n) for n in range(cards + 1)]
        rest.insert(0, dict(enumerate(least)))

    # room[seat][cost] is the tricks that the seats before this one may have used, if the rest cost so much.
    room: list[dict[int, int]] = [defaultdict(int) for _ in rest]
    for by_cost, costs in zip(room, rest, strict=True):
        for tricks, cost in costs.items():
            by_cost[cost] |= 1 << cards - tricks

    def ways(chosen: tuple[Guess, ...], used: int, left: int) -> Iterator[tuple[Guess, ...]]:
        if len(chosen) == len(row):
            yield _narrowed(chosen, cards)
            return
        for guess in options[len(chosen)]:
            fitting = room[len(chosen) + 1].get(left - guess.cost)
            if fitting and (reached := plus(used, guess.tricks)) & fitting:
                yield from ways((*chosen, guess), reached, left - guess.cost)

    return list(islice(ways((), 1, rest[0][cards]), MAX_MENDS + 1))


def _tricks(outcomes: Iterable[Outcome]) -> int:
    return sum({1 << outcome.taken for outcome in outcomes})


def _narrowed(chosen: tuple[Guess, ...], cards: int) -> tuple[Guess, ...]:
    """Without the outcomes that the others' tricks rule out."""
    narrowed = []
    for seat, guess in enumerate(chosen):
        if len(guess.outcomes) > 1:
            others = sums(each.tricks for at, each in enumerate(chosen) if at != seat)
            guess = guess._replace(outcomes=tuple(o for o in guess.outcomes if others >> cards - o.taken & 1))
        narrowed.append(guess)
    return tuple(narrowed)
