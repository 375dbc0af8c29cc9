"""The data directory: PostgreSQL's cluster, its log and our locks."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..failures import Failure
from ..terminal import printable

_OURS = {"service.lock", "guests.lock"}
_HARMLESS = {"lost+found", ".DS_Store"}


def default_data_dir() -> Path:
    return home_for("XDG_DATA_HOME", ".local/share")


def home_for(variable: str, fallback: str) -> Path:
    """Our directory under one of the XDG base directories."""
    base = Path(os.environ.get(variable, ""))
    if base.is_absolute():
        return base / "raspisnoy"
    try:
        return Path.home() / fallback / "raspisnoy"
    except RuntimeError:  # a user with no home, who may well have given a database URL
        return Path("/", fallback, "raspisnoy")


class DataDirectory:
    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.cluster = self.path / "postgres"
        self.unfinished_cluster = self.path / "postgres.new"
        self.log = self.path / "postgres.log"

    def __str__(self) -> str:
        return printable(str(self.path))

    def major(self) -> int | None:
        """The version of PostgreSQL that made the cluster, or None if there is no cluster."""
        with self.explained():
            if not self.cluster.is_dir():
                return None
            try:
                return int((self.cluster / "PG_VERSION").read_bytes())
            except (FileNotFoundError, ValueError):
                raise Failure(f"The data directory {self} holds no whole database in postgres/.") from None

    def prepare(self) -> None:
        """Make the directory, or take over an empty one, and close it to other users."""
        with self.explained():
            if self.path.exists() and not self.path.is_dir():
                raise Failure(f"The data directory {self} is a file.")
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            names = {entry.name for entry in self.path.iterdir()} - _HARMLESS
            if names and not names & _OURS:
                raise Failure(
                    f"The data directory {self} holds other files, such as {printable(min(names))}; "
                    "name a new or empty directory."
                )
            # A container's volume may be writable without being ours; the cluster is 0700 in any case.
            if os.geteuid() in (0, self.path.stat().st_uid) and self.path.stat().st_mode & 0o066:
                self.path.chmod(0o700)

    def open(self, name: str) -> BinaryIO:
        """Open a file to append to. What root makes in a user's directory belongs to that user."""
        with self.explained():
            flags = os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW
            descriptor = os.open(self.path / name, flags, 0o600)
            if os.geteuid() == 0:
                owner = self.path.stat()
                os.fchown(descriptor, owner.st_uid, owner.st_gid)
            return os.fdopen(descriptor, "ab", buffering=0)

    def adopt_unfinished_cluster(self) -> None:
        """One rename makes the cluster, so an interrupted initdb leaves none."""
        self.unfinished_cluster.rename(self.cluster)
        for parent in (self.path, self.path.parent):
            if os.access(parent, os.R_OK):
                descriptor = os.open(parent, os.O_RDONLY)
                try:
                    os.fsync(descriptor)
                finally:
                    os.close(descriptor)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Failure(f"Cannot use the data directory {self}: {error.strerror}.") from None
