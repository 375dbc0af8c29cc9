"""One serving process."""

import gc
import os
import socket
from collections.abc import Callable
from typing import cast

import uvicorn
import uvloop

from ..api.app import create_app
from ..engine.running import Engine, running
from ..logs import capture_libraries
from ..settings import Settings
from .connection import Connection

KEEP_ALIVE_SECONDS = 75
SHUTDOWN_SECONDS = 5


def tune_collector() -> None:
    """By default, requests that wait for a commit grow old, and set off walks over every open stream."""
    gc.freeze()
    gc.set_threshold(25_000, 10, 5)


class _Server(uvicorn.Server):
    def __init__(self, service: Engine, ready: Callable[[], None], supervisor: int | None) -> None:
        class OwnConnection(Connection):
            max_streams = service.settings.max_streams

        proxies = list(service.settings.trusted_proxies)
        config = uvicorn.Config(
            create_app(service),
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
        self._service = service
        self._ready = ready
        self._supervisor = supervisor

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        tune_collector()
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            connections = cast(set[Connection], self.server_state.connections)
            Connection.drop_stalled(connections.copy(), self._service.settings.max_requests)
        orphaned = self._supervisor is not None and os.getppid() != self._supervisor
        return await super().on_tick(counter) or orphaned

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._service.live.close()  # uvicorn would wait for open streams
        self._captured_signals.clear()  # or it would raise them again before the service has stopped
        await super().shutdown(sockets)


def serve(
    settings: Settings, listener: socket.socket, ready: Callable[[], None], supervisor: int | None = None
) -> None:
    """Until SIGTERM or SIGINT, or until the process `supervisor` is gone."""

    async def main() -> None:
        async with running(settings) as service:
            await _Server(service, ready, supervisor).serve([listener])

    capture_libraries()
    uvloop.run(main())
