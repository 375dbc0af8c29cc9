"""The `expert` bot: it plays its options out on the deals that fit what it has seen. Importing it loads numba."""

from math import inf

from raspisnoy_domain.log.commands import Bid, Command

from ..view.table import View
from .search import Search
from .stakes import cost_of_passing, has_usual_prices

WORK = 90_000
"""The moves that it plays out or weighs for one choice."""
RIVALRY = 1.0
"""It plays for its lead over the others."""
WORTH_A_THOUGHT = 12.0
"""It tries no move that the policy rates so many points below another, at prices like those of its training."""
OUT_OF_THE_RACE = 2.5
"""A move is dropped once it trails the best by so many standard errors."""
FIRST_DEALS = 64


def choose(view: View, work: int = WORK) -> Command:
    assert view.you is not None
    search = Search(view, work, RIVALRY, within=WORTH_A_THOUGHT if has_usual_prices(view) else inf)
    moves, batch, passing = search.moves, FIRST_DEALS, cost_of_passing(view, view.you)

    def worth(move: Command) -> float:
        return search.worth(move) - passing * _is_pass(move)

    def leader() -> Command:
        return max(moves, key=lambda move: (worth(move), search.ratings[move]))

    while len(moves) > 1 and search.play(moves, batch):
        best = leader()
        moves = [
            move for move in moves if worth(best) - worth(move) <= OUT_OF_THE_RACE * search.noise(best, move)
        ]
        batch *= 2
    return leader() if len(moves) > 1 else moves[0]


def _is_pass(move: Command) -> bool:
    return isinstance(move, Bid) and not move.tricks
