"""The log: one JSON object a line on standard output. It never holds a token, a hand or a seed."""

import asyncio
import logging
import os
import traceback
from contextlib import suppress
from pathlib import Path
from select import PIPE_BUF
from typing import Any

import msgspec
import structlog
from structlog.typing import EventDict, FilteringBoundLogger

from .times import now_text

_STANDARD_OUTPUT = 1
_encode = msgspec.json.Encoder(enc_hook=str).encode


def _render(_logger: Any, level: str, line: EventDict) -> bytes:
    line["level"] = level
    line["at"] = now_text()
    return _encode(line)


class _Lines:
    """Writes the lines of one turn of the event loop together.

    A pipe keeps a write whole only up to PIPE_BUF bytes, and several workers may share it.
    """

    def __init__(self) -> None:
        self._pending = b""

    def info(self, line: bytes) -> None:
        if len(self._pending) + len(line) >= PIPE_BUF:
            self.flush()
        if not self._pending:
            try:
                asyncio.get_running_loop().call_soon(self.flush)
            except RuntimeError:
                self.error(line)
                return
        self._pending += line + b"\n"

    def error(self, line: bytes) -> None:
        self.flush()
        self._pending = line + b"\n"
        self.flush()

    warning = error

    def flush(self) -> None:
        pending, self._pending = self._pending, b""
        with suppress(OSError):  # a full disk or a closed pipe must not fail a move that is committed
            while pending:
                pending = pending[os.write(_STANDARD_OUTPUT, pending) :]


log: FilteringBoundLogger = structlog.wrap_logger(
    _Lines(),
    processors=[_render],
    wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
).bind()


def kind_of(error: BaseException | None) -> dict[str, Any]:
    """An exception's message stays out of the log, since it may quote a hand or a token."""
    return {"error": type(error).__name__, "sqlstate": getattr(error, "sqlstate", None)} if error else {}


def fault(error: BaseException) -> dict[str, Any]:
    """An exception's kind and place."""
    frames = traceback.extract_tb(error.__traceback__) + getattr(error, "frames_in_pool", [])
    trace = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
    return kind_of(error) | {"trace": trace}


class _Libraries(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        first_line = str(record.msg).partition("\n")[0]
        log.error(first_line, logger=record.name, **(fault(error) if error else {}))


def capture_libraries() -> None:
    """Send the errors of uvicorn and asyncio through the same log."""
    logging.basicConfig(handlers=[_Libraries()], level=logging.ERROR, force=True)
