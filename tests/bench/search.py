"""The expert's search: its kernel beside OpenSpiel, a review, and a lone table beside tables of experts."""

from functools import reduce
from statistics import median
from time import perf_counter, process_time

from raspisnoy_domain import Event, Rules, ScheduleRow, decide, evolve, fold, new_game, opening
from raspisnoy_domain.log.events import RoundScored
from raspisnoy_domain.rules.shuffle import practice_secret
from raspisnoy_projections.bots import choose
from raspisnoy_projections.review import review
from raspisnoy_projections.view.table import view
from tests.playouts import linked

from . import peers
from .figures import Figure, Lap, Reading, latency, rate
from .slow_work import bots_playing, lone_table
from .stand import Stand
from .tables import PLAYERS

CARDS = 8
"""As in the peer's game."""
TABLES = 20
BATCH = 2000


async def kernel(stand: Stand) -> list[Figure]:
    seconds, ours, theirs = stand.sizes.playout_seconds, [], []
    async with peers.started(await peers.in_venv("python"), "oh_hell.py") as peer:
        for _ in range(stand.sizes.samples * 2 + 1):
            reply = await peer.ask(seconds=seconds)
            theirs.append(Lap(reply["moves"], reply["seconds"]))
            ours.append(_random_rounds(seconds))
    return [
        Figure(
            "kernel",
            rate("random playouts in the search's kernel", ours),
            rate("OpenSpiel's oh_hell from Python", theirs),
            at_least=5,
            method=f"{CARDS} cards for {PLAYERS} players. Both sides deal on the clock, and count bids and cards.",
        )
    ]


def _random_rounds(seconds: float) -> Lap:
    # Not at the top: the other rows need no compiler.
    import numpy as np

    from raspisnoy_projections.bots.kernel import deals, outcomes
    from raspisnoy_projections.bots.kernel.reading import sight_of

    game = new_game(PLAYERS, "kernel", Rules(schedule=(ScheduleRow("simple", CARDS),)))
    sight = sight_of(view(game, game.turn, shown=()))
    hands = np.zeros((BATCH, deals.HOLDERS), np.int64)
    rounds, start = 0, perf_counter()
    while perf_counter() - start < seconds:
        deals.draw_many(sight, hands, rounds)
        outcomes.play_at_random(sight, hands, rounds + 1)
        rounds += BATCH
    return Lap(rounds * PLAYERS * (CARDS + 1), perf_counter() - start)


def game_of_bots(level: str, seed: str) -> list[Event]:
    """The log of a classic game of four such bots, whom a review takes for people."""
    log = opening(PLAYERS, practice_secret(seed), Rules())
    game = fold(log, practice_secret(seed))
    while game.turn is not None:
        events = decide(game, game.turn, choose(level, view(game, game.turn), game.round.tricks))
        game, log = reduce(evolve, events, game), log + events
    return linked(log)


def rounds_of(log: list[Event]) -> list[int]:
    return [event.round for event in log if isinstance(event, RoundScored)]


async def whole_review(stand: Stand) -> list[Figure]:
    log, seconds = game_of_bots("normal", "review"), []
    rounds = rounds_of(log)[: 2 if stand.sizes.game_moves else None]
    review(log, 1)  # loads the kernel
    for _ in range(stand.sizes.samples):
        start = process_time()
        moves = [move for number in rounds for move in review(log, number).moves]
        seconds.append(process_time() - start)
    ours = Reading("CPU for a whole game's review", median(seconds), "s", seconds)
    flagged = sum(move.verdict != "good" for move in moves)
    return [Figure("review", ours, at_most=5, method=f"{flagged} of {len(moves)} choices were flagged.")]


async def experts(stand: Stand) -> list[Figure]:
    stock, moves = await stand.stock(), stand.sizes.lone_moves
    async with stand.cluster.scratch(stock.database) as database, stand.service(database) as service:
        await lone_table(service, moves)
        quiet, _ = await lone_table(service, moves)
        async with bots_playing(service, database, TABLES, "expert") as load:
            beside, _ = await lone_table(service, moves)
    return [
        Figure(
            "experts",
            latency(f"a lone median move, beside {TABLES} tables of experts", [beside]),
            latency("quiet", [quiet]),
            at_most=3,
            method=f"the experts made {load.rate:,.0f} moves a second meanwhile.",
        )
    ]
