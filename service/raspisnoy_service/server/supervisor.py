"""Several workers on one socket. One that dies is replaced, and all stop if this process is killed.

uvicorn's supervisor leaves its workers running when it is killed, stops them all if one replacement finds the
database away, and cannot say why a worker did not start.
"""

import multiprocessing
import os
import socket
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from prometheus_client.multiprocess import mark_process_dead

from ..failures import Failure
from ..logs import log
from ..metrics import SHARED_DIRECTORY
from ..settings import Settings
from . import worker

_SPAWN = multiprocessing.get_context("spawn")


def serve(settings: Settings, listener: socket.socket, ready: Callable[[], None], count: int) -> None:
    workers: list[BaseProcess] = []

    def start() -> Connection:
        report, childs_end = _SPAWN.Pipe(duplex=False)
        process = _SPAWN.Process(target=_work, args=(settings, listener, childs_end, os.getpid()))
        process.start()
        childs_end.close()
        workers.append(process)
        return report

    with tempfile.TemporaryDirectory(prefix="raspisnoy-metrics-", ignore_cleanup_errors=True) as metrics:
        os.environ[SHARED_DIRECTORY] = metrics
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
                    mark_process_dead(process.pid, metrics)  # type: ignore[no-untyped-call]
                    if _outcome(start()):
                        time.sleep(1)
        finally:
            _stop(workers)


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
        process.join(worker.SHUTDOWN_SECONDS + 3)
        process.kill()


def _work(settings: Settings, listener: socket.socket, report: Connection, supervisor: int) -> None:
    try:
        with suppress(KeyboardInterrupt):
            worker.serve(settings, listener, lambda: report.send(""), supervisor)
    except Failure as failure:
        report.send(str(failure))
        sys.exit(1)
