"""`raspisnoy check-sheet`: check a score sheet, with no database and no network."""

import json
import re
from collections.abc import Iterator
from typing import Any

import click
import msgspec

from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.play.terms import STAKE_PATTERN
from raspisnoy_domain.rules.options import Rules
from raspisnoy_domain.words.phrasebook import Language, Phrase
from raspisnoy_projections.sheets.checking import check_sheet
from raspisnoy_projections.sheets.reading.house_rules import parse_rules
from raspisnoy_projections.sheets.report import SheetReport
from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from raspisnoy_projections.text.names import seat_names

from ..terminal import printable
from ..words import phrase
from .exports import NoVerdict, language_option, read_file, say


def _rules(context: click.Context, parameter: click.Parameter, text: str | None) -> Rules | None:
    try:
        return None if text is None else parse_rules(text)
    except ValueError as error:
        raise click.BadParameter(printable(str(error))) from None


def _stake(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(STAKE_PATTERN, text):
        raise click.BadParameter("a stake is a decimal such as 0.10")
    return text


rules_option = click.option(
    "--rules", metavar="JSON", callback=_rules, help='House rules, such as {"max_cards": 5}.'
)


@click.command()
@click.argument("file")
@rules_option
@click.option("--worksheet", metavar="NAME", help="Which worksheet, if the workbook holds several games.")
@click.option("--stake", metavar="PRICE", callback=_stake, help="The price of a point, for who pays whom.")
@click.option("--read-as", metavar="LINES", default="", help="What columns or rows hold: C:taken,39:totals.")
@click.option("--stopped", is_flag=True, help="The game ended with the sheet's last round.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@language_option
def command(file: str, rules: Rules | None, as_json: bool, language: Language, **options: Any) -> None:
    """Check a score sheet kept at a real table, as CSV, xlsx or typed text.

    FILE may be - for standard input. Exits with 0 if it is sound, 1 if it has findings or no round yet,
    and 2 if it is unreadable.
    """
    try:
        report = read_file(file, lambda data: check_sheet(data, rules, language, **options), language)
    except Malformed as error:
        raise NoVerdict(f"{file}: {error.phrase.in_language(language)}") from None
    except UnreadableSheet as unreadable:
        raise NoVerdict(f"{file}: {unreadable.detail(language)}") from None
    if as_json:
        say(json.dumps(msgspec.to_builtins(report)))
    else:
        for line in _lines(report, language):
            say(line.in_language(language))
    raise SystemExit(0 if report.ok else 1)


def _lines(report: SheetReport, language: Language) -> Iterator[Phrase]:
    scores = report.scores
    names = seat_names(scores.names, [None] * len(scores.names), language)
    sound = "sound" if "points" in report.checked else "partly_checked"
    verdict = sound if report.ok else "not_sound" if report.findings else "blank"
    counts = {"found": len(report.findings), "played": len(scores.rounds), "planned": len(scores.schedule)}
    yield phrase(f"check_sheet.{verdict}", **counts)
    for each in report.findings:
        yield phrase(
            "check_sheet.finding", cell=each.cell, round=each.round, code=each.code, detail=each.detail
        )
    if report.reading.in_play:
        yield phrase("check_sheet.in_play", line=report.reading.in_play)
    for passed in report.reading.passed_over:
        yield phrase("check_sheet.passed_over", line=passed.line, text=passed.text)
    explaining = [json.dumps({change.option: change.value}) for change in report.explained_by]
    for option in explaining:
        yield phrase("check_sheet.explained", option=option)
    if report.suggested_rules is not None and (rules := json.dumps(report.suggested_rules)) not in explaining:
        yield phrase("check_sheet.suggested", rules=rules, remaining=report.remaining)
    totals = "; ".join(
        phrase("verify.points", who=name, figure=total).in_language(language)
        for name, total in zip(names, scores.totals, strict=True)
    )
    doubt = "doubtful" if scores.result else "uncertain"
    heading = doubt if not report.certain else "corrected" if report.findings else "totals"
    yield phrase(f"check_sheet.{heading}", totals=totals)
    for remark in report.remarks:
        yield phrase("check_sheet.remark", remark=remark)
    if report.may_have_stopped and report.certain and not scores.result:
        yield phrase("check_sheet.stopped")
    if scores.result:
        yield phrase("verify.winners", winners=[names[seat] for seat in scores.result.winners])
    for paid in scores.transfers or ():
        yield phrase("verify.pays", payer=names[paid.payer], payee=names[paid.payee], amount=paid.amount)
