"""What every request passes, outside Litestar: its id, its log line, and the shortcut for a move.

Litestar's middleware runs only once a route has matched, and its logging middleware logs bodies.
"""

import re
import time
from functools import cache
from typing import Any

import msgspec
from litestar import Litestar
from litestar.types import Receive, Send

from raspisnoy_domain.errors.decoding import decode
from raspisnoy_domain.errors.refusals import Malformed

from .. import metrics
from ..clubs.routes.guards import CLUBS
from ..logs import fault, kind_of, write_line
from ..store.lanes import WRITE_PATH
from .caller import AskTheClub, Caller, ClientLeft
from .contract import contracts
from .controllers.commands import make_move
from .direct import DIRECT
from .guards import Token
from .problems import problem_of
from .rates import Rates
from .routed import Routed

_MOVE = re.compile(r"/v1/games/(\w+)/commands").fullmatch
_MOVE_HEADERS = (
    b"content-type: application/json\r\ncontent-length: %d\r\ncache-control: no-store\r\n"
    b"x-request-id: %b\r\nx-content-type-options: nosniff\r\n"
)
_READING = frozenset(("GET", "HEAD", "OPTIONS"))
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
        began, method, direct = time.perf_counter(), scope["method"], scope.pop(DIRECT, None)
        WRITE_PATH.set(method not in _READING and scope["path"].startswith("/v1/games"))
        caller = Caller(self._app.state["engine"], self._rates, scope, receive)
        working, routed = self._rates.working, None
        try:
            move = method == "POST" and not scope["query_string"] and _MOVE(scope["path"])
            if move and (body := await self._shortcut(caller, move[1])):
                headers = _MOVE_HEADERS % (len(body), caller.id.encode())
                if origin := caller.headers.get(b"origin"):
                    headers += self._cors(origin)
                if not (direct and direct.reply(headers, body)):
                    await _reply(send, headers, body)
            else:
                routed = Routed(caller, send)
                await routed.through(self._app, self._litestar, scope, receive)
                await routed.finish(direct)
        except Exception as error:  # in a reply that has begun, which can only be cut off
            caller.error = error.__cause__ if isinstance(error.__cause__, Exception) else error
        finally:
            working.discard(caller)
            subject, status = (routed.subject, routed.status) if routed else ("", 200)
            _record(caller, method, caller.game_id or subject, status, time.perf_counter() - began)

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

    def _cors(self, origin: bytes) -> bytes:
        """An origin is sent back only if the operator has listed it."""
        config = self._app.cors_config
        assert config
        headers = "".join(f"{name}: {value}\r\n" for name, value in config.simple_headers.items()).encode()
        if not config.is_allow_all_origins and origin.decode("latin-1") in config.allow_origins:
            headers += b"access-control-allow-origin: %b\r\nvary: origin\r\n" % origin
        return headers


async def _reply(send: Any, headers: bytes, body: bytes) -> None:
    pairs = [tuple(line.split(b": ", 1)) for line in headers.splitlines()]
    await send({"type": "http.response.start", "status": 200, "headers": pairs})
    await send({"type": "http.response.body", "body": body, "more_body": False})


def _record(caller: Caller, method: str, subject: str, status: int, seconds: float) -> None:
    """The path and the query stay out of the log: a careless client may have put a token there."""
    contract = caller.contract
    _latency(contract.name if contract else "none").observe(seconds)
    line = {
        "event": "request",
        "request_id": caller.id,
        "method": method,
        "route": contract.path if contract else None,
        "game": subject if len(subject) == 11 and subject.isalnum() else None,
        "status": status,
        "ms": int(seconds * 100_000) / 100,
        "client": caller.address,
    }
    if contract and contract.path.startswith(CLUBS):
        line["game"], line["club"] = None, line["game"]
    if caller.error:
        line |= _outcome(caller.error)
        caller.error = None  # its traceback holds the caller, which would wait for the collector
    write_line("error" if "error" in line else "info", line)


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
