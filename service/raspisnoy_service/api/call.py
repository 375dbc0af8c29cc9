"""One request: its headers, query and body read strictly, and its caller's rights."""

import re
import secrets
from collections.abc import Awaitable
from functools import lru_cache
from itertools import count
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from litestar.types import HTTPScope, Receive, Send

from raspisnoy_domain.refusals import Language, Malformed
from raspisnoy_projections.decoding import convert, decode
from raspisnoy_projections.view import View, view

from .. import times
from ..engine.cache import StoredGame
from ..engine.running import Engine
from ..store.heads import Head, Role
from .access import authorise, seat_of
from .operations import Operation
from .problems import Problem, not_found
from .rates import Rates, client_of
from .replies import Headers, Reply

T = TypeVar("T")

_PROCESS = secrets.token_hex(4)
_numbers = count(1)


class Disconnected(Exception):
    """The client left before its request was whole."""


class Call:
    operation: Operation | None = None
    body = b""
    status = 0
    """Of the reply, once it has begun."""

    def __init__(self, service: Engine, rates: Rates, scope: HTTPScope, receive: Receive, send: Send) -> None:
        self.service = service
        self.rates = rates
        self.scope = scope
        self.method: str = scope["method"]
        self.receive = receive
        self.send = send
        self.id = f"{_PROCESS}-{next(_numbers)}"
        self.headers = dict(scope["headers"])
        self.client = client_of(scope["client"][0]) if scope["client"] else ""
        scheme, _, token = self.header(b"authorization").partition(" ")
        self.token = token.strip() or None if scheme.lower() == "bearer" else None

    def header(self, name: bytes) -> str:
        return self.headers.get(name, b"").decode("latin-1")

    @property
    def language(self) -> Language:
        return _language(self.headers.get(b"accept-language", b"")[:200])

    @property
    def game_id(self) -> str:
        return self.path("id")

    def path(self, name: str) -> str:
        return str(self.scope["path_params"][name])

    def number(self, name: str, allowed: range, russian: str) -> int:
        """A path parameter that picks one of something."""
        text = self.path(name)
        if not re.fullmatch(r"-?[0-9]{1,30}", text):
            raise Malformed(f"`{name}` must be a whole number", f"`{name}` — это целое число")
        if int(text) not in allowed:
            raise not_found(f"{name} in this game", f"такого {russian} в этой игре нет")
        return int(text)

    def query(self, shape: type[T]) -> T:
        """An empty parameter counts as absent, and one that the operation does not know is ignored."""
        try:
            pairs = parse_qsl(self.scope["query_string"].decode(), errors="strict")
        except UnicodeDecodeError:
            raise Malformed("the query is not valid UTF-8", "параметры адреса не в кодировке UTF-8") from None
        query: T = convert(dict(pairs), shape, strict=False)
        return query

    def json(self, shape: Any) -> Any:
        return decode(self.body, shape)

    def authorise(self, head: Head) -> Role:
        assert self.operation
        return authorise(head, self.token, self.operation.who)

    async def head(self) -> tuple[Head, Role]:
        """The game's head as the database has it now, if the caller may call this operation on it."""
        head = await self.service.cache.head(self.game_id)
        return head, self.authorise(head)

    def view(self, table: StoredGame, role: Role) -> View:
        deadline = self.service.clock.deadline(table)
        return view(
            table.game,
            seat_of(role),
            table.head.names,
            now=times.text(table.head.now),
            deadline=times.text(deadline) if deadline else None,
            language=self.language,
        )

    async def read_body(self, limit: int) -> None:
        if int(self.headers.get(b"content-length", 0)) > limit:
            raise Problem("too_large", limit=limit)
        parts, size = [], 0
        while True:
            message = await self.receive()
            if message["type"] != "http.request":
                raise Disconnected
            parts.append(message["body"])
            size += len(parts[-1])
            if size > limit:
                raise Problem("too_large", limit=limit)
            if not message["more_body"]:
                self.body = b"".join(parts)
                return

    def begin(self, status: int, headers: Headers) -> Awaitable[None]:
        self.status = status
        headers += ((b"x-request-id", self.id.encode()), (b"x-content-type-options", b"nosniff"))
        if origin := self.headers.get(b"origin"):
            headers += _cors(origin, self.service.settings.cors_origins)
        return self.send({"type": "http.response.start", "status": status, "headers": headers})

    def write(self, body: bytes, *, more: bool = False) -> Awaitable[None]:
        return self.send({"type": "http.response.body", "body": body, "more_body": more})

    async def answer(self, reply: Reply) -> None:
        headers = [*reply.headers, (b"cache-control", reply.cache)]
        if reply.media_type:
            headers += ((b"content-type", reply.media_type), (b"content-length", b"%d" % len(reply.body)))
        if self.method != "HEAD":  # whose body is never written
            self.scope["state"]["join_next_two"]()
        await self.begin(reply.status, headers)
        await self.write(reply.body)


@lru_cache(maxsize=256)
def _language(accept: bytes) -> Language:
    """Russian if it is wanted more than English is."""
    best: tuple[float, Language] = (0, "en")
    for wish in accept.lower().split(b","):
        if found := re.fullmatch(rb"\s*(ru|en)(?:-[\w-]+)?\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", wish):
            weight = float(found[2] or 1)
            if weight > best[0]:
                best = weight, "ru" if found[1] == b"ru" else "en"
    return best[1]


def _cors(origin: bytes, allowed: tuple[str, ...]) -> Headers:
    """No cookie is ever read, so letting every origin in gives a page nothing that it had no token for."""
    exposed = (b"access-control-expose-headers", b"retry-after, x-request-id, content-disposition")
    if "*" in allowed:
        return [(b"access-control-allow-origin", b"*"), exposed]
    if origin.decode("latin-1") in allowed:
        return [(b"access-control-allow-origin", origin), exposed, (b"vary", b"origin")]
    return [(b"vary", b"origin")]
