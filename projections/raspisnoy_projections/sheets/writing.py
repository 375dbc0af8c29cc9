"""A game's score table, and a blank one, as files for a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from raspisnoy_domain.cards import sign
from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_domain.rules import DEFAULT_RULES, Rules
from raspisnoy_domain.schedule import has_bids, schedule

from ..scores import ScoreRow, Scores
from .house_rules import rules_notes
from .names import heading
from .words import FACTS, FIGURES, KINDS, Fact, Figure, word
from .workbook import Value, workbook

_FACTS: tuple[Fact, ...] = ("round", "kind", "cards", "dealer", "trump")
_BLANK_FACTS = _FACTS[:3]
_FIGURES = tuple(FIGURES)
_UNADJUSTED = tuple(figure for figure in FIGURES if figure != "adjustment")


def to_csv(scores: Scores, language: Language = "en") -> bytes:
    """One header row, then one row a scored round. The language changes the words and nothing else."""
    header: list[Value] = [word(FACTS[fact], language) for fact in _FACTS]
    for seat, name in enumerate(scores.names):
        header += [f"{heading(seat, name)} {word(FIGURES[figure], language)}" for figure in _FIGURES]
    rows = [_row(row, _FIGURES, language) for row in scores.rounds]
    return _csv([header, *rows], _notes(scores, language))


def to_xlsx(scores: Scores, language: Language = "en") -> bytes:
    """The names stand in a header row of their own. Adjustments have columns only if there are any."""
    adjusted = any(line.adjustment for row in scores.rounds for line in row.lines)
    figures = _FIGURES if adjusted else _UNADJUSTED
    headings = [heading(seat, name) for seat, name in enumerate(scores.names)]
    table = _header(_FACTS, headings, figures, language)
    table += [_row(row, figures, language) for row in scores.rounds]
    return workbook(_title(language), table, len(_FACTS), len(figures), _notes(scores, language))


def blank_csv(players: int, rules: Rules = DEFAULT_RULES, language: Language = "en") -> bytes:
    """Raises ValueError if the rules do not fit the table."""
    return _csv(_blank(players, rules, language), rules_notes(rules, players, language))


def blank_xlsx(players: int, rules: Rules = DEFAULT_RULES, language: Language = "en") -> bytes:
    """Raises ValueError if the rules do not fit the table."""
    table, notes = _blank(players, rules, language), rules_notes(rules, players, language)
    return workbook(_title(language), table, len(_BLANK_FACTS), len(_UNADJUSTED), notes)


def _blank(players: int, rules: Rules, language: Language) -> list[list[Value]]:
    rounds = schedule(players, rules.for_table(players))
    table = _header(_BLANK_FACTS, [None] * players, _UNADJUSTED, language)
    for number, planned in enumerate(rounds, 1):
        figures = [None if has_bids(planned.kind) else "—", *[None] * (len(_UNADJUSTED) - 1)]
        table.append([number, word(KINDS[planned.kind], language), planned.cards, *figures * players])
    return table


def _notes(scores: Scores, language: Language) -> list[str]:
    practice = [in_language(language, "Practice game", "Учебная игра")] if scores.practice else []
    return [*practice, *rules_notes(scores.rules, len(scores.names), language)]


def _title(language: Language) -> str:
    return in_language(language, "Raspisnoy", "Расписной")


def _header(
    facts: Sequence[Fact], headings: Iterable[str | None], figures: Sequence[Figure], language: Language
) -> list[list[Value]]:
    upper: list[Value] = [word(FACTS[fact], language).capitalize() for fact in facts]
    lower: list[Value] = [None] * len(facts)
    for text in headings:
        upper += [text, *[None] * (len(figures) - 1)]
        lower += [word(FIGURES[figure], language) for figure in figures]
    return [upper, lower]


def _row(row: ScoreRow, figures: Sequence[Figure], language: Language) -> list[Value]:
    dealer = None if row.dealer is None else row.dealer + 1
    trump = sign(row.trump) if row.trump else None
    facts: list[Value] = [row.number, word(KINDS[row.kind], language), row.cards, dealer, trump]
    return facts + [getattr(line, figure) for line in row.lines for figure in figures]


def _csv(table: Sequence[Sequence[Value]], notes: Sequence[str]) -> bytes:
    """Each note heads an empty column at the end, where it is in no program's way."""
    table = [[*table[0], *notes], *([*row, *[None] * len(notes)] for row in table[1:])]
    text = StringIO()
    csv.writer(text).writerows(table)
    # Without the byte order mark Excel takes UTF-8 for the system's code page.
    return text.getvalue().encode("utf-8-sig")
