"""Sentences in the reader's language.

Each package keeps its sentences in `words/<language>/<topic>.toml`, and code names one by `topic.key`. A new
language is a new folder in each package; what it lacks is said in English.

A sentence takes its facts in braces:

    {name}                 as it is; a phrase in the same language; a list joined by commas
    {points:figure}        with a true minus and the language's decimal mark
    {points:signed}        the same, with a plus above zero
    {count:trick|tricks}   the word in the plural form that the count takes
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any, TypeAlias

from msgspec import Struct

Language: TypeAlias = str
"""One of `languages()`, such as "en" or "ru"."""

ENGLISH: Language = "en"
_GRAMMAR = "raspisnoy_domain.words"


class Phrase(Struct, frozen=True):
    """A sentence, or a part of one, that is not yet in any language."""

    book: str
    key: str
    facts: dict[str, object]

    def in_language(self, language: Language = ENGLISH) -> str:
        return _Speaker(language).vformat(_sentence(self.book, self.key, language), (), self.facts)

    def __str__(self) -> str:
        return self.in_language()


class Phrasebook:
    """The sentences of one package."""

    def __init__(self, package: str) -> None:
        self._package = package
        sentences(package)  # read on import, so that no later call touches a file

    def __call__(self, key: str, /, **facts: object) -> Phrase:
        return Phrase(self._package, key, facts)

    def __contains__(self, key: str) -> bool:
        return key in sentences(self._package)[ENGLISH]


@cache
def sentences(package: str) -> dict[Language, dict[str, Any]]:
    """By language, then by `topic.key`."""
    return {
        folder.name: {
            key: sentence
            for topic in folder.iterdir()
            if topic.name.endswith(".toml")
            for key, sentence in _flat(
                topic.name.removesuffix(".toml"), tomllib.loads(topic.read_text("utf-8"))
            )
        }
        for folder in files(package).iterdir()
        if folder.is_dir() and folder.name.isalpha()
    }


def languages() -> list[Language]:
    return sorted(sentences(_GRAMMAR))


def figure(number: float | str, language: Language = ENGLISH) -> str:
    """Points, or an amount of money, with a true minus and the language's decimal mark."""
    text = number if isinstance(number, str) else f"{number:.1f}".removesuffix(".0")
    return text.replace("-", "−").replace(".", _sentence(_GRAMMAR, "grammar.decimal_mark", language))


def _flat(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flat(f"{key}.{name}", inner)
    else:
        yield key, value


def _sentence(package: str, key: str, language: Language) -> Any:
    book = sentences(package)
    return book.get(language, {}).get(key, book[ENGLISH][key])


class _Speaker(Formatter):
    def __init__(self, language: Language) -> None:
        self._language = language

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase):
            return value.in_language(self._language)
        if isinstance(value, list | tuple):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        if format_spec in ("figure", "signed"):
            return "+" * (format_spec == "signed" and float(value) > 0) + figure(value, self._language)
        if "|" in format_spec:
            return self._plural(value, format_spec.split("|"))
        return format(value, format_spec)

    def _plural(self, count: float, forms: list[str]) -> str:
        patterns = _sentence(_GRAMMAR, "grammar.plural_forms", self._language)
        fitting = (
            form for form, rule in zip(forms, patterns, strict=False) if re.search(rule, str(abs(count)))
        )
        return next(fitting, forms[-1])
