"""The web table's files, from the wheel."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from .call import Call
from .operations import operation
from .problems import not_found
from .replies import Reply

WEB = Path(__file__).parent.parent / "web"
POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    b"font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_MEDIA_TYPES = {
    ".html": b"text/html; charset=utf-8",
    ".css": b"text/css; charset=utf-8",
    ".js": b"text/javascript; charset=utf-8",
    ".mjs": b"text/javascript; charset=utf-8",
    ".json": b"application/json",
    ".svg": b"image/svg+xml",
    ".png": b"image/png",
    ".woff2": b"font/woff2",
}
# A request can only pick from this list, so no path of a client's ever reaches the file system.
_FILES = {path.relative_to(WEB).as_posix(): path for path in WEB.rglob("*") if path.is_file()}


@operation("GET", "/", in_spec=False)
async def get_web_table(call: Call) -> Reply:
    return page(call, "index.html")


@operation("GET", "/static/{file:path}", in_spec=False)
async def get_file(call: Call) -> Reply:
    return page(call, call.path("file").lstrip("/"))


def page(call: Call, name: str) -> Reply:
    if name not in _FILES:
        raise not_found("file", "такого файла нет")
    body, tag = _read(name)
    headers = [(b"etag", tag), (b"content-security-policy", POLICY), (b"referrer-policy", b"no-referrer")]
    if tag in call.headers.get(b"if-none-match", b""):
        return Reply(b"", 304, None, headers, b"no-cache")
    return Reply(
        body, 200, _MEDIA_TYPES.get(_FILES[name].suffix, b"text/plain; charset=utf-8"), headers, b"no-cache"
    )


@cache
def _read(name: str) -> tuple[bytes, bytes]:
    body = _FILES[name].read_bytes()
    return body, b'"%b"' % sha256(body).hexdigest()[:20].encode()
