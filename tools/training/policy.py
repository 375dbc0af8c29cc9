"""Trains the policy from nothing and from a seed: by self-play, and then among `normal` bots.

python -m tools.training.policy projections/raspisnoy_projections/bots/kernel/policy.npz
"""

import random
import sys
from math import exp
from typing import Annotated, Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from raspisnoy_domain import Rules, ScheduleRow, new_game
from raspisnoy_domain.rules.joker import CALLS
from raspisnoy_domain.rules.options import RoundKind, most_cards
from raspisnoy_projections.bots.kernel.bits import Bits, count, has, lowest, without_lowest
from raspisnoy_projections.bots.kernel.compiling import IntRows, array, blank, compiled
from raspisnoy_projections.bots.kernel.deals import HOLDERS, Sight, draw, hand_out
from raspisnoy_projections.bots.kernel.features import FEATURES, GOALS
from raspisnoy_projections.bots.kernel.normal import load
from raspisnoy_projections.bots.kernel.policy import SCALE, Policy, best, choice, look, play_out, rate
from raspisnoy_projections.bots.kernel.reading import sight_of
from raspisnoy_projections.bots.kernel.table import Table, distinct, make, worth
from raspisnoy_projections.bots.kernel.vectors import UNITS
from raspisnoy_projections.bots.stakes import PLAIN_RULES
from raspisnoy_projections.view.table import view


class Course(NamedTuple):
    steps: int
    kinds: int
    """Each step has so many kinds of round, and `DEALS` deals of each."""
    rate: float
    """The size of the first step. It falls to nothing by the last."""
    alone: bool
    """Whether one seat learns, among `normal` bots, or every seat does."""
    seed: int = 0


SELF_PLAY = Course(steps=2500, kinds=16, rate=0.01, alone=False)
AMONG_BOTS = (
    Course(steps=1200, kinds=64, rate=0.003, alone=True),
    Course(steps=1800, kinds=80, rate=0.003, alone=True, seed=1),
)
DEALS = 12
DOUBT = 2.0
"""The seats misjudge by about so many points, so that they also meet what follows their second best moves."""
DECAY = 0.02
TABLE_SIZES = (2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 6)
KINDS: tuple[RoundKind, ...] = (
    ("simple",) * 9 + ("no_trump",) * 2 + ("blind",) * 2 + ("misere",) * 2 + ("golden",) * 2
)


class Lesson:
    """The direction in which each weight should move, and the room to find it."""

    inputs: Annotated[Any, array("f4", GOALS, FEATURES, UNITS)]
    outputs: Annotated[Any, array("f4", GOALS, UNITS)]
    of_move: Annotated[Any, array("f4", UNITS)]
    of_position: Annotated[Any, array("f4", UNITS)]
    surprises: Annotated[list[float], array("f8", 64)]
    """By move: how much more it brought than it was rated."""
    chances: Annotated[list[float], array("f8", 64)]
    learners: Bits
    """The seats that play by the networks. The others play as `normal` does."""
    table: Table
    trial: Table


@compiled
def _credit_notes(policy: Policy, lesson: Lesson) -> None:
    for index in range(policy.notes.size):
        row = lesson.inputs[policy.network, policy.notes.features[index]]
        for unit in range(UNITS):
            row[unit] += lesson.of_move[unit]


@compiled
def _set_chances(policy: Policy, table: Table, moves: Bits) -> None:
    """Leaves each move's chance in place of its rating."""
    top, total, rest = policy.ratings[best(policy, table, moves)], 0.0, moves
    while rest:
        move, rest = lowest(rest), without_lowest(rest)
        policy.ratings[move] = exp((policy.ratings[move] - top) / DOUBT)
        total += policy.ratings[move]
    while moves:
        move, moves = lowest(moves), without_lowest(moves)
        policy.ratings[move] /= total


@compiled
def _try_moves(policy: Policy, lesson: Lesson, moves: Bits) -> float:
    """Plays each move out on the same cards. Returns the mean surprise."""
    table, mean, rest = lesson.table, 0.0, moves
    _set_chances(policy, table, moves)
    while rest:
        move, rest = lowest(rest), without_lowest(rest)
        lesson.chances[move] = 0.95 * policy.ratings[move] + 0.05 / count(moves)
        lesson.surprises[move] = -rate(policy, table, move)
    while moves:
        move, moves = lowest(moves), without_lowest(moves)
        lesson.trial = table
        make(lesson.trial, move)
        play_out(policy, lesson.trial, lesson.learners)
        lesson.surprises[move] += worth(lesson.trial, table.turn, 1.0)
        mean += lesson.chances[move] * lesson.surprises[move]
    return mean


