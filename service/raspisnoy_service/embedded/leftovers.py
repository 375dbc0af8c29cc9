"""What a killed service or a crashed PostgreSQL leaves in a cluster."""

import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ..failures import Failure
from .address import SOCKET
from .directory import DataDirectory
from .locks import locked

PATIENCE = 30


def clear(directory: DataDirectory, presence: BinaryIO) -> None:
    """Stop an orphaned server, and lock `presence`, which is free only when its last process is gone."""
    for request in (signal.SIGINT, signal.SIGQUIT):
        if locked(presence):
            break
        pid = _postmaster(directory.cluster)
        if pid and _works_in(pid, directory.cluster) is not False:
            with suppress(ProcessLookupError):
                os.kill(pid, request)
                os.kill(pid, signal.SIGCONT)
        locked(presence, patience=PATIENCE)
    if not locked(presence):
        raise Failure(f"An earlier PostgreSQL in {directory} does not stop; end its processes.")
    if pid := _postmaster(directory.cluster):
        at_work = _works_in(pid, directory.cluster)
        if at_work:
            raise Failure(f"The data directory {directory} is in use by PostgreSQL process {pid}; stop it.")
        if at_work is None:
            return  # PostgreSQL judges for itself
    # PostgreSQL would take a zombie, or a stranger with the old process id, for a running server.
    for name in ("postmaster.pid", f"{SOCKET}.lock"):
        (directory.cluster / name).unlink(missing_ok=True)


def _postmaster(cluster: Path) -> int | None:
    try:
        return abs(int((cluster / "postmaster.pid").read_bytes().split()[0]))
    except (FileNotFoundError, IndexError, ValueError):
        return None


def _works_in(pid: int, cluster: Path) -> bool | None:
    """Whether that process is a PostgreSQL on the cluster, or None if the system does not tell."""
    if not Path("/proc/self").exists():
        return None
    process = Path("/proc", str(pid))
    try:
        return (process / "comm").read_bytes().startswith(b"post") and (process / "cwd").samefile(cluster)
    except (FileNotFoundError, ProcessLookupError):
        return False
    except PermissionError:
        return None
