"""One cell's figures, as people write them. Each reader takes the cell's text and its address."""

import re
from functools import lru_cache

from raspisnoy_domain.rules.halves import Points, tidy

from ..unreadable import UnreadableSheet
from .vocabulary import WORDS, plain

PARTS = 4
_LARGEST = 10**9
_MONTH = rf"(?:{'|'.join(WORDS['months'])})[^\W\d]{{0,6}}\.?"
_DATE = re.compile(
    rf"""(?: \d{{1,4}}([./-])\d\d?\1\d{{2,4}} | \d\d?[./\ -]?{_MONTH}(?:[./\ -]+\d{{2,4}})?
           | {_MONTH}[./\ -]+\d{{1,4}} | 0[1-9][./](?:0[1-9]|1[0-2]) | 1[0-2][./]0[1-9] | \d\d?:\d\d(?::\d\d)?
         )(?:\ ?[^\W\d]\.?|[\ t][\d:.]+)?(?:\ [ap]m)?""",
    re.VERBOSE,
)
_PLAIN_NUMBER = re.compile(r"[+-]?[0-9]{1,7}(?:\.5)?")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[+-]?\d{1,3}(?:(?: \d{3})+(?:[.,]\d+)?|(?:,\d{3})+\.\d+|\.\d{3},\d+)", re.ASCII)
_THOUSANDS_OR_FRACTION = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_PASS = "|".join(WORDS["passes"] | set(map(re.escape, WORDS["crosses"])))
_OUT_OF = f"(?:{'|'.join(WORDS['out_of'])})"
_SIDE = rf"(?:[0-9]{{1,3}}|{_PASS}|-[0-9])"
_SIGNED = r"[+-]? ?[0-9]{1,6}(?:[.,][0-9]+)?"
_MORE = rf"(?: ?\(([^()]+)\)|(?: ?[=/→>] ?| |(?=[+-]))({_SIGNED}))?"
_ARROW = r"[→⇒➔➜⟶](?! ?(?:[+-][0-9]{2}|1[3-9]|[2-9][0-9]|[0-9]{3}))"  # unless it points to points
# A code page without arrows saves one as a question mark. After a bare space, a count is the tricks if more follows.
_PAIRED = rf" ?(?:{_ARROW}|[/\\⁄?]|:(?! )|[-=]?>|(?<=[0-9])(?:-(?=.)| ?{_OUT_OF})) ?| (?=(?:[0-9]|1[0-2]) .)"
_FIRST = rf"{_SIDE}|{_SIGNED}(?= ?\(| [+0-9-])"
_COMPOUND = re.compile(rf"'?({_FIRST})?(?:(?:{_PAIRED})({_SIGNED}|{_PASS})?)?{_MORE}{_MORE}")
_FIGURE_START = re.compile(
    r"(?![1-6]\. .)['(+?-]* ?[.,]?[0-9]+(?![0-9]*[.)]? [^\W\d]{2})|=[\w$(]|#(?:[^\W\d]|/)+.?[!?]"
)


@lru_cache(maxsize=2048)
def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(plain(text)))


@lru_cache(maxsize=2048)
def is_compound(text: str) -> bool:
    """Whether it has several figures, or a place for them: `2/3`, `2/`, `2 (+20)`."""
    found = _COMPOUND.fullmatch(plain(text))
    if not found or is_date(text) or _GROUPED.fullmatch(plain(text)) or not re.search("[0-9]", text):
        return False
    return found[2] is not None or found[1] not in (None, "-", plain(text).lstrip("'"))


def is_mark(text: str) -> bool:
    """A pass, a dash or a cross."""
    return plain(text).rstrip(".") in WORDS["passes"] or plain(text) in WORDS["crosses"]


@lru_cache(maxsize=4096)
def is_figure(text: str) -> bool:
    """Whether the cell was meant for a figure, readable or not. A note or a lone dash was not."""
    return bool(text) and (bool(_FIGURE_START.match(plain(text))) or is_compound(text) or is_date(text))


def has_figure(text: str) -> bool:
    """Also among words, as in `about 85`."""
    return is_figure(text) or bool(re.search(r"(?<![^\W_])[0-9]", text))


def as_text(figure: float) -> str:
    """Without the noise that a spreadsheet's arithmetic leaves."""
    return f"{figure + 0:.6f}".rstrip("0").rstrip(".")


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
        written = re.sub(r" |[.,](?=.*[.,])", "", written)
    if _THOUSANDS_OR_FRACTION.fullmatch(written):
        raise UnreadableSheet("thousands", cell, text)
    if not is_date(text) and _NUMBER.fullmatch(written):
        figure = float(written.replace(",", "."))
        if abs(figure) < _LARGEST:
            return tidy(round(figure, 6))
    raise refusal("not_a_number", text, cell)


def value(text: str, cell: str) -> Points | None:
    """A pass is 0, and a cross says that there is nothing to write."""
    return (None if plain(text) in WORDS["crosses"] else 0) if is_mark(text) else number(text, cell)


@lru_cache(maxsize=4096)
def parts(text: str, cell: str) -> tuple[Points | None, ...]:
    """The `PARTS` figures of `2/3 +3 (45)`. A lone one is the first."""
    found = _COMPOUND.fullmatch(plain(text)) if is_compound(text) else None
    if not found:
        return value(text, cell), None, None, None
    figures = found[1], found[2], found[3] or found[4], found[5] or found[6]
    return tuple(value(each or "", cell) for each in figures)


@lru_cache(maxsize=4096)
def is_readable(text: str) -> bool:
    try:
        return bool(parts(text, ""))
    except UnreadableSheet:
        return False


def refusal(cause: str, text: str, cell: str) -> UnreadableSheet:
    """The given cause, unless the cell shows a likelier one."""
    return UnreadableSheet("date" if is_date(text) else "formula" if text[0] == "=" else cause, cell, text)
