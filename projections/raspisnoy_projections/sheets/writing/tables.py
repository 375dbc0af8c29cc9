"""The rows of a game's score table and of a blank one, and those rows as CSV."""

import csv
import json
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import get_args

from raspisnoy_domain.rules.cards import SUITS, sign
from raspisnoy_domain.rules.options import DEFAULT_RULES, Rules, has_bids
from raspisnoy_domain.rules.schedule import ScheduledRound, schedule
from raspisnoy_domain.words.phrasebook import Language, Phrase, figure

from ...scores.remarks import remarks
from ...scores.table import ScoreRow, Scores
from ...text.house_rules import unusual
from ...text.names import seat_names
from ...text.rules_in_words import rules_in_words
from ...words import phrase
from ..cells.grid import Value
from ..cells.vocabulary import Holds
from ..reading.names import escaped, heading

_Table = list[list[Value]]
_FIGURES: tuple[Holds, ...] = get_args(Holds)
_UNADJUSTED = tuple(each for each in _FIGURES if each != "adjustment")
_SIGNS: dict[str, str] = {suit: sign(suit) for suit in SUITS}


def to_csv(scores: Scores, language: Language = "en") -> bytes:
    """One header row, one row a scored round, then the notes. The language changes the words and nothing else."""
    facts = _facts(scores.schedule, "dealer", "trump")
    header: list[Value] = [_word(fact, language) for fact in facts]
    header += [f"{name} {_word(each, language)}" for name in _headings(scores, language) for each in _FIGURES]
    rows = [_row(scores, row, facts, _FIGURES, language) for row in scores.rounds]
    return _csv([header, *rows], notes(scores, language), *_rules(scores.rules, len(scores.names), language))


def to_xlsx(scores: Scores, language: Language = "en") -> bytes:
    """The names stand in a header row of their own. Adjustments have columns only if there are any."""
    adjusted = any(line.adjustment for row in scores.rounds for line in row.lines)
    facts, figures = _facts(scores.schedule, "dealer", "trump"), _FIGURES if adjusted else _UNADJUSTED
    table = _header(facts, _headings(scores, language), figures, language)
    table += [_row(scores, row, facts, figures, language) for row in scores.rounds]
    return _xlsx(table, len(figures), len(scores.names), notes(scores, language), scores.rules, language)


def blank_csv(players: int, rules: Rules = DEFAULT_RULES, language: Language = "en") -> bytes:
    """Raises ValueError if the rules do not fit the table."""
    return _csv(_blank(players, rules, language), *_rules(rules, players, language))


def blank_xlsx(players: int, rules: Rules = DEFAULT_RULES, language: Language = "en") -> bytes:
    """Raises ValueError if the rules do not fit the table."""
    return _xlsx(_blank(players, rules, language), len(_UNADJUSTED), players, [], rules, language)


def notes(scores: Scores, language: Language) -> list[str]:
    """What a download says beside its table."""
    bots = scores.bots or [None] * len(scores.names)
    names = [escaped(name) for name in seat_names(scores.names, bots, language)]
    said: list[Phrase] = [phrase("sheet.practice")] * scores.practice
    if scores.created_at:
        said.append(phrase("sheet.date", date=scores.created_at[:10]))
    if scores.stake:
        said.append(phrase("sheet.stake", stake=figure(scores.stake, language)))
    if scores.result and not scores.result.with_disputed:
        said.append(phrase("sheet.winners", names=[names[seat] for seat in scores.result.winners]))
    for paid in scores.transfers or ():
        amount = figure(paid.amount, language)
        said.append(phrase("sheet.pays", payer=names[paid.payer], payee=names[paid.payee], amount=amount))
    return [*(each.in_language(language) for each in said), *map(escaped, remarks(scores, names, language))]


def _blank(players: int, rules: Rules, language: Language) -> _Table:
    rounds = schedule(players, rules.for_table(players))
    facts = _facts(rounds, *["trump"] * any(planned.trump in _SIGNS for planned in rounds))
    table = _header(facts, [None] * players, _UNADJUSTED, language)
    for number, planned in enumerate(rounds, 1):
        about = _about(number, planned, language)
        figures = [None if has_bids(planned.kind) else "—", *[None] * (len(_UNADJUSTED) - 1)]
        table.append([*(about[fact] for fact in facts), *figures * players])
    return table


def _facts(rounds: Sequence[ScheduledRound], *more: str) -> list[str]:
    priced = ["multiplier"] * any(each.multiplier > 1 for each in rounds)
    return ["round", "kind", "cards", *more, *priced, *["bonus"] * any(each.bonus for each in rounds)]


def _about(number: int, planned: ScheduledRound, language: Language) -> dict[str, Value]:
    return {
        "round": number,
        "kind": phrase(f"sheet.kinds.{planned.kind}").in_language(language),
        "cards": planned.cards,
        "trump": _SIGNS.get(planned.trump),
        "multiplier": planned.multiplier,
        "bonus": planned.bonus or None,
    }


def _word(column: str, language: Language) -> str:
    return phrase(f"sheet.columns.{column}").in_language(language)


def _headings(scores: Scores, language: Language) -> list[str]:
    bots = scores.bots or [None] * len(scores.names)
    called = seat_names(scores.names, bots, language)
    return [heading(seat, name or (bots[seat] and called[seat])) for seat, name in enumerate(scores.names)]


def _rules(rules: Rules, players: int, language: Language) -> tuple[list[str], list[str]]:
    """In words, and as the line from which the checker reads them."""
    changed, word = unusual(rules, players), phrase("sheet.rules").in_language(language)
    said = [each.in_language(language) for each in rules_in_words(rules, players)]
    return said, [f"{word} {json.dumps(changed)}"] * bool(changed)


def _header(
    facts: Sequence[str], headings: Iterable[str | None], figures: Sequence[Holds], language: Language
) -> _Table:
    upper: list[Value] = [_word(fact, language).capitalize() for fact in facts]
    lower: list[Value] = [None] * len(facts)
    for text in headings:
        upper += [text, *[None] * (len(figures) - 1)]
        lower += [_word(each, language) for each in figures]
    return [upper, lower]


def _row(
    scores: Scores, row: ScoreRow, facts: list[str], figures: Sequence[Holds], language: Language
) -> list[Value]:
    about = _about(row.number, scores.schedule[row.number - 1], language)
    about |= {"dealer": None if row.dealer is None else row.dealer + 1, "trump": _SIGNS.get(row.trump or "")}
    return [about[fact] for fact in facts] + [getattr(line, each) for line in row.lines for each in figures]


def _xlsx(
    table: _Table, group: int, players: int, said: list[str], rules: Rules, language: Language
) -> bytes:
    from .workbook import workbook  # openpyxl would cost every process a quarter of a second

    title, (words, unprinted) = phrase("sheet.title").in_language(language), _rules(rules, players, language)
    return workbook(title, table, len(table[0]) - group * players, group, said + words, unprinted)


def _csv(table: _Table, *notes: list[str]) -> bytes:
    """An empty row parts the notes from the table."""
    text, said = StringIO(), [note for each in notes for note in each]
    under = [[note, *[""] * (len(table[0]) - 1)] for note in ["", *said] if said]
    csv.writer(text).writerows([*table, *under])
    # Without the byte order mark Excel takes UTF-8 for the system's code page.
    return text.getvalue().encode("utf-8-sig")
