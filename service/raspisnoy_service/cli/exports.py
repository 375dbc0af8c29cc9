"""Opening an export or a seal from the command line."""

import os
import sys
from collections.abc import Callable
from typing import TypeVar

import click

from raspisnoy_domain.words.phrasebook import Language, languages
from raspisnoy_projections.proof.export import MAX_BYTES, Unreadable

from ..terminal import printable

T = TypeVar("T")

language_option = click.option(
    "--language", type=click.Choice(languages()), default="en", help="The language of the output."
)


class NoVerdict(click.ClickException):
    """Exit status 2 tells a script that this is not a finding."""

    exit_code = 2

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def read_file(path: str, reader: Callable[[bytes], T], language: Language) -> T:
    """`-` is standard input."""
    try:
        with click.open_file(path, "rb") as file:
            return reader(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise NoVerdict(f"{path}: {error.strerror}") from None
    except Unreadable as unreadable:
        raise NoVerdict(f"{path}: {unreadable.phrase.in_language(language)}") from None


def say(line: str, *, err: bool = False) -> None:
    """Print a line that may hold anybody's text, on a terminal of any encoding."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    _echo(printable(line).encode(encoding, "backslashreplace").decode(encoding) + "\n", err=err)


def write_out(data: bytes) -> None:
    """Write a file to standard output, as it is."""
    _echo(data, err=False)


def _echo(message: str | bytes, *, err: bool) -> None:
    try:
        click.echo(message, err=err, nl=False)
    except OSError as error:  # left to itself it would exit with 1, which means findings
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush would fail too
        if isinstance(error, BrokenPipeError):
            raise SystemExit(NoVerdict.exit_code) from None
        raise NoVerdict(f"cannot write the output: {error.strerror}") from None
