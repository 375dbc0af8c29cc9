"""A player's name as a heading, and back.

A heading starts with the player's number, so that no name is taken for a formula, a figure or a column's
word, and equal names make different headings.
"""

import re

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


def heading(seat: int, name: str | None) -> str:
    text = _UNSAFE.sub(lambda unsafe: f"\\u{ord(unsafe[0]):04x}", name) if name else _NAMELESS
    return f"{seat + 1}. {text}"


def name_in(text: str, seat: int) -> str | None:
    """The name in a heading of ours, or in one that somebody typed."""
    bare = text.removeprefix(f"{seat + 1}. ")
    if bare == text:
        return text or None
    if bare == _NAMELESS:
        return None
    name = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), bare)
    return name.encode(errors="replace").decode()
