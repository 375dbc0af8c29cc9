"""One process's parts, wired together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from raspisnoy_domain.chain import Link

from ..admin import keys
from ..admin.connection import connect
from ..failures import Failure
from ..rows.games import is_bot_turn
from ..settings import Settings
from ..store.database import Database, Unavailable, open_database
from ..store.hints import Hints
from ..store.writer import Writer, append_nothing
from .cache import Cache, StoredGame
from .changes import Changes
from .clock import Clock
from .live import Live
from .pool import Pool
from .signing import supplied_key
from .turns import TURNS_AT_ONCE, Turns

STREAMS_PER_CLIENT = 1_000
POLL_SECONDS = 1.0
POLL_SECONDS_WITHOUT_HINTS = 0.2


class Engine:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.cache = Cache(database, settings.cache_games)
        self.live = Live(database, settings.max_streams, max(1, STREAMS_PER_CLIENT * settings.rate_factor))
        self.hints = Hints(database, settings.listen_url, self.live.hint)
        self.clock = Clock(database)
        self.writer = Writer(database)
        self.changes = Changes(database, self.writer, self.cache, self._announce)
        self.turns = Turns(database, self.clock, self.changes)
        self.pool = Pool(settings.slow_processes)

    async def check_ready(self) -> None:
        """Raises Unavailable unless a move could be committed now."""
        await append_nothing(self.database)

    def drain(self) -> None:
        """The process is about to stop: end the streams and the slow work, which would hold it up."""
        self.live.close()
        self.pool.close()

    def _announce(self, table: StoredGame, links: list[Link]) -> None:
        self.live.publish(table.head, links)
        self.hints.tell(table.head.id, table.head.seq)
        if is_bot_turn(table.game):
            self.turns.take_up(table.head.id)


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Engine]:
    """Should a background task die, the process stops rather than serve without it."""
    with connect(settings.database_url) as connection:
        keys.establish(connection, supplied_key(settings))
    if settings.listen_url:
        try:
            with connect(settings.listen_url):
                pass
        except Failure as failure:
            raise Failure(f"RASPISNOY_LISTEN_URL: {failure}") from None
    async with open_database(settings.database_url, settings.pool_size) as database:
        engine = Engine(settings, database)
        with suppress(Unavailable):
            await engine.clock.beat()
        async with asyncio.TaskGroup() as group:
            background = [
                engine.writer.run(),
                engine.hints.run(),
                engine.live.poll(POLL_SECONDS if engine.hints.listens else POLL_SECONDS_WITHOUT_HINTS),
                engine.live.beat(),
                engine.clock.run(engine.turns.look),
                *(engine.turns.take_turns() for _ in range(TURNS_AT_ONCE)),
            ]
            tasks = [group.create_task(work) for work in background]
            try:
                yield engine
            finally:
                engine.drain()
                for task in tasks:
                    task.cancel()
