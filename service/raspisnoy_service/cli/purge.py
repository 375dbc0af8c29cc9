"""`raspisnoy purge`."""

from datetime import timedelta
from pathlib import Path

import click

from ..admin import purge
from .options import database_options, operators_connection


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME_ID]...")
@click.option(
    "--older-than",
    type=click.IntRange(0, 36_500),
    metavar="DAYS",
    help="Every game over and untouched this long.",
)
@click.option("--unfinished", is_flag=True, help="Also games that are not over, in the middle of play.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@database_options
def command(
    games: tuple[str, ...],
    older_than: int | None,
    unfinished: bool,
    yes: bool,
    database_url: str | None,
    data_dir: Path | None,
) -> None:
    """Delete whole games for good: those that are over, unless --unfinished is given."""
    if bool(games) == (older_than is not None):
        raise click.UsageError("name the games, or give --older-than")
    with operators_connection(database_url, data_dir) as connection:
        for game_id in games:
            purge.check(connection, game_id, unfinished=unfinished)
        doomed = set(games)
        if older_than is not None:
            doomed.update(purge.untouched(connection, timedelta(days=older_than), unfinished=unfinished))
        if doomed and not yes:
            click.confirm(f"Games to delete for good: {len(doomed)}. Go on?", abort=True)
        for game_id in sorted(doomed):
            purge.purge(connection, game_id)
        click.echo(f"Games deleted: {len(doomed)}.")
