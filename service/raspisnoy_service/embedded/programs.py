"""Where PostgreSQL's programs are: on the machine, or else fetched."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from ..failures import Failure
from ..terminal import printable
from .fetch import fetched

SETTING = "RASPISNOY_POSTGRES_BIN"
OLDEST = 14
FETCHED_BY_DEFAULT = 18

_USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/libexec/postgresql*",
    "usr/local/pgsql/bin",
    "usr/local/opt/postgresql*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def programs_for(major: int | None) -> Path:
    """The directory of `postgres` and `initdb`, of the given major version if a cluster needs one."""
    setting = os.environ.get(SETTING, "")
    if setting not in ("", "fetch"):
        return _named(Path(setting).absolute(), major)
    if not setting:
        for place in _places():
            found = major_of(place)
            if found is not None and (found == major if major else found >= OLDEST):
                return place
    return fetched(major or FETCHED_BY_DEFAULT)


def major_of(place: Path) -> int | None:
    """The version of the server there, or None if there is none that runs."""
    if not os.access(place / "initdb", os.X_OK):
        return None
    try:
        answer = subprocess.run(
            [place / "postgres", "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=30
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    version = re.match(rb"postgres \(PostgreSQL\) (\d+)", answer.stdout)
    return int(version[1]) if version else None


def _named(place: Path, major: int | None) -> Path:
    found, subject = major_of(place), f"{SETTING} names {printable(str(place))}"
    if found is None:
        raise Failure(f"{subject}, which has no working postgres and initdb.")
    if major and found != major:
        raise Failure(f"{subject}, which is PostgreSQL {found}, but the data directory needs {major}.")
    if found < OLDEST:
        raise Failure(f"{subject}, which is PostgreSQL {found}; {OLDEST} or newer is needed.")
    return place


def _places() -> Iterator[Path]:
    """PATH first, then where packages put a server, the newest first."""
    for entry in os.get_exec_path():
        if Path(entry).is_absolute() and (found := shutil.which("postgres", path=entry)):
            program = Path(found).resolve()
            if program.name == "postgres" and not _is_script(program):
                yield program.parent
    for pattern in _USUAL_PLACES:
        places = Path("/").glob(pattern)
        yield from sorted(places, key=lambda place: [*map(int, re.findall(r"\d+", str(place)))], reverse=True)


def _is_script(program: Path) -> bool:
    """A wrapper may choose another version tomorrow, or keep our signals from the server."""
    try:
        with program.open("rb") as file:
            return file.read(2) == b"#!"
    except OSError:
        return False
