"""What each legal move is worth, over the deals that fit all that the seat on turn has seen.

Importing this loads the compiled kernel. Work is counted in moves played out, never in time.
"""

from hashlib import sha256
from math import factorial, sqrt
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from raspisnoy_domain.commands import Command
from raspisnoy_domain.refusals import Malformed

from ..view import View
from ..words import phrase
from .kernel import deals, outcomes, policy
from .kernel.compiling import blank
from .kernel.outcomes import SOLVED_DEALS, SOLVED_TRICKS, TAKEN, WORTH
from .kernel.reading import number_of, sight_of

Figures: TypeAlias = NDArray[np.float64]

MOST_DEALS = 4000
FEWEST_DEALS = 32
ATTEMPTS = 1000
"""Drawing a deal can come to a dead end, but so many batches of them only if no deal fits."""
ON_INFERENCE = 0.6
"""Beside the work of playing out, so much again goes into finding the deals that explain the others' moves."""


class Search:
    """Every move is tried on the same deals, so the differences between moves are surer than their worths.

    A round's worth is the seat's points, less `rivalry` times the mean of the others'. The same `lot` draws the
    same deals from the same position.
    """

    def __init__(self, view: View, work: int, rivalry: float = 0, lot: int = 0) -> None:
        self._policy, self._sight, self._rivalry = policy.trained(), sight_of(view), rivalry
        now = self._sight.now
        distinct = policy.distinct(now)
        self._standing_for = {each: policy.standing_for(distinct, number_of(each)) for each in view.legal}
        self.moves = [each for each, move in self._standing_for.items() if move == number_of(each)]
        """The legal moves, but only one of those that differ in nothing."""
        self.instinct = self.move_for(policy.best(self._policy, now, distinct))
        """The policy's own choice."""
        self.work_left = work
        self.solved = False
        """Whether every possible deal was tried, and the seat's own later moves too."""
        self._length = int(now.bids_due + now.left * now.players - now.played)
        self._outcomes = {move: np.empty((0, outcomes.MEASURES)) for move in self.moves}
        self._deals, self._weights = self._likely_deals(work, lot)
        if self.solved:
            self._solve()

    def move_for(self, number: int) -> Command:
        return next(move for move in self.moves if number_of(move) == number)

    def alike(self, command: Command) -> Command:
        """The one of `moves` that stands for this legal command."""
        return self.move_for(self._standing_for[command])

    def play(self, moves: list[Command], most: int = MOST_DEALS) -> bool:
        """Tries moves that have been tried equally often on up to `most` more deals. False if none was left."""
        done = len(self._outcomes[moves[0]])
        more = min(most, max(self.work_left // (self._length * len(moves)), FEWEST_DEALS - done))
        batch = self._deals[done : done + max(more, 0)]
        for move in moves if len(batch) else ():
            found = np.empty((len(batch), outcomes.MEASURES))
            outcomes.play_each(self._policy, self._sight, batch, number_of(move), self._rivalry, found)
            self._outcomes[move] = np.concatenate((self._outcomes[move], found))
        self.work_left -= len(batch) * len(moves) * self._length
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

    def _likely_deals(self, work: int, lot: int) -> tuple[Any, Figures]:
        sight, now = self._sight, self._sight.now
        wanted = min(max(2 * work // (self._length * len(self.moves)), FEWEST_DEALS), MOST_DEALS)
        affordable = int(work * ON_INFERENCE) // (int(sight.made) + 3)
        found = np.zeros((min(max(affordable, wanted), MOST_DEALS), deals.HOLDERS), np.int64)
        weights = np.ones(len(found))
        if every := deals.every_deal(sight, found):
            found, weights = found[:every], weights[:every]
        else:
            known = np.asarray(sight.start.hands).tobytes() + np.asarray(sight.moves).tobytes()
            lot = int.from_bytes(sha256(known + b"%d" % lot).digest()[:4])
            for attempt in range(ATTEMPTS):
                deals.draw_many(sight, found, weights, lot + attempt)
                if weights.any():
                    break
            else:
                raise Malformed(phrase("bots.no_deal_fits"), "view")
        deals.weigh(self._policy, sight, found, weights)
        if every and not now.bids_due and now.left <= SOLVED_TRICKS:
            likely = np.count_nonzero(weights)
            self.solved = bool(likely <= SOLVED_DEALS and likely * factorial(now.left) * now.players <= work)
        if not self.solved:
            weights = _thinned(weights, wanted)
        kept = np.flatnonzero(weights)
        if every:  # they are listed in order, and a search may stop part of the way
            kept = kept[np.argsort(np.modf((kept + lot) * 0.6180339887498949)[0], kind="stable")]
        return found[kept], weights[kept]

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
