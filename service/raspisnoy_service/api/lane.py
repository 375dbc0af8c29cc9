"""Slow work, kept off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from .problems import unavailable

T = TypeVar("T")

MAX_WAITING = 32


class Lane:
    """One thread: more would finish no sooner, and would take the interpreter from the games being played."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._places = asyncio.Semaphore(MAX_WAITING)

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        """Take it before gathering the work's input, so that a full lane refuses at once."""
        if self._places.locked():
            raise unavailable()
        async with self._places:
            yield

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)
