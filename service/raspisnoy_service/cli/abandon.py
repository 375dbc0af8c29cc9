"""`raspisnoy abandon`."""

import asyncio
from pathlib import Path

import click

from raspisnoy_domain import abandon

from ..admin import schema
from ..admin.connection import connect
from .changing import about, write_path
from .options import database_options, operators_url


@click.command()
@click.argument("games", nargs=-1, required=True, metavar="GAME_ID...")
@database_options
def command(games: tuple[str, ...], database_url: str | None, data_dir: Path | None) -> None:
    """End games that are not over, also those that their hosts may not.

    This discloses the round in play. A game that is over already stays as it is.
    """
    with operators_url(database_url, data_dir) as url:
        with connect(url) as connection:
            schema.require_newest(connection)
        click.echo(f"Games abandoned: {asyncio.run(_abandon(url, games))}.")


async def _abandon(url: str, games: tuple[str, ...]) -> int:
    ended = 0
    async with write_path(url, len(games)) as (_database, cache, changes):
        for game_id in games:  # a slip in one id ends no game
            with about(game_id):
                await cache.at(await cache.head(game_id))
        for game_id in games:
            with about(game_id):
                _, links = await changes.change(
                    game_id, lambda at: None if at.game.over else abandon(at.game, "operator")
                )
            ended += bool(links)
    return ended
