"""Turns that no request makes: bots' moves, timeouts, and the end of idle games.

Each is a due time stored with the game, which any process may take up; the append lets exactly one through.
"""

import asyncio
import time
from datetime import UTC, datetime, timedelta

from raspisnoy_domain import Event, Game, abandon, decide
from raspisnoy_domain.events import BotLevel, Mover
from raspisnoy_projections.bots import choose
from raspisnoy_projections.bots.weights import fitted
from raspisnoy_projections.view import view

from .. import metrics
from ..logs import fault, kind_of, log
from ..store import due
from ..store.database import Database, Unavailable
from .cache import StoredGame
from .changes import Changes
from .errors import NoSuchGame

TICK_SECONDS = 0.25
OUTAGE = timedelta(seconds=3)
"""No process served for this long. To one that has just started or reconnected, a shorter gap shows it."""
OUTAGE_ON_RETURN = timedelta(seconds=1)
BOT_GRACE = timedelta(seconds=0.5)
"""The process that commits a move takes the next bot's turn at once; the others leave it this long."""
IDLE = timedelta(days=30)
CHORE_SECONDS = 60
TURNS_AT_ONCE = 16
"""Each waits for its commit, so bots get no more of the process than this many clients would."""
MAX_QUEUED = 10_000
REST_AFTER_FAULT_SECONDS = 30


class Clock:
    def __init__(self, database: Database) -> None:
        self.up_since = datetime.now(UTC)
        self._database = database
        self._wire = database.wire()
        self._steady = False
        self._queue: asyncio.Queue[str] = asyncio.Queue(MAX_QUEUED)
        self._queued: set[str] = set()
        fitted()  # read now, not on the event loop at the first bot's move

    def turn_began(self, table: StoredGame) -> datetime:
        """After an outage the player gets a fresh turn."""
        return max(table.head.turn_at, self.up_since)

    def deadline(self, table: StoredGame) -> datetime | None:
        seconds = table.game.terms.turn_seconds
        if seconds is None or table.game.turn is None:
            return None
        return self.turn_began(table) + timedelta(seconds=seconds)

    def take_up(self, game_id: str) -> None:
        if game_id not in self._queued and not self._queue.full():
            self._queued.add(game_id)
            self._queue.put_nowait(game_id)

    async def beat(self) -> None:
        """Also tells the other requests whether the database is there. One lost connection does not say no."""
        try:
            self.up_since = await due.beat(self._wire, OUTAGE if self._steady else OUTAGE_ON_RETURN)
        except Unavailable as error:
            if self._database.up and not self._steady:
                self._database.up = False
                log.error("database_away", **kind_of(error.__cause__))
            self._steady = False
            raise
        if not self._database.up:
            log.info("database_back")
        self._steady = self._database.up = True

    async def tick(self) -> None:
        chores_at = 0.0
        try:
            while True:
                try:
                    await self.beat()
                    games = await due.due_games(self._database, self.up_since, BOT_GRACE)
                    if time.monotonic() >= chores_at:
                        chores_at = time.monotonic() + CHORE_SECONDS
                        games += await due.idle_games(self._database, IDLE)
                        await due.drop_expired_receipts(self._database)
                    for game_id in games:
                        self.take_up(game_id)
                except Unavailable:
                    pass
                except Exception as error:
                    log.error("clock_failed", **fault(error))
                await asyncio.sleep(TICK_SECONDS)
        finally:
            self._wire.close()

    async def take_turns(self, changes: Changes) -> None:
        while True:
            game_id = await self._queue.get()
            self._queued.discard(game_id)
            try:
                await self._take_turn(changes, game_id)
            except (Unavailable, NoSuchGame):
                pass  # the turn is still stored as due, unless the game is gone
            except Exception as error:
                log.error("turn_failed", game=game_id, **fault(error))
                self._queued.add(game_id)
                asyncio.get_running_loop().call_later(REST_AFTER_FAULT_SECONDS, self._queued.discard, game_id)

    async def _take_turn(self, changes: Changes, game_id: str) -> None:
        deadline = None

        def plan(table: StoredGame) -> list[Event] | None:
            nonlocal deadline
            head, game, deadline = table.head, table.game, None
            if game.turn is not None and (level := game.bot_at(game.turn)):
                return _move(game, level, "bot")
            if self._steady and (deadline := self.deadline(table)) and deadline <= head.now:
                return _move(game, "normal", "timeout")
            deadline = None
            return abandon(game) if not game.over and head.now - head.active_at >= IDLE else None

        table, links = await changes.change(game_id, plan)
        if links and deadline:
            metrics.TIMER_LAG.observe((table.head.now - deadline).total_seconds())


def _move(game: Game, level: BotLevel, by: Mover) -> list[Event]:
    assert game.round
    seat = game.round.turn
    seen = view(game, seat)
    try:
        return decide(game, seat, choose(level, seen, game.round.tricks), by)
    except Exception as error:  # a bot's bug must not stall a table
        log.error("bot_failed", game=game.terms.game_id, **fault(error))
        return decide(game, seat, seen.legal[0], by)
