"""Posting to a stranger's server, with a limit on all that it can cost. No redirect or proxy is ever followed.

This is the parser of httptools on a bare connection, since a call by httpx takes nine times the CPU, which is more
than the move that it tells of.
"""

import asyncio
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple, cast

import httptools

from .addresses import AddressGuard, Origin, split
from .failures import CallFailed

REPLY_SECONDS = 10
"""For the whole call, from looking up the name to the reply's end."""
BODY_BYTES = 4096
"""No more of a reply's body is read."""
_REPLY_BYTES = 32 * 1024
_CONNECT_SECONDS = 3
_IDLE_SECONDS = 30
_LOOKUPS_AT_ONCE = 100


class Reply(NamedTuple):
    status: int
    body: bytes


class _Connection(asyncio.Protocol):
    def __init__(self) -> None:
        self.open = True
        self.expiry: asyncio.TimerHandle | None = None
        self._parser: httptools.HttpResponseParser | None = None
        self._reply: asyncio.Future[Reply | None] | None = None
        self._status, self._body, self._size, self._framed = 0, b"", 0, False

    def exchange(self, request: bytes) -> asyncio.Future[Reply | None]:
        """None if no whole reply came."""
        self._reply = asyncio.get_running_loop().create_future()
        self._status, self._body, self._size, self._framed = 0, b"", 0, False
        if self.open:
            self._parser = httptools.HttpResponseParser(self)
            self._transport.write(request)
        else:
            self._finish(None)
        return self._reply

    @property
    def was_answered(self) -> bool:
        return self._size > 0

    def close(self) -> None:
        self.open, self._parser = False, None
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self.open = False
        ends_with_its_connection = self._status and not self._framed
        self._finish(Reply(self._status, self._body) if ends_with_its_connection else None)

    def data_received(self, data: bytes) -> None:
        parser, self._size = self._parser, self._size + len(data)
        try:
            if parser:
                parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            self._finish(None)
            parser = None
        if not parser or len(self._body) > BODY_BYTES or self._size > _REPLY_BYTES:
            self._finish(Reply(self._status, self._body[:BODY_BYTES]) if self._status else None)
            self.close()

    def on_header(self, name: bytes, value: bytes) -> None:
        self._framed |= name.lower() in (b"content-length", b"transfer-encoding")

    def on_headers_complete(self) -> None:
        if self._parser and (status := self._parser.get_status_code()) >= 200:
            self._status = status

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        if self._parser and self._status:  # not after `100 Continue` and its like
            lasts = self._parser.should_keep_alive()
            self._finish(Reply(self._status, self._body[:BODY_BYTES]))
            if not lasts:
                self.close()

    def _finish(self, reply: Reply | None) -> None:
        self._parser = None
        if self._reply and not self._reply.done():
            self._reply.set_result(reply)


class Network:
    """All that touches the world outside. Tests put their own in its place."""

    def __init__(self) -> None:
        # Threads of its own: a name that is slow to resolve must not hold up the database's.
        self._threads = ThreadPoolExecutor(_LOOKUPS_AT_ONCE, "lookup")
        self._lookups: dict[str, asyncio.Future[list[str]]] = {}

    async def resolve(self, host: str) -> list[str]:
        """Calls share a lookup that is under way, so a name whose server is dead holds one thread and not all."""
        if not (lookup := self._lookups.get(host)):
            lookup = asyncio.get_running_loop().run_in_executor(self._threads, _addresses_of, host)
            lookup.add_done_callback(lambda _: self._lookups.pop(host))
            self._lookups[host] = lookup
        return await asyncio.shield(lookup)

    async def dial(self, address: str, origin: Origin, protocol: asyncio.Protocol) -> None:
        tls = await asyncio.to_thread(_tls) if origin.scheme == "https" else None
        await asyncio.get_running_loop().create_connection(
            lambda: protocol, address, origin.port, ssl=tls, server_hostname=origin.host if tls else None
        )


def _addresses_of(host: str) -> list[str]:
    """An unknown name has none, and so is answered as a private one is: a stranger must not tell the two apart."""
    try:
        return [str(address[0]) for *_, address in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, UnicodeError):
        return []


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


class Line:
    """A share of the process's sockets. Calls on one line wait for no call on another."""

    def __init__(self, guard: AddressGuard, calls_at_once: int, network: Network | None = None) -> None:
        self.room = asyncio.Semaphore(calls_at_once)
        """Hold it around `post`."""
        self._guard, self._network, self._most_idle = guard, network or Network(), calls_at_once // 2
        self._idle: dict[Origin, list[_Connection]] = {}
        self._idle_count = 0

    async def post(self, url: str, headers: dict[str, str], body: bytes) -> Reply:
        """A reply with a status of 2xx. Raises CallFailed."""
        origin, path = split(url)
        fields = {"host": origin.authority, "user-agent": "Raspisnoy", "content-length": len(body), **headers}
        lines = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        try:
            async with asyncio.timeout(REPLY_SECONDS):
                reply = await self._exchange(origin, f"POST {path} HTTP/1.1\r\n{lines}\r\n".encode() + body)
        except TimeoutError:
            raise CallFailed("too_slow") from None
        if reply.status // 100 != 2:
            raise CallFailed("status", reply.status)
        return reply

    def close(self) -> None:
        for origin in list(self._idle):
            while connection := self._kept(origin):
                connection.close()

    async def _exchange(self, origin: Origin, request: bytes) -> Reply:
        kept = self._kept(origin)
        while True:
            connection, reply = kept or await self._connect(origin), None
            try:
                reply = await connection.exchange(request)
            finally:
                self._keep(origin, connection) if reply else connection.close()
            if reply:
                return reply
            if not kept or connection.was_answered:
                raise CallFailed("bad_reply")
            kept = None  # the server had closed it just then

    async def _connect(self, origin: Origin) -> _Connection:
        """The address that is judged is the very one that is dialled: no name is looked up twice."""
        found = await self._network.resolve(origin.host) if self._guard.allows_any else []
        addresses = self._guard.allowed(origin, found)
        for address in addresses:
            connection = _Connection()
            try:
                async with asyncio.timeout(None if address == addresses[-1] else _CONNECT_SECONDS):
                    await self._network.dial(address, origin, connection)
            except ssl.SSLCertVerificationError:
                raise CallFailed("certificate") from None
            except OSError:
                continue
            return connection
        raise CallFailed("unreachable")

    def _keep(self, origin: Origin, connection: _Connection) -> None:
        if not connection.open or self._idle_count >= self._most_idle:
            connection.close()
            return
        self._idle.setdefault(origin, []).append(connection)
        self._idle_count += 1
        connection.expiry = asyncio.get_running_loop().call_later(
            _IDLE_SECONDS, self._expire, origin, connection
        )

    def _kept(self, origin: Origin) -> _Connection | None:
        while origin in self._idle:
            connection = self._idle[origin][-1]
            self._forget(origin, connection)
            if connection.open:
                return connection
        return None

    def _expire(self, origin: Origin, connection: _Connection) -> None:
        self._forget(origin, connection)
        connection.close()

    def _forget(self, origin: Origin, connection: _Connection) -> None:
        if connection.expiry:
            connection.expiry.cancel()
        self._idle[origin].remove(connection)
        self._idle_count -= 1
        if not self._idle[origin]:
            del self._idle[origin]
