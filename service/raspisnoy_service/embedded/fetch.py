"""conda-forge's build of PostgreSQL, fetched once into the user's cache."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import BinaryIO

from ..failures import Failure
from ..terminal import printable
from .directory import home_for
from .locks import locked


def fetched(major: int) -> Path:
    cache = home_for("XDG_CACHE_HOME", ".cache")
    prefix = cache / f"postgresql-{major}"
    # The programs have their prefix written into them, so a mark stands in for an atomic rename.
    complete = prefix / "complete"
    try:
        if not complete.exists():
            cache.mkdir(parents=True, exist_ok=True)
            with (cache / "fetch.lock").open("ab") as turn:
                locked(turn, patience=None)
                if not complete.exists():
                    _download(major, prefix, turn)
                    complete.touch()
    except OSError as error:
        raise Failure(
            f"Cannot keep PostgreSQL in {printable(str(cache))}: {error.strerror}; set XDG_CACHE_HOME."
        ) from None
    return prefix / "bin"


def _download(major: int, prefix: Path, turn: BinaryIO) -> None:
    """In a process of its own, so that the solver's memory and threads do not stay in the service."""
    shutil.rmtree(prefix, ignore_errors=True)
    print(f"Fetching PostgreSQL {major} from conda-forge into {printable(str(prefix))}", file=sys.stderr)
    download = subprocess.run(
        [sys.executable, "-P", str(Path(__file__).with_name("download.py")), str(major), prefix],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        umask=0o022,
        pass_fds=[turn.fileno()],  # should we be killed, the next fetch waits for this one
    )
    if download.returncode != 0:
        cause = printable(" ".join(download.stdout.decode(errors="replace").split()))[:300]
        raise Failure(
            f"Cannot fetch PostgreSQL {major} from conda-forge ({cause or 'interrupted'}); "
            "install it on this machine, or give --database-url."
        )
