"""`raspisnoy backup`."""

import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from ..admin.backup import back_up
from ..admin.connection import connect
from ..failures import Failure
from ..terminal import printable
from .options import database_options, operators_url


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, readable=False))
@database_options
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(file: str, database_url: str | None, data_dir: Path | None, force: bool) -> None:
    """Write the whole database to FILE, or to standard output for `-`.

    The service may be running. The file holds hands, seeds and the signing key: keep it secret.
    """
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))  # to leave no partial file
    try:
        with (
            _standard_output() if file == "-" else _whole_or_absent(Path(file), force) as output,
            operators_url(database_url, data_dir) as url,
            connect(url) as connection,
        ):
            games = back_up(connection, output)
    except OSError as error:
        raise Failure(f"cannot write {printable(file)}: {error.strerror}") from None
    click.echo(f"Backed up {games:,} game{'' if games == 1 else 's'}.", err=True)


@contextmanager
def _standard_output() -> Iterator[IO[bytes]]:
    if sys.stdout.isatty():
        raise Failure("a backup is not for a terminal: name a file, or redirect the output")
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as output:
        yield output


@contextmanager
def _whole_or_absent(path: Path, replace: bool) -> Iterator[IO[bytes]]:
    """A file of mode 0600 that takes its name only when it is all on disk."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        raise Failure(f"{printable(str(path))} is not a plain file; for standard output, give -")
    if path.exists() and not replace:
        raise Failure(f"{printable(str(path))} exists; give --force to replace it")
    descriptor, partial = tempfile.mkstemp(prefix=".raspisnoy-", suffix=".partial", dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as output:
            yield output
            output.flush()
            os.fsync(descriptor)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    if os.access(path.parent, os.R_OK):
        directory = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(directory)
        finally:
            os.close(directory)
