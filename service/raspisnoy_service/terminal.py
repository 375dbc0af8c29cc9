"""A user's text on a terminal."""

import unicodedata

_UNSAFE = ("Cc", "Cs", "Zl", "Zp")
_BIDI_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def printable(text: str) -> str:
    """Spell out whatever could move the cursor, start an escape sequence or reorder the line."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _UNSAFE or char in _BIDI_CONTROLS else char
        for char in text
    )
