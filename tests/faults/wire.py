"""An HTTP client that costs little, since it shares the cores with the service."""

import asyncio
from typing import NamedTuple

import httptools


class Broken(Exception):
    """No whole reply came, so the request may or may not have taken effect."""


class Reply(NamedTuple):
    status: int
    body: bytes
    retry_after: bytes | None


def request(method, path, token=None, body=b"", **headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1"]
    lines += (f"{name.replace('_', '-')}: {value}" for name, value in headers.items())
    if token:
        lines.append(f"Authorization: Bearer {token}")
    if body:
        lines.append(f"Content-Type: application/json\r\nContent-Length: {len(body)}")
    return "\r\n".join(lines).encode() + b"\r\n\r\n" + body


class Connection(asyncio.Protocol):
    def __init__(self):
        self.lost = False
        self._parser = httptools.HttpResponseParser(self)
        self._reply = None

    async def exchange(self, prepared, patience, receive=None):
        """`receive` gets a 200's body as it comes, and hangs up by returning true. Patience is for silence."""
        self._body, self._retry_after, self._receive, self._patience = b"", None, receive, patience
        self._reply = self._loop.create_future()
        self._timer = self._loop.call_later(patience, self.close)
        self._transport.write(prepared)
        try:
            reply = await self._reply
        except asyncio.CancelledError:
            self.close()
            raise
        finally:
            self._timer.cancel()
        if reply is None:
            raise Broken
        return reply

    def close(self):
        self.lost = True
        self._transport.abort()

    def connection_made(self, transport):
        self._transport, self._loop = transport, asyncio.get_running_loop()

    def connection_lost(self, error):
        self.lost = True
        self._finish(None)

    def data_received(self, data):
        self._parser.feed_data(data)

    def on_header(self, name, value):
        if name == b"retry-after":
            self._retry_after = value

    def on_body(self, body):
        if not self._receive or self._parser.get_status_code() != 200:
            self._body += body
        elif not self.lost:
            self._timer.cancel()
            self._timer = self._loop.call_later(self._patience, self.close)
            if self._receive(body):
                self._finish(Reply(200, b"", None))
                self.close()

    def on_message_complete(self):
        self._finish(Reply(self._parser.get_status_code(), self._body, self._retry_after))

    def _finish(self, reply):
        if self._reply and not self._reply.done():
            self._reply.set_result(reply)


class Door:
    """Kept-alive connections to one port of this machine."""

    def __init__(self, port):
        self._port = port
        self._idle = []

    async def exchange(self, prepared, patience, receive=None):
        while self._idle and self._idle[-1].lost:
            self._idle.pop()
        connection = self._idle.pop() if self._idle else await self._connect()
        reply = await connection.exchange(prepared, patience, receive)
        self._idle.append(connection)
        return reply

    def close(self):
        for connection in self._idle:
            connection.close()

    async def _connect(self):
        try:
            _, connection = await asyncio.get_running_loop().create_connection(
                Connection, "127.0.0.1", self._port
            )
        except OSError:
            raise Broken from None
        if connection.lost:
            raise Broken
        return connection
