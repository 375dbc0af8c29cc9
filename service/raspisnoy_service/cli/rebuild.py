"""`raspisnoy rebuild`."""

from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..admin.rebuild import BrokenLog, game_ids, rebuild
from ..clubs.admin.rebuild import club_ids, rebuild_members, rebuild_standings
from ..failures import Failure
from ..terminal import printable
from .options import database_options, operators_connection


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME_ID]...")
@database_options
def command(games: tuple[str, ...], database_url: str | None, data_dir: Path | None) -> None:
    """Remake the score tables and the games' rows from the log; with no game named, the clubs' standings too.

    It is safe beside a running service. A game whose log is broken is reported and left as it is, and the
    exit status is 1.
    """
    mended = broken = 0
    console = Console(stderr=True)
    with operators_connection(database_url, data_dir) as connection:
        known = game_ids(connection)
        for unknown in set(games).difference(known):
            raise Failure(f"there is no game {unknown!r}")
        chosen = sorted(set(games)) or known
        clubs = [] if games else club_ids(connection)
        mended_clubs = {club for club in clubs if rebuild_members(connection, club)}
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(
            *columns, console=console, redirect_stdout=False, disable=not console.is_terminal
        ) as bar:
            for game_id in bar.track(chosen, description="Rebuilding"):
                try:
                    faults = rebuild(connection, game_id)
                except BrokenLog as cause:
                    broken += 1
                    news = [f"left as it is, since its log is broken: {cause}"]
                else:
                    mended += bool(faults)
                    news = [f"mended. {fault}" for fault in faults]
                for line in news:
                    console.out(printable(f"Game {game_id}: {line}"), highlight=False)
        mended_clubs |= {club for club in clubs if rebuild_standings(connection, club)}
    if clubs:
        click.echo(f"Clubs checked: {len(clubs)}. Mended: {len(mended_clubs)}.")
    click.echo(f"Games checked: {len(chosen)}. Mended: {mended}. With a broken log: {broken}.")
    raise SystemExit(1 if broken else 0)
