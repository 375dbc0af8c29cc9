"""The errors that an operation can answer with."""

import json
import re
from collections import defaultdict

from ..access import ANYONE
from ..operations import Operation
from ..problems import PROBLEMS, Problem
from ..replies import PROBLEM_JSON, document
from .schemas import Json, reference

_WORDS = {
    "invalid_request": "The request has the wrong shape. `field` says where.",
    "not_found": "There is no such game, seat, round or move; or the token is not this private game's.",
    "unreadable_sheet": "The file cannot be read as a score sheet. `detail` says why, and `cell` where.",
}
"""For the codes whose `detail` is mostly made up on the spot."""

_HEADERS = {401: "WWW-Authenticate", 429: "Retry-After", 503: "Retry-After"}


def codes_of(operation: Operation) -> list[str]:
    picks_one = re.search(r"\{(?!id\})", operation.path)
    implied = {
        "too_large": operation.method != "GET",
        "rate_limited": operation.rate,
        "unauthorized": operation.who,
        "not_found": operation.who,
        "forbidden": operation.who and operation.who != ANYONE,
        "invalid_request": operation.query or operation.body or picks_one,
        "key_reused": operation.idempotent,
        "unavailable": operation.rate or operation.path == "/readyz",
        "internal_error": True,
    }
    return [code for code in PROBLEMS if implied.get(code) or code in operation.errors]


def responses(operation: Operation, examples: dict[str, Problem], shared: Json) -> Json:
    """A response with one code is put into `shared`, since many operations have the same."""
    by_status = defaultdict(list)
    for code in codes_of(operation):
        by_status[PROBLEMS[code][0]].append(code)
    found = {}
    for status, codes in sorted(by_status.items()):
        found[str(status)] = _response(status, codes, examples)
        if len(codes) == 1:
            shared[codes[0]], found[str(status)] = found[str(status)], reference(codes[0], "responses")
    return found


def _response(status: int, codes: list[str], examples: dict[str, Problem]) -> Json:
    content: Json = {"schema": reference("Problem")}
    if shown := {code: reference(code, "examples") for code in codes if code in examples}:
        content["examples"] = shown
    headers = ["X-Request-Id", *([_HEADERS[status]] if status in _HEADERS else [])]
    return {
        "description": "\n".join(f"- `{code}`: {_words(code)}" for code in codes),
        "x-error-codes": codes,
        "headers": {name: reference(name, "headers") for name in headers},
        "content": {PROBLEM_JSON.decode(): content},
    }


def _words(code: str) -> str:
    return _WORDS.get(code) or re.sub(r"\{(\w+)\}", r"‹\1›", PROBLEMS[code][1])


def example(problem: Problem) -> Json:
    return {"summary": problem.code, "value": json.loads(document(problem, "en", "5c1e07aa-42"))}


def name_the_codes(named: dict[str, Json]) -> None:
    """`code` stays open to any string, so that a new code does not break a client that was generated earlier."""
    named["ErrorCode"] = {"description": "The causes of an error.", "type": "string", "enum": list(PROBLEMS)}
    code = named["Problem"]["properties"]["code"]
    code["anyOf"] = [reference("ErrorCode"), {"type": code.pop("type")}]
