"""Waiting for a connection: in order of arrival, and in two lanes, so that no reader stands before a move."""

import asyncio
from collections import deque
from contextvars import ContextVar

from .wire import TIMEOUT, Unavailable, Wire

WRITE_PATH = ContextVar("write_path", default=False)
"""Set in a task that changes games: a request that asks for a change, or the turns of bots and timers.

Its statements have connections of their own, and only their failure counts as an outage.
"""


class Lane:
    """A few connections. One that comes free is handed to the longest waiter, so no newcomer can take it first."""

    def __init__(self, wires: list[Wire]) -> None:
        self.idle = wires
        """The last used is used next, so that the others can be closed."""
        self._waiting: deque[asyncio.Future[Wire]] = deque()

    async def wait(self) -> Wire:
        """For when none is idle. Raises Unavailable after TIMEOUT."""
        turn: asyncio.Future[Wire] = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        try:
            async with asyncio.timeout(TIMEOUT):
                return await turn
        except (TimeoutError, asyncio.CancelledError) as error:
            if not turn.cancelled():  # it was handed over in the same moment
                self.give_back(turn.result())
            if isinstance(error, TimeoutError):
                raise Unavailable from error
            raise

    def give_back(self, wire: Wire) -> None:
        while self._waiting:
            if not (turn := self._waiting.popleft()).cancelled():
                turn.set_result(wire)
                return
        self.idle.append(wire)
