"""Where the compiled kernel is kept. This module loads no compiler, so a serving worker may ask it."""

import fcntl
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

_SOURCES = sorted(file for file in Path(__file__).parent.rglob("*.py") if file.name != "arena.py")


@cache
def folder() -> Path | None:
    """None if it cannot be written: then every process compiles.

    numba notices a change only in a function's own file, so the folder is named after all the bots' files.
    """
    sources = sha256(b"".join(file.read_bytes() for file in _SOURCES))
    try:
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "raspisnoy"
        found = Path(os.environ.get("NUMBA_CACHE_DIR") or home) / f"kernel-{sources.hexdigest()[:16]}"
        found.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=found).close()
    except (OSError, RuntimeError):
        return None
    return found


def is_filled() -> bool:
    return (mark := _mark()) is not None and mark.exists()


@contextmanager
def filling() -> Iterator[None]:
    """One process compiles while the others wait, and then read what it wrote."""
    if (mark := _mark()) is None or mark.exists():
        yield
        return
    with (mark.parent / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
        mark.touch()


@cache
def _mark() -> Path | None:
    """numba compiles anew for another Python, and for files that were moved or installed again."""
    install = repr((sys.version, [(str(file), file.stat().st_mtime) for file in _SOURCES]))
    return (found := folder()) and found / f"filled-{sha256(install.encode()).hexdigest()[:16]}"
