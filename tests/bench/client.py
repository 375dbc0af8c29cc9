"""An HTTP client that costs little, since it shares the cores with what it measures."""

import asyncio
import re
from time import perf_counter
from typing import Any, Self

import httptools
import msgspec

from .figures import Unsound

HOST = "127.0.0.1"
_EVENT_ID = re.compile(rb"^id: ?(\d+)$", re.MULTILINE)


def request(method: str, path: str, token: str | None = None, body: bytes = b"") -> bytes:
    head = f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\n"
    if body:
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
    return head.encode() + b"\r\n" + body


class _Http(asyncio.Protocol):
    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._waiting: asyncio.Future[Any] | None = None
        self._lost = False

    @classmethod
    async def to(cls, port: int, source: str | None = None) -> Self:
        """`source` is another loopback address to come from."""
        local = (source, 0) if source else None
        return (await asyncio.get_running_loop().create_connection(cls, HOST, port, local_addr=local))[1]

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._future = asyncio.get_running_loop().create_future

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def connection_lost(self, error: Exception | None) -> None:
        self._lost = True
        self._wake()

    def _wake(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)


class Connection(_Http):
    """Kept alive, with one request at a time."""

    status = 0

    async def send(self, prepared: bytes, *expected: int) -> bytes:
        """The reply's body. Its status must be 200, or one of those `expected`."""
        self._body, self.status = b"", 0
        if not self._lost:
            self._waiting = self._future()
            self._transport.write(prepared)
            await self._waiting
        if self.status not in (expected or (200,)):
            asked = prepared.partition(b" HTTP/")[0].decode()
            answer = f"{self.status} {self._body[:300]!r}" if self.status else "a closed connection"
            raise Unsound(f"{asked} was answered by {answer}")
        return self._body

    async def get(self, path: str, token: str | None = None) -> Any:
        return msgspec.json.decode(await self.send(request("GET", path, token)))

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        self.status = self._parser.get_status_code()
        self._wake()


class Listener(_Http):
    """Follows a stream. `heard[seq]` is when that event had arrived in full."""

    def __init__(self) -> None:
        super().__init__()
        self.heard = [0.0]
        self._rest = b""
        self._fault = ""

    def follow(self, game_id: str, token: str, after: int = 0) -> None:
        self.heard += [0.0] * after
        self._transport.write(request("GET", f"/v1/games/{game_id}/stream?after={after}", token))

    async def hears(self, seq: int) -> None:
        """Wait until every event up to this one has come, each once and in order."""
        while len(self.heard) <= seq and not (self._fault or self._lost):
            self._waiting = self._future()
            await self._waiting
        if self._fault or len(self.heard) <= seq:
            raise Unsound(f"a stream {self._fault or 'closed'} after event {len(self.heard) - 1} of {seq}")

    def on_headers_complete(self) -> None:
        if (status := self._parser.get_status_code()) != 200:
            self._fault = f"was answered by {status}"
            self._wake()

    def on_body(self, body: bytes) -> None:
        now = perf_counter()
        whole, _, self._rest = (self._rest + body.replace(b"\r", b"")).rpartition(b"\n\n")
        for seq in _EVENT_ID.findall(whole):
            if int(seq) == len(self.heard):
                self.heard.append(now)
            else:
                self._fault = self._fault or f"sent event {int(seq)}"
        self._wake()

    def on_message_complete(self) -> None:
        self.connection_lost(None)
