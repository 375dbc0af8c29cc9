"""What every request passes: the limits on the way in; on the way out, errors as problems and one log line."""

import time
from typing import Any

from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Receive, Send

from raspisnoy_domain.refusals import Malformed, Refusal

from .. import metrics
from ..engine.errors import NoSuchGame, TooManyListeners
from ..engine.running import Engine
from ..logs import fault, kind_of, log
from ..store.database import Unavailable
from .access import ANYONE, authorise, unauthorized
from .call import Call, Disconnected
from .operations import Operation
from .problems import Problem, invalid, no_such_game, not_found, refused, unavailable
from .rates import Rates, rate_limited
from .replies import PROBLEM_JSON, Reply, document

_CLIENT_LEFT = 499


class Edge:
    """Stands outside Litestar, whose own middleware logs bodies and lets some errors past."""

    def __init__(self, service: Engine) -> None:
        self._service = service
        self._rates = Rates(service.settings.rate_factor)
        self._working = 0
        self._latency: dict[str, Any] = {}

    def around(self, router: ASGIApp) -> ASGIApp:
        async def app(scope: Any, receive: Receive, send: Send) -> None:
            began = time.perf_counter()
            call = scope["state"]["call"] = Call(self._service, self._rates, scope, receive, send)
            outcome: dict[str, Any] = {}
            try:
                try:
                    # Given a method, Litestar 2 cannot find the path parameters of an ASGI route.
                    await router(scope | {"method": None}, receive, send)
                except HTTPException:
                    self._rates.admit(call.client, "ordinary")
                    raise
            except Disconnected:
                call.status = _CLIENT_LEFT
            except Exception as error:
                outcome = await _refuse(call, error)
            finally:
                scope["state"].clear()  # breaks a cycle, so that the request is freed at once
                self._record(call, time.perf_counter() - began, outcome)

        return app

    async def dispatch(self, call: Call, operations: dict[str, Operation]) -> None:
        """Called by the router, with the operations of the path that matched."""
        method = call.method
        operation = call.operation = operations.get("GET" if method == "HEAD" else method)
        if operation is None:
            self._rates.admit(call.client, "ordinary")
            allowed = ", ".join([*operations, *["HEAD"] * ("GET" in operations), "OPTIONS"])
            if method == "OPTIONS":
                await call.answer(_preflight(allowed))
                return
            if "id" in call.scope["path_params"]:  # the token is checked first, as for any other refusal
                authorise(await self._service.cache.head(call.game_id), call.token, ANYONE)
            raise Problem("method_not_allowed", headers={"allow": allowed})
        if operation.rate:
            self._rates.admit(call.client, operation.rate)
        if method != "GET" or b"content-length" in call.headers:
            await call.read_body(operation.max_body)
        if call.token is None and operation.who and "watch" not in operation.who:
            raise unauthorized()
        # Only requests that are being worked on count: a client that sends or reads slowly sheds nobody.
        if operation.rate and self._working - self._service.live.count >= self._service.settings.max_requests:
            raise unavailable()
        self._working += 1
        try:
            reply = await operation.handler(call)
        finally:
            self._working -= 1
        if reply:
            await call.answer(reply)

    def _record(self, call: Call, seconds: float, outcome: dict[str, Any]) -> None:
        """The path and the query stay out of the log: a careless client may have put a token there."""
        name = call.operation.name if call.operation else "none"
        if name not in self._latency:
            self._latency[name] = metrics.LATENCY.labels(name)
        self._latency[name].observe(seconds)
        game_id = call.scope.get("path_params", {}).get("id", "")
        (log.error if "error" in outcome else log.info)(
            "request",
            request_id=call.id,
            method=call.method,
            route=call.operation.path if call.operation else None,
            game=game_id if len(game_id) == 11 and game_id.isalnum() else None,
            status=call.status,
            ms=round(seconds * 1000, 2),
            client=call.client,
            **outcome,
        )


async def _refuse(call: Call, error: Exception) -> dict[str, Any]:
    """Answers with the error's problem, and returns what the log line should say of it."""
    problem = _problem(error)
    metrics.REFUSALS.labels(problem.code).inc()
    if not call.status:
        headers = [(name.encode(), value.encode()) for name, value in problem.headers.items()]
        headers.append((b"content-language", call.language.encode()))
        await call.answer(
            Reply(document(problem, call.language, call.id), problem.status, PROBLEM_JSON, headers)
        )
    if problem.status == 500:
        return {"code": problem.code, **fault(error.__cause__ or error)}
    return {"code": problem.code, **(kind_of(error.__cause__) if isinstance(error, Unavailable) else {})}


def _problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case Refusal():
            return refused(error)
        case Malformed():
            return invalid(error)
        case NoSuchGame():
            return no_such_game()
        case TooManyListeners():
            return rate_limited(5)
        case Unavailable():
            return unavailable()
        case HTTPException(status_code=404):
            return not_found("address in this API", "такого адреса в API нет")
        case HTTPException(status_code=400):
            return invalid(Malformed("the `Host` header is malformed", "неверный заголовок `Host`"))
        case _:
            return Problem("internal_error")


def _preflight(allowed: str) -> Reply:
    headers = {
        "allow": allowed,
        "access-control-allow-methods": allowed,
        "access-control-allow-headers": "authorization, content-type, idempotency-key, last-event-id, accept-language",
        "access-control-max-age": "86400",
    }
    return Reply(b"", 204, None, [(name.encode(), value.encode()) for name, value in headers.items()])
