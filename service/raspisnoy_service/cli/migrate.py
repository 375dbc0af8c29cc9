"""`raspisnoy migrate`."""

from pathlib import Path

import click

from ..admin import schema
from .options import database_options, not_empty, operators_connection


@click.command()
@database_options
@click.option(
    "--grant",
    metavar="ROLE",
    callback=not_empty,
    help="Let this role serve. It gets no right to alter the log.",
)
def command(database_url: str | None, data_dir: Path | None, grant: str | None) -> None:
    """Bring the database's schema up to date.

    `serve` does so itself, unless its role may not change the schema.
    """
    with operators_connection(database_url, data_dir, migrate=True) as connection:
        click.echo(f"The schema is at version {schema.version(connection)}.")
        if grant:
            schema.grant_service(connection, grant)
            click.echo(f"The role {grant} may serve.")
