"""A proxy on loopback that fails as a bad network does, or lies as a dishonest operator would."""

import json
import random
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Passed(NamedTuple):
    route: str
    """The last word of the path."""
    key: str | None
    body: dict | None
    lost: bool


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy, route = self.server, self.path.partition("?")[0].rpartition("/")[2]
        body = self.rfile.read(int(self.headers["content-length"] or 0))
        lost = proxy.loses(route)
        proxy.passed.append(Passed(route, self.headers["idempotency-key"], json.loads(body or "null"), lost))
        if meanwhile := proxy.withheld.pop(route, None):
            meanwhile()
        if route in proxy.refused:
            return self.answer(403, "application/problem+json", b'{"code": "forbidden", "detail": "No."}')
        try:
            with closing(HTTPConnection("127.0.0.1", proxy.upstream, timeout=40)) as service:
                service.request(self.command, self.path, body, dict(self.headers))
                reply = service.getresponse()
                content, kind = reply.read(), reply.getheader("content-type", "text/plain")
        except (OSError, HTTPException):
            return self.answer(502, "text/html", b"<h1>Bad Gateway</h1>")
        if proxy.lie and kind == "application/json":
            content = json.dumps(json.loads(content, object_hook=proxy.lie)).encode()
        return None if lost else self.answer(reply.status, kind, content)

    do_POST = do_DELETE = do_GET

    def answer(self, status, kind, content):
        with suppress(OSError):
            self.send_response(status)
            self.send_header("content-type", kind)
            self.send_header("content-length", len(content))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


class Proxy(ThreadingHTTPServer):
    """`lie` rewrites each object of a JSON reply. Requests for the routes in `refused` are read and not passed on.

    `withheld` has, by route, what happens while the next request for it is held back.
    """

    def __init__(self, upstream, share):
        super().__init__(("127.0.0.1", 0), Handler)
        self.upstream, self.url = upstream, f"http://127.0.0.1:{self.server_port}"
        self.passed, self.refused, self.withheld, self.lie = [], set(), {}, None
        self.share, self.chance = share, random.Random(0)

    def loses(self, route):
        """The service does what is asked, and its reply is lost: always the first to a seating and to a move."""
        first = route in ("seats", "commands") and not self.sent(route)
        return bool(self.share) and (first or self.chance.random() < self.share)

    def sent(self, route):
        return [each for each in self.passed if each.route == route]


@contextmanager
def proxy_to(service, losing=0.0):
    with Proxy(service.port, losing) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
