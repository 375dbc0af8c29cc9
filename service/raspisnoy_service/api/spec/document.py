"""The document: each operation's contract, as OpenAPI 3.1."""

import re
from collections import defaultdict
from functools import cache
from importlib.metadata import version

import msgspec

from .. import catalogue
from ..operations import Operation
from ..replies import ProblemDocument
from . import conventions, docstrings, errors
from .examples import Examples, examples
from .schemas import Json, Schemas, reference

_STREAM = "text/event-stream"
_FILE = {"type": "string", "format": "binary"}
_WORDS = {
    _STREAM: "The events after the one given, then each new one as it happens.",
    "application/x-ndjson": "One `Event` a line, then a `Seal`.",
    "text/csv": "The file.",
    "text/plain": "Prometheus's text format.",
}
"""A reply without a struct has no docstring."""


@cache
def text() -> bytes:
    return msgspec.json.format(msgspec.json.encode(document()), indent=1) + b"\n"


def document() -> Json:
    shown = examples()
    schemas = Schemas(shown.structs)
    paths: dict[str, Json] = defaultdict(dict)
    refusals: Json = {}
    for resource, operations in catalogue.operations().items():
        for operation in operations:
            if operation.in_spec:
                described = paths[operation.path][operation.method.lower()] = _operation(
                    operation, schemas, shown
                )
                described["tags"] = [resource]
                described["responses"] |= errors.responses(operation, shown.problems, refusals)
    schemas.of_reply(ProblemDocument)
    errors.name_the_codes(schemas.named)
    schemas.named |= {"ServerSentEvent": conventions.SERVER_SENT_EVENT, "EventType": conventions.EVENT_TYPE}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Raspisnoy",
            "version": version("raspisnoy"),
            "description": conventions.INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        # Only create_game inherits this. Said on the operation, it makes openapi-python-client demand a token.
        "security": [{}, {"creationKey": []}],
        "tags": [{"name": name, "description": words} for name, words in conventions.TAGS.items()],
        "paths": dict(paths),
        "components": {
            "securitySchemes": conventions.SECURITY_SCHEMES,
            "parameters": conventions.PARAMETERS,
            "headers": conventions.HEADERS,
            "responses": refusals,
            "examples": {code: errors.example(problem) for code, problem in shown.problems.items()},
            "schemas": dict(sorted(schemas.named.items())),
        },
    }


def _operation(operation: Operation, schemas: Schemas, shown: Examples) -> Json:
    summary, _, more = docstrings.prose(operation.handler.__doc__).partition("\n\n")
    found: Json = {
        "operationId": operation.name,
        "summary": summary.removesuffix("."),
        "description": more or summary,
    }
    if operation.who or "unauthorized" not in operation.errors:
        found["security"] = [{f"{kind}Token": []} for kind in operation.who] + [{}] * (
            "watch" in operation.who
        )
    headers = ["Idempotency-Key"] * operation.idempotent + ["Last-Event-ID"] * (
        _STREAM in operation.media_types
    )
    found["parameters"] = [
        *(reference(name, "parameters") for name in re.findall(r"\{(\w+)\}", operation.path)),
        *(schemas.of_query(operation.query) if operation.query else ()),
        *(reference(name, "parameters") for name in (*headers, "Accept-Language")),
    ]
    if operation.body:
        found["requestBody"] = _body(operation, schemas, shown.requests.get(operation.name))
    found["responses"] = {str(operation.status): _reply(operation, schemas, shown)}
    if _STREAM in operation.media_types:
        found["responses"]["204"] = {
            "description": "The game is over and the caller has every event. Do not reconnect."
        }
    return found


def _body(operation: Operation, schemas: Schemas, example: object) -> Json:
    if operation.body is bytes:
        content = {"application/octet-stream": _content(_FILE, example)}
    else:
        content = {"application/json": _content(schemas.of_request(operation.body), example)}
    return {"description": f"At most {operation.max_body // 1024} KiB.", "required": True, "content": content}


def _reply(operation: Operation, schemas: Schemas, shown: Examples) -> Json:
    content, headers = {}, ["X-Request-Id"]
    if operation.reply:
        content["application/json"] = _content(
            schemas.of_reply(operation.reply), shown.replies.get(operation.name)
        )
    for media_type in operation.media_types:
        if media_type.startswith("text/") or media_type.endswith("json"):
            schema = conventions.STREAM if media_type == _STREAM else {"type": "string"}
            content[media_type] = _content(schema, shown.texts.get(operation.name))
        else:
            content[media_type] = _content(_FILE, None)
    if set(operation.media_types) - {_STREAM, "text/plain"}:
        headers.append("Content-Disposition")
    return {
        "description": docstrings.prose(operation.reply.__doc__)
        if operation.reply
        else _WORDS[operation.media_types[0]],
        "headers": {name: reference(name, "headers") for name in headers},
        "content": content,
    }


def _content(schema: Json, example: object) -> Json:
    return (
        {"schema": schema}
        if example is None
        else {"schema": schema, "example": msgspec.json.decode(msgspec.json.encode(example))}
    )
