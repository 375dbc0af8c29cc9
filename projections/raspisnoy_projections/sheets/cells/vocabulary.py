"""The words that people write on a score sheet, and what they hint at."""

import re
import tomllib
import unicodedata
from difflib import get_close_matches
from functools import lru_cache
from importlib.resources import files
from typing import Literal, TypeAlias

Holds: TypeAlias = Literal["bid", "taken", "points", "adjustment", "total"]
"""One of a player's figures in a round."""

GAP = " \t\r\n\xa0:,._/()[]-–—"
LONGEST_HINT = 60
"""A longer text is a note, whatever words it has."""

_WORD = re.compile(rf"[^{re.escape(GAP)}]+")
_LONGEST_TERM = 3
_ALIKE = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-") | dict.fromkeys(map(ord, "‘’"), "'")
_BOOK = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
_UNITS = "|".join(_BOOK["words"]["units"])
_TRAPPINGS = re.compile(rf"(?<=[0-9)-]) ?(?:[*!✓✔✗✘✅❌]+|(?:{_UNITS})\b\.?)(?=\)?$| [+0-9(-])")
"""After a figure: its unit, or a tick for the dealer or for a bid that was made."""


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Text for comparing: lower case, single spaces, one dash, no accents, ticks, units or anything invisible."""
    letters = unicodedata.normalize("NFKD", text[: 2 * LONGEST_HINT].replace("½", ".5").casefold())
    visible = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(_TRAPPINGS.sub("", visible.casefold().translate(_ALIKE)).split())


def _term(text: str) -> str:
    return " ".join(_WORD.findall(plain(text)))


WORDS = {name: {plain(word) for word in words} for name, words in _BOOK["words"].items()}
FIGURES = {_term(word): holds for holds, words in _BOOK["figures"].items() for word in words}
TERMS = sorted(set(FIGURES).union(*_BOOK["figures"].values()), key=len, reverse=True)  # accented too
FACTS = {plain(word): fact for fact, words in _BOOK["facts"].items() for word in words}
KINDS = {plain(word): kind for kind, words in _BOOK["kinds"].items() for word in words}


def words_in(text: str) -> set[str]:
    return set(re.findall(r"#|[^\W\d_]+", plain(text)))


def nearest(word: str, table: dict[str, str]) -> str | None:
    """The meaning of a word that is shortened or misspelt, if only one is near."""
    near = [each for each in table if len(word) > 1 and each.startswith(word)]
    near = near or (get_close_matches(word, table, 1, 0.79) if 3 < len(word) < 15 else [])
    meanings = {table[each] for each in near}
    return meanings.pop() if len(meanings) == 1 else None


@lru_cache(maxsize=2048)
def split_heading(text: str) -> tuple[str, str | None]:
    """The name in `Ann total` and the meaning of the longest term at either end; or the text and None."""
    words = list(_WORD.finditer(text, max(0, len(text) - LONGEST_HINT)))
    for length in range(min(len(words), _LONGEST_TERM), 0, -1):
        last, first = words[-length].start(), words[length - 1].end()
        for name, term in ((text[:last], text[last:]), (text[first : words[-1].end()], text[:first])):
            if _term(term) in FIGURES:
                return trimmed(name), FIGURES[_term(term)]
    return text, None


def trimmed(name: str) -> str:
    return name.lstrip(GAP).rstrip(GAP.replace(".", "").replace(")", ""))


@lru_cache(maxsize=2048)
def hinted(text: str) -> tuple[str, ...]:
    """What a column under this heading may hold."""
    meaning = split_heading(text)[1] or nearest(_term(text).rpartition(" ")[2], FIGURES)
    return tuple(meaning.split("_or_")) if meaning else ()


def fact_in(text: str) -> str | None:
    """Of a heading such as `Round dealer`, the word that says most. `N2` is a name."""
    named = {FACTS.get(word) for word in words_in(re.sub(r"\w+\d", "", text))}
    return next((fact for fact in reversed(_BOOK["facts"]) if fact in named), None)
