"""Replies that are files or streams."""

from collections.abc import AsyncGenerator
from typing import Any

from litestar import Response
from litestar.response import Stream
from litestar.types import Receive, Send

CSV = "text/csv"
EVENT_STREAM = "text/event-stream"
JSON_LINES = "application/x-ndjson"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
SPREADSHEETS = {CSV: "The file.", XLSX: "The file."}


def attachment(filename: str) -> dict[str, str]:
    """The headers of a download. `filename` is ours, never a user's text."""
    return {"content-disposition": f'attachment; filename="{filename}"'}


def download(body: bytes, media_type: str, filename: str) -> Response[Any]:
    return Response(body, media_type=media_type, headers=attachment(filename))


REST = "raspisnoy.rest"
"""The key under which a stream leaves its parts in the request's scope."""


class _Begun(Stream):
    """Litestar sends only the head, and the edge the rest.

    So an open stream holds none of the router's frames and tasks, which take most of its memory and leave cycles.
    """

    def to_asgi_response(self, *args: Any, **options: Any) -> Any:
        response = super().to_asgi_response(*args, **options)

        async def begin(scope: Any, _: Receive, send: Send) -> None:
            scope[REST] = self.iterator
            await response.start_response(send)

        return begin


async def stream(
    parts: AsyncGenerator[bytes, None], headers: dict[str, str], media_type: str | None = None
) -> Response[Any]:
    """Runs `parts` up to its first yield, which is not sent: until then it may still refuse the request."""
    await anext(parts)
    return _Begun(parts, headers=headers, media_type=media_type)


async def event_stream(frames: AsyncGenerator[bytes, None]) -> Response[Any]:
    """Litestar's ServerSentEvent would encode each event anew for each listener."""
    return await stream(frames, {"content-type": EVENT_STREAM, "x-accel-buffering": "no"})
