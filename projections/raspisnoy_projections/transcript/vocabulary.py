"""The words of a transcript: written in one language, and read in any. They stand in `words/*/notation.toml`."""

import unicodedata
from functools import cache
from typing import Any

from raspisnoy_domain.words.phrasebook import ENGLISH, Language, sentences

_BOOKS = sentences("raspisnoy_projections.words")
_LONGEST = 200
"""Longer than any word or name. Normalising a long run of accents takes more than linear time."""


def folded(text: str) -> str:
    """What two spellings of one word or name have in common, whatever their case, spacing and Unicode form."""
    letters = unicodedata.normalize("NFKC", " ".join(text.split())[:_LONGEST]).casefold()
    return "".join(char for char in letters if not char.isspace() and unicodedata.category(char) != "Cf")


def word(key: str, language: Language) -> str:
    name = f"notation.{key}"
    return str(_BOOKS.get(language, {}).get(name, _BOOKS[ENGLISH][name])[0])


@cache
def spellings(group: str) -> dict[str, Any]:
    """Each way to write a word of this group, with what it means."""
    return {
        _bare(spelling): key.rpartition(".")[2]
        for book in _BOOKS.values()
        for key, written in book.items()
        if f"{key}.".startswith(f"notation.{group}.")
        for spelling in written
    }


def meaning(group: str, text: str) -> Any:
    """None if the text is no word of this group."""
    return spellings(group).get(_bare(text))


def _bare(text: str) -> str:
    return folded(text).replace("-", "").replace("_", "")
