"""Turns that no request makes: bots' moves, timeouts, the lapse of motions, and the end of idle games.

Each is a due time stored with the game, which any process may take up; the append lets exactly one through.
"""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from functools import partial

from raspisnoy_domain import Event, Game, abandon, decide, lapse, legal
from raspisnoy_domain.log.events import BotLevel, Mover
from raspisnoy_domain.play.ending import IDLE_DAYS
from raspisnoy_domain.play.motions import MOTION_HOURS
from raspisnoy_projections.bots import choose
from raspisnoy_projections.bots.weights import fitted
from raspisnoy_projections.view.table import view

from .. import metrics, times
from ..logs import fault, log
from ..rows.games import is_attended, is_bot_turn, motion_at
from ..store import due
from ..store.database import Database, Unavailable
from ..store.lanes import WRITE_PATH
from ..store.receipts import drop_expired_receipts
from .cache import StoredGame
from .changes import Amendment, Changes
from .clock import OUTAGE, Clock
from .errors import NoSuchGame
from .experts import Experts, expert_is_on_turn

BOT_GRACE = timedelta(seconds=0.5)
"""The process that commits a move takes the next bot's turn at once; the others leave it this long."""
IDLE = timedelta(days=IDLE_DAYS)
MOTION_TIME = timedelta(hours=MOTION_HOURS)
CHORE_SECONDS = 60
PEOPLES_TURNS_AT_ONCE = 16
"""Each waits for its commit, so their bots get no more of the process than this many clients would."""
OTHER_TURNS_AT_ONCE = 2
"""So few that a person's move never finds more than a millisecond's work ahead of it."""
GIVE_WAY_SECONDS = 0.002
LONGEST_GIVE_WAY = 10
"""A table of bots waits until people's tables have been still for one such while, but for no more than these."""
MAX_QUEUED = 10_000
REST_AFTER_FAULT_SECONDS = 30


class _Backlog:
    """Games to look at, each at most once. One that does not fit is still stored as due."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[str] = asyncio.Queue(MAX_QUEUED)
        self._queued: set[str] = set()

    def add(self, *games: str) -> None:
        for game_id in games:
            if game_id not in self._queued and not self._queue.full():
                self._queued.add(game_id)
                self._queue.put_nowait(game_id)

    async def next(self) -> str:
        game_id = await self._queue.get()
        self._queued.discard(game_id)
        return game_id


class Turns:
    def __init__(self, database: Database, clock: Clock, changes: Changes, experts: Experts) -> None:
        self._database = database
        self._clock = clock
        self._changes = changes
        self._experts = experts
        self._peoples, self._others = _Backlog(), _Backlog()
        self._resting: set[str] = set()
        self._people_moved_at = self._chores_at = self._others_at = 0.0
        self._chores_since = self._idle_since = datetime.min.replace(tzinfo=UTC)
        fitted()  # read now, not on the event loop at the first bot's move

    def changed(self, game: Game) -> None:
        """This process has just committed to the game."""
        attended = is_attended(game)
        if attended:
            self._people_moved_at = time.monotonic()
        if is_bot_turn(game):
            (self._peoples if attended else self._others).add(game.terms.game_id)

    async def run(self) -> None:
        WRITE_PATH.set(True)  # the tasks below inherit it
        async with asyncio.TaskGroup() as group:
            for backlog in [self._peoples] * PEOPLES_TURNS_AT_ONCE + [self._others] * OTHER_TURNS_AT_ONCE:
                group.create_task(self._work_off(backlog))
            group.create_task(self._clock.after_each_beat(self._look))
            group.create_task(self._clock.after_each_beat(self._do_chores))

    async def _look(self) -> None:
        find = partial(due.due_games, self._database, self._clock.now, self._clock.up_since, BOT_GRACE)
        self._peoples.add(*await find(attended=True))
        if time.monotonic() >= self._others_at:
            self._others_at = time.monotonic() + 1
            self._others.add(*await find(attended=False))

    async def _do_chores(self) -> None:
        """Every minute, and after each outage, which may have been a jump of the clock."""
        clock, database = self._clock, self._database
        up_since = clock.up_since
        if not clock.steady or (time.monotonic() < self._chores_at and up_since == self._chores_since):
            return
        self._idle_since = await clock.served_ago(IDLE)
        ahead = await due.games_ahead(database, OUTAGE)
        idle = await due.idle_games(database, self._idle_since)
        self._peoples.add(*ahead)
        self._others.add(*idle, *await due.games_with_old_motions(database, _lapse_before()))
        await drop_expired_receipts(database)
        self._chores_since = up_since
        self._chores_at = time.monotonic() + (1 if len(ahead) == due.BATCH else CHORE_SECONDS)

    async def _work_off(self, backlog: _Backlog) -> None:
        while True:
            game_id = await backlog.next()
            if game_id in self._resting:
                continue
            if backlog is self._others:
                await self._give_way()
            try:
                await self._take_turn(game_id)
            except (Unavailable, NoSuchGame):
                pass  # the turn is still stored as due, unless the game is gone
            except Exception as error:
                self._rest(game_id, error)

    def _rest(self, game_id: str, error: Exception) -> None:
        log.error("turn_failed", game=game_id, **fault(error))
        self._resting.add(game_id)
        asyncio.get_running_loop().call_later(REST_AFTER_FAULT_SECONDS, self._resting.discard, game_id)

    async def _give_way(self) -> None:
        for _ in range(LONGEST_GIVE_WAY):
            if time.monotonic() - self._people_moved_at >= GIVE_WAY_SECONDS:
                return
            await asyncio.sleep(GIVE_WAY_SECONDS)

    async def _take_turn(self, game_id: str) -> None:
        clock, missed = self._clock, None

        def plan(table: StoredGame) -> list[Event] | Amendment | None:
            nonlocal missed
            head, game, missed = table.head, table.game, None
            if is_overdue(game):
                return Amendment(events=lapse(game))
            if game.turn is not None and not game.paused and (level := game.bot_at(game.turn)):
                return None if _needs_thought(game) else _move(game, level, "bot")
            if game.over or not clock.steady:
                return None
            if max(head.turn_at, head.active_at) > head.now + OUTAGE:
                return Amendment(fresh_turn=True)
            if (deadline := clock.deadline(table)) and deadline <= clock.now:
                missed = deadline
                return _move(game, "normal", "timeout", times.text(deadline))
            return abandon(game, "idle") if head.active_at <= self._idle_since else None

        table, links = await self._changes.change(game_id, plan)
        if not links and _needs_thought(table.game):
            self._experts.think(table.game, self._rest)
        if links and missed:
            metrics.TIMER_LAG.observe((table.head.now - missed).total_seconds())


def _needs_thought(game: Game) -> bool:
    return expert_is_on_turn(game) and len(legal(game, game.turn)) > 1


def is_overdue(game: Game) -> bool:
    """Whether the open motion's time is up."""
    made = motion_at(game)
    return made is not None and made <= _lapse_before()


def _lapse_before() -> datetime:
    """By this process's clock, which stamps the events that the audit will compare."""
    return datetime.now(UTC) - MOTION_TIME


def _move(game: Game, level: BotLevel, by: Mover, deadline: str | None = None) -> list[Event]:
    assert game.round
    seat = game.round.turn
    seen = view(game, seat)
    try:
        return decide(game, seat, choose(level, seen, game.round.tricks), by, deadline=deadline)
    except Exception as error:  # a bot's bug must not stall a table
        log.error("bot_failed", game=game.terms.game_id, **fault(error))
        return decide(game, seat, seen.legal[0], by, deadline=deadline)
