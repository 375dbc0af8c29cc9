"""Where the log's lines go. A reader that is slow or gone costs lines, and never holds up the service."""

import asyncio
import atexit
import os
import stat
import threading
import time
from contextlib import suppress
from queue import Full, Queue
from select import PIPE_BUF

from . import metrics
from .times import now_text

MAX_WAITING = 4096
"""Writes, of up to PIPE_BUF bytes each."""
_LAST_WRITES_SECONDS = 1
_DROPPED = b'{"event":"log_lines_dropped","count":%d,"level":"error","at":"%b"}\n'


class Output:
    """Writes the lines of one turn of the event loop together: to a file at once, to anything else by a thread.

    A pipe keeps a write whole only up to PIPE_BUF bytes, and several workers may share it.
    """

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._pending = b""
        self._untold = 0
        self._waiting: Queue[bytes] = Queue(MAX_WAITING)
        self._thread: threading.Thread | None = None
        self._is_file = False
        with suppress(OSError):
            self._is_file = stat.S_ISREG(os.fstat(descriptor).st_mode)

    def info(self, line: bytes) -> None:
        if len(self._pending) + len(line) >= PIPE_BUF:
            self._flush()
        if not self._pending:
            try:
                asyncio.get_running_loop().call_soon(self._flush)
            except RuntimeError:
                self.error(line)
                return
        self._pending += line + b"\n"

    def error(self, line: bytes) -> None:
        self._flush()
        self._pending = line + b"\n"
        self._flush()

    warning = error

    def _flush(self) -> None:
        lines, self._pending = self._pending, b""
        if not lines:
            return
        if self._is_file:
            self._write(lines)
            return
        if not self._thread:
            self._thread = threading.Thread(target=self._write_the_waiting, name="log", daemon=True)
            self._thread.start()
            atexit.register(self._linger)
        try:
            self._waiting.put_nowait(lines)
        except Full:
            self._drop(lines)

    def _write_the_waiting(self) -> None:
        while True:
            self._write(self._waiting.get())
            self._waiting.task_done()
            if self._waiting.empty():
                time.sleep(0.01)  # to be woken for each line would cost the event loop more than the write

    def _write(self, lines: bytes) -> None:
        try:
            if untold := self._untold:
                os.write(self._descriptor, _DROPPED % (untold, now_text().encode()))
                self._untold -= untold
            while lines:
                lines = lines[os.write(self._descriptor, lines) :]
        except OSError:  # a full disk or a closed pipe must not fail a move that is committed
            self._drop(lines)

    def _drop(self, lines: bytes) -> None:
        count = lines.count(b"\n")
        self._untold += count
        metrics.LOG_LINES_DROPPED.inc(count)

    def _linger(self) -> None:
        give_up = time.monotonic() + _LAST_WRITES_SECONDS
        while self._waiting.unfinished_tasks and time.monotonic() < give_up:
            time.sleep(0.01)
