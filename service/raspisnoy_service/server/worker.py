"""One serving process."""

import asyncio
import signal
import socket
from collections.abc import Callable
from types import FrameType
from typing import Any, cast

import uvicorn
import uvloop
from litestar import Litestar

from ..api.app import create_app, engine_running
from ..engine.running import Engine
from ..logs import capture_libraries
from ..settings import Settings
from .collector import collect_garbage
from .connection import Connection
from .supervisor import SHUTDOWN_SECONDS
from .unread import Unread

KEEP_ALIVE_SECONDS = 75


class _Server(uvicorn.Server):
    def __init__(self, app: Litestar, engine: Engine, ready: Callable[[], None]) -> None:
        class OwnConnection(Connection):
            max_streams = engine.settings.max_streams
            unread = Unread()

        proxies = list(engine.settings.trusted_proxies)
        config = uvicorn.Config(
            cast(Any, app.asgi_handler),  # the edge, which enters Litestar only if it has to
            interface="asgi3",
            http=OwnConnection,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)
        self._engine = engine
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        connections, cache = self.server_state.connections, self._engine.cache
        self._collecting = asyncio.create_task(collect_garbage(lambda: len(connections) + cache.count))
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            connections = cast(set[Connection], self.server_state.connections)
            Connection.drop_stalled(list(connections), self._engine.settings.max_requests)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._engine.drain()  # uvicorn would wait for open streams and slow work
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own would raise the signal again, before the engine has stopped."""
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True


def serve(settings: Settings, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Until SIGTERM or SIGINT."""

    async def main() -> None:
        # Under uvicorn's lifespan a failed start would be a traceback, and an engine that died would go unnoticed.
        app = create_app(settings)
        async with engine_running(app) as engine:
            await _Server(app, engine, ready).serve([listener])

    capture_libraries()
    uvloop.run(main())
