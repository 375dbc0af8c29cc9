"""The replies that clients have not taken yet, and that the worker must hold meanwhile."""

import asyncio

MAX_BYTES = 64 * 2**20


class Unread:
    """Past MAX_BYTES, the connections that hold most are dropped. A single reply is sent whatever its size."""

    def __init__(self) -> None:
        self._sizes: dict[asyncio.Transport, int] = {}
        self._total = 0

    def add(self, transport: asyncio.Transport, size: int) -> None:
        self._sizes[transport] = size
        self._total += size
        while self._total > MAX_BYTES and len(self._sizes) > 1:
            largest = max(self._sizes, key=self._sizes.__getitem__)  # of equals, the oldest
            self.remove(largest)
            largest.abort()

    def remove(self, transport: asyncio.Transport) -> None:
        self._total -= self._sizes.pop(transport, 0)
