"""Why a player expects another figure than the one on the sheet.

Only causes that tables really meet are tried. A price that is solved to fit would explain any figure at all.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import MULTIPLIERS, RoundKind, Rules
from raspisnoy_domain.rules.scoring import score
from raspisnoy_domain.words.phrasebook import Language, Phrase

from ..words import phrase

MAX_CAUSES = 3

_NAMED_RULES: dict[str, Sequence[bool | Points | str]] = {
    "special_multiplier": MULTIPLIERS,
    "undertrick": ("missing", "whole_bid"),
    "double_all_tricks": (True, False),
    "clean_misere_bonus": (0, 50, 100),
    "overtrick": ("taken", "excess", "flat"),
}

CauseKind: TypeAlias = Literal["adjustment", "bonus", "multiplier", "tricks", "bid", "rule", "sign"]
"""What would have to differ for a claimed figure to be the right one."""


class OptionChange(Struct, frozen=True):
    """A house rule that another table might play."""

    option: str
    """The option's name in `rules`."""
    value: bool | Points | str
    """The value under which the claimed figure is right."""


class Cause(Struct, frozen=True):
    """One way to arrive at a claimed figure."""

    cause: CauseKind
    """What would have to differ."""
    text: str
    """The same in words."""


class Line(Struct, frozen=True, kw_only=True):
    """All that one seat's score in one round depends on."""

    kind: RoundKind
    cards: int
    bid: int | None
    taken: int
    rules: Rules
    multiplier: int = 1
    bonus: int = 0
    """What the seat got of `row_bonus`."""
    row_bonus: int = 0
    adjustment: Points = 0

    @property
    def points(self) -> Points:
        priced = score(self.kind, self.cards, self.bid, self.taken, self.rules, self.multiplier)
        return priced.points + self.bonus


def explained_by(line: Line, claimed: float) -> list[OptionChange]:
    """Each change of one scoring option, to a value that tables play, that turns the score into `claimed`."""
    return [
        OptionChange(option, value)
        for option, values in _NAMED_RULES.items()
        for value in values
        if line.points != claimed == replace(line, rules=replace(line.rules, **{option: value})).points
    ]


def causes(line: Line, claimed: float, language: Language) -> list[Cause]:
    """The likeliest first. Empty if `claimed` is right, or if nothing gives it."""
    found = list(_causes(line, claimed)) if claimed != line.points else []
    return [Cause(kind, words.in_language(language)) for kind, words in found[:MAX_CAUSES]]


def _causes(line: Line, claimed: float) -> Iterator[tuple[CauseKind, Phrase]]:
    """A forgotten bonus or multiplier fits only by being the cause, while a far-off count may fit by accident."""
    if line.adjustment and claimed == line.points + line.adjustment:
        yield "adjustment", phrase("causes.adjustment", points=line.adjustment)
    if line.row_bonus and claimed == replace(line, bonus=line.row_bonus - line.bonus).points:
        yield "bonus", phrase(f"causes.{'without' if line.bonus else 'with'}_bonus", bonus=line.row_bonus)
    if claimed == replace(line, multiplier=1).points:
        yield "multiplier", phrase("causes.without_multiplier", multiplier=line.multiplier)
    rules = explained_by(line, claimed)
    if (plain := OptionChange("special_multiplier", 1)) in rules:
        rules.remove(plain)
        yield "multiplier", phrase("causes.without_multiplier", multiplier=line.rules.special_multiplier)
    yield from _miscounts(line, claimed, [1])
    yield from (("rule", _rule(change)) for change in rules)
    if claimed == -line.points:
        yield "sign", phrase("causes.sign")
    yield from _miscounts(line, claimed, range(2, line.cards + 1))


def _miscounts(line: Line, claimed: float, gaps: Sequence[int]) -> Iterator[tuple[CauseKind, Phrase]]:
    for gap in gaps:
        for taken in _near(line.taken, gap, line.cards):
            if _gives(replace(line, taken=taken), claimed):
                yield "tricks", phrase("causes.tricks", taken=taken, logged=line.taken)
        for bid in () if line.bid is None else _near(line.bid, gap, line.cards):
            if _gives(replace(line, bid=bid), claimed):
                yield "bid", phrase("causes.bid" if bid else "causes.pass", bid=bid, logged=line.bid)


def _near(count: int, gap: int, most: int) -> list[int]:
    return [other for other in (count + gap, count - gap) if 0 <= other <= most]


def _gives(other: Line, claimed: float) -> bool:
    """A bid that is made may earn the row's bonus, and one that is missed does not."""
    bonuses = (0, other.row_bonus) if other.bid == other.taken else (0,)
    return any(replace(other, bonus=bonus).points == claimed for bonus in bonuses)


def _rule(change: OptionChange) -> Phrase:
    own = f"causes.rules.{change.option}_{change.value}".lower()
    rule = phrase(own if own in phrase else f"causes.rules.{change.option}", value=change.value)
    return phrase("causes.rule", rule=rule)
