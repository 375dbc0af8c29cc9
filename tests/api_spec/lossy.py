"""A proxy on loopback that fails as a bad network does."""

import re
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import httpx

LOST = {("seats", 1), ("commands", 1), ("commands", 5)}
"""The service does what these requests ask, and its reply is lost."""
TURNED_AWAY = {("commands", 3)}
CUT = {("stream", 1), ("stream", 2)}
"""These break in the middle of their fifth event."""


class Passed(NamedTuple):
    key: str | None
    body: bytes
    reply: bytes | None


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        route = self.path.partition("?")[0].rpartition("/")[2]
        passed = self.server.passed[route]
        attempt, self.close_connection = (route, len(passed) + 1), True
        key, body = self.headers["idempotency-key"], self.rfile.read(int(self.headers["content-length"] or 0))
        if attempt in TURNED_AWAY:
            passed.append(Passed(key, body, None))
            self.begin(502, {"content-type": "text/plain"})
            self.wfile.write(b"0\r\n\r\n")
            return
        headers = [*self.headers.items()]
        with self.server.service.http.stream(self.command, self.path, headers=headers, content=body) as reply:
            passed.append(Passed(key, body, None if route == "stream" else reply.read()))
            if attempt not in LOST:
                self.begin(
                    reply.status_code, {"content-type": reply.headers.get("content-type", "text/plain")}
                )
                if reply.status_code != 204:
                    with suppress(OSError, httpx.TransportError):
                        self.relay(reply, cut=attempt in CUT)

    do_POST = do_GET

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"connection": "close"}).items():
            self.send_header(name, value)
        if status != 204:
            self.send_header("transfer-encoding", "chunked")
        self.end_headers()

    def relay(self, reply, cut):
        sent = b""
        for chunk in reply.iter_bytes():
            starts = [found.end() for found in re.finditer(b"\ndata: ", sent + chunk)]
            if breaks := cut and len(starts) >= 5:
                chunk = chunk[: starts[4] + 10 - len(sent)]
            self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
            if breaks:
                return
            sent += chunk
        self.wfile.write(b"0\r\n\r\n")

    def log_message(self, *_):
        pass


@contextmanager
def lossy_proxy(service):
    """Yields its URL, and what it was sent by the last word of the path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.service, server.passed = service, defaultdict(list)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", server.passed
        finally:
            server.shutdown()
