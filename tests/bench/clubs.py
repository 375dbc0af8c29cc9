"""Clubs: what one adds to a move, how soon its feed has that move, and whether reading it slows as it grows."""

import asyncio
import random
from contextlib import AsyncExitStack
from dataclasses import replace
from statistics import median
from time import perf_counter
from typing import Any

import msgspec

from raspisnoy_service.engine.pool import READERS_GAP_SECONDS
from tests.clubs import crowd_sql

from .client import Connection, Listener, request
from .database import COPY_ID, OTHER_COLUMNS, Database
from .figures import Figure, Lap, Reading, Unsound, latency, p99
from .latency import THINKING_SECONDS
from .processes import Server
from .stand import Stand, warm
from .tables import PLAYERS, SCRIPTS, Table, all_heard, confirm, connections, listening, play, script
from .throughput import TURNS

MEMBERS = 24
REAL_GAMES = 100
READS = {
    "standings": "/standings",
    "an evening's standings": "/standings?label=tonight",
    "a page of games": "/games",
    "a page of a member's games": "/games?limit=10&member={member}",
}


async def _post(connection: Connection, path: str, token: str | None, body: object) -> Any:
    return msgspec.json.decode(
        await connection.send(request("POST", path, token, msgspec.json.encode(body)), 201)
    )


class Club:
    @classmethod
    async def on(cls, service: Server, members: int) -> "Club":
        club = cls()
        async with connections(service, 1) as (connection,):
            made = await _post(connection, "/v1/clubs", None, {"name": "Пятница"})
            club.path, club.admin = f"/v1/clubs/{made['id']}", made["admin_token"]
            club.members = [
                await _post(connection, f"{club.path}/members", club.admin, {"name": "Аня"})
                for _ in range(members)
            ]
        return club

    async def read(self, service: Server, path: str = "") -> Any:
        async with connections(service, 1) as (connection,):
            return await connection.get(self.path + path, self.admin)

    async def tables(self, service: Server, count: int) -> list[Table]:
        """Played with members' tokens. Keeping their seats puts four more events before the script's."""
        tables, chance = [], random.Random(0)
        async with connections(service, 1) as (connection,):
            for number in range(count):
                played, members = script(number % SCRIPTS), chance.sample(self.members, PLAYERS)
                terms = {"seats": [{"member": each["id"]} for each in members], "practice_seed": played.seed}
                game = await _post(connection, f"{self.path}/games", self.admin, terms)
                for each in members:
                    await _post(connection, f"/v1/games/{game['id']}/seats", each["token"], {})
                later = replace(played, seqs=[seq + PLAYERS for seq in played.seqs])
                tables.append(Table(game["id"], [each["token"] for each in members], later))
        return tables


async def _tables_outside(service: Server, count: int) -> list[Table]:
    tables = []
    async with connections(service, 1) as (connection,):
        for played in (script(number % SCRIPTS) for number in range(count)):
            terms = {"seats": [{"name": "Аня"}] * PLAYERS, "practice_seed": played.seed}
            game = await _post(connection, "/v1/games", None, terms)
            tables.append(Table(game["id"], game["seat_tokens"], played))
    return tables


