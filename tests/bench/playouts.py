"""Random playouts on the domain alone, beside OpenSpiel's."""

import random
from time import perf_counter

from raspisnoy_domain import decide, evolve, legal, new_game

from . import peers
from .figures import Figure, Lap, rate
from .stand import Stand
from .tables import PLAYERS


async def playouts(stand: Stand) -> list[Figure]:
    seconds, chance = stand.sizes.playout_seconds, random.Random(0)
    ours, moves, actions = [], [], []
    async with peers.started(await peers.in_venv("python"), "oh_hell.py") as peer:
        for _ in range(stand.sizes.samples * 2 + 1):
            theirs = await peer.ask(seconds=seconds)
            moves.append(Lap(theirs["moves"], theirs["seconds"]))
            actions.append(Lap(theirs["actions"], theirs["seconds"]))
            ours.append(_whole_games(seconds, chance))
    domain = rate("random playouts on the domain", ours)
    dealing_too = rate("the same, counting each dealt card as well", actions, "actions/s")
    method = (
        "both sides deal on the clock. OpenSpiel deals by actions, so its speed can be counted in two ways."
    )
    return [
        Figure(
            "playouts",
            domain,
            rate("OpenSpiel's oh_hell, bids and cards", moves),
            at_least=0.29,
            method=method,
        ),
        Figure("playouts-strict", domain, dealing_too, at_least=1 / 8),
    ]


def _whole_games(seconds: float, chance: random.Random) -> Lap:
    moves, start = 0, perf_counter()
    while perf_counter() - start < seconds:
        game = new_game(PLAYERS, chance.randbytes(32))
        while (seat := game.turn) is not None:
            for event in decide(game, seat, chance.choice(legal(game, seat))):
                game = evolve(game, event)
        moves += game.move
    return Lap(moves, perf_counter() - start)
