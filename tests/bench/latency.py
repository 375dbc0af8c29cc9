"""How long one move takes: alone, late in a game, in a fuller database, and on its way to a listener."""

import asyncio
import random
from collections.abc import Collection
from statistics import mean, median
from time import perf_counter

from raspisnoy_domain import Rules, ScheduleRow, evolve, fold
from raspisnoy_domain.log.events import MoveEvent
from raspisnoy_projections.bots import choose
from raspisnoy_projections.view.table import view

from .client import Connection
from .figures import Figure, Lap, Reading, Unsound, latency, p99
from .processes import Server
from .stand import Stand, floor_tables, warm
from .tables import (
    PLAYERS,
    Table,
    all_heard,
    confirm,
    connections,
    listening,
    new_tables,
    play,
    script,
)

STINT = 70
THINKING_SECONDS = (1, 3)
WINDOWS = 4


async def lone(stand: Stand, wanted: Collection[str]) -> list[Figure]:
    games = stand.sizes.lone_games
    async with stand.service() as service, stand.floor(pool=1) as floor:
        await warm(service, await new_tables(service, 4))
        await warm(floor, floor_tables(4))
        tables = await new_tables(service, games)
        ours, floors = await _by_turns(stand.game_moves, (service, tables), (floor, floor_tables(games)))
        await confirm(service, tables)
    move = latency("a lone client's median move", ours)
    figures = [Figure("lone", move, latency("the floor's", floors), at_most=2)] if "lone" in wanted else []
    return [*figures, _bot(games, move)] if "bot" in wanted else figures


async def last_quarter(stand: Stand) -> list[Figure]:
    games, quarter = stand.sizes.lone_games * 2, stand.game_moves // 4
    async with stand.service() as service:
        late, early = await new_tables(service, games), await new_tables(service, games)
        await play(service, late, stand.game_moves - quarter)
        last, first = await _by_turns(quarter, (service, late), (service, early))
        await confirm(service, late + early)
    ours = latency("a lone median move, last quarter", last)
    return [Figure("quarter", ours, latency("first quarter", first), at_most=1.2)]


async def hundredth_round(stand: Stand) -> list[Figure]:
    cards, games = 4, stand.sizes.lone_games * 2
    rules, a_round = Rules(schedule=(ScheduleRow("simple", cards, 100, bonus=50),)), PLAYERS * (cards + 1)
    async with stand.service() as service:
        late, early = await new_tables(service, games, rules), await new_tables(service, games, rules)
        await play(service, late, 99 * a_round)
        last, first = await _by_turns(a_round, (service, late), (service, early))
        await confirm(service, late + early)
    ours = latency("a lone median move, round 100 of a written-out schedule", last)
    return [Figure("hundredth", ours, latency("round 1", first), at_most=1.2)]


async def more_stored(stand: Stand) -> list[Figure]:
    stock, games = await stand.stock(), stand.sizes.lone_games
    # The games played here are stored too, and the larger database must have ten times as many even then.
    times = -(-10 * (stand.sizes.times_stored * len(stock.tables) + games) // len(stock.tables))
    async with stand.cluster.scratch(stock.database) as small, stand.cluster.scratch(stock.database) as large:
        await small.multiply(stand.sizes.times_stored)
        await large.multiply(times)
        await small.settle()
        await large.settle()
        async with stand.service(small) as before, stand.service(large) as after:
            sides = [(service, await new_tables(service, games)) for service in (after, before)]
            laps = await _by_turns(stand.game_moves, *sides)
            for side in sides:
                await confirm(*side)
        count = "SELECT count(DISTINCT game_id) FROM events WHERE seq = 1"
        many, few = await large.value(count), await small.value(count)
    if many < 10 * few:
        raise Unsound(f"{many} games are not ten times {few}")
    ours = latency(f"a lone median move, {many} whole games stored", laps[0])
    return [Figure("stored", ours, latency(f"{few} stored", laps[1]), at_most=1.2)]


async def delivery(stand: Stand) -> list[Figure]:
    seconds, streams = stand.sizes.paced_seconds, stand.sizes.streams
    acknowledged, heard = [Lap() for _ in range(WINDOWS)], [Lap() for _ in range(WINDOWS)]

    async def at_a_human_pace(table: Table, connection: Connection, chance: random.Random) -> None:
        await asyncio.sleep(chance.uniform(0, sum(THINKING_SECONDS) / 2))
        while (window := int((perf_counter() - start) / seconds * WINDOWS)) < WINDOWS:
            seq, (prepared,) = table.seq + 1, table.next_requests(1)
            sent = perf_counter()
            await connection.send(prepared)
            acknowledged[window].latencies.append(perf_counter() - sent)
            sendings.append((table, seq, sent, window))
            await asyncio.sleep(chance.uniform(*THINKING_SECONDS))

    sendings: list[tuple[Table, int, float, int]] = []
    async with (
        stand.cluster.scratch() as database,
        stand.service(database) as writer,
        stand.service(database) as reader,
    ):
        tables = await new_tables(writer, streams // PLAYERS)
        async with listening(reader, tables):
            for ahead in range(8):  # or all tables would end their rounds together
                await play(writer, tables[ahead::8], 1 + ahead)
            async with connections(writer, len(tables)) as opened:
                with writer.lap(0, reader=reader.process) as lap:
                    start, chances = perf_counter(), map(random.Random, range(len(tables)))
                    await asyncio.gather(*map(at_a_human_pace, tables, opened, chances))
            await all_heard(tables)
            for table, seq, sent, window in sendings:
                heard[window].latencies += [listener.heard[seq] - sent for listener in table.listeners]
        await confirm(writer, tables)
    lap.cpu["server"] += lap.cpu.pop("reader")
    heard[0].count, heard[0].cpu = len(sendings), lap.cpu
    return [
        Figure(
            "delivery",
            latency(f"p99 to a listener on another process, {streams} streams", heard, p99),
            latency("the moves' own p99", acknowledged, p99),
            at_most=3,
            method=f"{len(tables)} tables, a move every 1 to 3 s at each, {len(sendings)} moves; medians "
            f"{latency('', heard).value:.2f} and {latency('', acknowledged).value:.2f} ms.",
        )
    ]


async def _by_turns(moves: int, *sides: tuple[Server, list[Table]]) -> list[list[Lap]]:
    """One client that changes sides every STINT moves. Each table gives one sample."""
    laps = [[Lap() for _ in tables] for _, tables in sides]
    for sample in range(len(laps[0])):
        for made in range(0, moves, STINT):
            for (server, tables), side in zip(sides, laps, strict=True):
                side[sample] += await play(server, [tables[sample]], min(STINT, moves - made))
    return laps


def _bot(games: int, move: Reading) -> Figure:
    laps = [Lap() for _ in range(games)]
    for number, lap in enumerate(laps):
        log = script(number).log
        game = fold(log[:1])
        for event in log[1:]:
            if isinstance(event, MoveEvent) and len((seen := view(game, event.seat)).legal) > 1:
                start = perf_counter()
                choose("normal", seen, game.round.tricks)
                lap.latencies.append(perf_counter() - start)
            game = evolve(game, event)
    times = [seconds * 1000 for seconds in sum(laps, Lap()).latencies]
    return Figure(
        "bot",
        latency("the normal bot's mean choice", laps, mean),
        move,
        method=f"where it has a choice; median {median(times):.2f} ms, p99 {p99(times):.2f} ms, "
        f"longest {max(times):.2f} ms.",
    )
