"""What one cell of the header says: `Заказ`, `Аня bid`, `Общий счёт`, `Кто сдаёт`."""

import re
from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct

from .words import FACTS, FIGURES, PHRASES, POINTS_OR_TOTAL, Fact, Figure, plain

Role: TypeAlias = Figure | Literal["pair", "points_or_total"]

_GAP = " \t\r\n\xa0:,._/()[]-–—"
_WORD = re.compile(rf"[^{re.escape(_GAP)}]+")
_WORD_OR_SLASH = re.compile(rf"/|{_WORD.pattern}")
_NUMBERED = re.compile(r"([1-6]\. .+) (\S+)")
_LONGEST_TERM = 3


def _term(text: str) -> str:
    return " ".join(_WORD_OR_SLASH.findall(plain(text)))


_PAIRS = [
    f"{first}/{second} {points}"
    for bid, taken, points in product(FIGURES["bid"], FIGURES["taken"], ("", *FIGURES["points"][:2]))
    for first, second in ((bid, taken), (taken, bid))
]
_ROLES: dict[str, Role] = {
    _term(text): figure for figure in FIGURES for text in (*FIGURES[figure], *PHRASES.get(figure, ()))
}
_ROLES |= dict.fromkeys(map(_term, _PAIRS), "pair")
_TERM_WORDS = {word for term in _ROLES for word in term.split()}
_FACTS = {plain(word): fact for fact, words in FACTS.items() for word in words}


class Heading(Struct, frozen=True):
    """The heading of one of a player's columns."""

    column: int
    name: str
    term: str
    """Its words for the figure, in one spelling."""

    @property
    def role(self) -> Role:
        return _ROLES[self.term]

    @property
    def is_vague(self) -> bool:
        """Whether tables use the term for points and for totals alike."""
        return self.term in POINTS_OR_TOTAL


def heading_in(text: str, column: int) -> Heading | None:
    """The longest term at either end of the text; the rest is the name."""
    if (ours := _NUMBERED.fullmatch(text)) and plain(ours[2]) in _ROLES:
        return Heading(column, ours[1], plain(ours[2]))
    words = list(_WORD.finditer(text))
    if _TERM_WORDS.isdisjoint(plain(word[0]) for word in words[:1] + words[-1:]):
        return None
    for length in range(min(len(words), _LONGEST_TERM), 0, -1):
        last, first = words[-length].start(), words[length - 1].end()
        for rest, term in (
            (text[:last], text[last : words[-1].end()]),
            (text[first : words[-1].end()], text[words[0].start() : first]),
        ):
            if _term(term) in _ROLES:
                name = rest.lstrip(_GAP).rstrip(_GAP.replace(".", "").replace(")", ""))
                return Heading(column, name, _term(term))
    return None


def fact_in(text: str) -> Fact | None:
    """Of `Кто сдаёт` or `№ кона`, the word that says most."""
    named = {_FACTS.get(word) for word in re.findall(r"#|[^\W\d]+", plain(text))}
    return next((fact for fact in reversed(FACTS) if fact in named), None)


def is_fact(text: str) -> bool:
    """Whether the whole text is a word such as `Кон`."""
    return plain(text) in _FACTS
