"""`raspisnoy openapi`."""

import click

from ..api.app import create_app
from ..api.spec import document
from ..settings import Settings


@click.command()
def command() -> None:
    """Print the API's OpenAPI document."""
    click.echo(document.text(create_app(Settings(database_url=""))), nl=False)
