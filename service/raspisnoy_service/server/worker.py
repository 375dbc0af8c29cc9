"""One serving process."""

import asyncio
import os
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

KEEP_ALIVE_SECONDS = 75
SHUTDOWN_SECONDS = 5


class _Server(uvicorn.Server):
    def __init__(
        self, app: Litestar, engine: Engine, ready: Callable[[], None], supervisor: int | None
    ) -> None:
        class OwnConnection(Connection):
            max_streams = engine.settings.max_streams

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
        self._supervisor = supervisor

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._collecting = asyncio.create_task(collect_garbage())
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            connections = cast(set[Connection], self.server_state.connections)
            Connection.drop_stalled(list(connections), self._engine.settings.max_requests)
        orphaned = self._supervisor is not None and os.getppid() != self._supervisor
        return await super().on_tick(counter) or orphaned

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._engine.drain()  # uvicorn would wait for open streams and slow work
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own would raise the signal again, before the engine has stopped."""
        self.force_exit = self.should_exit and sig == signal.SIGINT
        self.should_exit = True


def serve(
    settings: Settings, listener: socket.socket, ready: Callable[[], None], supervisor: int | None = None
) -> None:
    """Until SIGTERM or SIGINT, or until the process `supervisor` is gone."""

    async def main() -> None:
        # Under uvicorn's lifespan a failed start would be a traceback, and an engine that died would go unnoticed.
        app = create_app(settings)
        async with engine_running(app) as engine:
            await _Server(app, engine, ready, supervisor).serve([listener])

    capture_libraries()
    uvloop.run(main())
