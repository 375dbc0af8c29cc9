"""The document: each route's contract, as OpenAPI 3.1."""

import re
from collections import defaultdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, get_args, get_origin

import msgspec
from litestar import Litestar, Response
from litestar.params import HeaderParameter

from raspisnoy_domain.words.phrasebook import ENGLISH, sentences

from ...webhooks import spec as calling_back
from ..contract import Contract, contracts, status_of
from ..problems import COMMON, PROBLEM_JSON, Problem
from . import conventions, source
from .schemas import Json, Schemas, reference

RECORDED = Path(__file__).with_name("recorded.json")
"""A real service's answers to the routes' examples. `make spec` writes it."""

_JSON, _STREAM = "application/json", "text/event-stream"
_FILE = {"type": "string", "format": "binary"}


def text(app: Litestar) -> bytes:
    built = document(app, msgspec.json.decode(RECORDED.read_bytes()))
    return msgspec.json.format(msgspec.json.encode(built), indent=1) + b"\n"


def operations(app: Litestar) -> list[Contract]:
    """By controller, each in the order of its source."""
    shown = [each for each in contracts(app) if each.handler.resolve_include_in_schema()]
    tags = [each.handler.resolve_tags() for each in shown]
    return sorted(
        shown,
        key=lambda each: (tags.index(each.handler.resolve_tags()), each.handler.fn.__code__.co_firstlineno),
    )


def document(app: Litestar, recorded: Json) -> Json:
    schemas, routes = Schemas(), operations(app)
    schemas.of_reply(Problem)
    replies = [_reply(route, schemas, recorded["replies"].get(route.name, {})) for route in routes]
    webhooks = calling_back.described(schemas.of_reply)
    paths: dict[str, Json] = defaultdict(dict)
    shared: Json = {}
    tags: Json = {}
    for route, reply in zip(routes, replies, strict=True):
        responses = reply | _errors(route, recorded["problems"], shared)
        paths[route.path][route.method.lower()] = _operation(route, schemas) | {"responses": responses}
        tags[route.handler.resolve_tags()[0]] = source.prose(route.handler.fn.__self__.__doc__)  # type: ignore[attr-defined]
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Raspisnoy",
            "version": version("raspisnoy"),
            "description": conventions.INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        "security": _security((None, "creationKey")),
        "tags": [{"name": name, "description": words} for name, words in tags.items()],
        "paths": paths,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": conventions.SECURITY_SCHEMES,
            "parameters": conventions.PARAMETERS,
            "headers": conventions.HEADERS,
            "responses": shared,
            "examples": {
                code: {"summary": code, "value": value} for code, value in recorded["problems"].items()
            },
            "schemas": _completed(schemas.named, routes, recorded["members"]),
        },
    }


def _operation(route: Contract, schemas: Schemas) -> Json:
    summary, _, more = source.prose(route.handler.fn.__doc__).partition("\n\n")
    arguments = route.handler.parsed_fn_signature.parameters
    headers = [each.kwarg_definition for each in arguments.values()]
    found: Json = {
        "operationId": route.name,
        "summary": summary.removesuffix("."),
        "description": more or summary,
        "tags": route.handler.resolve_tags(),
        "parameters": [
            *(each.parameter | {"in": "path", "required": True} for each in route.checks if each.parameter),
            *(schemas.of_query(route.query) if route.query else ()),
            *(
                conventions.header(str(h.name), h.description)
                for h in headers
                if isinstance(h, HeaderParameter)
            ),
            *[reference("Idempotency-Key", "parameters")] * ("once" in arguments),
            reference("Accept-Language", "parameters"),
        ],
    }
    # A creation key is left to the document's default: said here, it makes openapi-python-client demand a token.
    if "creationKey" not in (schemes := tuple(name for each in route.checks for name in each.security)):
        found["security"] = _security(schemes)
    if route.body:
        raw, example = route.body is bytes, route.examples[0].body
        content = _content(_FILE if raw else schemas.of_request(route.body), example)
        found["requestBody"] = {
            "description": f"At most {route.max_body // 1024} KiB.",
            "required": not ("data" in arguments and arguments["data"].has_default),
            "content": {"application/octet-stream" if raw else _JSON: content},
        }
    return found


