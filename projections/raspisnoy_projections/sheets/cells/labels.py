"""What a row says about its round: its hand size, its kind, its trump; or that it is no round."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import cast

from msgspec import Struct

from raspisnoy_domain.rules.cards import SUITS, Suit, sign
from raspisnoy_domain.rules.options import MAX_CARDS, RoundKind
from raspisnoy_domain.rules.schedule import ScheduledRound

from .figures import is_date
from .vocabulary import KINDS, WORDS, nearest, plain, words_in

_KIND = re.compile(rf"(?<![^\W\d])(?:{'|'.join(sorted(KINDS, key=len, reverse=True))})(?![^\W\d])")
_SUITS: dict[str, Suit] = {sign(suit): suit for suit in SUITS} | dict(zip("♤♡♢♧", SUITS, strict=True))
_FILLER = re.compile(rf"(?<![^\W\d])(?:{'|'.join(WORDS['fillers'])})(?![^\W\d])|[-♠♥♦♣♤♡♢♧?().,:#'×]")
_MULTIPLIER = re.compile(rf"(?<![^\W\d])[{''.join(WORDS['crosses'])}] ?[0-9]+")
_SIZE = re.compile(r"([0-9]{1,3})(?:[.,]0+(?![0-9]))?")


class Label(Struct, frozen=True):
    """Whatever is not written is empty or None."""

    kinds: tuple[RoundKind, ...] = ()
    cards: int | None = None
    trump: Suit | None = None
    number: int | None = None
    understood: bool = True

    def fits(self, planned: ScheduledRound, number: int) -> bool:
        """A round's number matters only where nothing else is written."""
        if not self.kinds and self.cards is None:
            return self.number in (None, number)
        return (not self.kinds or planned.kind in self.kinds) and self.cards in (None, planned.cards)

    def is_opening(self, number: int) -> bool:
        """Whether it says what a game's first or second round would, whose `number` is also its size."""
        return self.kinds in ((), ("simple",)) and {self.cards, self.number} - {None} == {number}


@lru_cache(maxsize=2048)
def label_in(text: str) -> Label | None:
    """None if the text is no label. A figure is taken for the hand size: see `counts_rounds`."""
    if is_date(text):
        return None
    rest = _MULTIPLIER.sub(" ", plain(text))
    named, figures = _KIND.search(rest), [int(each) for each in _SIZE.findall(rest)]
    rest = _FILLER.sub("", _SIZE.sub(" ", _KIND.sub(" ", rest, count=1), count=2)).strip()
    kind = KINDS[named[0]] if named else nearest(rest, KINDS) if rest else None
    if (rest and (named or not kind)) or (figures[1:] and not 0 < figures[1] <= min(figures[0], MAX_CARDS)):
        return None
    # A lone T looks the same in Latin and in Cyrillic, where it stands for another kind.
    kinds = ["blind", "no_trump"] if kind == "blind" and named and len(named[0]) == 1 else [kind] * bool(kind)
    # `Round 14 (7)` and `Round 21, no trump` number the round.
    number = figures.pop(0) if figures[1:] or (kind and sum(figures) > MAX_CARDS) else None
    return Label(cast(tuple[RoundKind, ...], tuple(kinds)), next(iter(figures), None), trump_in(text), number)


def trump_in(text: str) -> Suit | None:
    return next((_SUITS[char] for char in text if char in _SUITS), None)


def counts_rounds(figures: Sequence[int]) -> bool:
    """Hand sizes level off and fall, and round numbers do not. Until they part, the two say the same."""
    falls = sum(later <= earlier for earlier, later in pairwise(figures))
    return falls == 0 or sum(figure > MAX_CARDS for figure in figures) > falls


def is_total(text: str, *, alone: bool = False) -> bool:
    """`Total` or, unless the word must stand `alone`, `Grand total`; but not a sum of tricks or of money."""
    words = words_in(text)
    return bool(words & WORDS["totals"]) and (words <= WORDS["totals"] if alone else not is_aside(text))


def is_aside(text: str) -> bool:
    """The label of a row with figures that are not points: places, money, tricks; not `Misere, no tricks`."""
    return not words_in(text).isdisjoint(WORDS["asides"]) and not _KIND.match(plain(text))
