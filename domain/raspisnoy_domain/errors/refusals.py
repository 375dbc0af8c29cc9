"""The two ways of saying no: a command that the rules forbid, and a value that makes no sense."""

from ..words import phrase
from ..words.phrasebook import ENGLISH, Language, Phrase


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

    def __init__(self, phrase: Phrase, field: str | None = None) -> None:
        super().__init__(phrase, field)
        self.phrase = phrase
        self.field = field

    def __str__(self) -> str:
        return self.phrase.in_language()

    def within(self, path: str) -> "Malformed":
        """The same fault, found in the part of a larger value that `path` leads to."""
        return Malformed(self.phrase, joined(path, self.field or "") or None)


def joined(path: str, name: str) -> str:
    return f"{path}.{name}" if path and name and not name.startswith("[") else path + name


def out_of_range(field: str, least: float, most: float) -> Malformed:
    return Malformed(phrase("malformed.out_of_range", field=field, least=least, most=most), field)
