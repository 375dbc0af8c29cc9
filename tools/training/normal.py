"""Fits the `normal` bot's weights by self-play, from nothing and from a seed.

python -m tools.training.normal > fitted.json
"""

import json
import random
from functools import reduce
from typing import get_args

from msgspec.structs import replace

from raspisnoy_domain import Bid, Command, DeclareJoker, Game, PlayCard, Rules, decide, evolve, new_game
from raspisnoy_domain.rules.cards import JOKER, SUITS, rank_of, suit_of
from raspisnoy_domain.state.game import Round
from raspisnoy_projections.bots.normal import appraise, goal_of, play_of
from raspisnoy_projections.bots.outlook import logistic, misses, steepness
from raspisnoy_projections.bots.position import Feature, Position, features_of
from raspisnoy_projections.bots.weights import Goal, Subject, Weights, Worths
from raspisnoy_projections.view.table import view

GAMES = 700
TABLE_SIZES = (4, 3, 4, 5, 4, 6)
EXPLORATION = 0.05
"""How often a seat tries one of its next best moves, so that those are valued too."""
HINDSIGHT = 0.6
"""A move learns this share from what came later, and the rest from the seat's next estimate: TD(λ)."""
RATE = 0.05
"""The size of a step in the first game. It falls to nothing by the last."""


class Learner:
    """It leaves alone the weights that it starts with."""

    def __init__(self, weights: Weights) -> None:
        self.weights, self.rate = weights, RATE
        self._settled = {subject: set(table.weights) for subject, table in weights.items()}
        self._squares: dict[Subject, dict[Feature, float]] = {subject: {} for subject in self.weights}

    def correct(self, subject: Subject, features: list[Feature], error: complex) -> None:
        """One step of AdaGrad: a feature moves less, the more it has been corrected."""
        weights, squares = self.weights[subject].weights, self._squares[subject]
        step, square = error * self.rate * (5 if subject == "trick" else 1), abs(error) ** 2
        for feature in features:
            if feature in self._settled[subject]:
                continue
            squares[feature] = total = squares.get(feature, 1.0) + square
            weights[feature] = weights.get(feature, 0j) + step * total**-0.5

    def review(self, moves: list[tuple[Position, Command]], round_: Round, seat: int) -> None:
        """Learn from one seat's moves in a finished round, the last move first."""
        bid, taken = round_.bids[seat] or 0, round_.taken[seat]
        over, under, total = float(taken > bid), float(taken < bid), float(taken)
        for position, command in reversed(moves):
            goal, left, won = goal_of(position), position.left, False
            if isinstance(command, PlayCard | DeclareJoker):
                won = round_.tricks[round_.cards - left - 1].winner == seat
                contest = position.contest(play_of(command, seat))
                if not isinstance(contest, bool):
                    self.correct("trick", contest, won - logistic(self.weights["trick"].of(contest).real))
            so_far = position.seat.taken + won
            need = bid - so_far if goal == "exact" else 0
            if not left or not 0 <= need <= left or not position.hand:
                continue
            features = _features(position, command, won, need)
            tricks = self.weights[goal].of(features)
            if goal == "exact":
                guess_over, guess_under = misses(tricks, need, left, steepness(left))
                self.correct(goal, features, complex(over - guess_over, guess_under - under))
                over, under = _blend(guess_over, over), _blend(guess_under, under)
            else:
                self.correct(goal, features, total - so_far - tricks.real)
                total = _blend(so_far + tricks.real, total)


def _blend(guess: float, later: float) -> float:
    return guess + HINDSIGHT * (later - guess)


def _features(position: Position, command: Command, won: bool, need: int) -> list[Feature]:
    """All that `normal` weighs for this move and this outcome of the trick."""
    holdings = {suit: position.holding(suit) for suit in SUITS}
    if isinstance(command, Bid):
        features = position.after_bid(command.tricks)
    else:
        assert isinstance(command, PlayCard | DeclareJoker)
        play = play_of(command, position.you)
        joker = JOKER in position.hand and play.card != JOKER
        features = position.after_trick(won, need, joker) + position.after_play(play, won, need)
        if suit := suit_of(play.card):
            holdings[suit] = position.holding(suit, rank_of(play.card))
    return features + [feature for holding in holdings.values() for feature in features_of(holding)]


def _play_round(game: Game, learner: Learner, chance: random.Random) -> Game:
    moves: list[list[tuple[Position, Command]]] = [[] for _ in game.seats]
    scored = game.rounds_scored
    while game.round and game.rounds_scored == scored:
        seat = game.round.turn
        # Without a last round, the view spares its score row, which no bot reads.
        position = Position(view(replace(game, last_round=None), seat), game.round.tricks)
        command = position.view.legal[0]
        if len(position.view.legal) > 1:
            ranked = sorted(appraise(position, learner.weights), key=lambda option: -option[0])
            _, command = chance.choice(ranked[:3]) if chance.random() < EXPLORATION else ranked[0]
        moves[seat].append((position, command))
        game = reduce(evolve, decide(game, seat, command), game)
    assert game.last_round
    for seat, own in enumerate(moves):
        learner.review(own, game.last_round.round, seat)
    return game


def blank() -> Weights:
    subjects: tuple[Subject, ...] = ("trick", *get_args(Goal))
    return {subject: Worths({}) for subject in subjects}


def dumps(weights: Weights) -> str:
    """A row for each feature, ending in the two parts of its weight in hundredths."""
    tables = []
    for subject, table in weights.items():
        rows = [
            [*feature, round(100 * pair.real), round(100 * pair.imag)]
            for feature, pair in table.weights.items()
        ]
        lines = sorted(json.dumps(row, separators=(",", ":")) for row in rows if any(row[-2:]))
        tables.append(f'"{subject}":[' + ",".join(lines) + "]")
    return "{" + ",\n".join(tables) + "}"


def fit(games: int = GAMES) -> Weights:
    """Two players come last, and set only the weights that no larger table has met."""
    return practise(practise(blank(), games, TABLE_SIZES), games // 3, (2,))


def practise(weights: Weights, games: int, table_sizes: tuple[int, ...]) -> Weights:
    learner, chance = Learner(weights), random.Random(0)
    for number in range(games):
        learner.rate = RATE * (1 - number / games)
        players = table_sizes[number % len(table_sizes)]
        # Short games bring the special rounds with cards left undealt.
        short = chance.randint(1, Rules().full_hand(players)) if chance.random() < 0.3 else None
        rules = Rules(max_cards=short, trump_beats_led_joker=chance.random() < 0.2)
        game = new_game(players, f"fit {number}", rules)
        while not game.over:
            game = _play_round(game, learner, chance)
        for table in learner.weights.values():
            table.of_holding.cache_clear()
    return learner.weights


if __name__ == "__main__":
    print(dumps(fit()))
