"""The log: one JSON object a line on standard output. It never holds a token, a hand or a seed."""

import logging
import traceback
from pathlib import Path
from typing import Any, Literal

import msgspec
import structlog
from structlog.typing import EventDict, FilteringBoundLogger

from .output import Output
from .times import now_text

_output = Output(1)
_encode = msgspec.json.Encoder(enc_hook=str).encode


def _render(_logger: Any, level: str, line: EventDict) -> bytes:
    line["level"] = level
    line["at"] = now_text()
    return _encode(line)


log: FilteringBoundLogger = structlog.wrap_logger(
    _output,
    processors=[_render],
    wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
).bind()


def write_line(level: Literal["info", "error"], line: EventDict) -> None:
    """As `log` does, in a third of the time: for the line of each request."""
    (_output.info if level == "info" else _output.error)(_render(None, level, line))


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
