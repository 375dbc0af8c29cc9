"""What each legal move is worth, over the deals that fit all that the seat on turn has seen.

Importing this loads the compiled kernel. Work is counted in moves played out, never in time.
"""

from math import factorial, inf

import numpy as np

from raspisnoy_domain.log.commands import Command

from ..view.table import View
from .kernel import outcomes, policy
from .kernel.compiling import blank
from .kernel.outcomes import SOLVED_DEALS, SOLVED_TRICKS, TAKEN, WORTH
from .kernel.reading import number_of, sight_of
from .kernel.table import distinct, standing_for
from .likely_deals import Figures, LikelyDeals

MOST_DEALS = 4096
FEWEST_DEALS = 32
MOST_LISTED, WORK_TO_LIST = 2000, 8
"""So many possible deals are listed rather than drawn, given so much work for each."""
LEAST_WORK = 500


class Search:
    """Every move is tried on the same deals, so the differences between moves are surer than their worths.

    A round's worth is the seat's points, less `rivalry` times the mean of the others', in which those who may win
    the game count most. Weighing a move of the others' is as much `work` as playing one out.
    """

    def __init__(self, view: View, work: int, rivalry: float = 0, lot: int = 0, within: float = inf) -> None:
        self._policy, self._sight, self._rivalry = policy.trained(), sight_of(view), rivalry
        now, moves = self._sight.now, distinct(self._sight.now)
        self._numbers = {each: number_of(each) for each in view.legal}
        commands = {number: each for each, number in self._numbers.items()}
        self._alike = {each: commands[standing_for(moves, number)] for each, number in self._numbers.items()}
        top = policy.best(self._policy, now, moves)
        ratings = np.subtract(self._policy.ratings, self._policy.ratings[top]).tolist()
        self.ratings = {
            each: ratings[move]
            for each, move in self._numbers.items()
            if self._alike[each] is each and ratings[move] >= -within
        }
        """The policy's own opinion, in a simple round's points below its favourite."""
        self.moves = list(self.ratings)
        """The legal moves rated `within` so many points, but only one of those that differ in nothing."""
        self._work = max(work if len(self.moves) > 1 else 0, LEAST_WORK)
        self._length, self._played = int(now.bids_due + now.left * now.players - now.played), 0
        self._outcomes = {move: np.empty((0, outcomes.MEASURES)) for move in self.moves}
        most_listed = min(max(self._work // WORK_TO_LIST, FEWEST_DEALS), MOST_LISTED)
        self._deals = LikelyDeals(self._sight, most_listed, lot)
        self.solved = self._can_be_solved()
        """Whether every possible deal was tried, and the seat's own later moves too."""
        if self.solved:
            self._deals.shuffle()
            self._solve()
        elif self._deals.listed:
            self._deals.thin(max(self._work // (self._length * len(self.moves)), FEWEST_DEALS))
            self._deals.shuffle()

    def alike(self, command: Command) -> Command:
        """The one of `moves` that stands for this legal command."""
        return self._alike[command]

    def play(self, moves: list[Command], most: int = MOST_DEALS) -> bool:
        """Tries moves that have been tried equally often on up to `most` more deals. False if none was left."""
        done, spent = len(self._outcomes[moves[0]]), self._played + self._deals.work_done
        each = self._length * len(moves) + self._deals.work_for_another
        more = max(min(most, (self._work - spent) // each, MOST_DEALS - done), FEWEST_DEALS - done, 0)
        batch = self._deals.first(done + more)[done:]
        for move in moves if len(batch) else ():
            found = np.empty((len(batch), outcomes.MEASURES))
            outcomes.play_each(self._policy, self._sight, batch, self._numbers[move], self._rivalry, found)
            self._outcomes[move] = np.concatenate((self._outcomes[move], found))
        self._played += len(batch) * len(moves) * self._length
        return len(batch) > 0

    def worth(self, move: Command) -> float:
        return self._deals.mean(self._outcomes[move][:, WORTH])

    def tricks(self, move: Command) -> Figures:
        """By the number of tricks, the chance that the seat ends the round with so many."""
        taken = self._outcomes[move][:, TAKEN].astype(np.int64)
        weights = self._deals.weights[: len(taken)]
        return np.asarray(np.bincount(taken, weights, self._sight.now.cards + 1) / weights.sum())

    def noise(self, move: Command, other: Command) -> float:
        """The standard error of the difference in worth between two moves."""
        if self.solved:
            return 0
        return self._deals.standard_error(self._outcomes[move][:, WORTH] - self._outcomes[other][:, WORTH])

    def _can_be_solved(self) -> bool:
        now, likely = self._sight.now, np.count_nonzero(self._deals.weights)
        if now.bids_due or now.left > SOLVED_TRICKS:
            return False
        return bool(0 < likely <= SOLVED_DEALS and likely * factorial(now.left) * now.players <= self._work)

    def _solve(self) -> None:
        ending, rows, weights = blank(outcomes.Ending), self._deals.rows, self._deals.weights
        ending.rivalry, ending.order[: len(rows)] = self._rivalry, range(len(rows))
        for move in self.moves:
            ending.line[0] = self._numbers[move]
            outcomes.solve(self._policy, self._sight, ending, rows, weights, 0, len(rows), 1, 0)
            self._outcomes[move] = np.array(ending.outcomes[0][: len(rows)])
