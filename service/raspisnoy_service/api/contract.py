"""What a route declares. The guards, the edge and the spec all read this one account of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from litestar import Litestar
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from msgspec import Struct

from .problems import COMMON
from .rates import Rate


class Example(Struct, frozen=True):
    """A request that `make spec` sends to a real service, to put it and its reply into the spec.

    It goes to a new copy of the sample game (`create_game`'s example), with the last kind of token that the
    route's guard lists. A route's first example is the one shown; a later one shows an error, or one more
    member of a union.
    """

    body: object = None
    query: dict[str, object] = {}
    terms: dict[str, object] = {}
    """What differs from the sample game's."""
    turns: int = 0
    """How many moves seat 0 makes first."""
    after: tuple[str, ...] = ()
    """Operations whose examples are sent first. Their replies' fields give ids and tokens of the same name."""


class Contract(Struct, frozen=True, kw_only=True):
    handler: HTTPRouteHandler
    name: str
    method: str
    path: str
    methods: Sequence[str]
    """All that its path takes."""
    checks: Sequence[Any]
    """Its guards that are a `Guard`."""
    needs_token: bool
    max_body: int
    body: Any
    """The type of the handler's `data`; `bytes` if it takes the raw `body`; else None."""
    query: Any
    """The struct of the handler's `params`, or None."""

    # The rest are keywords of the route's decorator, or a controller's `opt`.
    rate: Rate | None = "ordinary"
    """None is never limited or shed: the probes of an overloaded service must still answer."""
    errors: Mapping[int, Sequence[str]] = {}
    """Its own codes by status, beyond those that its guards and arguments imply."""
    files: Mapping[str, str] = {}
    """What else than JSON it may answer with: a description, by media type."""
    examples: Sequence[Example] = (Example(turns=6),)


def contracts(app: Litestar) -> Iterator[Contract]:
    for route in app.routes:
        assert isinstance(route, HTTPRoute), "only an HTTP route's declarations are enforced"
        for method, (handler, _) in sorted(route.route_handler_map.items()):
            if "contract" not in handler.opt:
                types = {
                    name: each.annotation for name, each in handler.parsed_fn_signature.parameters.items()
                }
                # Litestar adds OPTIONS to each path, under the first controller's guards. It needs no rights.
                guards, own = ([], {}) if method == "OPTIONS" else (handler.resolve_guards(), handler.opt)
                checks: list[Any] = [guard for guard in guards if hasattr(guard, "check")]
                handler.opt["contract"] = Contract(
                    handler=handler,
                    name=handler.handler_name,
                    method=method,
                    path=route.path_format,
                    methods=sorted(route.route_handler_map),
                    checks=checks,
                    needs_token=any(check.needs_token for check in checks),
                    max_body=handler.resolve_request_max_body_size() or 0,
                    body=types.get("data", bytes if "body" in types else None),
                    query=types.get("params"),
                    **own,
                )
            yield handler.opt["contract"]


def status_of(code: str, contract: Contract | None) -> int:
    own = contract.errors if contract else {}
    return next((status for status, codes in own.items() if code in codes), COMMON.get(code, 422))
