"""A game as one HTML file, with the page's own replay. It needs no network, and its policy allows none."""

import posixpath
import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files

import msgspec

from raspisnoy_domain.words.phrasebook import ENGLISH, Language, sentences
from raspisnoy_projections.opened import OpenedGame
from raspisnoy_projections.opened.recording import recording
from raspisnoy_projections.replay.enclosure import enclosed
from raspisnoy_projections.text.names import on_one_line, seat_names

from ..words import phrase

MAX_BYTES = 2**20
ENTRY = "app/saved/saved.js"

_WEB = files("raspisnoy_service") / "web"
_IMPORT = re.compile(r'(?<=from ")\.[^"]+(?=";)')
_STYLESHEET = re.compile(r'rel="stylesheet" href="static/([^"]+)"')
_FONT = re.compile(r"@font-face \{[^}]*\}")
_PICTURE = re.compile(r'(?<=url\(")[\w-]+\.svg')
_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<!-- Raspisnoy, MIT licence. With Preact (MIT, (c) Jason Miller) and htm (Apache 2.0, (c) Google Inc.). -->
<link rel="icon" href="data:,">
<style>{style}</style>
<script type="importmap">{modules}</script>
<script type="module">{start}</script>
</head>
<body class="saved">
<noscript><p>{noscript}</p></noscript>
<div id="app"></div>
{data}
</body>
</html>
"""


class PageTooLarge(Exception):
    """The game has too much in it for one page."""

    phrase = phrase("replay.page_too_large")


def saved_page(opened: OpenedGame, language: Language = ENGLISH, number: int | None = None) -> bytes | None:
    """Of the whole game, with its export if it has one; or of one round. None if there is nothing to show."""
    recorded = recording(opened, language, number)
    if not (recorded and recorded.start):
        return None
    style, modules, start = _style(), _import_map(), f'import "{ENTRY}";'
    data = [enclosed("game", msgspec.json.encode({"recording": recorded, "words": _words(language)}))]
    if opened.export_bytes and number is None:
        data.append(enclosed("export", opened.export_bytes))
    names = seat_names(opened.names, [seat.bot for seat in recorded.start.seats], language)
    page = _PAGE.format(
        language=language,
        policy=f"default-src 'none'; img-src data:; style-src {_source(style)}; "
        f"script-src data: {_source(modules)} {_source(start)}; base-uri 'none'; form-action 'none'",
        title=escape(on_one_line(", ".join(names))),
        style=style,
        modules=modules,
        start=start,
        noscript=phrase("replay.needs_javascript").in_language(language),
        data="\n".join(data),
    ).encode()
    if len(page) > MAX_BYTES:
        raise PageTooLarge
    return page


@cache
def scripts() -> dict[str, str]:
    """The entry and all that it imports, by path. They import each other by these paths, for the import map."""
    found: dict[str, str] = {}
    waiting = [ENTRY]
    while waiting:
        if (path := waiting.pop()) not in found:
            found[path], imported = _script(path)
            waiting += imported
    return found


def _script(path: str) -> tuple[str, list[str]]:
    source = _read(path)
    imported = {relative: _beside(path, relative) for relative in _IMPORT.findall(source)}
    return _IMPORT.sub(lambda relative: imported[relative[0]], source), [*imported.values()]


@cache
def _import_map() -> str:
    imports = {path: _data_url("text/javascript", source) for path, source in scripts().items()}
    return msgspec.json.encode({"imports": imports}).decode()


@cache
def _style() -> str:
    """Without the fonts, which would leave no room for the longest games."""
    return "".join(_FONT.sub("", _with_pictures(path)) for path in _STYLESHEET.findall(_read("index.html")))


def _with_pictures(path: str) -> str:
    return _PICTURE.sub(lambda name: _data_url("image/svg+xml", _read(_beside(path, name[0]))), _read(path))


@cache
def _words(language: Language) -> dict[str, object]:
    """The topics that the scripts name, in the one language that the frames' own sentences have."""
    books = sentences("raspisnoy_service.web.words")
    topics = set(re.findall(r'["`](\w+)\.', "".join(scripts().values())))
    book = books[ENGLISH] | books.get(language, {})
    return {key: sentence for key, sentence in book.items() if key.partition(".")[0] in topics}


def _read(path: str) -> str:
    return _WEB.joinpath(path).read_text("utf-8")


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};base64,{b64encode(text.encode()).decode()}"


def _source(inline: str) -> str:
    """How a content security policy names an inline script or style."""
    return f"'sha256-{b64encode(sha256(inline.encode()).digest()).decode()}'"
