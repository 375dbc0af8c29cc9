"""`raspisnoy replay`: step through an export, or print it, with no database and no network."""

import sys
from itertools import accumulate

import click

from raspisnoy_domain.log.events import RoundStarted
from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.audit.play import play_through
from raspisnoy_projections.proof.export import read_export
from raspisnoy_projections.transcript.commentary import Teller

from ..terminal import printable
from ..words import phrase
from .exports import NoVerdict, language_option, read_file, say
from .stepper import Step, Stepper


@click.command()
@click.argument("file")
@click.option("--seat", type=click.IntRange(min=0), metavar="S", help="Show only this seat's hand.")
@click.option(
    "--round", "number", type=click.IntRange(min=1), metavar="R", help="Start at, or print, a round."
)
@click.option(
    "--move", type=click.IntRange(min=0), metavar="M", help="Start at, or print, the table after a move."
)
@language_option
def command(file: str, seat: int | None, number: int | None, move: int | None, language: Language) -> None:
    """Step through an export in the terminal or, when piped, print the game as text.

    FILE may be - for standard input. An export that is not sound is shown as far as it follows the rules,
    and the exit status is 1.
    """
    if number is not None and move is not None:
        raise click.UsageError("give --round or --move, not both")
    export = read_file(file, read_export, language)
    log = play_through(export.records).log
    warnings = [
        phrase("replay.not_sound", seq=found.seq, detail=found.detail).in_language(language)
        for found in verify(export, language=language).findings
    ]
    if log:
        steps = list(zip(log, accumulate(log[1:], evolve, initial=fold(log[:1])), strict=True))
        teller = Teller([name and printable(name) for name in export.seal.names], seat, language)
        _show(Stepper(steps, teller, warning=warnings[0] if warnings else ""), number, move)
    for warning in warnings:
        say(warning, err=True)
    raise SystemExit(1 if warnings else 0)


def _show(stepper: Stepper, number: int | None, move: int | None) -> None:
    if complaint := stepper.as_seat(stepper.teller.seat) or (
        stepper.to_round(number) if number else stepper.to_move(move or 0)
    ):
        raise NoVerdict(complaint)
    if sys.stdin.isatty() and sys.stdout.isatty():
        stepper.run()
        return
    if move is not None:
        lines = stepper.frame()
    else:
        steps = _of_round(stepper.steps, number) if number else stepper.steps
        lines = [line for step in steps for line in stepper.teller.tell(*step)]
    for line in lines:
        say(line)


def _of_round(steps: list[Step], number: int) -> list[Step]:
    starts = [index for index, (event, _) in enumerate(steps) if isinstance(event, RoundStarted)]
    return steps[starts[number - 1] : [*starts, len(steps)][number]]
