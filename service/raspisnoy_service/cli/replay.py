"""`raspisnoy replay`: step through a game's file, or write it as a transcript or a page. It needs no service."""

import sys
from itertools import accumulate

import click

from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.opened import OpenedGame
from raspisnoy_projections.transcript import write_transcript
from raspisnoy_projections.transcript.commentary import Teller

from ..api.saved_page import PageTooLarge, saved_page
from ..terminal import printable
from ..words import phrase
from .exports import NoVerdict, language_option, say, write_out
from .opening import read_game
from .stepper import Stepper


@click.command()
@click.argument("file")
@click.option("--seat", type=click.IntRange(min=0), metavar="S", help="Show only this seat's hand.")
@click.option(
    "--round", "number", type=click.IntRange(min=1), metavar="R", help="Start at, or write, a round."
)
@click.option("--move", type=click.IntRange(min=0), metavar="M", help="Start at, or write up to, a move.")
@click.option("--transcript", is_flag=True, help="Write the game as a transcript, as it does when piped.")
@click.option("--html", is_flag=True, help="Write one HTML file that replays the game with no network.")
@language_option
def command(
    file: str,
    seat: int | None,
    number: int | None,
    move: int | None,
    transcript: bool,
    html: bool,
    language: Language,
) -> None:
    """Step through an export or a transcript in the terminal, or write it to standard output.

    FILE may be - for standard input. An export that is not sound is shown as far as it follows the rules. The exit
    status is then 1, as it is for a transcript with wrong points.
    """
    if html and (transcript or seat is not None or move is not None):
        raise click.UsageError("--html goes only with --round and --language")
    opened, warnings = read_game(file, language)
    if opened.log:
        stepper = _stepper(opened, language, warnings, seat, number, move)
        if html:
            write_out(_page(opened, language, number))
        elif sys.stdin.isatty() and sys.stdout.isatty() and not transcript:
            stepper.run()
        elif stepper.last.real_cards and not transcript:
            for line in stepper.commentary(number) if move is None else stepper.frame():
                say(line)
        else:
            write_out(_transcript(opened, language, seat, number, move))
    for warning in warnings:
        say(warning, err=True)
    raise SystemExit(1 if warnings else 0)


def _stepper(
    opened: OpenedGame,
    language: Language,
    warnings: list[str],
    seat: int | None,
    number: int | None,
    move: int | None,
) -> Stepper:
    """At the place that was asked for, which the game must have."""
    log = opened.log
    steps = list(zip(log, accumulate(log[1:], evolve, initial=fold(log[:1])), strict=True))
    teller = Teller([name and printable(name) for name in opened.names], None, language)
    stepper = Stepper(steps, teller, warning=warnings[0] if warnings else "")
    for complaint in (
        stepper.as_seat(seat),
        number and stepper.to_round(number),
        move and stepper.to_move(move),
    ):
        if complaint:
            raise NoVerdict(complaint)
    return stepper


def _transcript(
    opened: OpenedGame, language: Language, seat: int | None, number: int | None, move: int | None
) -> bytes:
    text = write_transcript(
        opened.log, opened.names, language, round=number, move=move, seat=seat, secret=True
    )
    if text is None:
        raise NoVerdict(phrase("replay.no_cards").in_language(language))
    return text.encode()


def _page(opened: OpenedGame, language: Language, number: int | None) -> bytes:
    try:
        return saved_page(opened, language, number) or b""
    except PageTooLarge as error:
        raise NoVerdict(error.phrase.in_language(language)) from None
