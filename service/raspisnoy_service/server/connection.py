"""uvicorn's HTTP protocol, with limits on what one connection may cost. uvicorn has no settings for these."""

import asyncio
import time
from collections import deque
from operator import attrgetter
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from raspisnoy_domain.words.phrasebook import ENGLISH

from ..api.direct import DIRECT
from ..api.problems import COMMON, PROBLEM_JSON, ApiError, invalid, problem_of, too_large
from ..engine.errors import Overloaded
from .unread import Unread

MAX_HEAD = 16 * 1024
MAX_PIPELINED = 32
SPARE_CONNECTIONS = 5_000
"""Beyond two for each stream: its own, and the one that its player moves on."""
PATIENCE_SECONDS = 15
"""How long a client may take over a request's headers, or leave a reply unread."""
BODY_SECONDS = 60

_PIECE = 1024
"""The parser does not say where in its input a head ends, so it is fed, and counted, in pieces."""
_CHUNKED = b"transfer-encoding: chunked\r\n"
_LOST_AT_ONCE = 100
_lost: deque[tuple["Connection", Exception | None]] = deque()


class _Output:
    """The transport, as uvicorn writes a reply to it: the head in one write, then each piece of the body."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self.abort, self.close, self.is_closing = transport.abort, transport.close, transport.is_closing
        self.request: Any = None
        """The scope of the request whose reply has not begun."""
        self.size = 0
        """Of the last write. The transport keeps all of it for as long as any is unsent."""
        self._head, self._unchunk = b"", False

    def write(self, data: bytes) -> None:
        if self.request and not data.startswith(b"HTTP/1.1 100"):
            request, self.request = self.request, None
            if request["method"] != "HEAD" and b"\r\ncontent-length: " in data:
                self._head = data  # to go with its body, which halves a reply's system calls and packets
                return
            if request["http_version"] == "1.0" and _CHUNKED in data:  # uvicorn chunks even for such a client
                data, self._unchunk = data.replace(_CHUNKED, b""), True
        elif self._unchunk and data:
            size, _, chunk = data.partition(b"\r\n")
            data = chunk[: int(size, 16)]
        data, self._head = self._head + data, b""
        self.size = len(data)
        self.transport.write(data)


class Connection(HttpToolsProtocol):
    """It is also the `Direct` of each of its requests."""

    max_streams: int
    unread: Unread
    _serving: Any = None
    _read_by: float | None = None
    _written_by: float | None = None
    _asked_by: float | None = None
    _overhead = 0
    """The bytes since the last end of a head or byte of a body. Trailers count, as well as headers."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._output = _Output(transport)
        self.transport, self.app = cast(asyncio.Transport, self._output), self._serve
        self._read_by = time.monotonic() + PATIENCE_SECONDS
        if len(self.connections) > 2 * self.max_streams + SPARE_CONNECTIONS:
            self._refuse(Overloaded())

    def connection_lost(self, exc: Exception | None) -> None:
        """Nothing more is written. The rest waits its turn, since thousands may be lost at once."""
        if self._serving:
            self._serving.disconnected = True
        self.unread.remove(self._output.transport)
        if not _lost:
            self.loop.call_soon(self._wind_up_some)
        _lost.append((self, exc))

    def _wind_up_some(self) -> None:
        if len(_lost) > _LOST_AT_ONCE:
            self.loop.call_soon(self._wind_up_some)
        for connection, exc in [_lost.popleft() for _ in range(min(len(_lost), _LOST_AT_ONCE))]:
            connection._wind_up(exc)

    def _wind_up(self, exc: Exception | None) -> None:
        """uvicorn tells only the newest request, which behind a pipeline is not the one being served."""
        if self._serving:
            self._serving.message_event.set()
        self.app = self.config.loaded_app  # these two break cycles, so that the connection is freed at once
        self.pipeline.clear()
        super().connection_lost(exc)

    def _serve(self, scope: Any, receive: Any, send: Any) -> Any:
        self._serving, self._output.request = receive.__self__, scope
        self._serving.disconnected |= self.transport.is_closing()
        if self.flow.write_paused:
            return self._serve_later(scope, receive, send)
        scope[DIRECT] = self
        return self.config.loaded_app(scope, receive, send)

    async def _serve_later(self, scope: Any, receive: Any, send: Any) -> None:
        """No reply is made while the one before it is unread, so a connection holds one at most."""
        await self.flow.drain()
        if not self._serving.disconnected:
            await self.config.loaded_app(scope, receive, send)

    def reply(self, headers: bytes, body: bytes) -> bool:
        request = self._serving
        if not request.keep_alive or self.flow.write_paused or self._output.is_closing():
            return False
        [(_, date)] = request.default_headers
        self._output.request = None
        self._output.transport.write(b"HTTP/1.1 200 OK\r\ndate: %b\r\n%b\r\n%b" % (date, headers, body))
        request.response_started = request.response_complete = True
        self.on_response_complete()
        return True

    def push(self, part: bytes) -> bool:
        if self.flow.write_paused or self._output.is_closing():
            return False
        self._output.write(b"%x\r\n%b\r\n" % (len(part), part))
        return True

    def data_received(self, data: bytes) -> None:
        self._asked_by, start = None, 0
        while start < len(data) and not self._output.is_closing():
            piece = data[start : start + min(_PIECE, MAX_HEAD - self._overhead)]
            start += len(piece)
            self._overhead += len(piece)
            self._read_by = self._read_by or time.monotonic() + PATIENCE_SECONDS
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as upgrade:
                data, start = self._without_upgrade() + piece[upgrade.args[0] :] + data[start:], 0
            except httptools.HttpParserError as error:
                cause = error.__context__
                self._refuse(cause if isinstance(cause, Overloaded | ApiError) else invalid("http"))
            if self._overhead >= MAX_HEAD:
                self._refuse(too_large(MAX_HEAD))

    def on_headers_complete(self) -> None:
        if self.parser.get_method() == b"CONNECT":
            raise ApiError("method_not_allowed")
        if len(self.pipeline) >= MAX_PIPELINED:
            raise Overloaded
        self._overhead, self._read_by = 0, time.monotonic() + BODY_SECONDS
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._overhead = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._overhead, self._read_by = 0, None
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        """uvicorn would make and cancel a timer for each request. `drop_stalled` finds the idle for nothing."""
        if self.pipeline:
            super().on_response_complete()
        else:
            self.flow.resume_reading()
            self._asked_by = time.monotonic() + self.timeout_keep_alive

    def pause_writing(self) -> None:
        self._written_by = time.monotonic() + PATIENCE_SECONDS
        super().pause_writing()
        transport = self._output.transport
        self.unread.add(transport, max(self._output.size, transport.get_write_buffer_size()))

    def resume_writing(self) -> None:
        self._written_by = None
        self.unread.remove(self._output.transport)
        super().resume_writing()

    @staticmethod
    def drop_stalled(connections: list["Connection"], most_unread: int) -> None:
        """Those past their time; and, since each holds a reply, all but the newest that leave one unread.

        Closing would wait for the client to read what is buffered, so they are aborted.
        """
        now, unread = time.monotonic(), []
        for each in connections:
            if now > (each._asked_by or now):
                each.transport.close()
            if each._written_by is None and each.transport.is_closing():
                each._written_by = now + PATIENCE_SECONDS
            if now > (each._read_by or now) or now > (each._written_by or now):
                each.transport.abort()
            elif each._written_by:
                unread.append(each)
        for each in sorted(unread, key=attrgetter("_written_by"))[:-most_unread]:
            each.transport.abort()

    def _without_upgrade(self) -> bytes:
        """The parser skips the body of a request that offers an upgrade, as Java's client does with each."""
        line = b"%b %b HTTP/%b\r\n" % (
            self.parser.get_method(),
            self.url,
            self.parser.get_http_version().encode(),
        )
        self.parser = httptools.HttpRequestParser(self)
        return (
            line + b"".join(b"%b: %b\r\n" % each for each in self.headers if each[0] != b"upgrade") + b"\r\n"
        )

    def _refuse(self, error: Exception) -> None:
        """A reply that is under way cannot be interrupted with another, only cut off."""
        replying = self.cycle and self.cycle.response_started and not self.cycle.response_complete
        if not (self.pipeline or replying or self.transport.is_closing()):
            problem = problem_of(error)
            status = COMMON[problem.code]
            body = problem.document(status, ENGLISH, None)
            headers = {"content-type": PROBLEM_JSON, "content-length": len(body), "connection": "close"}
            head = "".join(f"{name}: {value}\r\n" for name, value in (headers | problem.headers).items())
            self._output.request = None
            self._output.write(STATUS_LINE[status] + head.encode() + b"\r\n" + body)
        if self.cycle:
            self.cycle.disconnected = True
        self.transport.close()
