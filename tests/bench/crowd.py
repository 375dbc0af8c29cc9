"""Many tables at a human pace, on one worker."""

import asyncio
import random
from time import perf_counter

from .client import Connection
from .figures import Figure, latency, p99
from .stand import Stand
from .tables import Table, all_heard, confirm, connections, listening, new_tables, play

THINKING_SECONDS = (2, 8)
SHARED_CONNECTIONS = 128
STAGES = 8


async def crowd(stand: Stand) -> list[Figure]:
    """Moves share their connections, as behind a proxy, and a wait for one counts as the service's."""
    count, seconds = stand.sizes.crowd, 2 * stand.sizes.paced_seconds
    idle: asyncio.Queue[Connection] = asyncio.Queue()

    async def at_a_human_pace(table: Table, chance: random.Random) -> None:
        due = start + chance.uniform(0, sum(THINKING_SECONDS) / 2)
        while due < start + seconds:
            await asyncio.sleep(due - perf_counter())
            connection = await idle.get()
            await connection.send(*table.next_requests(1))
            idle.put_nowait(connection)
            lap.latencies.append(perf_counter() - due)
            due += chance.uniform(*THINKING_SECONDS)

    async with stand.service() as service:
        tables = await new_tables(service, count)
        for number, first in enumerate(
            range(0, count, SHARED_CONNECTIONS)
        ):  # or all would end rounds together
            await play(service, tables[first : first + SHARED_CONNECTIONS], 1 + number % STAGES)
        async with listening(service, tables, seats=1), connections(service, SHARED_CONNECTIONS) as opened:
            for connection in opened:
                idle.put_nowait(connection)
            chances = [random.Random(number) for number in range(count)]
            with service.lap(0) as lap:
                start = perf_counter()
                await asyncio.gather(*map(at_a_human_pace, tables, chances))
                await all_heard(tables)
            memory = service.rss()
        await confirm(service, tables)
    lap.count = len(lap.latencies)
    method = (
        f"one stream a table, a move every 2 to 8 s at each: {lap.rate:,.0f} moves/s for {lap.seconds:.0f} s; "
        f"median {latency('', [lap]).value:.1f} ms; the worker holds {memory / 2**20:.0f} MiB."
    )
    return [
        Figure(
            "crowd", latency(f"p99 of a move, {count:,} tables at a human pace", [lap], p99), method=method
        )
    ]
