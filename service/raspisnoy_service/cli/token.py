"""`raspisnoy token`."""

import asyncio
from pathlib import Path

import click

from raspisnoy_domain.log.events import HostTokenIssued

from ..admin import schema
from ..admin.connection import connect
from ..clubs.admin.entries import replace_admin_token
from ..clubs.store.clubs import maker_stands
from ..engine.changes import Amendment
from ..engine.tokens import digest, new_token
from ..failures import Failure
from .changing import about, write_path
from .options import database_options, operators_url


@click.command()
@click.argument("id")
@click.option(
    "--club", "kind", flag_value="club", help="ID is a club's. Without either flag it is looked up."
)
@click.option("--game", "kind", flag_value="game", help="ID is a game's.")
@database_options
def command(id: str, kind: str | None, database_url: str | None, data_dir: Path | None) -> None:
    """Issue a new admin's token for a club, or a new host's token for a game.

    The token goes to standard output, and the old one stops working. The club's or the game's record shows that you
    issued it. Make sure that whoever asks is who they say: the service cannot.
    """
    with operators_url(database_url, data_dir) as url, connect(url) as connection:
        schema.require_newest(connection)
        if kind is None:
            kind = (
                "club"
                if connection.execute("SELECT FROM clubs WHERE club_id = %s", [id]).rowcount
                else "game"
            )
        if kind == "club":
            token = new_token("admin")
            replace_admin_token(connection, id, digest(token))
        else:
            token = new_token("host")
            asyncio.run(_replace_host_token(url, id, digest(token)))
    click.echo(token)
    click.echo(f"That is the new token of {kind} {id}. The old one no longer works.", err=True)


async def _replace_host_token(url: str, game_id: str, digest: bytes) -> None:
    async with write_path(url) as (database, cache, changes):
        with about(game_id):
            terms = (await cache.at(await cache.head(game_id))).game.terms
            if terms.club and not await maker_stands(database, terms):
                raise Failure(
                    f"whoever made game {game_id} has lost that standing in club {terms.club}, so its host token"
                    " would only watch: the club's admin is its host"
                )
            await changes.change(
                game_id, lambda _: Amendment(events=[HostTokenIssued()], digests={"host": digest})
            )
