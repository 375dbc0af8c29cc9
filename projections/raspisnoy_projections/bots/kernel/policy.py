"""The policy of the seat that searches: a small neural network for each goal.

Each has one hidden layer and rates a move in points. It counts in whole numbers, so that every processor agrees.
"""

from functools import cache
from importlib.resources import files
from typing import Annotated, Any

import numpy as np

from .bits import Bits, count, favourite, has, lowest, without_lowest
from .compiling import array, blank, compiled, compiled_apart
from .features import FEATURES, GOALS, Notes, note_move, note_position
from .normal import Normal, appraise, load
from .table import Table, distinct, make
from .vectors import UNITS, add, weigh_active

SCALE = 64
"""A weight of 1 is kept as this."""


class Policy:
    """The weights, and the room to work with them."""

    inputs: Annotated[Any, array("i2", GOALS, FEATURES, UNITS)]
    outputs: Annotated[Any, array("i2", GOALS, UNITS)]
    position: Annotated[Any, array("i2", UNITS)]
    hidden: Annotated[Any, array("i2", UNITS)]
    ratings: Annotated[list[float], array("f8", 64)]
    """By move."""
    notes: Notes
    network: int
    normal: Normal


@cache
def trained() -> Policy:
    policy = blank(Policy)
    with files(__package__).joinpath("policy.npz").open("rb") as file, np.load(file) as weights:
        policy.inputs, policy.outputs = weights["inputs"], weights["outputs"]
    load(policy.normal)
    return policy


@compiled
def look(policy: Policy, table: Table) -> None:
    policy.network = note_position(table, policy.notes)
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


@compiled_apart
def best(policy: Policy, table: Table, moves: Bits) -> int:
    """Also leaves the rating of each of the moves."""
    look(policy, table)
    rest = moves
    while rest:
        move, rest = lowest(rest), without_lowest(rest)
        policy.ratings[move] = rate(policy, table, move)
    return favourite(moves, policy.ratings)


@compiled
def choice(policy: Policy, table: Table, by_policy: Bits) -> int:
    """The seats `by_policy` play by the networks, and the others as `normal` does."""
    moves = distinct(table)
    if count(moves) == 1:
        return lowest(moves)
    if has(by_policy, table.turn):
        return best(policy, table, moves)
    return favourite(appraise(policy.normal, table, moves), policy.normal.merits)


@compiled_apart
def play_out(policy: Policy, table: Table, by_policy: Bits) -> None:
    while table.left:
        make(table, choice(policy, table, by_policy))
