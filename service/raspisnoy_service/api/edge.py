"""What every request passes, outside Litestar: its id, its log line, and the shortcut for a move.

Litestar's middleware runs only once a route has matched, and its logging middleware logs bodies.
"""

import re
import time
from collections.abc import Awaitable
from functools import cache
from typing import Any

import msgspec
from litestar import Litestar
from litestar.types import Receive, Send

from raspisnoy_domain.errors.decoding import decode
from raspisnoy_domain.errors.refusals import Malformed

from .. import metrics
from ..clubs.routes.guards import CLUBS
from ..logs import fault, kind_of, log
from ..store.lanes import WRITE_PATH
from .caller import AskTheClub, Caller, ClientLeft
from .contract import Contract, contracts
from .controllers.commands import make_move
from .guards import Token
from .problems import problem_of
from .rates import Rates

_MOVE = re.compile(r"/v1/games/(\w+)/commands").fullmatch
_encode = msgspec.json.Encoder().encode


class Edge:
    def __init__(self, app: Litestar, rates: Rates) -> None:
        self._app, self._litestar, self._rates = app, app.asgi_handler, rates
        self._send_command = {each.name: each for each in contracts(app)}["send_command"]
        (player,) = self._send_command.handler.resolve_guards()  # the shortcut would skip a second one
        assert isinstance(player, Token)
        assert not app.before_send, "a worker calls the edge itself, past the app's hooks"
        self._players = player.kinds

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._litestar(scope, receive, send)
        began, method, status = time.perf_counter(), scope["method"], 0
        WRITE_PATH.set(method not in ("GET", "HEAD", "OPTIONS") and scope["path"].startswith("/v1/games"))
        caller = Caller(self._app.state["engine"], self._rates, scope, receive)

        def answer(message: Any) -> Awaitable[None]:
            nonlocal status
            if "status" in message:
                status = message["status"]
                self._rates.working.discard(caller)
                message["headers"] += _own_headers(caller)
                if status in (204, 405):
                    message["headers"] = [
                        (n, _allow(caller, v) if n == b"allow" else v) for n, v in message["headers"]
                    ]
            return send(message)

        inner = {}
        try:
            move = method == "POST" and not scope["query_string"] and _MOVE(scope["path"])
            if move and (body := await self._shortcut(caller, move[1])):
                status = 200
                self._rates.working.discard(caller)
                await send(
                    {"type": "http.response.start", "status": 200, "headers": self._head(caller, body)}
                )
                await send({"type": "http.response.body", "body": body, "more_body": False})
            else:
                inner = scope | {"app": self._app, "litestar_app": self._app, "user": caller}
                inner["method"] = "GET" if method == "HEAD" else method
                await self._litestar(inner, receive, _headers_only(answer) if method == "HEAD" else answer)
        except Exception as error:  # in a reply that has begun, which can only be cut off
            caller.error = error.__cause__ if isinstance(error.__cause__, Exception) else error
        finally:
            self._rates.working.discard(caller)
            subject = caller.game_id or inner.get("path_params", {}).get("id", "")
            _record(caller, method, subject, status, time.perf_counter() - began)

    async def _shortcut(self, caller: Caller, game_id: str) -> bytes | None:
        """The reply to a well-formed move, for a third of what its route costs. Whatever else, the route answers.

        The route's guard would ask the database for the token. Here the conditional append vouches for it.
        """
        caller.game_id, caller.allowed = game_id, self._players
        try:
            await caller.admit(self._send_command)
            try:
                command = decode(caller.body or b"", self._send_command.body)
            except Malformed:
                return None
            return _encode(await make_move(caller, command))
        except AskTheClub:
            return None
        except Exception as error:
            caller.error = error
            return None

    def _head(self, caller: Caller, body: bytes) -> list[tuple[bytes, bytes]]:
        headers = [
            (b"content-type", b"application/json"),
            (b"content-length", b"%d" % len(body)),
            (b"cache-control", b"no-store"),
            *_own_headers(caller),
        ]
        origin = caller.headers.get(b"origin")
        return headers + self._cors(origin) if origin else headers

    def _cors(self, origin: bytes) -> list[tuple[bytes, bytes]]:
        config = self._app.cors_config
        assert config
        headers = [(name.encode(), value.encode()) for name, value in config.simple_headers.items()]
        if not config.is_allow_all_origins and config.is_origin_allowed(origin.decode("latin-1")):
            headers += (b"access-control-allow-origin", origin), (b"vary", b"origin")
        return headers


def _own_headers(caller: Caller) -> list[tuple[bytes, bytes]]:
    headers = [(b"x-request-id", caller.id.encode()), (b"x-content-type-options", b"nosniff")]
    if caller.body is None and b"expect" in caller.headers:
        # The client may never send this body, and its next request would then be taken for it.
        headers.append((b"connection", b"close"))
    return headers


def _headers_only(send: Send) -> Send:
    """Litestar does not answer HEAD with a route's GET. This ends the reply at its headers, a stream's too."""

    async def cut(message: Any) -> None:
        if "status" in message:
            await send(message)
            await send({"type": "http.response.body", "body": b"", "more_body": False})

    return cut


def _allow(caller: Caller, litestars: bytes) -> bytes:
    """Litestar's list lacks HEAD; and for OPTIONS, all but the first method that the path was given."""
    methods = ", ".join(caller.contract.methods).encode() if caller.contract else litestars
    return methods.replace(b"GET", b"GET, HEAD")


def _record(caller: Caller, method: str, subject: str, status: int, seconds: float) -> None:
    """The path and the query stay out of the log: a careless client may have put a token there."""
    contract = caller.contract
    _latency(contract.name if contract else "none").observe(seconds)
    outcome = _outcome(caller.error) if caller.error else {}
    caller.error = None  # its traceback holds the caller, which would wait for the collector
    (log.error if "error" in outcome else log.info)(
        "request",
        request_id=caller.id,
        method=method,
        route=contract.path if contract else None,
        **_about(contract, subject),
        status=status,
        ms=round(seconds * 1000, 2),
        client=caller.address,
        **outcome,
    )


def _about(contract: Contract | None, subject: str) -> dict[str, str | None]:
    """The game or the club that the path names, if that has the form of an id."""
    named = subject if len(subject) == 11 and subject.isalnum() else None
    return {"game": None, "club": named} if contract and contract.path.startswith(CLUBS) else {"game": named}


def _outcome(error: BaseException) -> dict[str, Any]:
    if isinstance(error, BaseExceptionGroup):
        return _outcome(error.exceptions[0])
    if isinstance(error, ClientLeft) or not isinstance(error, Exception):
        return {}
    code = problem_of(error).code
    metrics.REFUSALS.labels(code).inc()
    if code in ("internal_error", "game_damaged"):
        return {"code": code, **fault(error.__cause__ or error)}
    return {"code": code, **(kind_of(error.__cause__) if code == "unavailable" else {})}


_latency = cache(metrics.LATENCY.labels)
