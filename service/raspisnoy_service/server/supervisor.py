"""The workers, on one socket. One that dies is replaced, even the only one, and all die if this process is killed.

uvicorn's supervisor leaves its workers running when it is killed, stops them all if one replacement finds the
database away, and cannot say why a worker did not start.
"""

import multiprocessing
import os
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from prometheus_client.multiprocess import mark_process_dead

from ..failures import Failure
from ..logs import log
from ..metrics import SHARED_DIRECTORY
from ..settings import Settings

SHUTDOWN_SECONDS = 5
"""How long a worker that is asked to stop may take over the requests under way."""
_SPAWN = multiprocessing.get_context("spawn")


def serve(settings: Settings, listener: socket.socket, ready: Callable[[], None], count: int) -> None:
    workers: list[BaseProcess] = []

    def start() -> Connection:
        report, childs_end = _SPAWN.Pipe(duplex=False)
        process = _SPAWN.Process(target=_work, args=(settings, listener, childs_end))
        process.start()
        childs_end.close()
        workers.append(process)
        return report

    with _shared_metrics(count) as metrics:
        try:
            for report in [start() for _ in range(count)]:
                if fault := _outcome(report):
                    raise Failure(fault)
            ready()
            while True:
                wait([process.sentinel for process in workers])
                for process in [process for process in workers if not process.is_alive()]:
                    log.error("worker_died", pid=process.pid, exit_code=process.exitcode)
                    workers.remove(process)
                    if metrics:
                        mark_process_dead(process.pid, metrics)  # type: ignore[no-untyped-call]
                    if _outcome(start()):
                        time.sleep(1)
        finally:
            _stop(workers)


@contextmanager
def _shared_metrics(workers: int) -> Iterator[str | None]:
    """The folder in which several workers keep them. A lone one counts in memory, which is quicker."""
    if workers == 1:
        yield None
        return
    with tempfile.TemporaryDirectory(prefix="raspisnoy-metrics-", ignore_cleanup_errors=True) as folder:
        os.environ[SHARED_DIRECTORY] = folder
        yield folder


def _outcome(report: Connection) -> str | None:
    """None once the worker serves; else why it does not."""
    with report:
        try:
            return str(report.recv()) or None
        except EOFError:
            return "a worker stopped while starting"


def _stop(workers: list[BaseProcess]) -> None:
    for process in workers:
        process.terminate()
    for process in workers:
        process.join(SHUTDOWN_SECONDS + 3)
        process.kill()


def _work(settings: Settings, listener: socket.socket, report: Connection) -> None:
    threading.Thread(target=_die_with_the_supervisor, daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            from . import worker  # here, so that the supervisor starts quickly and stays small

            worker.serve(settings, listener, lambda: report.send(""))
    except Failure as failure:
        report.send(str(failure))
        sys.exit(1)


def _die_with_the_supervisor() -> None:
    """At once, which frees the port for a restart. Every move that was acknowledged is stored."""
    supervisor = multiprocessing.parent_process()
    assert supervisor
    supervisor.join()
    os._exit(1)
