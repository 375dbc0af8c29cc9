"""How likely each deal is, given the moves that the others chose."""

from random import random, seed

from .bits import count
from .compiling import FloatRows, Floats, IntRows, compiled
from .deals import Sight, draw, hand_out
from .policy import Policy, distinct, set_chances, standing_for
from .table import make

DOUBT = 1.5
"""The others are taken to misjudge a move by about so many points."""
WHIM = 0.04
"""And to make this share of their moves at random, so that no move rules a deal out."""
LIGHT = 0.3
"""A deal with less than this share of the usual weight must draw lots to stay."""
COST_OF_A_DRAW, COST_OF_A_CHOICE = 4, 2
"""In moves played out."""


@compiled
def _deal_again(sight: Sight, deals: IntRows, deal: int) -> None:
    sight.trial = sight.start
    hand_out(sight.trial, deals, deal)


@compiled
def _follow(policy: Policy, sight: Sight, index: int) -> float:
    """Makes the round's next move on the trial table. Returns the chance that its seat would have chosen it."""
    table, move, chance = sight.trial, sight.moves[index], 1.0
    moves = 0 if table.turn == sight.seat else distinct(table)
    if count(moves) > 1:
        set_chances(policy, table, moves, DOUBT)
        chance = (1 - WHIM) * policy.ratings[standing_for(moves, move)] + WHIM / count(moves)
    make(table, move)
    return chance


@compiled
def weigh(policy: Policy, sight: Sight, deals: IntRows, weights: Floats) -> None:
    for deal in range(len(deals)):
        _deal_again(sight, deals, deal)
        weights[deal] = 1.0
        for index in range(sight.made):
            weights[deal] *= _follow(policy, sight, index)


@compiled
def sample(
    policy: Policy, sight: Sight, deals: IntRows, weights: Floats, sums: FloatRows, work: int, lot: int
) -> int:
    """Draws likely deals until the rows are full or the work is spent, and counts them.

    Most deals explain the first few moves badly, and following them to the end would take most of the work. So a
    light one is dropped early, or by lot stays with the weight of those dropped, which biases nothing. `sums` has
    a row of zeros for each move made, for the weights met there and their squares.
    """
    seed(lot)
    found = 0
    while found < len(deals) and work > 0:
        weight, work = draw(sight, deals, found), work - COST_OF_A_DRAW
        _deal_again(sight, deals, found)
        for index in range(sight.made):
            if not weight:
                break
            chance = _follow(policy, sight, index)
            weight, work = weight * chance, work - (COST_OF_A_CHOICE if chance < 1 else 0)
            least = LIGHT * sums[index, 1] / sums[index, 0] if found else 0.0
            sums[index, 0] += weight
            sums[index, 1] += weight * weight
            if weight < least:
                weight = least if random() * least < weight else 0.0
        weights[found] = weight
        found += weight > 0
    return found
