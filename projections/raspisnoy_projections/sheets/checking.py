"""Check a score sheet: which cell is wrong, why, and who really won."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from msgspec import to_builtins

from raspisnoy_domain.play.settlement import winners
from raspisnoy_domain.rules.options import DEFAULT_RULES, Rules
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_domain.words.phrasebook import Language

from ..text.house_rules import unusual
from .judging.fit_rules import fitted, fitted_bidding
from .judging.placing import earlier_gaps, place
from .judging.result import checked, may_have_stopped, remarks, scores_of
from .judging.rivals import explaining_rules, with_bids_weighed
from .judging.verdict import Case, Verdict
from .reading.accounting import described, fitting_columns
from .reading.files import Opened, open_sheet
from .reading.house_rules import carried_rules
from .reading.table import Reading, read
from .reading.views import parse_corrections
from .report import SheetReport
from .unreadable import UnreadableSheet

_CONTRARY = 2
"""A slip or two do not overturn a heading."""
_OF_BIDDING = ("dealer_bid_forbidden", "too_many_passes")


class _Judged(NamedTuple):
    reading: Reading
    verdict: Verdict
    better: Verdict | None
    """Under the rules that explain the sheet far better."""

    @property
    def faults(self) -> int:
        own = len(self.verdict.findings)
        least = min(own, len(self.better.findings) + 2) if self.better else own
        return least + len(self.verdict.missing) + _CONTRARY * self.reading.layout.contrary


def check_sheet(
    data: bytes,
    rules: Rules | None = None,
    language: Language = "en",
    worksheet: str | None = None,
    stake: str | None = None,
    read_as: str = "",
    stopped: bool = False,
) -> SheetReport:
    """Check a CSV, an xlsx or typed text, by the given rules or else by those that it carries.

    `stopped` says that the game ended with the sheet's last whole round.

    Raises UnreadableSheet, and Malformed if the given rules do not fit the sheet's players.
    """
    opened = open_sheet(data, worksheet, rules, parse_corrections(read_as))
    try:
        return _report(opened, rules, language, stake, stopped)
    except UnreadableSheet as refusal:
        raise refusal.of(opened.grid, opened.worksheets) from None


def _report(
    opened: Opened, given: Rules | None, language: Language, stake: str | None, stopped: bool
) -> SheetReport:
    players = len(opened.layouts[0].blocks)
    stated = given or carried_rules(opened.grid, players)
    rules = (stated or DEFAULT_RULES).for_table(players)
    judged = _best_reading(opened, rules, language)
    _refuse_guesswork(judged)
    reading, verdict, better = judged
    if better:
        better = with_bids_weighed(better)
        shown = winners if stated else tuple
        same = shown(better.totals) == shown(verdict.totals)
        verdict.certain &= same and better.certain
        verdict.bounded &= verdict.certain
    if verdict.certain or not better:
        verdict = with_bids_weighed(verdict)
    # So many are likelier rules of the table's own than slips.
    if len((better or verdict).findings) > max(len(reading.rows) * players // 16, 3):
        verdict.certain = verdict.bounded = False
    changes = explaining_rules(verdict, told=bool(stated)) if verdict.findings else []
    suggested, remaining = (unusual(better.rules, players), len(better.findings)) if better else (None, None)
    scores, as_read = scores_of(verdict, stake, stopped), described(reading, verdict.in_play)
    return SheetReport(
        bool(verdict.table) and not verdict.findings, verdict.findings, scores, changes, opened.grid, opened.worksheet,
        verdict.certain, suggested, remaining, as_read, opened.worksheets, checked(verdict), remarks(verdict, scores),
        verdict.ranges() if verdict.bounded else None, may_have_stopped(verdict),
    )  # fmt: skip


def _best_reading(opened: Opened, rules: Rules, language: Language) -> _Judged:
    """The reading with the fewest faults. Two that are as good and score differently are refused."""
    judged = [_judged(read(opened.layouts[0]), rules, language)]
    for layout in opened.layouts[1:]:
        if _CONTRARY * layout.contrary <= judged[0].faults:
            with suppress(UnreadableSheet):
                judged.append(_judged(read(layout), rules, language))
    best, *others = sorted(judged, key=lambda each: (each.faults, each.reading.layout.contrary))
    if (missing := (best.better or best.verdict).missing) or (missing := best.verdict.missing):
        raise UnreadableSheet("missing_figure", missing[0])
    layout = best.reading.layout
    for other in others:
        rival = other.reading.layout
        as_good = other.faults == best.faults and rival.contrary == layout.contrary
        if as_good and other.verdict.table != best.verdict.table:
            holds = next(each for each in layout.slots if layout.slots[each] != rival.slots.get(each))
            column = layout.blocks[0][layout.slots[holds][0]]
            if holds in ("points", "total"):
                raise UnreadableSheet("points_or_total", layout.heading_cell(column))
            view, row, at = layout.view, best.reading.rows[0].index, column.at
            if layout.slots[holds][0] in layout.compound:
                raise UnreadableSheet("either_order", view.address(row, at), view.cells[row][at])
            raise UnreadableSheet("unclear_column", layout.heading_cell(column))
    return best


def _judged(reading: Reading, rules: Rules, language: Language) -> _Judged:
    verdict, rows = _verdict(reading, rules, language), reading.rows
    closed_early = bool(rows and rows[-1].totals) and len(rows) < len(verdict.schedule)
    before, better = len(verdict.findings), None
    for other in fitted(rows, rules) if before > 1 or closed_early else ():
        under = verdict if other == rules else _verdict(reading, other, language)
        if (freer := fitted_bidding(under.bidding, other)) != other:
            under = under.under(rules=freer)
        after = len(under.findings)
        if other.schedule != rules.schedule and _is_bent(under, rules):
            continue
        finishes = closed_early and after <= before and len(under.table) == len(under.schedule)
        if (finishes and not better) or (after * 2 <= before and after + 2 <= before):
            before, better = after, under
            if after < 2 and not under.missing:
                break
    return _Judged(reading, verdict, better)


def _is_bent(under: Verdict, given: Rules) -> bool:
    """A written-out schedule can be bent to fit nearly anything, the more so with prices and without tricks."""
    rows, prices = under.case.rows, under.rules.prices
    own = to_builtins(prices) if prices != given.prices else {}
    kinds = Counter(planned.kind for planned in under.schedule[: len(rows)])
    if not rows[0].tricks and any(kinds[kind] == 1 for kind in own):
        return True  # a round with a hand size and a price all its own fits whatever is written
    turns = sum(one.multiplier != other.multiplier for one, other in pairwise(under.schedule))
    liberties = sum(map(len, own.values())) + max(turns - 2, 0)
    # Where the multiplier changes, a slip may have passed for the change.
    beside = (under.schedule[max(each.round - 2, 0) : each.round + 1] for each in under.findings)
    at_an_edge = any(len({planned.multiplier for planned in rounds}) > 1 for rounds in beside)
    loose = liberties > 2 if rows[0].tricks else liberties or at_an_edge
    return len(under.findings) > (0 if loose else max(len(rows) * len(under.names) // 20, 2))


def _verdict(reading: Reading, rules: Rules, language: Language) -> Verdict:
    rounds = schedule(len(reading.names), rules)
    likeliest = place(reading.rows, rounds)
    first = Verdict(Case(reading.rows, likeliest, reading.names, rules, language))
    others = earlier_gaps(likeliest, rounds) if 1 < len(first.findings) < 12 else ()
    verdicts = [first, *(first.under(placement=each) for each in others)]
    return min(verdicts, key=lambda each: len(each.findings))


def _refuse_guesswork(judged: _Judged) -> None:
    """What no heading or label vouches for is read only where the figures do."""
    reading, findings = judged.reading, (judged.better or judged.verdict).findings
    layout, lines = reading.layout, len(reading.rows) * len(reading.names)
    wrong = sum(each.code in ("wrong_points", "wrong_total", "tricks_do_not_add_up") for each in findings)
    if not layout.headed and wrong > max(lines // 5, 1):
        raise UnreadableSheet("unclear_column", layout.heading_cell(layout.blocks[0][0]))
    for column in fitting_columns(layout):
        if column.hint or any(each.code == "tricks_do_not_add_up" for each in findings) or wrong > 2:
            raise UnreadableSheet("unknown_column", layout.heading_cell(column), column.heading)
    slips = [each for each in findings if each.code not in _OF_BIDDING]
    faulty = {each.cell if each.code == "unexpected_round" else each.round for each in slips}
    if len(faulty) > max(len(reading.rows) / 2, 3) and len(slips) * 4 > lines:
        first = next((one for one, other in pairwise(slips) if other.round - one.round < 2), slips[0])
        raise UnreadableSheet("no_sense", first.cell, round=first.round, wrong=len(faulty), slip=first.detail)
    for row in reading.rows:
        cells = {row.cell, *(cell for line in row.lines for cell in line.cells.values())}
        codes = [each.code for each in findings if each.cell in cells and each.code not in _OF_BIDDING]
        told = layout.view.row_line(row.index) in layout.view.corrections
        stray = not row.label.understood and (len(codes) > 1 or "unexpected_round" in codes)
        # A row with no label may be the money or the places: among labelled ones, or if it fits no player.
        stray |= not row.text and len(codes) > (1 if reading.rows[0].text else max(len(row.lines) - 1, 2))
        if stray and not told:
            raise UnreadableSheet("unknown_label" if row.text else "stray_figures", row.cell, row.text)
