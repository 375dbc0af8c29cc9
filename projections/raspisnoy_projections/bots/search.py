"""What each legal move is worth, over the deals that fit all that the seat on turn has seen.

Importing this loads the compiled kernel. Work is counted in moves played out, never in time.
"""

from hashlib import sha256
from math import factorial, inf, sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from raspisnoy_domain.commands import Command
from raspisnoy_domain.refusals import Malformed

from ..view import View
from ..words import phrase
from .kernel import deals, inference, outcomes, policy
from .kernel.compiling import blank
from .kernel.inference import WALKS
from .kernel.outcomes import SOLVED_DEALS, SOLVED_TRICKS, TAKEN, WORTH
from .kernel.reading import evidence_of, number_of, sight_of
from .kernel.table import distinct, standing_for

Deals: TypeAlias = NDArray[np.int64]
Figures: TypeAlias = NDArray[np.float64]

MOST_DEALS = 4096
FEWEST_DEALS = 32
MOST_LISTED, WORK_TO_LIST = 2000, 8
"""So many possible deals are listed rather than drawn, given so much work for each."""
LEAST_WORK = 500
NEGLIGIBLE = 0.001
"""In a list of every deal, one that is this much less likely than another is dropped."""

_GOLDEN_RATIO = 0.6180339887498949


class Search:
    """Every move is tried on the same deals, so the differences between moves are surer than their worths.

    A round's worth is the seat's points, less `rivalry` times the mean of the others', in which those who may
    win the game count most. The same `lot` draws the
    same deals from the same position. Weighing a move of the others' is as much `work` as playing one out.
    """

    def __init__(self, view: View, work: int, rivalry: float = 0, lot: int = 0, within: float = inf) -> None:
        self._policy, self._sight, self._rivalry = policy.trained(), sight_of(view), rivalry
        now, moves = self._sight.now, distinct(self._sight.now)
        self._standing_for = {each: standing_for(moves, number_of(each)) for each in view.legal}
        top = policy.best(self._policy, now, moves)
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
        self._work = max(work if len(self.moves) > 1 else 0, LEAST_WORK)
        self._length, self._played = int(now.bids_due + now.left * now.players - now.played), 0
        self._outcomes = {move: np.empty((0, outcomes.MEASURES)) for move in self.moves}
        self._evidence, self._lot = evidence_of(view), lot
        listed = self._every_deal()
        self._listed = listed is not None
        self._deals: Deals = listed[0] if listed else np.zeros((0, deals.HOLDERS), np.int64)
        self._weights: Figures = listed[1] if listed else np.ones(MOST_DEALS)
        if self.solved:
            self._solve()

    def alike(self, command: Command) -> Command:
        """The one of `moves` that stands for this legal command."""
        return next(move for move in self.moves if number_of(move) == self._standing_for[command])

    def play(self, moves: list[Command], most: int = MOST_DEALS) -> bool:
        """Tries moves that have been tried equally often on up to `most` more deals. False if none was left."""
        done, spent = len(self._outcomes[moves[0]]), self._played + int(self._evidence.appraisals)
        each = self._length * len(moves) + self._cost_of_a_deal()
        more = max(min(most, (self._work - spent) // each, MOST_DEALS - done), FEWEST_DEALS - done, 0)
        if not self._listed:
            self._draw(done + more)
        batch = self._deals[done : done + more]
        for move in moves if len(batch) else ():
            found = np.empty((len(batch), outcomes.MEASURES))
            outcomes.play_each(self._policy, self._sight, batch, number_of(move), self._rivalry, found)
            self._outcomes[move] = np.concatenate((self._outcomes[move], found))
        self._played += len(batch) * len(moves) * self._length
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
        errors = gaps - self._mean(gaps)
        # Where a few deals have most of the weight, their own deviations say too little.
        variance = max(((shares * errors) ** 2).sum(), (shares**2).sum() * (errors**2).mean())
        if self._listed:
            return sqrt(variance)
        # The deals of one walk are alike, so the walks may differ by more.
        by_walk = np.bincount(np.arange(len(gaps)) % WALKS, shares * errors)
        return sqrt(max(variance, (by_walk**2).sum() * WALKS / (WALKS - 1)))

    def _mean(self, figures: Figures) -> float:
        weights = self._weights[: len(figures)]
        return float((figures * weights).sum() / weights.sum())

    def _cost_of_a_deal(self) -> int:
        return 0 if self._listed else int(self._sight.unknowns * inference.STEPS_TO_THE_NEXT)

    def _every_deal(self) -> tuple[Deals, Figures] | None:
        """None if they are too many to weigh."""
        sight, now, work = self._sight, self._sight.now, self._work
        found = np.zeros((min(max(work // WORK_TO_LIST, FEWEST_DEALS), MOST_LISTED), deals.HOLDERS), np.int64)
        if not (count := deals.every_deal(sight, found)):
            return None
        weights = np.empty(count)
        inference.weigh(self._policy.normal, sight, self._evidence, found[:count], weights)
        weights[weights < NEGLIGIBLE * weights.max()] = 0
        if not now.bids_due and now.left <= SOLVED_TRICKS:
            likely = np.count_nonzero(weights)
            self.solved = bool(likely <= SOLVED_DEALS and likely * factorial(now.left) * now.players <= work)
        if not self.solved:
            weights = _thinned(weights, max(work // (self._length * len(self.moves)), FEWEST_DEALS))
        # They are listed in order, and a search may stop part of the way.
        kept = np.flatnonzero(weights)
        kept = kept[np.argsort(np.modf((kept + self._lot) * _GOLDEN_RATIO)[0], kind="stable")]
        return found[kept], weights[kept]

    def _draw(self, wanted: int) -> None:
        sight, drawn = self._sight, len(self._deals)
        if wanted <= drawn:
            return
        known = np.asarray(sight.start.hands).tobytes() + np.asarray(sight.moves).tobytes()
        lot = int.from_bytes(sha256(known + b"%d %d" % (self._lot, drawn)).digest()[:4])
        self._deals = np.pad(self._deals, ((0, wanted - drawn), (0, 0)))
        if not inference.sample(self._policy.normal, sight, self._evidence, self._deals, drawn, lot):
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
