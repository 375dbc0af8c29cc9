"""`raspisnoy restore`."""

from contextlib import nullcontext
from pathlib import Path
from typing import IO

import click

from .. import embedded
from ..admin.backup import restore
from ..admin.backup_file import Reader
from ..admin.connection import connect
from ..admin.restored import Paused
from ..failures import Failure
from .options import chosen, database_options

_PAUSED = (
    "These games are paused, since their coming deals may have been seen. Each goes on when all its people have"
    " agreed, and any of them may instead end it on its scored rounds:"
)
_UNKNOWN = (
    "What was revoked or entered after the backup cannot be known. Replaced tokens, removed members, erased names,"
    " purged games, retired keys and deleted webhooks are back; later moves, payments and other entries are lost."
)


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--resume",
    is_flag=True,
    help="Pause no game. Only for a planned move, when the service was stopped before the backup.",
)
@database_options
def command(file: IO[bytes], resume: bool, database_url: str | None, data_dir: Path | None) -> None:
    """Load a backup from FILE, or from standard input for `-`, into an empty database.

    All of it is loaded or none. Start the service afterwards.

    Dealt games of two or more people come back paused, since their coming deals may have been seen. Their ids go to
    standard output.
    """
    if file.isatty():
        raise Failure("a backup does not come from a terminal: name a file, or redirect the input")
    backup = Reader(file)
    target = chosen(database_url, data_dir)
    with (
        nullcontext(target)
        if isinstance(target, str)
        else embedded.running_or_attached(target, create=True) as url,
        connect(url) as connection,
    ):
        games, paused = restore(connection, backup, resume=resume)
    taken = backup.header.taken_at.isoformat(timespec="seconds")
    click.echo(f"Restored {games:,} game{'' if games == 1 else 's'} from the backup of {taken}.", err=True)
    _list(paused)
    click.echo(_UNKNOWN, err=True)


def _list(paused: Paused) -> None:
    if paused.games:
        click.echo(_PAUSED, err=True)
        click.echo("\n".join(paused.games))
    for game_id in paused.damaged:
        click.echo(f"Game {game_id} is damaged, and could not be paused.", err=True)
