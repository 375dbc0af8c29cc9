"""`raspisnoy openapi`."""

import click

from ..api.spec import document


@click.command()
def command() -> None:
    """Print the API's OpenAPI document."""
    click.echo(document.text(), nl=False)
