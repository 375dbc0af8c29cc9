"""Whether anybody is left waiting: among many readers, beside a large club or busy experts, and while streams churn."""

import asyncio
import http.client
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from statistics import mean
from threading import Event
from time import perf_counter, sleep

import msgspec

from .client import HOST, Connection, Listener, request
from .clubs import Club
from .database import Database
from .figures import Figure, Lap, Reading, Unsound, latency
from .processes import Server
from .slow_work import lone_moves
from .stand import Stand
from .tables import PLAYERS, Table, connections, new_tables, play

STANDINGS_READERS = 4
NO_ANSWER_SECONDS = 50
OPENED_AT_ONCE = 32
FULL_HANDS = {"schedule": [{"kind": "simple", "cards": 9}] * 36}


async def readers(stand: Stand) -> list[Figure]:
    count = stand.sizes.view_readers
    async with stand.service() as service:
        tables = await new_tables(service, stand.sizes.games)
        await play(service, tables, 20)
        games = [tables[number % len(tables)] for number in range(count)]
        views = [request("GET", f"/v1/games/{game.id}", game.tokens[0]) for game in games]
        async with _asking(service, views):  # opens the service's connections
            await asyncio.sleep(0.5)
        async with _harm(service) as harm, _asking(service, views, harm) as load:
            await asyncio.sleep(stand.sizes.paced_seconds / 2)
    longest = latency(f"the longest wait among {count} readers of views", [load], max)
    method = f"one worker; each asks again at once, {load.rate:,.0f} a second in all."
    return [
        Figure("readers", longest, latency("the mean", [load], mean), at_most=5, method=method),
        Figure("readers", harm, at_most=0),
    ]


async def beside_a_large_club(stand: Stand) -> list[Figure]:
    members, moves = stand.sizes.club_members, 3 * stand.sizes.lone_moves
    async with stand.cluster.scratch() as database, stand.service(database) as service:
        club = await large_club(service, database, members)
        pages = [request("GET", f"{club.path}/standings", club.admin)] * STANDINGS_READERS
        quiet = await lone_moves(service, moves)
        async with _harm(service) as harm, _asking(service, pages, harm) as load:
            await asyncio.sleep(1)
            beside = await lone_moves(service, moves)
        quiet += await lone_moves(service, moves)
    ours = latency(f"a lone mean move, beside readers of a club of {members:,}", [beside], mean)
    method = (
        f"{STANDINGS_READERS} clients read the first page of its standings, {load.rate:,.1f} a second in all; "
        f"the longest move took {max(beside.latencies) * 1000:,.0f} ms."
    )
    return [
        Figure("large-club", ours, latency("quiet", [quiet], mean), at_most=2, method=method),
        Figure("large-club", harm, at_most=0),
    ]


async def large_club(service: Server, database: Database, members: int) -> Club:
    """All but its first member are rows alone. Each has played, and owes or is owed."""
    club = await Club.on(service, 1)
    everybody = f"FROM clubs, generate_series(1, {members}) n, lpad(n::text, 11, 'm') id"
    await database.execute(f"""
        INSERT INTO members SELECT club_id, id, 10 + n, 10 + n, now() {everybody};
        INSERT INTO club_names SELECT club_id, id, 'Аня' {everybody};
        INSERT INTO standings (club_id, label, member_id, joined, games, wins, points, gain, rating)
        SELECT club_id, '', id, 10 + n, 1, n % 2, n % 100, (n + 1) / 2 * (n % 2 * 2 - 1), 1000 + n % 997 {everybody};
    """)
    await database.settle()
    return club


@asynccontextmanager
async def _harm(service: Server) -> AsyncIterator[Reading]:
    """Counts what readers must never cause. An outage shows in the deadline of a timed game."""
    harm = Reading("answers of 503, and deadlines moved", 0, "")
    terms = msgspec.json.encode({"seats": [{"name": "Аня"}] * PLAYERS, "turn_seconds": 3600})
    async with connections(service, 1) as (connection,):
        game = msgspec.json.decode(await connection.send(request("POST", "/v1/games", body=terms), 201))

    async def deadline() -> str:
        await asyncio.sleep(1)  # for the next pulse
        async with connections(service, 1) as (connection,):
            return (await connection.get(f"/v1/games/{game['id']}", game["watch_token"]))["deadline"]

    before = await deadline()
    yield harm
    harm.value += await deadline() != before


@asynccontextmanager
async def _asking(
    service: Server, requests: Sequence[bytes], harm: Reading | None = None
) -> AsyncIterator[Lap]:
    """Each client has an address of its own, and asks again at once."""
    stop, load = False, Lap()

    async def keep_asking(connection: Connection, prepared: bytes) -> None:
        while not stop:
            sent = perf_counter()
            await connection.send(prepared, 200, 503)
            load.latencies.append(perf_counter() - sent)
            if harm and connection.status == 503:
                harm.value += 1

    opened = [await Connection.to(service.port, f"127.0.1.{n}") for n, _ in enumerate(requests, 1)]
    try:
        start, asking = perf_counter(), asyncio.gather(*map(keep_asking, opened, requests))
        yield load
        stop = True
        await asking
        load.count, load.seconds = len(load.latencies), perf_counter() - start
    finally:
        for connection in opened:
            connection.close()


