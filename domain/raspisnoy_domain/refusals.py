"""The two ways of saying no: a command that the rules forbid, and a value that makes no sense."""

import re

from .phrases import ENGLISH, Phrase
from .phrases import Language as Language
from .words import phrase


class Refusal(Exception):
    """A well-formed command that the rules do not allow now. `cause` picks other words than the code's own."""

    def __init__(self, code: str, cause: str | None = None, /, **facts: object) -> None:
        super().__init__(code, cause)
        self.code = code
        self.facts = facts
        self.phrase = phrase(f"causes.{cause}" if cause else f"refusals.{code}", **facts)

    def detail(self, language: Language = ENGLISH) -> str:
        return self.phrase.in_language(language)

    def __str__(self) -> str:
        return f"{self.code}: {self.detail()}"


class Malformed(ValueError):
    """A value that no state of a game would allow. `field` is its path, such as `rules.max_cards`."""

    def __init__(self, phrase: Phrase | str, field: str | None = None, _field: str | None = None) -> None:
        if isinstance(phrase, str):  # a pair of sentences: see below
            named = re.search(r"`([^`]+)`", phrase)
            phrase, field = both(phrase, field or ""), _field or (named[1] if named else None)
        super().__init__(phrase, field)
        self.phrase = phrase
        self.field = field
        self.english, self.russian = phrase.in_language("en"), phrase.in_language("ru")

    def __str__(self) -> str:
        return self.phrase.in_language()

    def within(self, path: str) -> "Malformed":
        """The same fault, found in the part of a larger value that `path` leads to."""
        return Malformed(self.phrase, joined(path, self.field or "") or None)


def joined(path: str, name: str) -> str:
    return f"{path}.{name}" if path and name and not name.startswith("[") else path + name


def out_of_range(field: str, least: float, most: float) -> Malformed:
    return Malformed(phrase("malformed.out_of_range", field=field, least=least, most=most), field)


# For code whose sentences have not moved to `words/` yet. These go when the last of them has.


def both(english: str, russian: str) -> Phrase:
    return phrase("malformed.both", english=english, russian=russian)


def in_language(language: Language, english: str, russian: str) -> str:
    return russian if language == "ru" else english
