"""`raspisnoy abandon`."""

import asyncio
from pathlib import Path

import click

from raspisnoy_domain import abandon

from ..admin import schema
from ..admin.connection import connect
from ..engine.cache import Cache
from ..engine.changes import Changes
from ..engine.errors import GameDamaged, NoSuchGame, Unavailable
from ..failures import Failure
from ..store.database import open_database
from ..store.writer import Writer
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
    """By the service's own write path. Its processes find the new event as they would another's."""
    async with open_database(url, 1) as database:
        cache, writer = Cache(database, len(games)), Writer(database)
        changes = Changes(database, writer, cache, lambda *_: None)
        writing, ended = asyncio.create_task(writer.run()), 0
        try:
            for game_id in games:  # a slip in one id ends no game
                await cache.at(await cache.head(game_id))
            for game_id in games:
                _, links = await changes.change(
                    game_id, lambda at: None if at.game.over else abandon(at.game, "operator")
                )
                ended += bool(links)
        except NoSuchGame:
            raise Failure(f"there is no game {game_id!r}") from None
        except GameDamaged:
            raise Failure(f"game {game_id} is damaged: `rebuild` it, or `purge --unfinished` it") from None
        except Unavailable:
            raise Failure(f"the database went away at game {game_id}: run this again") from None
        finally:
            writing.cancel()
    return ended
