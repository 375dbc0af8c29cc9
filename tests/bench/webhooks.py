"""What a webhook costs a move, how soon it is told, and what receivers that hang do to both."""

import asyncio
import random
from collections import defaultdict
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from time import perf_counter

import msgspec
from msgspec import Struct

from raspisnoy_service.webhooks.registering import MOST_A_TOKEN
from tests.receivers import HANG, LOOPBACK, swift_receiver

from .client import Connection, request
from .figures import Figure, Lap, Unsound, latency, p99
from .latency import THINKING_SECONDS, _by_turns
from .processes import Server
from .stand import Stand, warm
from .tables import Table, confirm, connections, new_tables, play

TABLES, QUICK_TABLES = 1000, 10
HANGING = 200
PATIENCE_SECONDS = 30


class _Numbered(Struct):
    seq: int


class _Change(Struct):
    game: str
    events: list[_Numbered]


class _Delivery(Struct):
    data: _Change


_decode = msgspec.json.Decoder(_Delivery).decode


class Receiver:
    """One server, on which the path `/hang` never answers."""

    def __init__(self, service: Server) -> None:
        self.service, self.url, self.hung = service, "", 0
        self.heard: dict[str, dict[int, float]] = defaultdict(dict)
        """By game and seq, when the event first came."""

    def take(self, path: str, headers: dict[str, str], body: bytes) -> int | str:
        if path == "/hang":
            self.hung += 1
            return HANG
        now, change = perf_counter(), _decode(body).data
        for event in change.events:
            self.heard[change.game].setdefault(event.seq, now)
        return 200

    async def subscribe(self, tables: list[Table], path: str = "/") -> None:
        """For every event, as seat 0 sees it."""
        body = msgspec.json.encode({"url": self.url + path})
        async with connections(self.service, 1) as (connection,):
            for table in tables:
                await connection.send(
                    request("POST", f"/v1/games/{table.id}/webhooks", table.tokens[0], body), 201
                )

    async def has_all(self, tables: list[Table]) -> None:
        await _until(
            lambda: all(table.seq in self.heard[table.id] for table in tables), "a delivery is missing"
        )

    async def hang(self) -> None:
        """From now on, so many more webhooks wait for a reply, time out, and try again."""
        tables, before = await new_tables(self.service, HANGING // MOST_A_TOKEN), self.hung
        await self.subscribe(tables * MOST_A_TOKEN, "/hang")
        await play(self.service, tables, 1)
        await _until(lambda: self.hung >= before + HANGING, "not every hanging receiver was called")


async def _until(holds, fault: str) -> None:
    give_up = perf_counter() + PATIENCE_SECONDS
    while not holds():
        if perf_counter() > give_up:
            raise Unsound(fault)
        await asyncio.sleep(0.02)


@asynccontextmanager
async def _called_back(stand: Stand) -> AsyncIterator[Receiver]:
    async with stand.service(webhook_internet="off", **LOOPBACK) as service:
        receiver = Receiver(service)
        async with swift_receiver(receiver.take) as receiver.url:
            await warm(service, await new_tables(service, 4))
            yield receiver


async def webhook_move(stand: Stand, wanted: Collection[str]) -> list[Figure]:
    async def lone_moves() -> list[list[Lap]]:
        hooked, plain = [await new_tables(service, stand.sizes.lone_games) for _ in range(2)]
        await receiver.subscribe(hooked)
        laps = await _by_turns(stand.game_moves, (service, hooked), (service, plain))
        await receiver.has_all(hooked)
        await confirm(service, hooked + plain)
        return laps

    async with _called_back(stand) as receiver:
        service = receiver.service
        hooked, plain = await lone_moves()
        await receiver.hang()
        crowded, _ = await lone_moves()
    usual = latency("a lone median move with a webhook", hooked)
    figures = [
        Figure("webhook-move", usual, latency("without", plain), at_most=1.1),
        Figure(
            "hanging-move",
            latency(f"the same beside {HANGING} receivers that hang", crowded),
            usual,
            at_most=1.5,
        ),
    ]
    return [figure for figure in figures if figure.name in wanted]


async def webhook_delivery(stand: Stand, wanted: Collection[str]) -> list[Figure]:
    count = QUICK_TABLES if stand.sizes.game_moves else TABLES
    async with _called_back(stand) as receiver:
        tables = await new_tables(receiver.service, count)
        await receiver.subscribe(tables)
        for ahead in range(8):  # or all tables would end their rounds together
            await play(receiver.service, tables[ahead::8], 1 + ahead)
        await receiver.has_all(tables)
        calm = await _at_a_human_pace(receiver, tables, stand.sizes.paced_seconds)
        await receiver.hang()
        crowded = await _at_a_human_pace(receiver, tables, stand.sizes.paced_seconds)
        await confirm(receiver.service, tables)
    usual = latency(f"p99 from a move's sending to its delivery, {count} tables", [calm], p99)
    method = f"a webhook and a move every 1 to 3 s at each table, {calm.count} moves; median "
    figures = [
        Figure(
            "webhook-delivery", usual, at_most=250, method=method + f"{latency('', [calm]).value:.1f} ms."
        ),
        Figure(
            "hanging-delivery",
            latency(f"the same beside {HANGING} receivers that hang", [crowded], p99),
            usual,
            at_most=1.5,
        ),
    ]
    return [figure for figure in figures if figure.name in wanted]


async def _at_a_human_pace(receiver: Receiver, tables: list[Table], seconds: float) -> Lap:
    async def keep_moving(table: Table, connection: Connection, chance: random.Random) -> None:
        await asyncio.sleep(chance.uniform(0, sum(THINKING_SECONDS) / 2))
        while (sent := perf_counter()) < end:
            sendings.append((table.id, table.seq + 1, sent))
            await connection.send(*table.next_requests(1))
            await asyncio.sleep(chance.uniform(*THINKING_SECONDS))

    sendings: list[tuple[str, int, float]] = []
    async with connections(receiver.service, len(tables)) as opened:
        with receiver.service.lap(0) as lap:
            end = perf_counter() + seconds
            await asyncio.gather(*map(keep_moving, tables, opened, map(random.Random, range(len(tables)))))
    await receiver.has_all(tables)
    lap.count, lap.latencies = (
        len(sendings),
        [receiver.heard[game][seq] - sent for game, seq, sent in sendings],
    )
    return lap
