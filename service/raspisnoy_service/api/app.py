"""The application: Litestar routes each path to its operations, inside the edge."""

import re
from collections import defaultdict
from typing import Any, NoReturn

from litestar import Litestar, asgi
from litestar.handlers import ASGIRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from ..engine.running import Engine
from . import catalogue
from .edge import Edge
from .operations import Operation


def create_app(service: Engine) -> ASGIApp:
    edge = Edge(service)
    by_path: dict[str, dict[str, Operation]] = defaultdict(dict)
    for operations in catalogue.operations().values():
        for operation in operations:
            by_path[operation.path][operation.method] = operation
    router = Litestar(
        [_route(edge, path, operations) for path, operations in by_path.items()],
        exception_handlers={Exception: _leave_to_the_edge},
        openapi_config=None,
        logging_config=None,
    )
    return edge.around(router)


def _route(edge: Edge, path: str, operations: dict[str, Operation]) -> ASGIRouteHandler:
    """An ASGI route: an HTTP one would decode its parameters laxly, and before any check of rights."""

    @asgi(re.sub(r"\{(\w+)\}", r"{\1:str}", path), copy_scope=False)
    async def resource(scope: Scope, receive: Receive, send: Send) -> None:
        call = scope["state"]["call"]
        call.scope = scope
        await edge.dispatch(call, operations)

    return resource


def _leave_to_the_edge(_request: Any, error: Exception) -> NoReturn:
    raise error