def _security(schemes: tuple[str | None, ...]) -> list[Json]:
    return [{name: []} for name in schemes if name] + [{}] * (None in schemes)


def _reply(route: Contract, schemas: Schemas, examples: Json) -> Json:
    kind = route.handler.parsed_return_field.annotation
    kind = get_args(kind)[0] if get_origin(kind) is Response else kind
    content, headers, words = {}, ["X-Request-Id"], next(iter(route.files.values()), "Done.")
    if kind not in (bytes, None, type(None)):
        schema = schemas.of_reply(kind)
        content[_JSON] = _content(schema, examples.get(_JSON))
        words = schemas.named[schema["$ref"].split("/")[-1]]["description"]
    for media_type in route.files:
        file = {"type": "string"} if media_type.startswith("text/") else _FILE
        schema = conventions.stream(route.path) if media_type == _STREAM else file
        content[media_type] = _content(schema, examples.get(media_type))
    if set(route.files) - {_STREAM, "text/plain"}:
        headers.append("Content-Disposition")
    found = {
        route.handler.status_code: {"description": words, "headers": _headers(headers), "content": content}
    }
    found |= {
        status: {"description": each.description} for status, each in (route.handler.responses or {}).items()
    }
    return {str(status): response for status, response in found.items()}


def _errors(route: Contract, examples: Json, shared: Json) -> Json:
    """A response with one code is put into `shared`, since many operations have the same."""
    implied = {
        "too_large": route.method != "GET",
        "unsupported_encoding": route.body,
        "rate_limited": route.rate,
        "invalid_request": route.query or route.body,
        "key_reused": "once" in route.handler.parsed_fn_signature.parameters,
        "unavailable": route.rate,
        "internal_error": True,
    } | {code: True for guard in route.checks for code in guard.errors}
    by_status = defaultdict(list)
    for code in [*filter(implied.get, COMMON), *(code for codes in route.errors.values() for code in codes)]:
        by_status[status_of(code, route)].append(code)
    found = {}
    for status, codes in sorted(by_status.items()):
        shown = {code: reference(code, "examples") for code in codes if code in examples}
        response = {
            "description": "\n".join(f"- `{code}`: {_meaning(code)}" for code in codes),
            "x-error-codes": codes,
            "headers": _headers(["X-Request-Id", *conventions.ERROR_HEADERS.get(status, ())]),
            "content": {
                PROBLEM_JSON: {"schema": reference("Problem")} | ({"examples": shown} if shown else {})
            },
        }
        if len(codes) == 1:
            shared[codes[0]], response = response, reference(codes[0], "responses")
        found[str(status)] = response
    return found


def _meaning(code: str) -> str:
    own, rules = sentences("raspisnoy_service.words")[ENGLISH], sentences("raspisnoy_domain.words")[ENGLISH]
    said = rules.get(f"refusals.{code}") or rules.get(f"club.{code}")
    words = conventions.CODES.get(code) or own.get(f"problems.{code}") or said
    if not words:
        raise KeyError(f"the code {code!r} has no sentence")
    return re.sub(r"\{(\w+)[^}]*\}", r"‹\1›", words)


def _completed(named: dict[str, Json], routes: list[Contract], examples: Json) -> Json:
    codes = dict.fromkeys(
        [*COMMON, *(code for route in routes for own in route.errors.values() for code in own)]
    )
    events = named["Event"]["discriminator"]["mapping"]
    named["ErrorCode"] = {"description": "The causes of an error.", "type": "string", "enum": list(codes)}
    named["EventType"] = {"description": "The `type` of an event.", "type": "string", "enum": list(events)}
    named |= conventions.MESSAGES
    # `code` stays open to any string, so that a new code does not break a client that was generated earlier.
    code = named["Problem"]["properties"]["code"]
    code["anyOf"] = [reference("ErrorCode"), {"type": code.pop("type")}]
    for name in examples.keys() & named.keys():
        named[name]["examples"] = [examples[name]]
    return dict(sorted(named.items()))


def _headers(names: list[str]) -> Json:
    return {name: reference(name, "headers") for name in names}


def _content(schema: Json, example: Any) -> Json:
    return {"schema": schema} | ({} if example is None else {"example": example})
