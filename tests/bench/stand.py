"""What every row needs: the sizes of the run, and a service or a floor that is up and warm."""

import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from raspisnoy_service.engine.tokens import new_game_id, new_token

from .client import HOST
from .database import Cluster, Database
from .figures import Unsound
from .processes import Server, free_port, serving
from .tables import PLAYERS, SCRIPTS, Table, confirm, new_tables, play, script, whole_game

RASPISNOY = (sys.executable, "-m", "raspisnoy_service")
RATE_LIMIT_FACTOR = "1000"


@dataclass(frozen=True)
class Sizes:
    games: int = 32
    game_moves: int | None = None
    """Where timed games stop short of their end."""
    races: int = 1
    samples: int = 3
    lone_games: int = 3
    peer_moves: int = 50
    times_stored: int = 2
    streams: int = 2000
    crowd: int = 25_000
    """The most tables to try. Each takes a port of this machine."""
    crowd_trials: int = 6
    churned_streams: int = 10_000
    view_readers: int = 200
    readers: int = 30
    bot_games: int = 200
    lone_moves: int = 200
    paced_seconds: float = 20
    cached_games: int = 256
    club_tables: int = 1000
    club_games: int = 10_000
    club_members: int = 100_000
    replays: int = 100
    playout_seconds: float = 0.4
    pool_sizes: tuple[int, ...] = (4, 8, 16, 32)
    thread_counts: tuple[int, ...] = (1, 2, 4, 8)
    boardgame_pools: tuple[int, ...] = (5, 16)


QUICK = Sizes(
    games=2,
    game_moves=80,
    samples=1,
    lone_games=1,
    peer_moves=10,
    times_stored=1,
    streams=40,
    crowd=500,
    crowd_trials=2,
    churned_streams=80,
    view_readers=20,
    readers=3,
    bot_games=5,
    lone_moves=30,
    paced_seconds=2,
    cached_games=8,
    club_tables=24,
    club_games=200,
    club_members=2000,
    replays=10,
    playout_seconds=0.05,
    pool_sizes=(4,),
    thread_counts=(2,),
    boardgame_pools=(5,),
)


@dataclass
class Stock:
    """A database of finished games, played all at once, with no service on it."""

    database: Database
    tables: list[Table]
    bytes_by_table: dict[str, int]


class Stand:
    def __init__(self, cluster: Cluster, sizes: Sizes, logs: Path, cleanup: AsyncExitStack) -> None:
        self.cluster, self.sizes = cluster, sizes
        self.game_moves = sizes.game_moves or whole_game()
        self._logs, self._started, self._cleanup = logs, count(1), cleanup
        self._stock: Stock | None = None

    def log(self, name: str) -> Path:
        return self._logs / f"{next(self._started):02}-{name}.log"

    @asynccontextmanager
    async def service(
        self, database: Database | None = None, *, workers: int = 1, **variables: int | str
    ) -> AsyncIterator[Server]:
        """`raspisnoy serve` as it ships, with higher rate limits and its log in a file.

        `variables` are RASPISNOY_ ones.
        """
        async with AsyncExitStack() as stack:
            database = database or await stack.enter_async_context(self.cluster.scratch())
            port = free_port()
            command = [*RASPISNOY, "serve", "--host", HOST, "--port", str(port), "--workers", str(workers)]
            settings = {"RASPISNOY_DATABASE_URL": database.url, "RASPISNOY_RATE_LIMIT": RATE_LIMIT_FACTOR}
            settings |= {f"RASPISNOY_{name.upper()}": str(value) for name, value in variables.items()}
            log = self.log("service")
            async with serving(command, port, "/readyz", log, settings, self.cluster.process) as service:
                yield service
            with log.open("rb") as lines:
                if (logged := sum(b"/commands" in line for line in lines)) < service.moves:
                    raise Unsound(f"the service logged {logged} moves of {service.moves}")

    @asynccontextmanager
    async def floor(self, pool: int) -> AsyncIterator[Server]:
        port = free_port()
        command = [
            *(sys.executable, "-m", "uvicorn", "--factory", "tests.bench.floor:app"),
            *("--host", HOST, "--port", str(port), "--loop", "uvloop", "--http", "httptools"),
            *("--no-access-log", "--no-proxy-headers", "--no-server-header"),
        ]
        async with self.cluster.scratch() as database:
            settings = {"FLOOR_DATABASE_URL": database.url, "FLOOR_POOL": str(pool)}
            log = self.log("floor")
            async with serving(command, port, "/readyz", log, settings, self.cluster.process) as floor:
                yield floor
            if (stored := await database.value("SELECT count(*) FROM moves")) != floor.moves:
                raise Unsound(f"the floor stored {stored} moves of {floor.moves}")

    async def stock(self) -> Stock:
        if self._stock is None:
            database = await self._cleanup.enter_async_context(self.cluster.scratch())
            async with self.service(database) as service:
                empty = await database.bytes_by_table()
                tables = await new_tables(service, self.sizes.games)
                await play(service, tables, whole_game())
                await confirm(service, tables)
            grown = {table: size - empty[table] for table, size in (await database.bytes_by_table()).items()}
            self._stock = Stock(database, tables, grown)
        return self._stock


def floor_tables(games: int) -> list[Table]:
    """The same requests as the service gets, for games that it need not know."""
    tokens = [new_token("seat") for _ in range(PLAYERS)]
    return [Table(new_game_id(), tokens, script(number % SCRIPTS)) for number in range(games)]


async def warm(server: Server, tables: list[Table]) -> None:
    """Enough moves to open every pooled connection and prepare every statement."""
    await play(server, tables, 30)
