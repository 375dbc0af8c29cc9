"""Long reads that run in the worker itself, one at a time, so that a move waits behind one step of one of them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from .errors import Overloaded
from .pool import LONGEST_WAIT_SECONDS


class Turnstile:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def passage(self) -> AsyncIterator[None]:
        """In order of arrival. Raises Overloaded if the wait is too long."""
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self._lock.acquire()
        except TimeoutError:
            raise Overloaded from None
        try:
            yield
        finally:
            self._lock.release()
