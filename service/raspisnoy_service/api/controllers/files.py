"""Replies that are files or streams."""

from collections.abc import AsyncGenerator
from typing import Any

from litestar import Response
from litestar.background_tasks import BackgroundTask
from litestar.response import Stream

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


async def stream(
    parts: AsyncGenerator[bytes, None], headers: dict[str, str], media_type: str | None = None
) -> Response[Any]:
    """Runs `parts` up to its first yield, which is not sent: until then it may still refuse the request."""
    await anext(parts)

    async def close() -> None:
        await parts.aclose()

    return Stream(parts, headers=headers, media_type=media_type, background=BackgroundTask(close))


async def event_stream(frames: AsyncGenerator[bytes, None]) -> Response[Any]:
    """Litestar's ServerSentEvent would encode each event anew for each listener."""
    return await stream(frames, {"content-type": EVENT_STREAM, "x-accel-buffering": "no"})
