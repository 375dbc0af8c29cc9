"""The service's time: when it has served, and so when a turn ends and a game is idle.

Time counts against a player only up to the last pulse, which vouches that moves could be committed until then.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from raspisnoy_domain.play.lateness import patience

from ..logs import fault, kind_of, log
from ..rows.games import excused_until
from ..store import pulse
from ..store.database import Database, Unavailable
from ..store.wire import Wire
from .cache import StoredGame

TICK_SECONDS = 0.25
OUTAGE = timedelta(seconds=3)
"""A gap in the pulse of all processes. A failed write, a start and a jump of the clock are outages too."""


class Clock:
    def __init__(self, database: Database) -> None:
        self.now = self.up_since = datetime.now(UTC)
        """The database's time at this process's last pulse, and at the end of the last outage."""
        self._database = database
        self._wire = Wire(database.hosts, pooled=database.pooled)
        self._reported = -1
        """How many of the database's troubles the pulse has been told of."""
        self._failed = True
        self._beaten_at = 0.0
        self._beaten = asyncio.Event()

    @property
    def steady(self) -> bool:
        """False while `up_since` is yet to learn of an outage."""
        return self._reported == self._database.troubles

    @property
    def overdue(self) -> bool:
        return time.monotonic() - self._beaten_at > OUTAGE.total_seconds()

    def turn_began(self, table: StoredGame) -> datetime:
        """After an outage the player gets a fresh turn. For one who is excused it may lie ahead."""
        began = max(table.head.turn_at, self.up_since)
        return max(began, excused_until(table.game) or began) if table.game.excuse else began

    def late_at(self, table: StoredGame) -> datetime:
        """From when others may hand the seat on turn to a bot."""
        return self.turn_began(table) + timedelta(seconds=patience(table.game))

    def waited(self, table: StoredGame) -> int:
        """For how many seconds the seat on turn has kept the table waiting."""
        return max(0, int((min(table.head.now, self.now + OUTAGE) - self.turn_began(table)).total_seconds()))

    def is_late(self, table: StoredGame) -> bool:
        return self.waited(table) >= patience(table.game)

    def deadline(self, table: StoredGame) -> datetime | None:
        seconds = table.game.terms.turn_seconds
        if seconds is None or table.game.turn is None or table.game.paused:
            return None
        return self.turn_began(table) + timedelta(seconds=seconds)

    def witness(self, committed_at: datetime) -> None:
        """A jump of the clock may be over before the next pulse."""
        if abs(committed_at - self.now) > OUTAGE:
            self._database.troubles += 1

    async def served_ago(self, length: timedelta) -> datetime:
        """The moment since which the service has served for this long."""
        # Not from `now`, which may be of a jump ahead whose outage another process has taken back since.
        last, outages = await pulse.read_outages(self._database)
        if last is None:
            raise Unavailable
        moment = last - length
        for began, ended in outages:
            if ended > moment:
                moment -= ended - began
        return moment

    async def beat(self) -> None:
        """Also tells the other requests whether the database is there. One lost connection does not say no."""
        database, troubles = self._database, self._database.troubles
        try:
            self.now, self.up_since = await pulse.beat(self._wire, OUTAGE, troubled=not self.steady)
        except Unavailable as error:
            database.doubt()
            if database.up and (self._failed or isinstance(error.__cause__, TimeoutError)):
                database.up = False
                log.error("database_away", **kind_of(error.__cause__))
            self._failed = True
            raise
        if not database.up:
            log.info("database_back", host=self._wire.host.name, port=self._wire.host.port)
        database.found(self._wire.host)
        self._reported, self._failed, self._beaten_at = troubles, False, time.monotonic()
        self._beaten.set()
        self._beaten.clear()

    async def run(self) -> None:
        try:
            while True:
                await _attempt(self.beat)
                await asyncio.sleep(TICK_SECONDS)
        finally:
            self._wire.close()

    async def after_each_beat(self, work: Callable[[], Awaitable[None]]) -> None:
        """For ever. Work that is slow misses some beats, and holds up none."""
        while True:
            await self._beaten.wait()
            await _attempt(work)


async def _attempt(work: Callable[[], Awaitable[None]]) -> None:
    try:
        await work()
    except Unavailable:
        pass
    except Exception as error:
        log.error("clock_failed", **fault(error))
