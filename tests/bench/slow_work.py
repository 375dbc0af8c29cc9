"""What other people's slow work does to a lone table: to its moves, and to its wait for bots."""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from itertools import pairwise
from time import perf_counter

import msgspec

from raspisnoy_domain import decide, evolve, legal, new_game
from raspisnoy_projections.bots import choose
from raspisnoy_projections.view.table import view

from .client import Connection, Listener, request
from .database import Database
from .figures import Figure, Lap, Unsound, latency
from .processes import Server
from .stand import Stand
from .tables import PLAYERS, connections, new_tables

SEED = "against bots"
PAUSE_SECONDS = (0.005, 0.015)
"""Between the lone table's moves, so that each arrives in the middle of the other work."""
READS = {
    "audits": "/audit",
    "exports": "/export",
    "round replays": "/replay?round=10",
    "xlsx files": "/scores?format=xlsx",
    "whole feeds": "/events",
}


async def slow_work(stand: Stand) -> list[Figure]:
    stock, sizes = await stand.stock(), stand.sizes
    laps: dict[str, tuple[Lap, Lap]] = {}
    quiet, done = [], {}
    async with stand.cluster.scratch(stock.database) as database, stand.service(database) as service:
        games = [stock.tables[number % len(stock.tables)] for number in range(sizes.readers)]
        loads = {
            name: [request("GET", f"/v1/games/{game.id}{path}", game.tokens[0]) for game in games]
            for name, path in READS.items()
        }
        async with connections(service, 1) as (connection,):
            sheet = await connection.send(loads["xlsx files"][0])
        loads["sheet checks"] = [request("POST", "/v1/sheets/check", body=sheet)] * sizes.readers
        await lone_table(service, sizes.lone_moves)
        for name, requests in loads.items():
            quiet.append(await lone_table(service, sizes.lone_moves))
            async with _reading(service, requests) as load:
                laps[f"{sizes.readers} clients' {name}"] = await lone_table(service, sizes.lone_moves)
            done[name] = load.rate
        async with bots_playing(service, database, sizes.bot_games) as load:
            laps[f"{sizes.bot_games} games of bots"] = await lone_table(service, sizes.lone_moves)
        done["bots' moves"] = load.rate
    figures = [
        Figure(
            "slow",
            latency(f"{what}, beside {name}", [both[index]]),
            latency("quiet", [each[index] for each in quiet]),
            at_most=3,
        )
        for index, what in enumerate(("a lone median move", "the median wait for three bots"))
        for name, both in laps.items()
    ]
    rates = ", ".join(f"{rate:,.0f} {name}" for name, rate in done.items())
    figures[
        -1
    ].method = f"each client has its own address, and asks again at once. A second, meanwhile: {rates}."
    return figures


@asynccontextmanager
async def _reading(service: Server, requests: list[bytes]) -> AsyncIterator[Lap]:
    """From when every client has had a reply."""
    stop, load = False, Lap()

    async def keep_asking(connection: Connection, prepared: bytes) -> None:
        while not stop:
            await connection.send(prepared)
            load.count += not stop

    opened = [await Connection.to(service.port, f"127.0.1.{n}") for n, _ in enumerate(requests, 1)]
    try:
        await asyncio.gather(*map(Connection.send, opened, requests))
        start, asking = perf_counter(), asyncio.gather(*map(keep_asking, opened, requests))
        yield load
        stop, load.seconds = True, perf_counter() - start
        await asking
    finally:
        for connection in opened:
            connection.close()


@asynccontextmanager
async def bots_playing(
    service: Server, database: Database, games: int, level: str = "normal"
) -> AsyncIterator[Lap]:
    moves, load = "SELECT sum(move) FROM games WHERE 'player' <> ALL (seats)", Lap()
    terms = msgspec.json.encode({"seats": [{"bot": level}] * PLAYERS})
    async with connections(service, 1) as (connection,):
        for _ in range(games):
            await connection.send(request("POST", "/v1/games", body=terms), 201)
    async with asyncio.timeout(120):  # an expert may have to get ready
        while await database.value(moves) < games:  # noqa: ASYNC110 (no event tells of it)
            await asyncio.sleep(0.1)
    before, start = await database.value(moves), perf_counter()
    yield load
    load.count, load.seconds = await database.value(moves) - before, perf_counter() - start
    if not load.count:
        raise Unsound("the games of bots stood still")


async def lone_moves(service: Server, count: int) -> Lap:
    """At a table of people."""
    moves, chance = Lap(), random.Random(0)
    [table] = await new_tables(service, 1)
    async with connections(service, 1) as (connection,):
        for prepared in table.next_requests(count):
            await asyncio.sleep(chance.uniform(*PAUSE_SECONDS))
            sent = perf_counter()
            await connection.send(prepared)
            moves.latencies.append(perf_counter() - sent)
    return moves


async def lone_table(service: Server, count: int) -> tuple[Lap, Lap]:
    """`lone_moves`; then, at a table with bots, the time from a move to the person's next turn."""
    moves, waits, chance = await lone_moves(service, count), Lap(), random.Random(0)
    async with connections(service, 1) as (connection,):
        terms = {"seats": [{"name": "Аня"}, *[{"bot": "normal"}] * (PLAYERS - 1)], "practice_seed": SEED}
        created = await connection.send(request("POST", "/v1/games", body=msgspec.json.encode(terms)), 201)
        game = msgspec.json.decode(created)
        path, token, listener = (
            f"/v1/games/{game['id']}/commands",
            game["seat_tokens"][0],
            await Listener.to(service.port),
        )
        listener.follow(game["id"], token)
        for (seq, move, command), (next_seq, next_move, _) in pairwise(_against_bots()[: count // 2]):
            await listener.hears(seq)
            await asyncio.sleep(chance.uniform(*PAUSE_SECONDS))
            sent = perf_counter()
            await connection.send(request("POST", path, token, command))
            await listener.hears(next_seq)
            if next_move - move == PLAYERS:
                waits.latencies.append(listener.heard[next_seq] - sent)
        listener.close()
    return moves, waits


@cache
def _against_bots() -> list[tuple[int, int, bytes]]:
    """Each turn of seat 0: the newest event and move by then, and its command. The `normal` bot never varies."""
    game, turns = new_game(PLAYERS, SEED), []
    while game.turn is not None:
        if game.turn == 0:
            command = legal(game, 0)[0]
            turns.append((game.seq, game.move, msgspec.json.encode(command)))
        else:
            command = choose("normal", view(game, game.turn), game.round.tricks)
        for event in decide(game, game.turn, command):
            game = evolve(game, event)
    return turns
