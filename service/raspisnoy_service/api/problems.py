"""Errors, as problem documents."""

import math
from http import HTTPStatus
from typing import Any

import msgspec
from litestar.exceptions import HTTPException
from msgspec import Struct

from raspisnoy_domain import Command
from raspisnoy_domain.errors.refusals import Malformed, Refusal
from raspisnoy_domain.words.phrasebook import Language, Phrase

from ..engine.errors import CursorExpired, GameDamaged, NoSuchClub, NoSuchGame, TooManyListeners, Unavailable
from ..words import phrase

PROBLEM_JSON = "application/problem+json"

COMMON = {
    "too_large": 413,
    "unsupported_encoding": 415,
    "rate_limited": 429,
    "unauthorized": 401,
    "not_found": 404,
    "forbidden": 403,
    "invalid_request": 400,
    "method_not_allowed": 405,
    "key_reused": 422,
    "unavailable": 503,
    "game_damaged": 500,
    "internal_error": 500,
}
"""The status of each code that is no one route's. A route declares its own, in `errors`."""

_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}
"""As RFC 9110 has them. Python has these names only from 3.13 on."""


class Problem(Struct, frozen=True, kw_only=True):
    """An error, as RFC 9457 describes. A refusal stores nothing."""

    type: str = "about:blank"
    """Always `about:blank`: tell errors apart by `code`."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    code: str
    """A stable name for the cause."""
    detail: str
    """The cause in a player's words, in the language that `Accept-Language` asks for."""
    request_id: str | None
    """Finds this request in the service's log."""
    field: str | None = None
    """With `invalid_request`: the field at fault."""
    next_move: int | None = None
    """With `stale_move`: the number that the next move will have."""
    legal: list[Command] | None = None
    """With a refused move: what the seat may send instead."""
    cell: str | None = None
    """With `unreadable_sheet`: the cell at fault, such as `F12`."""
    grid: list[list[str]] | None = None
    """With `unreadable_sheet`: the sheet's first 200 rows and 60 columns as text, if it could be opened."""
    worksheets: list[str] | None = None
    """With `unreadable_sheet`: the worksheets to choose from."""
    line: int | None = None
    """With a transcript or an export that is refused: the line at fault, from 1."""


class ApiError(Exception):
    """Without `words`, it says `problems.<code>`. `members` go into the document as they are."""

    def __init__(
        self, code: str, words: Phrase | None = None, headers: dict[str, str] | None = None, **members: Any
    ) -> None:
        super().__init__(code)
        self.code = code
        self.words = words or phrase(f"problems.{code}")
        self.headers = headers or {}
        self.members = members

    def document(self, status: int, language: Language, request_id: str | None) -> bytes:
        detail = self.words.in_language(language)
        return msgspec.json.encode(
            Problem(
                title=_TITLES.get(status) or HTTPStatus(status).phrase,
                status=status,
                code=self.code,
                detail=detail[:-1] if detail.endswith("..") else detail,  # a cause may be a whole sentence
                request_id=request_id,
                **self.members,
            )
        )


def problem_of(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case Refusal():
            return refused(error)
        case Malformed():
            words = phrase("problems.invalid_request", cause=error.phrase)
            return ApiError("invalid_request", words, field=error.field)
        case NoSuchGame():
            return not_found("game")
        case NoSuchClub():
            return not_found("club")
        case CursorExpired():
            return ApiError("cursor_expired")
        case GameDamaged():
            return ApiError("game_damaged")
        case TooManyListeners():
            return rate_limited(5)
        case Unavailable():
            return ApiError("unavailable", headers={"retry-after": "1"})
        case HTTPException(status_code=404):
            return not_found("address")
        case HTTPException(status_code=405):
            return ApiError("method_not_allowed", headers=error.headers)
        case HTTPException(detail="Invalid host header"):
            return problem_of(invalid("host", "Host"))
        case _:
            return ApiError("internal_error")


def refused(refusal: Refusal, **members: Any) -> ApiError:
    return ApiError(refusal.code, refusal.phrase, next_move=refusal.facts.get("next_move"), **members)


def invalid(cause: str, field: str | None = None, **facts: object) -> Malformed:
    return Malformed(phrase(f"requests.invalid.{cause}", **facts), field)


def not_found(thing: str) -> ApiError:
    return ApiError("not_found", phrase("problems.not_found", thing=phrase(f"requests.missing.{thing}")))


def unauthorized(words: Phrase | None = None) -> ApiError:
    return ApiError("unauthorized", words, {"www-authenticate": "Bearer"})


def too_large(limit: int) -> ApiError:
    return ApiError("too_large", phrase("problems.too_large", limit=limit))


def rate_limited(seconds: float, words: Phrase | None = None) -> ApiError:
    return ApiError("rate_limited", words, {"retry-after": str(math.ceil(seconds))})
