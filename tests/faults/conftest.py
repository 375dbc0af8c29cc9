import asyncio
import tempfile
import threading
from pathlib import Path

import pytest

from .postgres import address_of, by_way_of, socket_in
from .proxy import Proxy


@pytest.fixture
def sockets():
    """A private directory whose path is short enough for a socket."""
    with tempfile.TemporaryDirectory(prefix="faults-") as directory:
        yield Path(directory)


class Relay:
    """A proxy before a database, for tests that are not async: `relay.do(Proxy.stall)`."""

    def __init__(self, database_url, directory):
        self.url = by_way_of(database_url, directory, 5432)
        self.proxy = Proxy(address_of(database_url), write=b'"seq":')
        self._socket = socket_in(directory)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def do(self, action):
        async def act():
            action(self.proxy)
            await asyncio.sleep(0)  # lets aborted connections close

        asyncio.run_coroutine_threadsafe(act(), self._loop).result()

    def __enter__(self):
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self.proxy.listen(self._socket), self._loop).result()
        return self

    def __exit__(self, *_):
        self.do(Proxy.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


@pytest.fixture
def relay(database_url, sockets):
    with Relay(database_url, sockets) as running:
        yield running
