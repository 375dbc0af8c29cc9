"""A person's own words: a name, a reason or a label."""

import unicodedata

from ..words import phrase
from .refusals import Malformed

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Unicode counts these as letters or symbols, yet they show nothing."""


def is_visible(text: str) -> bool:
    return any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANK_LETTERS for char in text)


def check_text(text: str, field: str, longest: int) -> None:
    """For a text that goes into the log."""
    if isinstance(text, str) and not text.strip():
        raise Malformed(phrase("malformed.blank_text", field=field), field)
    if not isinstance(text, str) or len(text) > longest:
        raise Malformed(phrase("malformed.text_length", field=field, most=longest), field)
    if any("\ud800" <= char <= "\udfff" for char in text):
        raise Malformed(phrase("malformed.lone_surrogate", field=field), field)
