"""Players in a transcript. A name stands as it is, or quoted as in JSON; equal ones have a number: `"Anna" (2)`."""

import json
import re
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypeAlias

from raspisnoy_domain.errors.user_text import is_visible
from raspisnoy_domain.rules.options import MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_domain.words.phrasebook import Language

from ..text.names import on_one_line, seat_names
from .faults import Misspelt
from .vocabulary import folded, meaning

MAX_NAME = 40
QUOTED = r'"(?:[^"\\]|\\.)*+"'

_PLAIN = re.compile(r"[^\W\d_](?:[ .'-]?[^\W_])*+")
_NUMBERED = re.compile(r"\(\s*+([0-9]{1,2})\s*+\)$")
_ITEM = re.compile(rf'(?:{QUOTED}|[^",;]|(?<=[0-9]),(?=[05]0?(?!\w)))++')
"""What stands between commas. The one in `4,5` is a decimal mark."""

_Key: TypeAlias = tuple[str, str | None]


def quoted(text: str) -> str:
    """On one line, with nothing in it that could drive a terminal or turn the line around."""
    spelt = json.dumps(text, ensure_ascii=False)
    return "".join(char if on_one_line(char) == char else f"\\u{ord(char):04x}" for char in spelt)


def unquoted(text: str) -> str:
    """A person's own words, with or without quotation marks around them."""
    if not re.fullmatch(QUOTED, text):
        return " ".join(text.split())
    try:
        own: str = json.loads(text, strict=False)
        own.encode()  # half of a surrogate pair is no text
    except ValueError:
        raise Misspelt("bad_quote", text) from None
    return own


def items(text: str) -> list[str]:
    """The parts of a list."""
    if '"' in re.sub(rf'{QUOTED}|(".*)', r"\1", text):
        raise Misspelt("open_quote")
    return [item for part in _ITEM.findall(text) if (item := part.strip())]


def labels(names: Sequence[str | None], bots: Sequence[object], language: Language) -> list[str]:
    """By seat, what a transcript calls it."""
    called = [
        name if name and _is_name(name) else nameless
        for nameless, name in zip_longest(seat_names((), bots, language), names[: len(bots)])
    ]
    keys = [*map(folded, called)]
    return [
        _label(name, seat + 1 if keys.count(keys[seat]) > 1 else None) for seat, name in enumerate(called)
    ]


class Players:
    """Those whom a transcript lists."""

    def __init__(self, listed: str) -> None:
        self.labels = items(listed)
        if not MIN_PLAYERS <= len(self.labels) <= MAX_PLAYERS:
            raise Misspelt("players", least=MIN_PLAYERS, most=MAX_PLAYERS)
        self.names: list[str] = []
        self._seats: dict[_Key, int] = {}
        for seat, label in enumerate(self.labels):
            name, key = _read(label)
            if not _is_name(name):
                raise Misspelt("bad_name", most=MAX_NAME)
            if not label.startswith('"') and (":" in label or line_word(label)):
                raise Misspelt("name_is_a_word", name=name)
            if self._seats.setdefault(key, seat) != seat:
                raise Misspelt("same_name", name=name)
            self.names.append(name)

    def find(self, label: str) -> int | None:
        return self._seats.get(_read(label)[1])

    def seat(self, label: str) -> int:
        if (seat := self.find(label)) is None:
            raise Misspelt("unknown_player", label, names=", ".join(self.labels))
        return seat


def line_word(text: str) -> str | None:
    """Which of the transcript's own lines starts with this text before its colon. A round's has its number there."""
    if meaning("lines", text.rstrip().rstrip("0123456789").rstrip().rstrip("#№")) == "round":
        return "round"
    found: str | None = meaning("lines", text)
    return found


def _read(label: str) -> tuple[str, _Key]:
    label = label.strip()
    number = _NUMBERED.search(label)
    own = label[: number.start()].rstrip() if number else label
    name = unquoted(own)
    if not own.startswith('"'):
        name = unicodedata.normalize("NFC", name[: 4 * MAX_NAME])
    return name, (folded(name), number[1] if number else None)


def _label(name: str, number: int | None) -> str:
    if number:
        return f"{quoted(name)} ({number})"
    return name if _is_plain(name) else quoted(name)


def _is_name(name: str) -> bool:
    return len(name) <= MAX_NAME and is_visible(name) and "\0" not in name


def _is_plain(name: str) -> bool:
    return bool(_PLAIN.fullmatch(name)) and unicodedata.is_normalized("NFC", name) and not line_word(name)
