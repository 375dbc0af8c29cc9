"""The application. It runs under any ASGI server, whose lifespan starts the engine."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import parse_qsl

from litestar import Controller, Litestar, Request, Response
from litestar.config.cors import CORSConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.di import NamedDependency, Provide
from litestar.exceptions import MethodNotAllowedException
from litestar.types import ASGIApp, Receive, Send

from raspisnoy_domain.errors.decoding import convert, decode

from ..clubs.routes.controllers import CLUB_CONTROLLERS
from ..engine.running import Engine, running
from ..settings import Settings
from ..webhooks import courier
from ..webhooks.routes import WEBHOOK_CONTROLLERS
from .caller import Caller, ClientLeft
from .contract import status_of
from .controllers import (
    commands,
    events,
    evidence,
    games,
    health,
    motions,
    opened,
    pages,
    points,
    presets,
    proof,
    replays,
    reviews,
    rulings,
    scores,
    seats,
    sheets,
    transcripts,
)
from .edge import Edge
from .guards import ANY_TOKEN
from .idempotency import Once
from .problems import PROBLEM_JSON, invalid, problem_of
from .rates import Rates

CONTROLLERS: list[type[Controller]] = [
    games.GamesController,
    seats.SeatsController,
    commands.CommandsController,
    motions.MotionsController,
    events.EventsController,
    scores.ScoresController,
    points.PointsController,
    evidence.EvidenceController,
    replays.ReplaysController,
    reviews.ReviewsController,
    transcripts.TranscriptsController,
    opened.OpenedController,
    proof.ProofController,
    *CLUB_CONTROLLERS,
    *WEBHOOK_CONTROLLERS,
    rulings.RulingsController,
    presets.PresetsController,
    sheets.SheetsController,
    health.HealthController,
    pages.PagesController,
]
"""In the spec's order."""

MAX_BODY = 64 * 1024

AnyRequest = Request[Caller, Any, State]


def create_app(settings: Settings) -> Litestar:
    """The database must be migrated."""
    app = Litestar(
        CONTROLLERS,
        state=State({"settings": settings}),
        lifespan=[engine_running],
        middleware=[_admission],
        request_class=StrictRequest,
        request_max_body_size=MAX_BODY,
        before_request=_refuse_an_empty_body,
        dependencies={"caller": Provide(_caller), "params": Provide(_params), "once": Provide(_once)},
        after_exception=[_check_unrouted],
        exception_handlers={Exception: _problem},
        cache_control=CacheControlHeader(no_store=True),
        # No cookie is ever read, so letting every origin in gives a page nothing that it had no token for.
        cors_config=CORSConfig(
            allow_origins=list(settings.cors_origins),
            allow_methods=["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"],
            allow_headers=["authorization", "idempotency-key", "last-event-id"],
            expose_headers=["retry-after", "x-request-id", "content-disposition"],
            max_age=86_400,
        ),
        openapi_config=None,  # see `spec`
        logging_config=None,
        debug=False,
        pdb_on_exception=False,
    )
    app.asgi_handler = Edge(app, Rates(settings.rate_factor))
    return app


@asynccontextmanager
async def engine_running(app: Litestar) -> AsyncIterator[Engine]:
    async with running(app.state.settings) as app.state.engine, courier.running(app):
        yield app.state.engine


def _admission(app: ASGIApp) -> ASGIApp:
    """Rates and sizes, before any guard. The shortcut for a move may have admitted the request, or refused it."""

    async def admit(scope: Any, receive: Receive, send: Send) -> None:
        caller: Caller = scope["user"]
        if caller.error:
            raise caller.error
        if caller.contract is None:
            await caller.admit(scope["route_handler"].opt["contract"])
        await app(scope, receive, send)

    return admit


class StrictRequest(AnyRequest):
    """Litestar would take `"2"` for `2`, and would say what is wrong in English only."""

    async def body(self) -> bytes:
        return self.user.body or b""

    async def json(self) -> Any:
        return decode(await self.body(), self.route_handler.opt["contract"].body)


async def _refuse_an_empty_body(request: AnyRequest) -> None:
    """Litestar does not hand an empty one to `json`."""
    data = request.route_handler.parsed_data_field
    if data and not data.has_default and not request.user.body:
        await request.json()


async def _caller(request: AnyRequest) -> Caller:
    return request.user


# These two ask for `caller` so as to run after it: Litestar would start a task for each that it can run at once.


async def _params(request: AnyRequest, caller: NamedDependency[Caller]) -> Any:
    """The query, as the struct that the handler declares. An empty or unknown parameter counts as absent."""
    try:
        pairs = parse_qsl(request.scope["query_string"].decode(), errors="strict")
    except UnicodeDecodeError:
        raise invalid("query_encoding") from None
    query, given = request.route_handler.opt["contract"].query, dict(pairs)
    for name, value in pairs:
        if value != given[name] and name in query.__struct_encode_fields__:
            raise invalid("given_twice", name, name=name)
    return convert(given, query, strict=False)


async def _once(request: AnyRequest, caller: NamedDependency[Caller]) -> Once:
    return Once(caller, request.scope["path"])


async def _check_unrouted(error: Exception, scope: Any) -> None:
    """A request that no route takes meets no guard. Yet its rate, and a game's token, come first."""
    caller: Caller = scope["user"]
    if "route_handler" in scope or caller.contract:
        return
    try:
        caller.rates.requests["ordinary"].take(caller.address)
        if isinstance(error, MethodNotAllowedException) and (
            game := re.match("/v1/games/([^/]+)", scope["path"])
        ):
            await ANY_TOKEN.check(caller, {"id": game[1]})
    except Exception as earlier:
        caller.error = earlier


def _problem(request: AnyRequest, error: Exception) -> Response[bytes]:
    caller = request.user
    caller.error = error = caller.error or error
    if isinstance(error, ClientLeft):
        return Response(b"", status_code=499)
    problem = problem_of(error)
    status = status_of(problem.code, caller.contract)
    return Response(
        problem.document(status, caller.language, caller.id),
        status_code=status,
        media_type=PROBLEM_JSON,
        headers=problem.headers | {"content-language": caller.language, "cache-control": "no-store"},
    )
