"""Replies that are files."""

from typing import Any

from litestar import Response

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
SPREADSHEETS = {CSV: "The file.", XLSX: "The file."}


def download(body: bytes, media_type: str, filename: str) -> Response[Any]:
    """`filename` is ours, never a user's text."""
    headers = {"content-disposition": f'attachment; filename="{filename}"'}
    return Response(body, media_type=media_type, headers=headers)
