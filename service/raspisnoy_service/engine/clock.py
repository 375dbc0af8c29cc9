"""The service's time: since when it has served without a break, and so when a turn ends."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from ..logs import fault, kind_of, log
from ..store import due
from ..store.database import Database, Unavailable
from .cache import StoredGame

TICK_SECONDS = 0.25
OUTAGE = timedelta(seconds=3)
"""No process served for this long. To one that has just started or reconnected, a shorter gap shows it."""
OUTAGE_ON_RETURN = timedelta(seconds=1)


class Clock:
    def __init__(self, database: Database) -> None:
        self.up_since = datetime.now(UTC)
        self.steady = False
        self._database = database
        self._wire = database.wire()

    def turn_began(self, table: StoredGame) -> datetime:
        """After an outage the player gets a fresh turn."""
        return max(table.head.turn_at, self.up_since)

    def deadline(self, table: StoredGame) -> datetime | None:
        seconds = table.game.terms.turn_seconds
        if seconds is None or table.game.turn is None:
            return None
        return self.turn_began(table) + timedelta(seconds=seconds)

    async def beat(self) -> None:
        """Also tells the other requests whether the database is there. One lost connection does not say no."""
        try:
            self.up_since = await due.beat(self._wire, OUTAGE if self.steady else OUTAGE_ON_RETURN)
        except Unavailable as error:
            if self._database.up and not self.steady:
                self._database.up = False
                log.error("database_away", **kind_of(error.__cause__))
            self.steady = False
            raise
        if not self._database.up:
            log.info("database_back")
        self.steady = self._database.up = True

    async def run(self, tick: Callable[[], Awaitable[None]]) -> None:
        """Calls `tick` after each beat."""
        try:
            while True:
                try:
                    await self.beat()
                    await tick()
                except Unavailable:
                    pass
                except Exception as error:
                    log.error("clock_failed", **fault(error))
                await asyncio.sleep(TICK_SECONDS)
        finally:
            self._wire.close()
