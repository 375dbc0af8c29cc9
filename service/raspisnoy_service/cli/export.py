"""`raspisnoy export`."""

import sys
from pathlib import Path
from typing import get_args

import click

from ..admin.export import chunks
from ..rows.export import LinesFormat
from .options import database_options, operators_connection


@click.command()
@click.option(
    "--format", type=click.Choice(get_args(LinesFormat)), default="csv", help="The form of the rows."
)
@database_options
def command(format: LinesFormat, database_url: str | None, data_dir: Path | None) -> None:
    """Write every score line of every game to standard output, one flat row each.

    It is safe beside a running service. The rows hold names, and no card. A damaged game is reported and left out,
    and the exit status is 1.
    """
    damaged: list[str] = []
    with operators_connection(database_url, data_dir) as connection:
        sys.stdout.buffer.writelines(chunks(connection, format, damaged.append))
    for game_id in damaged:
        click.echo(f"Game {game_id} is damaged, and was left out.", err=True)
    raise SystemExit(1 if damaged else 0)
