"""What each legal move is worth, over the deals that fit all that the seat on turn has seen.

Importing this loads the compiled kernel. Work is counted in moves played out, never in time.
"""

from hashlib import sha256
from math import factorial, inf, sqrt
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from raspisnoy_domain.commands import Command
from raspisnoy_domain.refusals import Malformed

from ..view import View
from ..words import phrase
from .kernel import deals, inference, outcomes, policy
from .kernel.compiling import blank
from .kernel.outcomes import SOLVED_DEALS, SOLVED_TRICKS, TAKEN, WORTH
from .kernel.reading import number_of, sight_of

Figures: TypeAlias = NDArray[np.float64]

MOST_DEALS = 2000
FEWEST_DEALS = 32
ATTEMPTS = 100
"""Drawing a deal can come to a dead end, but so many batches of them only if no deal fits."""
LEAST_WORK = 500
NEGLIGIBLE = 0.001
"""In a list of every deal, one that is this much less likely than another is dropped."""

_GOLDEN_RATIO = 0.6180339887498949


class Search:
    """Every move is tried on the same deals, so the differences between moves are surer than their worths.

    A round's worth is the seat's points, less `rivalry` times the mean of the others'. The same `lot` draws the
    same deals from the same position. Up to `work` goes into finding likely deals, and as much into playing them.
    """

    def __init__(self, view: View, work: int, rivalry: float = 0, lot: int = 0, within: float = inf) -> None:
        self._policy, self._sight, self._rivalry = policy.trained(), sight_of(view), rivalry
        now, self._policy.searchers = self._sight.now, 1 << self._sight.seat
        distinct = policy.distinct(now)
        self._standing_for = {each: policy.standing_for(distinct, number_of(each)) for each in view.legal}
        top = policy.best(self._policy, now, distinct)
        ratings = np.subtract(self._policy.ratings, self._policy.ratings[top]).tolist()
        self.ratings = {
            each: ratings[move]
            for each, move in self._standing_for.items()
            if move == number_of(each) and ratings[move] >= -within
        }
        """The policy's own opinion, in a simple round's points below its favourite."""
        self.moves = list(self.ratings)
        """The legal moves rated `within` so many points, but only one of those that differ in nothing."""
        self.solved = False
        """Whether every possible deal was tried, and the seat's own later moves too."""
        self._work_left = work = max(work if len(self.moves) > 1 else 0, LEAST_WORK)
        self._length = int(now.bids_due + now.left * now.players - now.played)
        self._outcomes = {move: np.empty((0, outcomes.MEASURES)) for move in self.moves}
        wanted = min(max(3 * work // (2 * self._length * len(self.moves)), FEWEST_DEALS), MOST_DEALS)
        self._deals, self._weights = self._every_deal(work, wanted, lot) or self._some_deals(
            work, wanted, lot
        )
        if self.solved:
            self._solve()

    def alike(self, command: Command) -> Command:
        """The one of `moves` that stands for this legal command."""
        return next(move for move in self.moves if number_of(move) == self._standing_for[command])

    def play(self, moves: list[Command], most: int = MOST_DEALS) -> bool:
        """Tries moves that have been tried equally often on up to `most` more deals. False if none was left."""
        self._policy.searchers = 1 << self._sight.seat  # another search may have come between
        done = len(self._outcomes[moves[0]])
        more = min(most, max(self._work_left // (self._length * len(moves)), FEWEST_DEALS - done))
        batch = self._deals[done : done + max(more, 0)]
        for move in moves if len(batch) else ():
            found = np.empty((len(batch), outcomes.MEASURES))
            outcomes.play_each(self._policy, self._sight, batch, number_of(move), self._rivalry, found)
            self._outcomes[move] = np.concatenate((self._outcomes[move], found))
        self._work_left -= len(batch) * len(moves) * self._length
        return len(batch) > 0

    def worth(self, move: Command) -> float:
        return self._mean(self._outcomes[move][:, WORTH])

    def tricks(self, move: Command) -> Figures:
        """By the number of tricks, the chance that the seat ends the round with so many."""
        taken = self._outcomes[move][:, TAKEN].astype(np.int64)
        weights = self._weights[: len(taken)]
        return np.asarray(np.bincount(taken, weights, self._sight.now.cards + 1) / weights.sum())

    def noise(self, move: Command, other: Command) -> float:
        """The standard error of the difference in worth between two moves."""
        if self.solved:
            return 0
        gaps = self._outcomes[move][:, WORTH] - self._outcomes[other][:, WORTH]
        shares = self._weights[: len(gaps)] / self._weights[: len(gaps)].sum()
        # Where a few deals have most of the weight, their own deviations say too little.
        squares = (gaps - self._mean(gaps)) ** 2
        return sqrt(max((shares**2 * squares).sum(), (shares**2).sum() * squares.mean()))

    def _mean(self, figures: Figures) -> float:
        weights = self._weights[: len(figures)]
        return float((figures * weights).sum() / weights.sum())

    def _every_deal(self, work: int, wanted: int, lot: int) -> tuple[Any, Figures] | None:
        """None if they are too many to weigh."""
        sight, now = self._sight, self._sight.now
        found = np.zeros(
            (min(max(work // (int(sight.made) + 1), FEWEST_DEALS), MOST_DEALS), deals.HOLDERS), np.int64
        )
        if not (count := deals.every_deal(sight, found)):
            return None
        weights = np.empty(count)
        inference.weigh(self._policy, sight, found[:count], weights)
        weights[weights < NEGLIGIBLE * weights.max()] = 0
        if not now.bids_due and now.left <= SOLVED_TRICKS:
            likely = np.count_nonzero(weights)
            self.solved = bool(likely <= SOLVED_DEALS and likely * factorial(now.left) * now.players <= work)
        if not self.solved:
            weights = _thinned(weights, wanted)
        # They are listed in order, and a search may stop part of the way.
        kept = np.flatnonzero(weights)
        kept = kept[np.argsort(np.modf((kept + lot) * _GOLDEN_RATIO)[0], kind="stable")]
        return found[kept], weights[kept]

    def _some_deals(self, work: int, wanted: int, lot: int) -> tuple[Any, Figures]:
        sight = self._sight
        known = np.asarray(sight.start.hands).tobytes() + np.asarray(sight.moves).tobytes()
        lot = int.from_bytes(sha256(known + b"%d" % lot).digest()[:4])
        found, weights = np.zeros((wanted, deals.HOLDERS), np.int64), np.empty(wanted)
        for attempt in range(ATTEMPTS):
            sums = np.zeros((sight.made, 2))
            if count := inference.sample(self._policy, sight, found, weights, sums, work, lot + attempt):
                return found[:count], weights[:count]
        raise Malformed(phrase("bots.no_deal_fits"), "view")

    def _solve(self) -> None:
        ending, count = blank(outcomes.Ending), len(self._deals)
        ending.rivalry, ending.order[:count] = self._rivalry, range(count)
        for move in self.moves:
            ending.line[0] = number_of(move)
            outcomes.solve(self._policy, self._sight, ending, self._deals, self._weights, 0, count, 1, 0)
            self._outcomes[move] = np.array(ending.outcomes[0][:count])


def _thinned(weights: Figures, wanted: int) -> Figures:
    """About so many deals that stand for all: a light one is dropped, or takes the weight of its neighbours."""
    step = weights.sum() / wanted
    light = weights < step
    picked = np.diff(np.floor(np.cumsum(weights * light) / step + 0.5), prepend=0)
    return np.where(light, picked * step, weights)
