"""What an operation answers with."""

from http import HTTPStatus

import msgspec
from msgspec import Struct

from raspisnoy_domain.commands import Command
from raspisnoy_domain.refusals import Language

from .problems import Problem

JSON = b"application/json"
PROBLEM_JSON = b"application/problem+json"
CSV = b"text/csv; charset=utf-8"
XLSX = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_RENAMED = {413: "Content Too Large", 422: "Unprocessable Content"}
"""As RFC 9110 has them. Python has these names only from 3.13 on."""

Headers = list[tuple[bytes, bytes]]

encode = msgspec.json.Encoder().encode


class Reply(Struct, gc=False):
    body: bytes
    status: int = 200
    media_type: bytes | None = JSON
    headers: Headers = []
    cache: bytes = b"no-store"


class ProblemDocument(Struct, frozen=True, kw_only=True):
    """An error, as RFC 9457 describes. A refusal stores nothing."""

    type: str
    """Always `about:blank`: tell errors apart by `code`."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    code: str
    """A stable name for the cause."""
    detail: str
    """The cause in a player's words; in Russian if `Accept-Language` asks."""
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


def document(problem: Problem, language: Language, request_id: str | None) -> bytes:
    return encode(
        ProblemDocument(
            type="about:blank",
            title=_RENAMED.get(problem.status) or HTTPStatus(problem.status).phrase,
            status=problem.status,
            code=problem.code,
            detail=problem.detail(language),
            request_id=request_id,
            **problem.members,
        )
    )


def json(value: object, status: int = 200) -> Reply:
    return Reply(encode(value), status)


def download(body: bytes, media_type: bytes, filename: str) -> Reply:
    """`filename` is ours, never a user's text."""
    return Reply(
        body, 200, media_type, [(b"content-disposition", f'attachment; filename="{filename}"'.encode())]
    )
