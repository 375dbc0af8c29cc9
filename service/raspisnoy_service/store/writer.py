"""Group commit: one statement for all the moves that are waiting, and never a wait for more."""

import asyncio
from collections import deque
from datetime import datetime
from typing import TypeAlias

from .. import metrics
from .database import Database, Unavailable
from .lanes import WRITE_PATH
from .steps import Step

MAX_BATCH = 256
_APPEND = "SELECT append_events($1, $2, $3), now()"

Waiting: TypeAlias = tuple[Step, asyncio.Future[datetime | None]]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._wire = database.wire()
        self._waiting: deque[Waiting] = deque()
        self._wake = asyncio.Event()
        self._loop = asyncio.get_running_loop()  # each such call asks the kernel for the process id

    def append(self, step: Step) -> asyncio.Future[datetime | None]:
        """Resolves after the commit, to the database's time; or to None if the game's head has moved."""
        if not self._database.up:
            raise Unavailable
        outcome: asyncio.Future[datetime | None] = self._loop.create_future()
        self._waiting.append((step, outcome))
        self._wake.set()
        return outcome

    async def run(self) -> None:
        WRITE_PATH.set(True)
        while True:
            await self._wake.wait()
            self._wake.clear()
            while self._waiting:
                await self._commit(self._next_batch())

    def _next_batch(self) -> list[Waiting]:
        """One step a game, in the order in which every process locks their rows."""
        batch: dict[str, Waiting] = {}
        rivals = []
        while self._waiting and len(batch) < MAX_BATCH:
            waiting = self._waiting.popleft()
            if batch.setdefault(waiting[0].game_id, waiting) is not waiting:
                rivals.append(waiting)
        self._waiting.extendleft(reversed(rivals))
        return [batch[game_id] for game_id in sorted(batch)]

    async def _commit(self, batch: list[Waiting]) -> None:
        try:
            [(won, now)] = await self._database.fetch(
                _APPEND,
                [step.head for step, _ in batch],
                [row for step, _ in batch for row in step.events],
                [row for step, _ in batch for row in step.lines],
                purpose="write",
                wire=self._wire,
            )
        except Unavailable as away:
            # Those behind would each wait out a timeout of their own.
            _fail([*batch, *self._waiting], away)
            self._waiting.clear()
        except Exception as error:
            if len(batch) == 1:
                _fail(batch, error)
                return
            for waiting in batch:  # one game's fault must not fail the others
                await self._commit([waiting])
        else:
            metrics.BATCH_SIZE.observe(len(batch))
            for step, outcome in batch:
                if not outcome.done():
                    outcome.set_result(now if step.game_id in won else None)


async def append_nothing(database: Database) -> None:
    """A move's own statement, with no move: a database may answer `SELECT 1` and yet fail every append."""
    await database.fetch(_APPEND, [], [], [])


def _fail(batch: list[Waiting], error: Exception) -> None:
    for _, outcome in batch:
        if not outcome.done():
            outcome.set_exception(error)
