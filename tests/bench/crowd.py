"""The most tables at a human pace that one worker carries."""

import asyncio
import random
import resource
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import pairwise
from time import perf_counter

import click

from .client import Connection, Listener
from .figures import Figure, Lap, Reading, Unsound, latency, p99
from .processes import Server
from .stand import Stand
from .tables import Table, all_heard, confirm, connections, new_tables, play

THINKING_SECONDS = (2, 8)
MEAN_THINKING = sum(THINKING_SECONDS) / 2
SHARED_CONNECTIONS = 128
STAGES = 8
SLOW_SECONDS = 0.1
FIRST_STEP = 1.6


@dataclass
class Trial:
    tables: int
    lap: Lap
    memory: int
    whole: bool
    """False if it was cut short, as lost."""

    @property
    def passed(self) -> bool:
        return self.whole and p99(self.lap.latencies) < SLOW_SECONDS


class Crowd:
    """Tables on one service, each with one stream while it plays."""

    def __init__(self, service: Server) -> None:
        self.service = service
        self.tables: list[Table] = []

    async def trial(self, count: int, seconds: float) -> Trial:
        """Moves share their connections, as behind a proxy, and a wait for one counts as the service's."""
        await self._seat(count)
        tables, idle, slow = self.tables[:count], asyncio.Queue[Connection](), 0
        allowed = count * seconds / MEAN_THINKING / 100
        lost = asyncio.Event()

        async def at_a_human_pace(table: Table, chance: random.Random) -> None:
            nonlocal slow
            due = start + chance.uniform(0, MEAN_THINKING)
            while due < start + seconds and not lost.is_set():
                await asyncio.sleep(due - perf_counter())
                connection = await idle.get()
                if lost.is_set():
                    idle.put_nowait(connection)
                    return
                await connection.send(*table.next_requests(1))
                idle.put_nowait(connection)
                lap.latencies.append(perf_counter() - due)
                slow += lap.latencies[-1] >= SLOW_SECONDS
                if slow > 2 * allowed:
                    lost.set()
                due += chance.uniform(*THINKING_SECONDS)

        async with self._followed(tables), connections(self.service, SHARED_CONNECTIONS) as opened:
            for connection in opened:
                idle.put_nowait(connection)
            chances = [random.Random(f"{count} {number}") for number in range(count)]
            with self.service.lap(0) as lap:
                start = perf_counter() + count / 20_000  # once this process has started all its tasks
                await asyncio.gather(*map(at_a_human_pace, tables, chances))
                await all_heard(tables)
            memory = self.service.rss()
        lap.count = len(lap.latencies)
        self.service.moves += lap.count
        return Trial(count, lap, memory, not lost.is_set())

    async def _seat(self, count: int) -> None:
        while len(self.tables) < count:
            more = await new_tables(self.service, min(SHARED_CONNECTIONS, count - len(self.tables)))
            # Or all would end their rounds together.
            await play(self.service, more, 1 + len(self.tables) // SHARED_CONNECTIONS % STAGES)
            self.tables += more

    @asynccontextmanager
    async def _followed(self, tables: list[Table]) -> AsyncIterator[None]:
        async def follow(table: Table) -> None:
            table.listeners.append(listener := await Listener.to(self.service.port))
            listener.follow(table.id, table.tokens[0], table.seq - 1)
            await listener.hears(table.seq)

        try:
            for first in range(0, len(tables), SHARED_CONNECTIONS):
                await asyncio.gather(*map(follow, tables[first : first + SHARED_CONNECTIONS]))
            await asyncio.sleep(1)
            yield
        finally:
            for table in tables:
                while table.listeners:
                    table.listeners.pop().close()
        await self.service.quiet()


async def crowd(stand: Stand) -> list[Figure]:
    """It goes a step up after a trial that it passes, and else down. Each change of way halves the step."""
    sizes, trials = stand.sizes, []
    most = min(sizes.crowd, resource.getrlimit(resource.RLIMIT_NOFILE)[0] - 500)
    async with stand.service(cache_games=most, max_streams=most) as service:
        playing = Crowd(service)
        for _ in range(sizes.crowd_trials + 2 * (sizes.races - 1)):
            count = _next_count(trials, sizes.crowd // 4, most)
            trials.append(trial := await playing.trial(count, sizes.paced_seconds))
            click.echo(f"  {_told(trial)}", err=True)
        await confirm(service, playing.tables)
    if not (
        best := max((each for each in trials if each.passed), key=lambda each: each.tables, default=None)
    ):
        raise Unsound("no trial was passed: the machine is too busy")
    ours = Reading(
        "most tables with p99 under 100 ms", best.tables, "tables", [], latency("", [best.lap]).cpu_us
    )
    method = f"one stream a table, a move every 2 to 8 s at each; up to {most:,} are tried. {_told(best)}."
    return [Figure("crowd", ours, method=method)]


def _next_count(earlier: list[Trial], first: int, most: int) -> int:
    if not earlier:
        return min(first, most)
    turns = sum(before.passed != after.passed for before, after in pairwise(earlier))
    step = FIRST_STEP ** (0.5 ** min(turns, 3))
    return min(most, round(earlier[-1].tables * (step if earlier[-1].passed else 1 / step)))


def _told(trial: Trial) -> str:
    lap = trial.lap
    return (
        f"{trial.tables:,} tables, median {latency('', [lap]).value:.1f} ms, p99 {p99(lap.latencies) * 1000:.0f} ms, "
        f"{lap.cpu['server'] / lap.count * 1e6:.0f} µs of the worker's CPU a move, {trial.memory / 2**20:.0f} MiB"
    )
