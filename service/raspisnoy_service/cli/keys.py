"""`raspisnoy keys`."""

from pathlib import Path

import click
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from .. import times
from ..admin import keys
from ..engine.signing import supplied_key
from ..settings import from_environment
from .options import database_options, operators_connection


@click.group()
def command() -> None:
    """List or replace the keys that seal games."""


@command.command("list")
@database_options
def list_keys(database_url: str | None, data_dir: Path | None) -> None:
    """List the public keys, the present one first."""
    with operators_connection(database_url, data_dir) as connection:
        listed = keys.listed(connection)
    for key in listed:
        state = "present, in the database" if key.stored else "present, supplied from outside"
        state = f"retired {times.text(key.retired_at)}" if key.retired_at else state
        click.echo(f"{key.key}  since {times.text(key.created_at)}  {state}")
    if not listed:
        click.echo("There is no key yet: the service makes one when it first starts.", err=True)


@command.command()
@click.option("--stored", is_flag=True, help="Make the key in the database, even after a supplied one.")
@database_options
def rotate(stored: bool, database_url: str | None, data_dir: Path | None) -> None:
    """Retire the present key, and print the new public key.

    The new key is the one in RASPISNOY_SIGNING_KEY or RASPISNOY_SIGNING_KEY_FILE, or else made in the
    database. Old seals still verify.
    """
    supplied = None if stored else supplied_key(from_environment(database_url or ""))
    with operators_connection(database_url, data_dir) as connection:
        click.echo(keys.rotate(connection, supplied, stored=stored))


@command.command()
def generate() -> None:
    """Print a new private key, to supply from outside the database."""
    click.echo(Ed25519PrivateKey.generate().private_bytes_raw().hex())
