"""Whom PostgreSQL runs as. It refuses to be root, so root lends it another account."""

import os
import pwd
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ..failures import Failure
from .directory import DataDirectory

CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH, CAP_SETPCAP = 1, 2, 8


@dataclass(frozen=True)
class Account:
    uid: int
    gid: int
    capability: int = 0
    """What lets the account through root's private directories, so that none need be opened; 0 for none."""

    def spawn(self, command: list[str], log: BinaryIO, presence: BinaryIO) -> subprocess.Popen[bytes]:
        """Start a program that outlives Ctrl-C but not this thread. Its processes all hold `presence`."""
        launcher = [sys.executable, "-I", "-S", str(Path(__file__).with_name("launch.py"))]
        return subprocess.Popen(
            [*launcher, *map(str, (os.getpid(), self.uid, self.gid, self.capability)), *command],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd="/",
            env={"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"} | _library_path(),
            pass_fds=[presence.fileno()],
            start_new_session=True,
        )


def account_for(directory: DataDirectory) -> Account:
    if os.geteuid() != 0:
        return Account(os.geteuid(), os.getegid())
    capability = _passkey()
    owner = directory.path.stat()
    if owner.st_uid != 0:
        return Account(owner.st_uid, owner.st_gid, capability if _behind_closed_door(directory) else 0)
    if not capability:
        directory.path.chmod(0o711)
    if directory.cluster.exists() and (owner := directory.cluster.stat()).st_uid != 0:
        return Account(owner.st_uid, owner.st_gid, capability)
    try:
        nobody = pwd.getpwnam("nobody")
    except KeyError:
        raise Failure("PostgreSQL does not run as root, and there is no user nobody to run it as.") from None
    _hand_over(directory.cluster, nobody)
    return Account(nobody.pw_uid, nobody.pw_gid, capability)


def _hand_over(cluster: Path, user: pwd.struct_passwd) -> None:
    """A cluster that root copied is root's. The top goes last, so an interrupted handover is done again."""
    if cluster.exists():
        for path in [*cluster.rglob("*"), cluster]:
            os.chown(path, user.pw_uid, user.pw_gid, follow_symlinks=False)


def _behind_closed_door(directory: DataDirectory) -> bool:
    uid = directory.path.stat().st_uid
    doors = [parent.stat() for parent in directory.path.parents]
    return any(door.st_uid != uid and not door.st_mode & 0o001 for door in doors)


def _passkey() -> int:
    """The weakest capability that passes a closed directory. Docker withholds the first choice."""
    try:
        status = re.search(r"CapEff:\s*(\w+)", Path("/proc/self/status").read_text(errors="replace"))
    except OSError:
        return 0
    held = int(status[1], 16) if status else 0
    if not held >> CAP_SETPCAP & 1:
        return 0
    return next((each for each in (CAP_DAC_READ_SEARCH, CAP_DAC_OVERRIDE) if held >> each & 1), 0)


def _library_path() -> dict[str, str]:
    return {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH") if name in os.environ}
