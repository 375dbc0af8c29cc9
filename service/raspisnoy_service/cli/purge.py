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
@click.option(
    "--club", "clubs", multiple=True, metavar="CLUB_ID", help="A club, with its members and all its games."
)
@click.option("--unfinished", is_flag=True, help="Also games that are not over, in the middle of play.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@database_options
def command(
    games: tuple[str, ...],
    older_than: int | None,
    clubs: tuple[str, ...],
    unfinished: bool,
    yes: bool,
    database_url: str | None,
    data_dir: Path | None,
) -> None:
    """Delete whole games or clubs for good: games that are over, unless --unfinished is given.

    A club that stays keeps each game's result, so no balance or rating changes.
    """
    if bool(games or clubs) == (older_than is not None):
        raise click.UsageError("name the games or a --club, or give --older-than")
    with operators_connection(database_url, data_dir) as connection:
        games += tuple(game_id for club in clubs for game_id in purge.games_of_club(connection, club))
        for game_id in games:
            purge.check(connection, game_id, unfinished=unfinished)
        doomed = set(games)
        if older_than is not None:
            doomed.update(purge.untouched(connection, timedelta(days=older_than), unfinished=unfinished))
        of_clubs = f" Clubs: {len(set(clubs))}." if clubs else ""
        if (doomed or clubs) and not yes:
            click.confirm(f"Games to delete for good: {len(doomed)}.{of_clubs} Go on?", abort=True)
        for club in set(clubs):
            purge.purge_club(connection, club)
        for game_id in sorted(doomed):
            purge.purge(connection, game_id)
        click.echo(f"Games deleted: {len(doomed)}.{of_clubs}")
