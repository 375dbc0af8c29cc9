"""The embedded database: a real PostgreSQL in a data directory of its own."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..failures import Failure
from .address import address
from .directory import DataDirectory, default_data_dir
from .locks import locked
from .server import Server, await_connection

__all__ = ["default_data_dir", "running", "running_or_attached"]

ATTACH_PATIENCE = 60


@contextmanager
def running(data_dir: Path) -> Iterator[str]:
    """Run the directory's database, made if need be, and yield a superuser's URL."""
    directory = DataDirectory(data_dir)
    directory.prepare()
    with directory.open("service.lock") as claim:
        # A process that was killed a moment ago may not have let go yet.
        if not locked(claim, patience=1):
            raise Failure(f"The data directory {directory} is in use by another raspisnoy process.")
        with address(directory.cluster) as url, Server(directory, url):
            yield url


@contextmanager
def running_or_attached(data_dir: Path, *, create: bool = False) -> Iterator[str]:
    """Yield the URL of the database that a service runs on the directory, or else run it meanwhile."""
    directory = DataDirectory(data_dir)
    if not create and directory.major() is None:
        raise Failure(f"There is no database in {directory}; name one with --data-dir or --database-url.")
    directory.prepare()
    with (
        directory.open("guests.lock") as guests,
        directory.open("service.lock") as claim,
        address(directory.cluster) as url,
    ):
        locked(guests, shared=True, patience=None)
        deadline = time.monotonic() + ATTACH_PATIENCE
        if await_connection(url, unless=lambda: locked(claim) or time.monotonic() > deadline):
            yield url
        elif locked(claim):
            with Server(directory, url):
                yield url
                # Another command may have attached to this one's database, and is let finish.
                locked(guests, patience=None)
        else:
            raise Failure(f"The database of the service on {directory} does not answer; see postgres.log.")
