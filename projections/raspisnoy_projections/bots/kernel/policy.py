"""How every seat plays in a playout: by a small neural network for each goal, which rates each move in points.

The seat that searches plays by networks that self-play trained, and the others by ones that imitate `normal`.
Each has one hidden layer, and counts in whole numbers so that every processor gives the same answer.
"""

from functools import cache
from importlib.resources import files
from math import exp
from typing import Annotated, Any

import numpy as np

from .bits import (
    DECK,
    Bits,
    above,
    below,
    card_of,
    count,
    has,
    highest,
    lowest,
    of_suit,
    suit_of,
    without_lowest,
)
from .compiling import array, blank, compiled
from .features import FEATURES, GOALS, Notes, note_move, note_position
from .table import Table, legal, make
from .vectors import UNITS, add, weigh_active

NETWORKS = 2 * GOALS
SCALE = 64
"""A weight of 1 is kept as this."""


class Policy:
    """The weights, and the room to work with them."""

    inputs: Annotated[Any, array("i2", NETWORKS, FEATURES, UNITS)]
    outputs: Annotated[Any, array("i2", NETWORKS, UNITS)]
    position: Annotated[Any, array("i2", UNITS)]
    hidden: Annotated[Any, array("i2", UNITS)]
    ratings: Annotated[list[float], array("f8", 64)]
    """By move."""
    notes: Notes
    network: int
    searchers: Bits
    """The seats that play by the networks of self-play."""


@cache
def trained() -> Policy:
    policy = blank(Policy)
    with files(__package__).joinpath("policy.npz").open("rb") as file, np.load(file) as weights:
        policy.inputs, policy.outputs = weights["inputs"], weights["outputs"]
    return policy


@compiled
def distinct(table: Table) -> Bits:
    """The legal moves, but of cards that differ in nothing, such as a queen and its king, only the lowest."""
    moves = legal(table)
    if table.bids_due:
        return moves
    between = table.unplayed & ~moves | (1 << card_of(table.winning_move) if table.played else 0)
    cards = moves & DECK
    while cards:
        card, cards = lowest(cards), without_lowest(cards)
        higher = of_suit(cards, suit_of(card))
        if higher and not above(below(between, lowest(higher)), card):
            moves ^= 1 << lowest(higher)
    return moves


@compiled
def standing_for(moves: Bits, move: int) -> int:
    """The one of the `distinct` moves that is as good as this legal one."""
    return highest(below(moves, move + 1))


@compiled
def look(policy: Policy, table: Table) -> None:
    policy.network = note_position(table, policy.notes) + (0 if has(policy.searchers, table.turn) else GOALS)
    inputs, features = policy.inputs[policy.network], policy.notes.features
    add(policy.position, inputs[features[0]], inputs[features[1]])
    for index in range(2, policy.notes.size):
        add(policy.position, policy.position, inputs[features[index]])


@compiled
def rate(policy: Policy, table: Table, move: int) -> float:
    """One move from the position last looked at. Only the differences between ratings mean anything."""
    note_move(table, policy.notes, move)
    inputs, features = policy.inputs[policy.network], policy.notes.features
    add(policy.hidden, policy.position, inputs[features[0]])
    for index in range(1, policy.notes.size):
        add(policy.hidden, policy.hidden, inputs[features[index]])
    return float(weigh_active(policy.hidden, policy.outputs[policy.network])) / SCALE**2


@compiled
def best(policy: Policy, table: Table, moves: Bits) -> int:
    """Also leaves the rating of each of the moves."""
    look(policy, table)
    choice = lowest(moves)
    while moves:
        move, moves = lowest(moves), without_lowest(moves)
        policy.ratings[move] = rate(policy, table, move)
        if policy.ratings[move] > policy.ratings[choice]:
            choice = move
    return choice


@compiled
def set_chances(policy: Policy, table: Table, moves: Bits, doubt: float) -> None:
    """Leaves each move's chance in place of its rating, for a player who misjudges by about `doubt` points."""
    top, total, rest = policy.ratings[best(policy, table, moves)], 0.0, moves
    while rest:
        move, rest = lowest(rest), without_lowest(rest)
        policy.ratings[move] = exp((policy.ratings[move] - top) / doubt)
        total += policy.ratings[move]
    while moves:
        move, moves = lowest(moves), without_lowest(moves)
        policy.ratings[move] /= total


@compiled
def play_out(policy: Policy, table: Table) -> None:
    while table.left:
        moves = distinct(table)
        make(table, lowest(moves) if count(moves) == 1 else best(policy, table, moves))
