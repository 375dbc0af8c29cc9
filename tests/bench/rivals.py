"""The floor and the two storage peers, each at the best of the settings tried in this run."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import product
from time import perf_counter

from . import peers
from .database import Database
from .figures import Lap, Unsound
from .processes import Server, free_port, metered, serving
from .stand import Stand, floor_tables, warm
from .tables import play

STORING_SECONDS = 30
STORED_MATCHES = """SELECT count(*) FROM "Games" WHERE id = ANY($1) AND (state->>'_stateID')::int = $2"""


async def best_floor_pool(stand: Stand) -> int:
    games = stand.sizes.games
    async with AsyncExitStack() as stack:
        floors = {pool: await stack.enter_async_context(stand.floor(pool)) for pool in stand.sizes.pool_sizes}
        totals = dict.fromkeys(floors, Lap())
        for floor in floors.values():
            await warm(floor, floor_tables(games))
        for _, pool in product(range(stand.sizes.samples), floors):
            totals[pool] += await play(floors[pool], floor_tables(games), 30)
    return max(totals, key=lambda pool: totals[pool].rate)


@dataclass
class Library:
    stand: Stand
    peer: peers.Peer
    database: Database
    threads: int
    db_functions: bool

    def __str__(self) -> str:
        return f"eventsourcing, {self.threads} thread(s), db functions {'on' if self.db_functions else 'off'}"

    async def laps(self, turns: int, moves: int = 16) -> AsyncIterator[Lap]:
        games = self.stand.sizes.games
        options = {"threads": self.threads, "db_functions": self.db_functions, "games": games}
        await self.peer.ask(open=options | {"database": self.database.parameters})
        await self.peer.ask(play=2)
        parties = {"server": self.peer.process, "postgres": self.stand.cluster.process, "client": None}
        for _ in range(turns):
            with metered(games * moves, **parties) as lap:
                await self.peer.ask(play=moves)
            yield lap
        if (stored := await self.peer.ask(close=True)) != (saved := games * (2 + turns * moves)):
            raise Unsound(f"eventsourcing stored {stored} moves of {saved}")


@asynccontextmanager
async def eventsourcing(stand: Stand) -> AsyncIterator[Library]:
    python = await peers.in_venv("python")
    async with stand.cluster.scratch() as database, peers.started(python, "event_sourcing.py") as peer:
        settings = product(stand.sizes.thread_counts, (False, True))
        candidates = [Library(stand, peer, database, *setting) for setting in settings]
        rates = [max([lap.rate async for lap in candidate.laps(2, moves=6)]) for candidate in candidates]
        yield candidates[rates.index(max(rates))]


@dataclass
class Boardgame:
    stand: Stand
    server: Server
    client: peers.Peer
    database: Database
    pool: int

    async def lap(self, moves: int) -> Lap:
        """The first moves of new matches."""
        games = self.stand.sizes.games
        matches = await self.client.ask(open={"port": self.server.port, "games": games})
        await self.server.quiet()
        with self.server.lap(games * moves, client=self.client.process) as lap:
            await self.client.ask(play=moves)
        give_up = perf_counter() + STORING_SECONDS
        while (stored := await self.database.value(STORED_MATCHES, matches, moves)) < games:
            if perf_counter() > give_up:
                raise Unsound(f"boardgame.io stored the last move of {stored} matches of {games}")
            await asyncio.sleep(0.1)
        await self.client.ask(close=True)
        await self.server.quiet()  # it stores each departure, which must not fall in another side's lap
        return lap


@asynccontextmanager
async def boardgame(stand: Stand) -> AsyncIterator[Boardgame]:
    node = await peers.node()

    def server(database: Database, pool: int) -> AbstractAsyncContextManager[Server]:
        port = free_port()
        options = {"BOARDGAME": json.dumps({"port": port, "pool": pool, "database": database.parameters})}
        command, log = [node, peers.HERE / "boardgame_server.js"], stand.log("boardgame")
        return serving(command, port, "/games", log, peers.NODE_SETTINGS | options, stand.cluster.process)

    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(stand.cluster.scratch())
        pools = stand.sizes.boardgame_pools
        servers = {pool: await stack.enter_async_context(server(database, pool)) for pool in pools}
        client = await stack.enter_async_context(peers.started(node, "boardgame_client.js"))
        candidates = [Boardgame(stand, up, client, database, pool) for pool, up in servers.items()]
        # The trial also warms Node's compiler.
        rates = [(await candidate.lap(stand.sizes.peer_moves // 3)).rate for candidate in candidates]
        yield candidates[rates.index(max(rates))]
