"""A request that the edge hands to Litestar: what is added to its reply's head, and the rest of a stream."""

from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing
from typing import Any

from litestar import Litestar
from litestar.types import ASGIApp, Receive

from .caller import Caller
from .controllers.files import REST
from .direct import STREAMING_TO, Direct

_END = {"type": "http.response.body", "body": b"", "more_body": False}


class Routed:
    status = 0
    subject = ""
    """The id that the path names."""
    _rest: AsyncGenerator[bytes, None] | None = None

    def __init__(self, caller: Caller, send: Any) -> None:
        self._caller, self._send = caller, send

    async def through(self, app: Litestar, router: ASGIApp, scope: Any, receive: Receive) -> None:
        """Litestar does not answer HEAD with a route's GET. Here such a reply ends at its headers, a stream's too."""
        inner = scope | {"app": app, "litestar_app": app, "user": self._caller, "state": {}}
        bare = scope["method"] == "HEAD"
        inner["method"] = "GET" if bare else scope["method"]
        try:
            await router(inner, receive, self._headers_only if bare else self._answer)
        finally:
            self.subject, self._rest = inner.get("path_params", {}).get("id", ""), inner.get(REST)
            inner.clear()  # Litestar's objects in it refer back to it
        if bare and self._rest:
            await self._rest.aclose()
            self._rest = None

    async def finish(self, direct: Direct | None) -> None:
        """Sends a stream's parts, until it ends or the client leaves."""
        if self._rest:
            STREAMING_TO.set(direct)
            async with aclosing(self._rest), self._caller.still_there():
                async for part in self._rest:
                    await self._send({"type": "http.response.body", "body": part, "more_body": True})
            await self._send(_END)

    def _answer(self, message: Any) -> Awaitable[None]:
        if "status" in message:
            caller, self.status = self._caller, message["status"]
            caller.rates.working.discard(caller)
            message["headers"] += _own_headers(caller)
            if self.status in (204, 405):
                message["headers"] = [
                    (n, _allow(caller, v) if n == b"allow" else v) for n, v in message["headers"]
                ]
        sending: Awaitable[None] = self._send(message)
        return sending

    async def _headers_only(self, message: Any) -> None:
        if "status" in message:
            await self._answer(message)
            await self._send(_END)


def _own_headers(caller: Caller) -> list[tuple[bytes, bytes]]:
    headers = [(b"x-request-id", caller.id.encode()), (b"x-content-type-options", b"nosniff")]
    if caller.body is None and b"expect" in caller.headers:
        # The client may never send this body, and its next request would then be taken for it.
        headers.append((b"connection", b"close"))
    return headers


def _allow(caller: Caller, litestars: bytes) -> bytes:
    """Litestar's list lacks HEAD; and for OPTIONS, all but the first method that the path was given."""
    methods = ", ".join(caller.contract.methods).encode() if caller.contract else litestars
    return methods.replace(b"GET", b"GET, HEAD")
