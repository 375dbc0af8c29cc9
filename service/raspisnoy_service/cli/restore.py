"""`raspisnoy restore`."""

from contextlib import nullcontext
from pathlib import Path
from typing import IO

import click

from .. import embedded
from ..admin.backup import restore
from ..admin.backup_file import Reader
from ..admin.connection import connect
from ..failures import Failure
from .options import chosen, database_options


@click.command()
@click.argument("file", type=click.File("rb"))
@database_options
def command(file: IO[bytes], database_url: str | None, data_dir: Path | None) -> None:
    """Load a backup from FILE, or from standard input for `-`, into an empty database.

    All of it is loaded or none. Start the service afterwards.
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
        games = restore(connection, backup)
    taken = backup.header.taken_at.isoformat(timespec="seconds")
    click.echo(f"Restored {games:,} game{'' if games == 1 else 's'} from the backup of {taken}.", err=True)
