"""Memory, as the growth of the service's RSS; and disk for a game."""

import asyncio
import socket
from bisect import bisect_left
from contextlib import ExitStack
from time import perf_counter

from raspisnoy_domain.log.events import RoundScored

from .client import HOST, request
from .figures import Figure, Reading, Unsound
from .processes import Server
from .stand import Stand
from .tables import PLAYERS, Table, confirm, connections, listening, new_tables, play, script

KIB = 1024
WARM_TABLES = 16
UNREAD_REPLIES = 30
FULL_ROUND = 10
"""The second round of nine cards, so that the last round, which a game keeps, is a full one too."""


async def stream(stand: Stand) -> list[Figure]:
    streams = stand.sizes.streams
    async with stand.service() as service:
        first, tables = await new_tables(service, WARM_TABLES), await new_tables(service, streams // PLAYERS)
        await _in_batches(stand, service, tables, 1)
        async with listening(service, first):
            await play(service, first, 4)
            before = service.rss()
            async with listening(service, tables):
                await _in_batches(stand, service, tables, 2)
                grown = service.rss() - before
    ours = Reading(f"memory for an open stream, over {streams}", grown / streams / KIB, "KiB")
    return [
        Figure(
            "stream", ours, at_most=50, method="four streams a game; the kernel's buffers are not counted."
        )
    ]


async def cached_game(stand: Stand) -> list[Figure]:
    games, seqs = stand.sizes.cached_games, script(0).seqs
    scored = next(
        event for event in script(0).log if type(event) is RoundScored and event.round == FULL_ROUND
    )
    moves = bisect_left(seqs, scored.seq) - 2
    async with stand.cluster.scratch() as database:
        async with stand.service(database, cache_games=games + stand.sizes.games) as service:
            first = await new_tables(service, stand.sizes.games)
            await play(service, first, moves)
            await confirm(service, first)
            before = service.rss()
            tables = await new_tables(service, games)
            await _in_batches(stand, service, tables, moves)
            played = (service.rss() - before) / games / KIB
        async with stand.service(database, cache_games=games + stand.sizes.games) as service:
            await confirm(service, first)
            before = service.rss()
            await confirm(service, tables)
            await _in_batches(stand, service, tables, 1)
            loaded = (service.rss() - before) / games / KIB
    ours = Reading(f"memory for a cached game, over {games}", max(played, loaded), "KiB")
    method = (
        f"in the last trick of round {FULL_ROUND}; the greater of {played:.1f} KiB in the process that played "
        f"it and {loaded:.1f} KiB in one that loaded it."
    )
    return [Figure("cached", ours, at_most=50, method=method)]


async def overfull(stand: Stand) -> list[Figure]:
    size = stand.sizes.cached_games * 2
    async with stand.service(cache_games=size) as service:
        sizes = []
        for _ in range(10):
            await _in_batches(stand, service, await new_tables(service, size), 20)
            sizes.append(service.rss() / KIB**2)
    ours = Reading(f"memory after ten times the cache's {size} games", sizes[-1], "MiB")
    return [Figure("overfull", ours, Reading("with the cache just full", sizes[0], "MiB"))]


async def unread(stand: Stand) -> list[Figure]:
    """Each client asks for a game's log again and again, and reads nothing."""
    stock, count = await stand.stock(), stand.sizes.cached_games
    asked = request("GET", f"/v1/games/{stock.tables[0].id}/events", stock.tables[0].tokens[0])
    async with stand.service(stock.database) as service, connections(service, 1) as (reader,):
        reply = await reader.send(asked)
        [worker] = service.workers
        before, open_files = service.rss(), worker.num_fds()
        with ExitStack() as stack:
            clients = [stack.enter_context(socket.socket()) for _ in range(count)]
            for client in clients:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * KIB)
                client.connect((HOST, service.port))
            await service.quiet()
            if (accepted := worker.num_fds() - open_files) < count:
                raise Unsound(f"the service accepted {accepted} clients of {count}")
            for client in clients:
                client.sendall(asked * UNREAD_REPLIES)
            peak, start = before, perf_counter()
            while worker.num_fds() - open_files > count / 2:
                await asyncio.sleep(0.5)
                peak = max(peak, service.rss())
            seconds = perf_counter() - start
    ours = Reading(
        f"memory for a client that never reads, over {count}", (peak - before) / count / KIB, "KiB"
    )
    method = f"each asked for {len(reply) * UNREAD_REPLIES / KIB:,.0f} KiB; half were dropped after {seconds:.0f} s."
    return [Figure("unread", ours, method=method)]


async def disk(stand: Stand) -> list[Figure]:
    stock = await stand.stock()
    each = {table: size / len(stock.tables) / KIB for table, size in stock.bytes_by_table.items() if size}
    parts = ", ".join(f"{table} {each[table]:.1f}" for table in sorted(each, key=each.get, reverse=True))
    ours = Reading("disk for a whole four-player game", sum(each.values()), "KiB")
    method = f"{len(stock.tables)} games played at once; with indexes, not vacuumed, without WAL: {parts}."
    return [Figure("disk", ours, at_most=400, method=method)]


async def _in_batches(stand: Stand, service: Server, tables: list[Table], moves: int) -> None:
    """Few connections at a time, whose own memory would otherwise be counted."""
    for start in range(0, len(tables), stand.sizes.games):
        await play(service, tables[start : start + stand.sizes.games], moves)
