"""What a saved page carries beside its scripts: blocks of data, each gzipped and in base64."""

import gzip
import re
import zlib
from base64 import b64decode, b64encode

_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*<!doctype html", re.IGNORECASE)
_EXPORT = re.compile(rb'<script id="export" type="application/gzip">([^<]*)<')
_GZIP = 16 + zlib.MAX_WBITS


def enclosed(name: str, data: bytes) -> str:
    """An element that holds the data, whatever it says, as text that no browser runs."""
    packed = b64encode(gzip.compress(data, mtime=0)).decode()
    return f'<script id="{name}" type="application/gzip">{packed}</script>'


def is_page(data: bytes) -> bool:
    return bool(_PAGE.match(data))


def enclosed_export(page: bytes, most: int) -> bytes | None:
    """The page's export, cut short one byte past `most`. None unless it has exactly one, and that can be unpacked."""
    try:
        (packed,) = _EXPORT.findall(page)
        return zlib.decompressobj(_GZIP).decompress(b64decode(packed), most + 1)
    except (ValueError, zlib.error):
        return None
