"""File locks. The kernel lets go of one when its last holder dies, so none is ever stale."""

import fcntl
import time
from typing import BinaryIO


def locked(file: BinaryIO, *, shared: bool = False, patience: float | None = 0) -> bool:
    """Take the lock until the file is closed, waiting `patience` seconds at most, or for ever if None."""
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    if patience is None:
        fcntl.flock(file, kind)
        return True
    deadline = time.monotonic() + patience
    while True:
        try:
            fcntl.flock(file, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.02)
        else:
            return True
