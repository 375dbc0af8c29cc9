"""One cell's figures, as people write them. Each reader takes the cell's text and its address."""

import re
from functools import lru_cache

from msgspec import Struct

from raspisnoy_domain.points import Points, tidy

from .unreadable import UnreadableSheet
from .words import PASSES, plain

_LARGEST = 10**9
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[ия]|июн|июл|авг|сен|окт|ноя|дек)"
    r"[a-zа-я]{0,6}\.?"
)
_DATE = re.compile(
    rf"""(?: \d{{1,4}}([./-])\d\d?\1\d{{2,4}} | \d\d?[./\ -]?{_MONTH}(?:[./\ -]+\d{{2,4}})?
           | {_MONTH}[./\ -]+\d{{1,4}} | 0[1-9][./](?:0[1-9]|1[0-2]) | 1[0-2][./]0[1-9] | \d\d?:\d\d(?::\d\d)?
         )(?:\ ?г\.?|[\ t][\d:.]+)?(?:\ [ap]m)?""",
    re.VERBOSE,
)
_PLAIN_NUMBER = re.compile(r"[+-]?[0-9]{1,7}(?:\.5)?")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}(?:(?: [0-9]{3})+(?:[.,][0-9]+)?|(?:,[0-9]{3})+\.[0-9]+)")
_THOUSANDS_OR_FRACTION = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_SIDE = rf"(?:[0-9]{{1,3}}|{'|'.join(PASSES)}|-[0-9])"
# A code page without arrows saves one as a question mark.
_PAIR = re.compile(
    rf"'?(?:(?P<first>{_SIDE})? ?(?:(?P<arrow>[→⇒➔➜⟶]|[-=]?>)|[/\\⁄?]) ?)?(?P<second>{_SIDE})?"
    r"(?: ?\((?P<points>[^()]+)\)| (?P<signed>[+-][0-9.,]+))?"
)
_PAIR_START = re.compile(rf"'?(?:{_SIDE} ?(?:[→⇒➔➜⟶/\\⁄?]|[-=]?>)|[→/] ?[0-9])")
_FIGURE_START = re.compile(
    r"['(+?-]* ?[.,]?[0-9]+(?![0-9]*[.)]? [^\W\d]{2})|=[a-zа-я$(0-9]|#[a-zа-я/]+.?[!?]"
)


class Pair(Struct, frozen=True):
    """A cell such as `2/3 (+3)`. A side that is not written is None."""

    first: int | None
    second: int | None
    bid_first: bool
    """True if the cell itself shows the order."""
    points: Points | None


@lru_cache(maxsize=2048)
def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(plain(text)))


@lru_cache(maxsize=2048)
def is_pair(text: str) -> bool:
    return bool(_PAIR_START.match(plain(text))) and not is_date(text)


@lru_cache(maxsize=2048)
def is_figure(text: str) -> bool:
    """Whether the cell was meant for a figure, readable or not. A note or a lone dash was not."""
    return bool(text) and (bool(_FIGURE_START.match(plain(text))) or is_pair(text) or is_date(text))


def as_text(value: float) -> str:
    """Without the noise that a spreadsheet's arithmetic leaves."""
    return f"{value + 0:.6f}".rstrip("0").rstrip(".")


def number(text: str, cell: str) -> Points | None:
    """None for an empty cell, and 0 for a dash."""
    if _PLAIN_NUMBER.fullmatch(text):
        return tidy(float(text))
    written = plain(text).removeprefix("'")
    if not written:
        return None
    if written == "-":
        return 0
    if written[0] + written[-1] == "()":  # as accountants write it
        written = "-" + written[1:-1]
    elif written[-1] == "-":
        written = "-" + written[:-1]
    written = re.sub(r"^([+-]) ", r"\1", written)
    if _GROUPED.fullmatch(written):
        written = written.replace("," if "." in written else " ", "")
    if _THOUSANDS_OR_FRACTION.fullmatch(written):
        raise UnreadableSheet("thousands", cell, text)
    if not is_date(text) and _NUMBER.fullmatch(written):
        value = float(written.replace(",", "."))
        if abs(value) < _LARGEST:
            return tidy(round(value, 6))
    raise refusal("not_a_number", text, cell)


def count(text: str, cell: str) -> int | None:
    """A bid or a number of tricks. A pass is 0."""
    value = 0 if plain(text).rstrip(".") in PASSES else number(text, cell)
    if isinstance(value, float):
        raise UnreadableSheet("not_a_count", cell, text)
    return value


def pair(text: str, cell: str) -> Pair:
    """A lone figure is the `first` side."""
    found = None if is_date(text) else _PAIR.fullmatch(plain(text))
    if not found:
        raise refusal("not_a_pair", text, cell)
    sides = [count(found[side] or "", cell) for side in ("first", "second")]
    if not is_pair(text):
        sides.reverse()
    points = number(found["points"] or found["signed"] or "", cell)
    return Pair(sides[0], sides[1], bool(found["arrow"]), points)


def refusal(cause: str, text: str, cell: str) -> UnreadableSheet:
    """The given cause, unless the cell shows a likelier one."""
    return UnreadableSheet("date" if is_date(text) else "formula" if text[0] == "=" else cause, cell, text)
