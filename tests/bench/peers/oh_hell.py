"""Random playouts of OpenSpiel's Oh Hell: 4 players, 36 cards, 8 tricks."""

import json
import random
import sys
from time import perf_counter

import pyspiel

GAME = pyspiel.load_game(
    "oh_hell", {"players": 4, "num_suits": 4, "num_cards_per_suit": 9, "num_tricks_fixed": 8}
)


def playout(choice):
    # The deal is uniform, so `legal_actions` serves for it too, and is faster than `chance_outcomes`.
    state = GAME.new_initial_state()
    while not state.is_terminal():
        state.apply_action(choice(state.legal_actions()))
    return state


def playouts(seconds, choice):
    games, start = 0, perf_counter()
    while perf_counter() - start < seconds:
        state = playout(choice)
        games += 1
    seconds = perf_counter() - start
    history = state.full_history()  # every playout is as long as any other
    moves = sum(action.player >= 0 for action in history)
    return {"seconds": seconds, "moves": games * moves, "actions": games * len(history)}


if __name__ == "__main__":
    chance = random.Random(0)
    for line in sys.stdin:
        print(json.dumps(playouts(json.loads(line)["seconds"], chance.choice)), flush=True)
