"""`raspisnoy blank-sheet`: a score sheet to print or to fill in."""

import click

from raspisnoy_domain.rules.options import DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS, Rules
from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.sheets.writing.tables import blank_csv, blank_xlsx

from ..failures import Failure
from ..terminal import printable
from .check_sheet import rules_option
from .exports import language_option


@click.command()
@click.argument("file")
@click.option("--players", type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS), default=4, help="How many play.")
@rules_option
@language_option
def command(file: str, players: int, rules: Rules | None, language: Language) -> None:
    """Write a blank score sheet with its schedule.

    FILE ends in .xlsx, which prints on one A4 page, or in .csv; - writes CSV to standard output. An existing
    file is never replaced.
    """
    if file != "-" and not file.lower().endswith((".xlsx", ".csv")):
        raise click.BadParameter("it must end in .xlsx or .csv", param_hint="FILE")
    write = blank_xlsx if file.lower().endswith(".xlsx") else blank_csv
    try:
        blank = write(players, rules or DEFAULT_RULES, language)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--rules") from None
    try:
        with click.open_file(file, "xb") as output:
            output.write(blank)
    except OSError as error:
        raise Failure(printable(f"{file}: {error.strerror}")) from None
