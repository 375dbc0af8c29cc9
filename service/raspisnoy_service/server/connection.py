"""uvicorn's HTTP protocol, with limits on what one connection may cost."""

import asyncio
import time
from collections.abc import Iterable
from operator import attrgetter
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol, RequestResponseCycle

from raspisnoy_domain.refusals import Malformed

from ..api.problems import Problem, invalid, unavailable
from ..api.replies import PROBLEM_JSON, document

MAX_HEAD = 16 * 1024
MAX_PIPELINED = 32
SPARE_CONNECTIONS = 5_000
"""Beyond two for each stream: its own, and the one that its player moves on."""
PATIENCE_SECONDS = 15
"""How long a client may take over a request's headers, or leave a reply unread."""
BODY_SECONDS = 60

_NOT_HTTP = Malformed("this is not valid HTTP", "это не HTTP")


class _Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class _Corked:
    """A transport that can join a reply's head to its body, which uvicorn writes apart.

    That halves the system calls and the packets of a reply.
    """

    __slots__ = ("_held", "_hold", "_write", "abort", "close", "is_closing")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._hold, self._held = False, b""
        self._write = transport.write
        self.abort, self.close, self.is_closing = transport.abort, transport.close, transport.is_closing

    def join_next_two(self) -> None:
        self._hold = True

    def write(self, data: bytes) -> None:
        if self._hold:
            self._hold, self._held = False, data
        else:
            self._write(self._held + data)
            self._held = b""


class Connection(HttpToolsProtocol):
    max_streams: int
    _serving: RequestResponseCycle | None = None
    _read_by: float | None = None
    _written_by: float | None = None
    _head_bytes = 0
    _in_head = True

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        corked = _Corked(transport)
        self.transport = cast(asyncio.Transport, corked)
        self.app_state = {"join_next_two": corked.join_next_two}
        self._read_by = time.monotonic() + PATIENCE_SECONDS
        if len(self.connections) > 2 * self.max_streams + SPARE_CONNECTIONS:
            self._refuse(unavailable())

    def connection_lost(self, exc: Exception | None) -> None:
        """uvicorn tells only the newest request, which behind a pipeline is not the one being served."""
        if self._serving:
            self._serving.disconnected = True
            self._serving.message_event.set()
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._serving = cycle
        super()._start_asgi_task(cycle, app)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        if self._read_by is None:
            self._read_by = time.monotonic() + PATIENCE_SECONDS
        self._head_bytes += len(data) if self._in_head else 0
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._decline_upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserError as error:
            cause = error.__context__
            self._refuse(cause.problem if isinstance(cause, _Refused) else invalid(_NOT_HTTP))
        else:
            if self._head_bytes > MAX_HEAD:  # the parser buffers a header until it ends
                self._refuse(Problem("too_large", limit=MAX_HEAD))

    def on_headers_complete(self) -> None:
        if (
            self._head_bytes > MAX_HEAD
            and len(self.url) + sum(len(n) + len(v) for n, v in self.headers) > MAX_HEAD
        ):
            raise _Refused(Problem("too_large", limit=MAX_HEAD))
        if len(self.pipeline) >= MAX_PIPELINED:
            raise _Refused(unavailable())
        self._head_bytes, self._in_head = 0, False
        self._read_by = time.monotonic() + BODY_SECONDS
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._read_by, self._in_head = None, True
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def pause_writing(self) -> None:
        self._written_by = time.monotonic() + PATIENCE_SECONDS
        super().pause_writing()

    def resume_writing(self) -> None:
        self._written_by = None
        super().resume_writing()

    @staticmethod
    def drop_stalled(connections: Iterable["Connection"], most_unread: int) -> None:
        """Those past their time; and, since each holds a reply, all but the newest that leave one unread.

        Closing would wait for the client to read what is buffered, so they are aborted.
        """
        now, unread = time.monotonic(), []
        for each in connections:
            if each._written_by is None and each.transport.is_closing():
                each._written_by = now + PATIENCE_SECONDS
            if now > (each._read_by or now) or now > (each._written_by or now):
                each.transport.abort()
            elif each._written_by:
                unread.append(each)
        for each in sorted(unread, key=attrgetter("_written_by"))[:-most_unread]:
            each.transport.abort()

    def _decline_upgrade(self, rest: bytes) -> None:
        """The parser skips the body of a request that offers an upgrade, as Java's client does with each."""
        method = self.parser.get_method()
        if method == b"CONNECT":
            self._refuse(Problem("method_not_allowed"))
            return
        headers = b"".join(b"%b: %b\r\n" % header for header in self.headers if header[0] != b"upgrade")
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(b"%b %b HTTP/1.1\r\n%b\r\n%b" % (method, self.url, headers, rest))

    def _refuse(self, problem: Problem) -> None:
        """A reply that is under way cannot be interrupted with another, only cut off."""
        if not self.pipeline and not (
            self.cycle and self.cycle.response_started and not self.cycle.response_complete
        ):
            body = document(problem, "en", None)
            headers = {
                "content-type": PROBLEM_JSON.decode(),
                "content-length": len(body),
                "connection": "close",
            }
            head = "".join(f"{name}: {value}\r\n" for name, value in (headers | problem.headers).items())
            self.transport.write(STATUS_LINE[problem.status] + head.encode() + b"\r\n" + body)
        if self.cycle:
            self.cycle.disconnected = True
        self.transport.close()
