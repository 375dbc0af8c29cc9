"""Trains the policy from nothing and from a seed: by self-play, and then a copy of it to imitate `normal`.

python -m raspisnoy_projections.bots.kernel.train projections/raspisnoy_projections/bots/kernel/policy.npz
"""

import random
import sys
from math import log
from typing import Annotated, Any

import numpy as np
from msgspec.structs import replace

from raspisnoy_domain import Rules, ScheduleRow, new_game
from raspisnoy_domain.joker import CALLS
from raspisnoy_domain.rules import Kind, most_cards

from ...view import view
from ..examples import Example, examples
from ..stakes import PLAIN_RULES
from . import inference
from .bits import Bits, count, lowest, without_lowest
from .compiling import IntRows, array, blank, compiled
from .deals import HOLDERS, Sight, draw, hand_out
from .features import FEATURES, GOALS
from .policy import NETWORKS, SCALE, Policy, distinct, look, play_out, rate, set_chances, standing_for
from .reading import bits_of, number_of, sight_of
from .table import Table, make, worth
from .vectors import UNITS

STEPS = 2500
ROUNDS_A_STEP = (16, 12)
"""So many kinds of round, and of each so many deals."""
RATE = 0.01
"""The size of the first step. It falls to nothing by the last."""
DOUBT = 2.0
"""The seats misjudge by about so many points, so that they also meet what follows their second best moves."""
DECAY = 0.02
GAMES_WATCHED, IMITATION_STEPS, ROUNDS_WATCHED = 200, 400, 96
"""The games that are played to be imitated, the steps, and the rounds in each step."""
TABLE_SIZES = (2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 6)
KINDS: tuple[Kind, ...] = (
    ("simple",) * 9 + ("no_trump",) * 2 + ("blind",) * 2 + ("misere",) * 2 + ("golden",) * 2
)


class Lesson:
    """The direction in which each weight should move, and the room to find it."""

    inputs: Annotated[Any, array("f4", NETWORKS, FEATURES, UNITS)]
    outputs: Annotated[Any, array("f4", NETWORKS, UNITS)]
    of_move: Annotated[Any, array("f4", UNITS)]
    of_position: Annotated[Any, array("f4", UNITS)]
    surprises: Annotated[list[float], array("f8", 64)]
    """By move: how much more it brought than it was rated."""
    chances: Annotated[list[float], array("f8", 64)]
    table: Table
    trial: Table


@compiled
def _credit_notes(policy: Policy, lesson: Lesson) -> None:
    for index in range(policy.notes.size):
        row = lesson.inputs[policy.network, policy.notes.features[index]]
        for unit in range(UNITS):
            row[unit] += lesson.of_move[unit]


@compiled
def _try_moves(policy: Policy, lesson: Lesson, moves: Bits) -> float:
    """Plays each move out on the same cards. Returns the mean surprise."""
    table, mean, rest = lesson.table, 0.0, moves
    set_chances(policy, table, moves, DOUBT)
    while rest:
        move, rest = lowest(rest), without_lowest(rest)
        lesson.chances[move] = 0.95 * policy.ratings[move] + 0.05 / count(moves)
        lesson.surprises[move] = -rate(policy, table, move)
    while moves:
        move, moves = lowest(moves), without_lowest(moves)
        lesson.trial = table
        make(lesson.trial, move)
        play_out(policy, lesson.trial)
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
            if count(moves) > 1:
                _learn(policy, lesson, moves, _try_moves(policy, lesson, moves))
            make(lesson.table, _by_chance(lesson, moves))


@compiled
def _watch(policy: Policy, lesson: Lesson, sight: Sight) -> float:
    """Learns to expect the moves of a round whose hands are all known. Returns the logarithm of their chance."""
    lesson.table, total = sight.start, 0.0
    for index in range(sight.made):
        moves = rest = distinct(lesson.table)
        if count(moves) > 1:
            made = standing_for(moves, sight.moves[index])
            set_chances(policy, lesson.table, moves, inference.DOUBT)
            total += log(policy.ratings[made] + 1e-3)
            while rest:
                move, rest = lowest(rest), without_lowest(rest)
                lesson.chances[move], lesson.surprises[move] = 1.0, (move == made) - policy.ratings[move]
            _learn(policy, lesson, moves, 0.0)
        make(lesson.table, sight.moves[index])
    return total


def _in_full(example: Example) -> Sight:
    sight = sight_of(example.start)
    sight.start.hands[: len(example.hands)] = [bits_of(hand) for hand in example.hands]
    sight.made = len(example.moves)
    sight.moves[: sight.made] = [number_of(move) for move in example.moves]
    return sight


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


def train(steps: int = STEPS) -> Policy:
    chance, noise = random.Random(0), np.random.default_rng(0)
    policy, lesson = blank(Policy), blank(Lesson)
    policy.searchers = -1
    inputs = _Adam(noise.normal(0, 0.05, (GOALS, FEATURES, UNITS)))
    outputs = _Adam(noise.normal(0, 0.3, (GOALS, UNITS)))
    rounds = [_some_round(chance) for _ in range(min(steps, 3000))]
    deals = np.zeros((ROUNDS_A_STEP[1], HOLDERS), np.int64)
    for step in range(steps):
        rate = RATE * (1 - step / steps)
        policy.inputs[:GOALS] = inputs.step(lesson.inputs[:GOALS], step, rate)
        policy.outputs[:GOALS] = outputs.step(lesson.outputs[:GOALS], step, rate)
        for sight in chance.choices(rounds, k=ROUNDS_A_STEP[0]):
            _practise(policy, lesson, sight, deals, chance.getrandbits(32))
    policy.inputs[:GOALS][inputs.square == 0] = 0
    return policy


def imitate(policy: Policy, rounds: list[Sight], steps: int = IMITATION_STEPS) -> None:
    chance, lesson, policy.searchers = random.Random(0), blank(Lesson), 0
    inputs, outputs = _Adam(policy.inputs[:GOALS] / SCALE), _Adam(policy.outputs[:GOALS] / SCALE)
    for step in range(steps):
        rate = RATE * (1 - step / steps)
        policy.inputs[GOALS:] = inputs.step(lesson.inputs[GOALS:], step, rate)
        policy.outputs[GOALS:] = outputs.step(lesson.outputs[GOALS:], step, rate)
        for sight in chance.choices(rounds, k=ROUNDS_WATCHED):
            _watch(policy, lesson, sight)


if __name__ == "__main__":
    trained = train()
    imitate(trained, [_in_full(example) for example in examples(GAMES_WATCHED)])
    np.savez_compressed(sys.argv[1], inputs=trained.inputs, outputs=trained.outputs)
