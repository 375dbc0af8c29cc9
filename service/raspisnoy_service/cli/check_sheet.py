"""`raspisnoy check-sheet`: check a score sheet, with no database and no network."""

import json
from collections.abc import Iterator

import click
import msgspec

from raspisnoy_domain.phrases import figure
from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_domain.rules import Rules
from raspisnoy_projections.sheets.checking import check_sheet
from raspisnoy_projections.sheets.findings import Wording
from raspisnoy_projections.sheets.house_rules import parse_rules
from raspisnoy_projections.sheets.report import SheetReport
from raspisnoy_projections.sheets.unreadable import UnreadableSheet

from ..terminal import printable
from .exports import NoVerdict, language_option, read_file, say


def _rules(context: click.Context, parameter: click.Parameter, text: str | None) -> Rules | None:
    try:
        return None if text is None else parse_rules(text)
    except ValueError as error:
        raise click.BadParameter(printable(str(error))) from None


rules_option = click.option(
    "--rules", metavar="JSON", callback=_rules, help='House rules, such as {"max_cards": 5}.'
)


@click.command()
@click.argument("file")
@rules_option
@click.option("--worksheet", metavar="NAME", help="Which worksheet, if the workbook holds several games.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@language_option
def command(file: str, rules: Rules | None, worksheet: str | None, as_json: bool, language: Language) -> None:
    """Check a score sheet kept at a real table, as CSV or xlsx.

    FILE may be - for standard input. Exits with 0 if it is sound, 1 if there are findings, and 2 if it is
    unreadable.
    """
    try:
        report = read_file(file, lambda data: check_sheet(data, rules, language, worksheet), language)
    except UnreadableSheet as unreadable:
        raise NoVerdict(f"{file}: {unreadable.detail(language)}") from None
    if as_json:
        say(json.dumps(msgspec.to_builtins(report)))
    else:
        for line in _lines(report, language):
            say(line)
    raise SystemExit(0 if report.ok else 1)


def _lines(report: SheetReport, language: Language) -> Iterator[str]:
    def words(english: str, russian: str) -> str:
        return in_language(language, english, russian)

    scores, name = report.scores, Wording(report.scores.names, language).name
    played, planned, found = len(scores.rounds), len(scores.schedule), len(report.findings)
    verdict = (
        words("Sound.", "Всё верно.")
        if report.ok
        else words(f"NOT SOUND. Findings: {found}.", f"ЕСТЬ ОШИБКИ: {found}.")
    )
    yield verdict + words(
        f" Rounds scored: {played} of {planned}.", f" Сыграно конов: {played} из {planned}."
    )
    for finding in report.findings:
        yield f"{finding.cell}, {words('round', 'кон')} {finding.round}, {finding.code}: {finding.detail}"
    for change in report.explained_by:
        option = json.dumps({change.option: change.value})
        yield words(
            f"It would be sound with the house rule {option}.", f"Всё сошлось бы при правиле {option}."
        )
    heading = words("Totals", "Счёт") if report.ok else words("Corrected totals", "Исправленный счёт")
    totals = (f"{name(seat)} {figure(total, language)}" for seat, total in enumerate(scores.totals))
    yield f"{heading}: {'; '.join(totals)}."
    if scores.result:
        yield f"{words('First place', 'Первое место')}: {', '.join(map(name, scores.result.winners))}."
