"""Turns that no request makes: bots' moves, timeouts, and the end of idle games.

Each is a due time stored with the game, which any process may take up; the append lets exactly one through.
"""

import asyncio
import time
from datetime import timedelta

from raspisnoy_domain import Event, Game, abandon, decide
from raspisnoy_domain.events import BotLevel, Mover
from raspisnoy_projections.bots import choose
from raspisnoy_projections.bots.weights import fitted
from raspisnoy_projections.view import view

from .. import metrics
from ..logs import fault, log
from ..store import due
from ..store.database import Database, Unavailable
from .cache import StoredGame
from .changes import Changes
from .clock import Clock
from .errors import NoSuchGame

BOT_GRACE = timedelta(seconds=0.5)
"""The process that commits a move takes the next bot's turn at once; the others leave it this long."""
IDLE = timedelta(days=30)
CHORE_SECONDS = 60
TURNS_AT_ONCE = 16
"""Each waits for its commit, so bots get no more of the process than this many clients would."""
MAX_QUEUED = 10_000
REST_AFTER_FAULT_SECONDS = 30


class Turns:
    def __init__(self, database: Database, clock: Clock, changes: Changes) -> None:
        self._database = database
        self._clock = clock
        self._changes = changes
        self._queue: asyncio.Queue[str] = asyncio.Queue(MAX_QUEUED)
        self._queued: set[str] = set()
        self._chores_at = 0.0
        fitted()  # read now, not on the event loop at the first bot's move

    def take_up(self, game_id: str) -> None:
        if game_id not in self._queued and not self._queue.full():
            self._queued.add(game_id)
            self._queue.put_nowait(game_id)

    async def look(self) -> None:
        games = await due.due_games(self._database, self._clock.up_since, BOT_GRACE)
        if time.monotonic() >= self._chores_at:
            self._chores_at = time.monotonic() + CHORE_SECONDS
            games += await due.idle_games(self._database, IDLE)
            await due.drop_expired_receipts(self._database)
        for game_id in games:
            self.take_up(game_id)

    async def take_turns(self) -> None:
        while True:
            game_id = await self._queue.get()
            self._queued.discard(game_id)
            try:
                await self._take_turn(game_id)
            except (Unavailable, NoSuchGame):
                pass  # the turn is still stored as due, unless the game is gone
            except Exception as error:
                log.error("turn_failed", game=game_id, **fault(error))
                self._queued.add(game_id)
                asyncio.get_running_loop().call_later(REST_AFTER_FAULT_SECONDS, self._queued.discard, game_id)

    async def _take_turn(self, game_id: str) -> None:
        deadline = None

        def plan(table: StoredGame) -> list[Event] | None:
            nonlocal deadline
            head, game, deadline = table.head, table.game, None
            if game.turn is not None and (level := game.bot_at(game.turn)):
                return _move(game, level, "bot")
            if self._clock.steady and (deadline := self._clock.deadline(table)) and deadline <= head.now:
                return _move(game, "normal", "timeout")
            deadline = None
            return abandon(game) if not game.over and head.now - head.active_at >= IDLE else None

        table, links = await self._changes.change(game_id, plan)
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
