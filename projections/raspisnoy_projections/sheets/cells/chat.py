"""Text as people type it in a chat, cut into cells.

A line is a lead, such as `Round 3:`, and then figures. If the same few names keep coming before the figures, each
name's figures are its cell. If not, every line is cut at the kind of gap that gives most lines the same number of
cells. What the cells mean is left to the reading, as for any spreadsheet.
"""

import re
from collections import Counter
from itertools import product
from statistics import mode

from .figures import is_date, is_figure, is_readable
from .labels import is_total
from .vocabulary import FACTS, KINDS, TERMS, WORDS, plain

_STAMP = r"[\d./, -]*\d:\d\d[^\]-]{0,16}"
_SENDER = re.compile(rf"^\[?{_STAMP}[\]-] [^:]{{1,40}}: |^[^,]{{1,40}}, \[{_STAMP}\]:?$")
"""What a messenger puts before a message that is copied."""
_WORDS = r"[^\W\d_]{1,40}+\.?(?: [^\W\d_]{1,40}+\.?){0,2}"
_NAMED = re.compile(rf"({_WORDS})[\s:=–—-]*\(?([+−-]?\d(?:[^\w]|\d)*)")
_NO_FIGURE = "|".join(WORDS["passes"] | WORDS["crosses"] - {"*"})
_LEAD = rf"(?:[^/+]*?(?::(?:\s|$)|(?<=\d)(?<!\d\(\d)[.)](?=\s)|DASH)|(?!(?:{_NO_FIGURE})\W){_WORDS}\s)?"
_LEADS = [re.compile(_LEAD.replace("DASH", dash), re.IGNORECASE) for dash in ("$^", r"\s[–—-]\s")]
_STOP = r"[;|\t]| : |,(?!5(?![\d/]))"
_SPACE = r"(?<![/→>=])\s(?!\s*[/→=(]|->)"
_ANY = r"-?>|[\s→/=]|(?<=\d)(?=[+−-]\d)"
_GAPS = [re.compile(_STOP + gap) for gap in ("", r"|\s\s", r"|\s(?=\d+/)", f"|{_SPACE}", f"|{_ANY}")]
"""From the widest to the narrowest. A comma before a lone 5 is a half."""
_TERM = re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, TERMS))})(?![^\W\d]):?", re.IGNORECASE)
"""`bid 2, took 1` says no more than the figures will."""
_MINUS = re.compile(rf"\b(?:{'|'.join(WORDS['minus'])}) ?(?=\d)", re.IGNORECASE)
_AROUND = re.compile(r"^[\s:=]*(?:[–—-]\s+(?=[^/]))?|(?<![\s,;.|])[\s,;.|]+$")


def chat_rows(text: str) -> list[list[str]]:
    lines = [_MINUS.sub("-", _SENDER.sub("", line.strip())) for line in text.splitlines()]
    if names := _names(lines):
        return _by_names(lines, names)
    rows = max(([_cut(line, *way) for line in lines] for way in product(_LEADS, _GAPS)), key=_alike)
    width = mode([len(row) for row in rows if _is_round(row)] or [0])
    return [_spread(it, width) if _is_round(it) else _heading(lines[n], width) for n, it in enumerate(rows)]


def _names(lines: list[str]) -> list[str]:
    """The words that most figures follow, if each does so again and again."""
    figures: Counter[str] = Counter()
    spellings: dict[str, list[str]] = {}
    for words, following in _NAMED.findall(_TERM.sub(" ", "\n".join(lines))):
        name = re.sub(rf"(?: (?:{_NO_FIGURE}))+$", "", words, flags=re.IGNORECASE)
        if plain(name) not in FACTS and (len(name) == 1 or plain(name) not in KINDS):
            figures[plain(name)] += len(re.findall(r"\d+", following))
            spellings.setdefault(plain(name), []).append(name)
    most = max(figures.values(), default=0)
    names = [key for key, count in figures.items() if count * 3 > most and spellings[key][1:]]
    owned, every = sum(figures[key] for key in names), len(re.findall(r"\d+", "\n".join(lines)))
    return [spellings[key][0] for key in names] if len(names) > 1 and owned * 5 > every * 2 else []


def _by_names(lines: list[str], names: list[str]) -> list[list[str]]:
    """A round ends where a name comes again, or at a new lead."""
    columns = {plain(name): at for at, name in enumerate(names, 1)}
    spelled = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    between = re.compile(rf"(?<!\w)({spelled})(?![^\W\d])", re.IGNORECASE)
    rows = [["", *names], [""] * (len(names) + 1)]
    for line in filter(None, lines):
        lead, *pieces = between.split(line)
        cells = [_AROUND.sub("", _TERM.sub(" ", each)) for each in pieces[1::2]]
        if not any(is_figure(cell) and not is_date(cell) for cell in cells):
            lead, pieces, cells = line, [], []
        if (lead := lead.strip(" \t:,.–—-•*")) and lead != rows[-1][0]:
            rows.append([lead, *[""] * len(names)])
        for name, cell in zip(pieces[::2], cells, strict=True):
            if rows[-1][at := columns[plain(name)]]:
                rows.append([lead, *[""] * len(names)])
            rows[-1][at] = " ".join(re.sub(_STOP, " ", cell).split())
    return [row for row in rows if any(row)]


def _cut(line: str, lead: re.Pattern[str], gap: re.Pattern[str]) -> list[str]:
    end = (found.end() if (found := lead.match(line)) else 0) if "{" not in line else len(line)
    cells = [cell for each in gap.split(line[end:]) if (cell := each.strip(" ."))]
    return [line[:end].strip(" \t:.–—-"), *cells] if end else cells


def _is_round(row: list[str]) -> bool:
    return sum(is_figure(cell) and not is_date(cell) for cell in row[1:]) > (len(row) > 2)


def _alike(rows: list[list[str]]) -> int:
    widths = Counter(len(row) for row in rows if _is_round(row) and all(map(is_readable, row[1:])))
    return max((count * (1 + (width > 2)) for width, count in widths.items()), default=0)


def _spread(row: list[str], width: int) -> list[str]:
    """Where a line of totals has fewer figures than the others, each closes an equal share of the columns."""
    share, left = divmod(width - 1, len(row) - 1)
    gap = [""] * (share - 1) * (is_total(row[0]) and not left)
    return [row[0], *(cell for figure in row[1:] for cell in (*gap, figure))]


def _heading(line: str, width: int) -> list[str]:
    """Its words stand over the last columns, evenly. A line with a figure in it is a note."""
    listed = re.sub(r"^.*\S:|(?<=\w\w)\.+$", "", line).strip()  # an initial keeps its stop
    words = re.split(rf"\s*(?:{_STOP}|\s\s|/| (?:{'|'.join(WORDS['and'])}) )\s*", listed)
    words = [each for each in (words if words[1:] else words[0].split()) if plain(each) not in FACTS]
    if re.search(r"\d|\{", line) or not 1 < len(words) <= width:
        return [line]
    cells = [cell for word in words for cell in (word, *[""] * (width // len(words) - 1))]
    return [""] * (width - len(cells)) + cells
