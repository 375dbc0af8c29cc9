"""One process's parts, wired together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from raspisnoy_domain.log.chain import Link

from .. import metrics
from ..admin import keys
from ..admin.connection import connect
from ..clubs.feed.followers import Followers
from ..clubs.feed.reader import RecentEvents
from ..clubs.feed.relay import Relay
from ..failures import Failure
from ..settings import Settings
from ..store.database import Database, Unavailable, open_database, reach
from ..store.hints import Hints
from ..store.hosts import Host
from ..store.writer import Writer, append_nothing
from .cache import Cache, StoredGame
from .changes import Changes
from .clock import Clock
from .experts import Experts
from .live import Live
from .pool import Pool
from .signing import supplied_key
from .turns import Turns
from .turnstile import Turnstile

STREAMS_PER_CLIENT = 1_000
POLL_SECONDS = 1.0
POLL_SECONDS_WITHOUT_HINTS = 0.2


class Engine:
    def __init__(self, settings: Settings, database: Database, direct: list[Host] | None = None) -> None:
        self.settings = settings
        self.database = database
        self.cache = Cache(database, settings.cache_games)
        self.live = Live(database, settings.max_streams, max(1, STREAMS_PER_CLIENT * settings.rate_factor))
        self.hints = Hints(database, direct, self._hear)
        self.clock = Clock(database)
        self.writer = Writer(database)
        self.changes = Changes(database, self.writer, self.cache, self._announce)
        self.followers = Followers(database, self.hints.tell)
        self.on_change: list[Callable[[StoredGame, list[Link]], None]] = []
        """Told of each commit of this process."""
        self.on_hint: list[Callable[[str], None]] = [self.followers.hear]
        """Told of each hint of another process that is not about a game."""
        self.relay = Relay(database, self.cache, self.clock, self.followers)
        self.recent = RecentEvents()
        self.pool = Pool(settings.slow_processes)
        self.long_reads = Turnstile()
        self.experts = Experts(self.pool, self.changes)
        self.turns = Turns(database, self.clock, self.changes, self.experts)

    async def check_ready(self) -> None:
        """Raises Unavailable unless a move could be committed now."""
        if self.clock.overdue:
            raise Unavailable
        await append_nothing(self.database)
        await self.database.check_disk()

    def drain(self) -> None:
        """The process is about to stop: end the streams and the slow work, which would hold it up."""
        self.live.close()
        self.followers.close()
        self.experts.stop()
        self.pool.close()

    def _announce(self, table: StoredGame, links: list[Link]) -> None:
        self.live.publish(table.head, links)
        self.hints.tell(table.head.id, table.head.seq)
        self.clock.witness(table.head.now)
        self.turns.changed(table.game)
        if links and (club := table.head.club):
            self.relay.changed(club, table.game)
            if self.followers.anywhere(club):
                self.recent.add(table.head.id, links)
        for told in self.on_change:
            told(table, links)

    def _hear(self, subject: str, seq: int) -> None:
        if subject.isalnum():
            self.live.hint(subject, seq)
        else:
            for told in self.on_hint:
                told(subject)


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Engine]:
    """Should a background task die, the process stops rather than serve without it."""
    with connect(settings.database_url) as connection:
        keys.establish(connection, supplied_key(settings))
        answering = connection.info.host, connection.info.port
    direct = await _direct_hosts(settings.listen_url) if settings.listen_url else None
    async with open_database(settings.database_url, settings.pool_size, answering) as database:
        engine = Engine(settings, database, direct)
        with suppress(Unavailable):
            await engine.clock.beat()
        poll_seconds = POLL_SECONDS if engine.hints.listens else POLL_SECONDS_WITHOUT_HINTS
        async with asyncio.TaskGroup() as group:
            background = [
                engine.writer.run(),
                engine.hints.run(),
                engine.live.poll(poll_seconds),
                engine.live.beat(),
                engine.clock.run(),
                engine.clock.after_each_beat(database.check_disk),
                engine.turns.run(),
                engine.relay.run(),
                engine.followers.run(),
                engine.followers.poll(poll_seconds),
                metrics.keep_shared(),
            ]
            tasks = [group.create_task(work) for work in background]
            try:
                yield engine
            finally:
                engine.drain()
                for task in tasks:
                    task.cancel()


async def _direct_hosts(listen_url: str) -> list[Host]:
    try:
        with connect(listen_url) as connection:  # libpq finds more faults in a URL, and words them better
            answering = connection.info.host, connection.info.port
        hosts, _ = await reach(listen_url, answering)
    except Failure as failure:
        raise Failure(f"RASPISNOY_LISTEN_URL: {failure}") from None
    return hosts
