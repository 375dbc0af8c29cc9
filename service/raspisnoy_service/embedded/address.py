"""The URL of a socket, however long or odd the path to it."""

import fcntl
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SUPERUSER = "raspisnoy"
PORT = 5432  # only names the socket file
SOCKET = f".s.PGSQL.{PORT}"

# The kernel takes about 100 bytes for a socket's path, and the drivers split a host at commas.
_PLAIN = re.compile(r"[A-Za-z0-9_./-]{1,85}")


@contextmanager
def address(socket_dir: Path) -> Iterator[str]:
    if _PLAIN.fullmatch(str(socket_dir)):
        yield _url(socket_dir)
        return
    parent = None if _PLAIN.fullmatch(f"{tempfile.gettempdir()}/raspisnoy-12345678/db") else "/tmp"
    with tempfile.TemporaryDirectory(prefix="raspisnoy-", dir=parent) as private:
        held = os.open(private, os.O_RDONLY)
        try:
            fcntl.flock(held, fcntl.LOCK_EX)  # systemd's cleaning of /tmp passes over what is locked
            shortcut = Path(private, "db")
            shortcut.symlink_to(socket_dir)
            yield _url(shortcut)
        finally:
            os.close(held)


def _url(socket_dir: Path) -> str:
    return f"postgresql://{SUPERUSER}@/postgres?host={socket_dir}&port={PORT}"
