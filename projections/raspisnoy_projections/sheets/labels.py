"""What a row says about its round: `5♥`, `по 5`, `БК`, `Мизер 9`, `Итого`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from raspisnoy_domain.cards import SUITS, Suit, sign
from raspisnoy_domain.rules import MAX_CARDS, Kind
from raspisnoy_domain.schedule import ScheduledRound

from .figures import is_date
from .words import ASIDES, FIGURES, KINDS, PENALTIES, TOTALS, plain

_KINDS: dict[str, tuple[Kind, ...]] = {
    plain(spelling): (kind,) for kind, spellings in KINDS.items() for spelling in spellings
}
# The Latin and the Cyrillic letter look the same, and the two kinds score the same.
_KINDS |= {"t": ("no_trump", "blind"), "т": ("blind", "no_trump")}
_KIND = re.compile(rf"(?<![^\W\d])(?:{'|'.join(sorted(_KINDS, key=len, reverse=True))})(?![^\W\d])")
_SUITS: dict[str, Suit] = {sign(suit): suit for suit in SUITS} | dict(zip("♤♡♢♧", SUITS, strict=True))
_FILLER = re.compile(r"(?<![^\W\d])(?:по|карт[аы]?|cards?|кон|round|no|игра)(?![^\W\d])|[-♠♥♦♣♤♡♢♧?().,:#'×]")
_SIZE = re.compile(r"([0-9]{1,3})(?:[.,]0+(?![0-9]))?")
_TOTALS = {plain(spelling) for spelling in TOTALS}
_ASIDES = {plain(spelling) for spelling in (*FIGURES["bid"], *FIGURES["taken"], *ASIDES)}
_PENALTIES = {plain(spelling) for spelling in PENALTIES}


class Label(Struct, frozen=True):
    """Whatever is not written is empty or None."""

    kinds: tuple[Kind, ...] = ()
    cards: int | None = None
    trump: Suit | None = None
    number: int | None = None

    def fits(self, planned: ScheduledRound, number: int) -> bool:
        """A round's number matters only where nothing else is written."""
        if not self.kinds and self.cards is None:
            return self.number in (None, number)
        return (not self.kinds or planned.kind in self.kinds) and self.cards in (None, planned.cards)

    def is_opening(self, number: int) -> bool:
        """Whether it says what a game's first or second round would, whose `number` is also its size."""
        return self.kinds in ((), ("simple",)) and {self.cards, self.number} - {None} == {number}


def label_in(text: str) -> Label | None:
    """None if the text is no label. A figure is taken for the hand size: see `counts_rounds`."""
    if is_date(text):
        return None
    rest = plain(text)
    kind, size = _KIND.search(rest), _SIZE.search(rest)
    rest = _SIZE.sub(" ", _KIND.sub(" ", rest, count=1), count=1)
    if _FILLER.sub("", rest).strip():
        return None
    return Label(_KINDS[kind[0]] if kind else (), int(size[1]) if size else None, trump_in(text))


def trump_in(text: str) -> Suit | None:
    return next((_SUITS[char] for char in text if char in _SUITS), None)


def counts_rounds(figures: Sequence[int]) -> bool:
    """Hand sizes level off and fall, and round numbers do not. Until they part, the two say the same."""
    falls = sum(later <= earlier for earlier, later in pairwise(figures))
    return falls == 0 or sum(figure > MAX_CARDS for figure in figures) > falls


def is_total(text: str, *, alone: bool = False) -> bool:
    """`Итого` or, unless the word must stand `alone`, `Grand total`; but not a sum of tricks or of money."""
    words = _words(text)
    return not words.isdisjoint(_TOTALS) and (words <= _TOTALS if alone else not is_aside(text))


def is_aside(text: str) -> bool:
    """The label of a row with figures that are not points: places, money, tricks; not `Мизер, без взяток`."""
    return not _words(text).isdisjoint(_ASIDES) and not _KIND.match(plain(text))


def is_penalty(text: str) -> bool:
    return plain(text).rstrip(":") in _PENALTIES


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", plain(text)))