async def audit_beside_experts(stand: Stand) -> list[Figure]:
    count, audits = stand.sizes.readers, 3 * stand.sizes.samples
    async with stand.service() as service:
        [game] = await new_tables(service, 1)
        await play(service, [game], stand.game_moves)
        async with _against_experts(service, count) as waits:
            await asyncio.sleep(stand.sizes.paced_seconds / 2)  # the pool's processes load the search
            await _audits(service, game, 1)
            waits.latencies.clear()
            beside = await _audits(service, game, audits)
        await service.quiet()
        quiet = await _audits(service, game, audits)
    ours = latency(f"a median audit, beside {count} people who each play three experts", [beside])
    method = (
        f"the people move at once, and waited {latency('', [waits]).value:,.0f} ms for their next turn, at most "
        f"{max(waits.latencies) * 1000:,.0f}. An audit is given up after {NO_ANSWER_SECONDS} s."
    )
    return [Figure("busy-audit", ours, latency("quiet", [quiet]), at_most=5, method=method)]


async def _audits(service: Server, game: Table, count: int) -> Lap:
    lap = Lap()
    async with connections(service, 1) as (connection,):
        for _ in range(count):
            sent = perf_counter()
            try:
                async with asyncio.timeout(NO_ANSWER_SECONDS):
                    await connection.get(f"/v1/games/{game.id}/audit", game.tokens[0])
            except TimeoutError:
                return Lap(latencies=[NO_ANSWER_SECONDS])
            lap.latencies.append(perf_counter() - sent)
    return lap


@asynccontextmanager
async def _against_experts(service: Server, count: int) -> AsyncIterator[Lap]:
    """The lap has each wait from a person's move to their next turn."""
    seats = [{"name": "Аня"}, *[{"bot": "expert"}] * (PLAYERS - 1)]
    terms, waits = msgspec.json.encode({"seats": seats, "rules": FULL_HANDS}), Lap()

    async def person(connection: Connection) -> None:
        game = msgspec.json.decode(await connection.send(request("POST", "/v1/games", body=terms), 201))
        path, token = f"/v1/games/{game['id']}", game["seat_tokens"][0]
        while True:
            moved = perf_counter()
            while not (view := await connection.get(path, token))["legal"]:
                await connection.get(f"{path}/events?after={view['seq']}&wait=10", token)
            waits.latencies.append(perf_counter() - moved)
            command = msgspec.json.encode(view["legal"][0])
            await connection.send(request("POST", f"{path}/commands", token, command))

    async with connections(service, count) as opened, asyncio.TaskGroup() as group:
        people = [group.create_task(person(connection)) for connection in opened]
        yield waits
        for each in people:
            each.cancel()


async def churn(stand: Stand) -> list[Figure]:
    count, done = stand.sizes.churned_streams, Event()
    async with stand.service(max_streams=2 * count) as service:
        tables = await new_tables(service, count // PLAYERS)
        probing = asyncio.create_task(asyncio.to_thread(_probe, service, done))
        try:
            for _ in range(2):
                await _open_and_close(service, tables)
        finally:
            done.set()
        waits = await probing
    ours = latency(f"the longest stall while {count:,} streams open and close", [waits], max)
    method = (
        f"twice over; they open {OPENED_AT_ONCE} at a time and close all at once. A thread asks for /healthz."
    )
    return [Figure("churn", ours, at_most=200, method=method)]


async def _open_and_close(service: Server, tables: list[Table]) -> None:
    listeners: list[Listener] = []

    async def follow(table: Table, token: str) -> None:
        listeners.append(listener := await Listener.to(service.port))
        listener.follow(table.id, token, table.seq - 1)
        await listener.hears(table.seq)

    seats = [(table, token) for table in tables for token in table.tokens]
    try:
        for first in range(0, len(seats), OPENED_AT_ONCE):
            await asyncio.gather(*(follow(*seat) for seat in seats[first : first + OPENED_AT_ONCE]))
        await asyncio.sleep(2.5)  # the collector looks at the heap every two seconds
    finally:
        for listener in listeners:
            listener.close()
    await asyncio.sleep(2.5)


def _probe(service: Server, done: Event) -> Lap:
    """In a thread, so that the time which this process takes over its own streams does not count."""
    lap, connection = Lap(), http.client.HTTPConnection(HOST, service.port)
    try:
        while not done.is_set():
            sent = perf_counter()
            connection.request("GET", "/healthz")
            if (reply := connection.getresponse()).status != 200:
                raise Unsound(f"/healthz was answered by {reply.status}")
            reply.read()
            lap.latencies.append(perf_counter() - sent)
            sleep(0.005)
    finally:
        connection.close()
    return lap
