"""One process's parts, wired together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from raspisnoy_domain.chain import Link

from ..admin import connection as admin
from ..failures import Failure
from ..settings import Settings
from ..store import keys
from ..store.database import Database, Unavailable, connect
from ..store.hints import Hints
from ..store.steps import is_bot_turn
from ..store.writer import Writer
from .cache import Cache, StoredGame
from .changes import Changes
from .clock import TURNS_AT_ONCE, Clock
from .live import Live
from .signing import supplied_key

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

    def _announce(self, table: StoredGame, links: list[Link]) -> None:
        self.live.publish(table.head, links)
        self.hints.tell(table.head.id, table.head.seq)
        if is_bot_turn(table.game):
            self.clock.take_up(table.head.id)


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Engine]:
    """Should a background task die, the process stops rather than serve without it."""
    with admin.connect(settings.database_url) as connection:
        keys.establish(connection, supplied_key(settings))
    if settings.listen_url:
        try:
            with admin.connect(settings.listen_url):
                pass
        except Failure as failure:
            raise Failure(f"RASPISNOY_LISTEN_URL: {failure}") from None
    async with connect(settings.database_url, settings.pool_size) as database:
        service = Engine(settings, database)
        with suppress(Unavailable):
            await service.clock.beat()
        async with asyncio.TaskGroup() as group:
            background = [
                service.writer.run(),
                service.hints.run(),
                service.live.poll(POLL_SECONDS if service.hints.listens else POLL_SECONDS_WITHOUT_HINTS),
                service.live.beat(),
                service.clock.tick(),
                *(service.clock.take_turns(service.changes) for _ in range(TURNS_AT_ONCE)),
            ]
            tasks = [group.create_task(work) for work in background]
            yield service
            for task in tasks:
                task.cancel()
