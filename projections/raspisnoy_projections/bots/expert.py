"""The `expert` bot: it plays its options out on the deals that fit what it has seen. Importing it loads numba."""

from math import inf

from raspisnoy_domain.commands import Bid, Command

from ..view import View
from .search import Search
from .stakes import cost_of_passing, worth_of_a_point

WORK = 80_000
"""The moves that it plays out for one choice."""
RIVALRY = 1.0
"""It plays for its lead over the mean of the others."""
WORTH_A_THOUGHT = 6.0
"""It tries no move that the policy rates so many points below another."""
POLICY_ERROR = 1.5
"""The points by which the policy misjudges the gap between two moves."""
OUT_OF_THE_RACE = 2.5
"""A move is dropped once it trails the best by so many standard errors."""
FIRST_DEALS = 48


def choose(view: View, work: int = WORK) -> Command:
    """The policy's ratings count only at prices like those that it was trained on."""
    point, passing = worth_of_a_point(view), cost_of_passing(view)
    search = Search(view, work, RIVALRY, within=WORTH_A_THOUGHT if point else inf)
    moves, batch = search.moves, FIRST_DEALS

    def gain(move: Command, over: Command) -> float:
        """What the playouts and the policy say, each by how sure it is."""
        found = search.worth(move) - search.worth(over)
        if point and (noise := search.noise(move, over)):
            rated = point * (search.ratings[move] - search.ratings[over])
            found += (rated - found) / (1 + (point * POLICY_ERROR / noise) ** 2)
        return found - passing * (_is_pass(move) - _is_pass(over))

    def leader() -> Command:
        favourite = max(moves, key=search.ratings.__getitem__)
        return max(moves, key=lambda move: (gain(move, favourite), search.ratings[move]))

    while len(moves) > 1 and search.play(moves, batch):
        best = leader()
        moves = [move for move in moves if gain(best, move) <= OUT_OF_THE_RACE * search.noise(best, move)]
        batch *= 2
    return leader() if len(moves) > 1 else moves[0]


def _is_pass(move: Command) -> bool:
    return isinstance(move, Bid) and not move.tricks
