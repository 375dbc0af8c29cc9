"""`raspisnoy distribute`."""

from pathlib import Path

import click

from ..admin.distribute import distribute
from .options import database_options, operators_connection


@click.command()
@click.option("--shards", default=32, type=click.IntRange(1, 1024), help="Counts only the first time.")
@database_options
def command(shards: int, database_url: str | None, data_dir: Path | None) -> None:
    """Spread the games over the workers of a Citus cluster.

    Games that are already stored move too, and writes wait meanwhile. Running it again changes nothing.
    """
    with operators_connection(database_url, data_dir, migrate=True) as connection:
        tables = distribute(connection, shards)
    click.echo(
        f"Tables distributed: {', '.join(tables)}." if tables else "The tables are distributed already."
    )