@compiled
def _learn(policy: Policy, lesson: Lesson, moves: Bits, mean: float) -> None:
    """The gradient of the squared errors in the differences between moves, each weighted by its chance."""
    look(policy, lesson.table)
    for unit in range(UNITS):
        lesson.of_position[unit] = 0
    while moves:
        move, moves = lowest(moves), without_lowest(moves)
        error = np.float32(lesson.chances[move] * (lesson.surprises[move] - mean))
        rate(policy, lesson.table, move)
        for unit in range(UNITS):
            active = error * np.float32(policy.hidden[unit] > 0)
            lesson.outputs[policy.network, unit] += active * policy.hidden[unit]
            lesson.of_move[unit] = active * policy.outputs[policy.network, unit]
            lesson.of_position[unit] += lesson.of_move[unit]
        _credit_notes(policy, lesson)
    look(policy, lesson.table)
    for unit in range(UNITS):
        lesson.of_move[unit] = lesson.of_position[unit]
    _credit_notes(policy, lesson)


@compiled
def _by_chance(lesson: Lesson, moves: Bits) -> int:
    lot = random.random() - lesson.chances[lowest(moves)]
    while lot > 0 and count(moves) > 1:
        moves = without_lowest(moves)
        lot -= lesson.chances[lowest(moves)]
    return lowest(moves)


@compiled
def _practise(policy: Policy, lesson: Lesson, sight: Sight, deals: IntRows, seed: int) -> None:
    random.seed(seed)
    for deal in range(len(deals)):
        draw(sight, deals, deal)
        lesson.table = sight.start
        hand_out(lesson.table, deals, deal)
        while lesson.table.left:
            moves = distinct(lesson.table)
            if count(moves) > 1 and has(lesson.learners, lesson.table.turn):
                _learn(policy, lesson, moves, _try_moves(policy, lesson, moves))
                make(lesson.table, _by_chance(lesson, moves))
            else:
                make(lesson.table, choice(policy, lesson.table, 0))


def _some_round(chance: random.Random) -> Sight:
    """A round before its deal: mostly of the classic game, at its prices for a simple round."""
    players, kind = chance.choice(TABLE_SIZES), chance.choice(KINDS)
    full = Rules().full_hand(players)
    cards = (
        full
        if chance.random() < (0.2 if kind == "simple" else 0.8)
        else chance.randint(1, most_cards(players))
    )
    rules = replace(PLAIN_RULES, schedule=(ScheduleRow(kind, cards),))
    if chance.random() < 0.2:
        rules = replace(
            rules,
            dealer_restriction_from=chance.choice((1, None)),
            trump_beats_led_joker=chance.random() < 0.5,
            joker_leads=tuple(chance.sample(CALLS, chance.randint(2, 5))),
            low_joker=chance.choice(("loses", "seven_of_spades")),
        )
    seen = view(new_game(players, chance.randbytes(32), rules), 0, shown=())
    assert seen.round
    passes = tuple(chance.choices((0, 2), (9, 1), k=players))
    return sight_of(replace(seen, round=replace(seen.round, passes=passes)))


class _Adam:
    """Moves one array of weights, each by its recent gradients over their usual size."""

    def __init__(self, weights: Any) -> None:
        self.weights = weights.astype(np.float32)
        self.mean, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)

    def step(self, gradient: Any, number: int, rate: float) -> Any:
        self.mean += 0.1 * (gradient - self.mean)
        self.square += max(0.005, 1 / (number + 1)) * (gradient * gradient - self.square)
        self.weights += rate * (self.mean / (np.sqrt(self.square) + 1) - DECAY * self.weights)
        gradient[...] = 0
        return np.rint(self.weights * SCALE)


def take(course: Course, policy: Policy, first_inputs: Any, first_outputs: Any) -> None:
    chance, lesson = random.Random(course.seed), blank(Lesson)
    inputs, outputs = _Adam(first_inputs), _Adam(first_outputs)
    rounds = [_some_round(chance) for _ in range(course.steps)]
    deals = np.zeros((DEALS, HOLDERS), np.int64)
    for step in range(course.steps):
        rate = course.rate * (1 - step / course.steps)
        policy.inputs = inputs.step(lesson.inputs, step, rate)
        policy.outputs = outputs.step(lesson.outputs, step, rate)
        for sight in chance.choices(rounds, k=course.kinds):
            lesson.learners = 1 << chance.randrange(sight.start.players) if course.alone else -1
            _practise(policy, lesson, sight, deals, chance.getrandbits(32))
    if not course.alone:
        policy.inputs[inputs.square == 0] = 0


def train() -> Policy:
    noise, policy = np.random.default_rng(0), blank(Policy)
    load(policy.normal)
    take(
        SELF_PLAY,
        policy,
        noise.normal(0, 0.05, (GOALS, FEATURES, UNITS)),
        noise.normal(0, 0.3, (GOALS, UNITS)),
    )
    for course in AMONG_BOTS:
        take(course, policy, policy.inputs / SCALE, policy.outputs / SCALE)
    return policy


if __name__ == "__main__":
    trained = train()
    np.savez_compressed(sys.argv[1], inputs=trained.inputs, outputs=trained.outputs)
