"""A player's name as a heading, and back.

A heading starts with the player's number, so that no name is taken for a formula, a figure or a column's
word, and equal names make different headings.
"""

import re
from collections.abc import Sequence
from os.path import commonprefix

from ..cells.figures import is_figure
from ..cells.vocabulary import FACTS, GAP, plain, split_heading, trimmed

_NAMELESS = "—"
_UNSAFE = re.compile(
    r"""
      [\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffd-\uffff]
    | \\(?=u[0-9a-f]{4})        # would read back as an escape
    | (?<=x[0-9a-fA-F]{4})_     # xlsx has escapes of its own: _x000D_
    | ; | ,(?=[\s"]*[=+@-])     # opened with another separator, the rest would start a cell
    | ^\s | \s$ | ^—$
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")


def escaped(name: str) -> str:
    return _UNSAFE.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", name)


def heading(seat: int, name: str | None) -> str:
    return f"{seat + 1}. {escaped(name) if name else _NAMELESS}"


def name_in(text: str, seat: int) -> str | None:
    """The name in a heading of ours, or in one that somebody typed."""
    bare = text.removeprefix(f"{seat + 1}. ")
    if bare == text:
        return text or None
    if bare == _NAMELESS:
        return None
    name = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), bare)
    return name.encode(errors="replace").decode()


def names_over(rows: Sequence[Sequence[Sequence[str]]], players: int) -> tuple[list[str | None], int | None]:
    """`rows` are the header's, the nearest first, and each has the texts over each player's columns.

    Gives the names, and which row has them.
    """
    found = [(it, at) for loose in (False, True) for at, row in enumerate(rows) if (it := _names(row, loose))]
    names, at = max(found, key=lambda each: sum(map(_is_name, each[0])), default=([""] * players, None))
    return [name_in(name, seat) for seat, name in enumerate(names)], at


def _is_name(text: str) -> bool:
    return bool(text) and not is_figure(text)


def _names(row: Sequence[Sequence[str]], loose: bool) -> list[str]:
    """A name is what a player's headings share; or, read loosely, the first of them, as in `Ann, taken, points`."""
    if len(packed := [text for texts in row for text in texts if text]) == len(row) and not any(row[-1]):
        row = [[text] for text in packed]  # merged cells were lost, and the names moved up together
    filled = [sorted(filter(None, texts), key=lambda text: plain(text) in FACTS) or [""] for texts in row]
    names = [texts[0] if loose else _shared(texts) for texts in filled]
    if not all(name.startswith(f"{seat + 1}. ") for seat, name in enumerate(names)):
        if sum(split_heading(name)[1] is not None for name in names) * 2 > len(names):
            names = [split_heading(name)[0] for name in names]
        elif len({name.rpartition(" ")[2] for name in names}) == 1:
            names = [name.rpartition(" ")[0] for name in names]
        names = [trimmed(name) for name in names]
    different = len(set(filter(None, names)))
    return names if different > (len(names) // 2 if loose else 1) else []


def _shared(texts: Sequence[str]) -> str:
    if len(set(texts)) == 1:
        return texts[0]
    return _common_words(texts) or _common_words([text[::-1] for text in texts])[::-1]


def _common_words(texts: Sequence[str]) -> str:
    start = commonprefix(list(texts))  # noqa: RUF071 - letter by letter is meant
    return start[: max(0, *map(start.rfind, GAP))]
