"""The web table's files, and the spec with the page that shows it.

Litestar's static files would never answer 304, and would take the media types from the machine's own list.
"""

import asyncio
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from litestar import Controller, Request, Response, get
from litestar.datastructures import CacheControlHeader
from litestar.di import NamedDependency
from litestar.params import FromPath

from raspisnoy_domain.words.phrasebook import sentences

from ..caller import Caller
from ..problems import not_found
from ..spec import document

WEB = Path(__file__).parents[2] / "web"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
# A request can only pick from this list, so no path of a client's ever reaches the file system.
_FILES = {path.relative_to(WEB).as_posix(): path.read_bytes for path in WEB.rglob("*") if path.is_file()}
_FILES["words.json"] = lambda: msgspec.json.encode(sentences("raspisnoy_service.web.words"))
# By this list the page keeps a copy of itself for use without a network, and sees that a release is new.
_PAGE = [name for name in _FILES if not name.startswith("docs/") and Path(name).suffix in _MEDIA_TYPES]


def _tags() -> bytes:
    return msgspec.json.encode({name: _read(name)[1] for name in _PAGE})


_FILES["files.json"] = _tags


class PagesController(Controller):
    include_in_schema = False
    cache_control = CacheControlHeader(no_cache=True)

    @get("/")
    async def get_web_table(self, caller: NamedDependency[Caller]) -> Response[bytes]:
        return _file(caller, "index.html")

    @get("/static/{file:path}")
    async def get_file(self, caller: NamedDependency[Caller], file: FromPath[str]) -> Response[bytes]:
        return _file(caller, file.lstrip("/"))

    @get("/worker.js")
    async def get_service_worker(self, caller: NamedDependency[Caller]) -> Response[bytes]:
        return _file(caller, "worker.js")  # a service worker controls only the folder that it comes from

    @get("/docs")
    async def get_docs(self, caller: NamedDependency[Caller]) -> Response[bytes]:
        return _file(caller, "docs/index.html")

    @get("/openapi.json")
    async def get_spec(self, request: Request[Caller, Any, Any]) -> Response[bytes]:
        app = request.app
        if "spec" not in app.state:  # it is made once, for whoever asks first
            app.state.spec = asyncio.create_task(asyncio.to_thread(document.text, app))
        return Response(await asyncio.shield(app.state.spec))


def _file(caller: Caller, name: str) -> Response[bytes]:
    if name not in _FILES:
        raise not_found("file")
    body, tag = _read(name)
    headers = {"etag": tag, "content-security-policy": POLICY, "referrer-policy": "no-referrer"}
    if tag.encode() in caller.headers.get(b"if-none-match", b""):
        return Response(b"", status_code=304, headers=headers)
    return Response(body, media_type=_MEDIA_TYPES.get(Path(name).suffix, "text/plain"), headers=headers)


@cache
def _read(name: str) -> tuple[bytes, str]:
    body = _FILES[name]()
    return body, f'"{sha256(body).hexdigest()[:20]}"'
