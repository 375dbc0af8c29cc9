"""Practice games, played on the domain beforehand and then sent to a server move by move."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from time import perf_counter

import msgspec

from raspisnoy_domain import Rules
from raspisnoy_domain.log.events import Event, MoveEvent, command_of
from tests.playouts import random_log

from .client import Connection, Listener, request
from .figures import Lap, Unsound
from .processes import Server

PLAYERS = 4
SCRIPTS = 32


@dataclass(frozen=True)
class Script:
    """`moves[m]` is move m + 1, and `seqs[m]` is the newest event once m moves are made."""

    seed: str
    log: list[Event]
    moves: list[tuple[int, bytes]]
    seqs: list[int]


@cache
def script(number: int, rules: Rules | None = None) -> Script:
    seed = f"bench {number}"
    log = random_log(seed, PLAYERS, rules)
    moves = [event for event in log if isinstance(event, MoveEvent)]
    commands = [(move.seat, msgspec.json.encode(command_of(move))) for move in moves]
    return Script(seed, log, commands, [move.seq - 1 for move in moves] + [len(log)])


def whole_game() -> int:
    """The moves in a four-player game, which the schedule fixes."""
    return len(script(0).moves)


@dataclass
class Table:
    id: str
    tokens: list[str]
    script: Script
    made: int = 0
    listeners: list[Listener] = field(default_factory=list)

    @property
    def seq(self) -> int:
        return self.script.seqs[self.made]

    def next_requests(self, count: int) -> list[bytes]:
        """The next moves, which from now on count as made."""
        path, moves = f"/v1/games/{self.id}/commands", self.script.moves[self.made : self.made + count]
        self.made += len(moves)
        return [request("POST", path, self.tokens[seat], body) for seat, body in moves]


@asynccontextmanager
async def connections(server: Server, count: int) -> AsyncIterator[list[Connection]]:
    # Opened together, so that no one worker accepts them all.
    opened = await asyncio.gather(*(Connection.to(server.port) for _ in range(count)))
    try:
        yield opened
    finally:
        for connection in opened:
            connection.close()


async def new_tables(service: Server, count: int, rules: Rules | None = None) -> list[Table]:
    scripts = [script(number % SCRIPTS, rules) for number in range(count)]
    seats = [{"name": name} for name in ("Аня", "Борис", "Вера", "Глеб")]
    tables = []
    async with connections(service, 1) as (connection,):
        for played in scripts:
            terms = msgspec.json.encode(
                {"seats": seats, "practice_seed": played.seed} | ({"rules": rules} if rules else {})
            )
            game = msgspec.json.decode(await connection.send(request("POST", "/v1/games", body=terms), 201))
            tables.append(Table(game["id"], game["seat_tokens"], played))
    return tables


@asynccontextmanager
async def listening(service: Server, tables: Sequence[Table], seats: int = PLAYERS) -> AsyncIterator[None]:
    """So many seats follow each game, and have caught up with it."""
    try:
        for table in tables:
            for token in table.tokens[:seats]:
                table.listeners.append(await Listener.to(service.port))
                table.listeners[-1].follow(table.id, token)
            await all_heard([table])
        yield
    finally:
        for table in tables:
            while table.listeners:
                table.listeners.pop().close()


async def all_heard(tables: Sequence[Table]) -> None:
    for table in tables:
        for listener in table.listeners:
            await listener.hears(table.seq)


async def play(server: Server, tables: Sequence[Table], moves: int) -> Lap:
    """The next moves at all tables at once, each sent when the one before it is acknowledged.

    The clock runs until the listeners too have every event.
    """

    async def send(connection: Connection, requests: list[bytes]) -> None:
        for prepared in requests:
            sent = perf_counter()
            await connection.send(prepared)
            lap.latencies.append(perf_counter() - sent)

    prepared = [table.next_requests(moves) for table in tables]
    async with connections(server, len(tables)) as opened:
        with server.lap(sum(map(len, prepared))) as lap:
            await asyncio.gather(*map(send, opened, prepared))
            await all_heard(tables)
    server.moves += lap.count
    return lap


async def confirm(service: Server, tables: Sequence[Table]) -> None:
    """The service has each game where its script is; a whole game is finished, with the script's totals."""
    async with connections(service, 1) as (connection,):
        for table in tables:
            view = await connection.get(f"/v1/games/{table.id}", table.tokens[0])
            found, expected = [view["move"], view["seq"]], [table.made, table.seq]
            if table.made == len(table.script.moves):
                found += [view["status"], *(seat["total"] for seat in view["seats"])]
                expected += ["finished", *table.script.log[-1].totals]
            if found != expected:
                raise Unsound(f"game {table.id} stands at {found}, not {expected}")
