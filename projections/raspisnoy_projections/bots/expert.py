"""The `expert` bot: it plays its options out on the deals that fit what it has seen. Importing it loads numba."""

from raspisnoy_domain.commands import Bid, Command

from ..view import View
from .search import FEWEST_DEALS, Search
from .stakes import cost_of_passing

WORK = 14_000
"""The moves that it plays out for one choice."""
RIVALRY = 1.0
"""It plays for its lead over the mean of the others."""
OUT_OF_THE_RACE = 2.5
"""An option is dropped once it trails the best by so many standard errors."""
TRUST_IN_INSTINCT = 0.7
"""An option must beat the policy's own choice by so many standard errors."""


def choose(view: View, work: int = WORK) -> Command:
    search = Search(view, work, RIVALRY)
    moves, batch, passing = search.moves, FEWEST_DEALS, cost_of_passing(view)

    def merit(move: Command) -> float:
        return search.worth(move) - (passing if isinstance(move, Bid) and not move.tricks else 0)

    while len(moves) > 1 and search.play(moves, batch):
        merits = {move: merit(move) for move in moves}
        best = max(moves, key=merits.__getitem__)
        moves = [
            move
            for move in moves
            if merits[best] - merits[move] <= OUT_OF_THE_RACE * search.noise(best, move)
        ]
        batch *= 2
    if len(moves) == 1:
        return moves[0]
    best, instinct = max(moves, key=merit), search.instinct
    if instinct in moves and merit(best) - merit(instinct) <= TRUST_IN_INSTINCT * search.noise(
        best, instinct
    ):
        return instinct
    return best