async def club_move(stand: Stand) -> list[Figure]:
    games, laps = stand.sizes.games, ([], [])
    async with stand.service() as service:
        club = await Club.on(service, MEMBERS)
        await warm(service, await club.tables(service, games))
        await club.read(service)
        sides = await club.tables(service, games), await _tables_outside(service, games)
        for turn in range(TURNS):
            for side in (1, 0) if turn % 2 else (0, 1):
                with service.lap(0) as lap:
                    lap.count = (await play(service, sides[side], -(-stand.game_moves // TURNS))).count
                    await club.read(service)  # which has the relay finish within the lap
                laps[side].append(lap)
        await confirm(service, sides[0] + sides[1])
    ours, outside = map(_cpu_a_move, (f"CPU a move, {games} games of a club", "outside a club"), laps)
    rates = " and ".join(f"{sum(side, Lap()).rate:,.0f}" for side in laps)
    method = f"the service's and PostgreSQL's, with the relay and with nobody following; {rates} moves/s."
    return [Figure("club-move", ours, outside, at_most=1.2, method=method)]


def _cpu_a_move(of: str, laps: list[Lap]) -> Reading:
    spent = [
        sum(seconds for party, seconds in lap.cpu.items() if party != "client") / lap.count for lap in laps
    ]
    return Reading(of, median(spent) * 1e6, "µs", [each * 1e6 for each in spent])


class _Event(msgspec.Struct):
    seq: int


class _Item(msgspec.Struct):
    game: str
    events: list[_Event]


class FeedListener(Listener):
    """`arrived[game, seq]` is when that event had first come."""

    def __init__(self) -> None:
        super().__init__()
        self.arrived: dict[tuple[str, int], float] = {}

    def follow_club(self, club: Club, cursor: str) -> None:
        self._transport.write(request("GET", f"{club.path}/stream?after={cursor}", club.admin))

    def on_body(self, body: bytes) -> None:
        now = perf_counter()
        *frames, self._rest = (self._rest + body).split(b"\n\n")
        for data in filter(None, (frame.partition(b"\ndata: ")[2] for frame in frames)):
            item = msgspec.json.decode(data, type=_Item)
            for event in item.events:
                self.arrived.setdefault((item.game, event.seq), now)

    async def has(self, tables: list[Table]) -> None:
        for _ in range(300):
            if all((table.id, table.seq) in self.arrived for table in tables):
                return
            await asyncio.sleep(0.1)
        raise Unsound("the club's stream lacks a move after 30 s")


async def club_feed(stand: Stand) -> list[Figure]:
    count, figures = stand.sizes.club_tables, []
    async with (
        stand.cluster.scratch() as database,
        stand.service(database) as writer,
        stand.service(database) as other,
    ):
        club = await Club.on(writer, count)
        tables = await club.tables(writer, count)
        for name, reader in (("club-feed", writer), ("club-feed-other", other)):
            feed, streams = await _paced(stand, club, tables, writer, reader)
            where = "the same" if reader is writer else "another"
            figures.append(
                Figure(
                    name,
                    latency(f"p99 to a club's stream on {where} process, {count} tables", [feed], p99),
                    latency("to each game's own stream there", [streams], p99),
                    at_most=3,
                    method=f"the same {feed.count} moves, one every 1 to 3 s at each table; medians "
                    f"{latency('', [feed]).value:.2f} and {latency('', [streams]).value:.2f} ms.",
                )
            )
        await confirm(writer, tables)
    return figures


async def _paced(
    stand: Stand, club: Club, tables: list[Table], writer: Server, reader: Server
) -> tuple[Lap, Lap]:
    async def at_a_human_pace(table: Table, connection: Connection, chance: random.Random) -> None:
        await asyncio.sleep(chance.uniform(0, sum(THINKING_SECONDS) / 2))
        while perf_counter() < end:
            seq, (prepared,) = table.seq + 1, table.next_requests(1)
            sendings.append((table, seq, perf_counter()))
            await connection.send(prepared)
            await asyncio.sleep(chance.uniform(*THINKING_SECONDS))

    sendings: list[tuple[Table, int, float]] = []
    feed = await FeedListener.to(reader.port)
    try:
        feed.follow_club(club, (await club.read(reader))["cursor"])
        async with listening(reader, tables, seats=1), connections(writer, len(tables)) as opened:
            for ahead in range(8):  # or all tables would end their rounds together
                await play(writer, tables[ahead::8], 1 + ahead)
            await feed.has(tables)
            end = perf_counter() + stand.sizes.paced_seconds
            await asyncio.gather(
                *map(at_a_human_pace, tables, opened, map(random.Random, range(len(tables))))
            )
            await all_heard(tables)
            await feed.has(tables)
            by_feed = [feed.arrived[table.id, seq] - sent for table, seq, sent in sendings]
            by_stream = [table.listeners[0].heard[seq] - sent for table, seq, sent in sendings]
    finally:
        feed.close()
    return Lap(len(sendings), latencies=by_feed), Lap(len(sendings), latencies=by_stream)


async def large_club(service: Server, database: Database, members: int) -> Club:
    """All but two of its members are rows that were put straight into its tables, with standings and balances."""
    club = await Club.on(service, 2)
    async with database.connection() as connection:
        await connection.execute(crowd_sql(club.path.rpartition("/")[2], members - 2))
    await database.settle()
    return club


async def club_size(stand: Stand) -> list[Figure]:
    few, chance = stand.sizes.club_games, random.Random(0)
    async with AsyncExitStack() as stack:
        small = await stack.enter_async_context(stand.cluster.scratch())
        async with stand.service(small) as service, connections(service, 1) as (connection,):
            club = await Club.on(service, MEMBERS)
            for _ in range(REAL_GAMES):
                await _post(connection, f"{club.path}/games", club.admin, _an_evenings_game(club, chance))
            await club.read(service, "/standings")
        large = await stack.enter_async_context(stand.cluster.scratch(small))
        sides = []
        for database, games in ((large, 10 * few), (small, few)):
            await _multiply(database, games // REAL_GAMES)
            service = await stack.enter_async_context(stand.service(database))
            if (
                sum(each["games"] for each in (await club.read(service, "/standings"))["members"])
                != games * PLAYERS
            ):
                raise Unsound(f"the standings are not those of {games} games")
            sides += await stack.enter_async_context(connections(service, 1))
        figures = []
        for what, path in READS.items():
            prepared = request("GET", club.path + path.format(member=club.members[0]["id"]), club.admin)
            laps = [[Lap() for _ in range(stand.sizes.samples + 1)] for _ in sides]
            for sample in range(stand.sizes.samples + 1):  # the first only warms up
                for _ in range(stand.sizes.replays):
                    for connection, side in zip(sides, laps, strict=True):
                        await asyncio.sleep(READERS_GAP_SECONDS)  # or the pool's pacing would be timed
                        start = perf_counter()
                        await connection.send(prepared)
                        side[sample].latencies.append(perf_counter() - start)
            ours, beside = (
                latency(f"{what}, {10 * few:,} games", laps[0][1:]),
                latency(f"{few:,}", laps[1][1:]),
            )
            method = f"medians over HTTP; {MEMBERS} members; all but {REAL_GAMES} games are copies of the club's rows."
            figures.append(Figure("club-size", ours, beside, at_most=1.5, method=method))
    return figures


def _an_evenings_game(club: Club, chance: random.Random) -> dict[str, object]:
    return {
        "seats": [{"member": each["id"]} for each in chance.sample(club.members, PLAYERS)],
        "label": "tonight",
        "cards": "real",
        "stake": "0.10",
        "rules": {"schedule": [{"kind": "simple", "cards": 1}]},
        "rounds": [{"bids": [1, 0, 1, 0], "taken": [1, 0, 0, 0]}],
    }


async def _multiply(database: Database, times: int) -> None:
    """Each copy is an earlier evening with a label of its own."""
    async with database.connection() as connection:
        for table in ("club_games", "club_seats", "club_results"):
            columns = await connection.fetchval(OTHER_COLUMNS, table)
            values = columns.replace("_at", "_at - copy * interval '1 day'").replace("label", "label || copy")
            await connection.execute(
                f"INSERT INTO {table} (game_id, {columns}) "
                f"SELECT {COPY_ID}, {values} FROM generate_series(2, {times}) copy, {table}"
            )
        sums = ", ".join(f"{column} = {column} * {times}" for column in ("games", "wins", "points", "gain"))
        await connection.execute(f"UPDATE standings SET {sums} WHERE label = ''")
    await database.settle()
