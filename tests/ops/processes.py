"""Other processes and other users, for the tests of running the product."""

import os
import pwd
import subprocess
import time
from pathlib import Path


def eventually(condition, patience=60):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def postmaster(data_dir):
    return int((data_dir / "postgres/postmaster.pid").read_bytes().split()[0])


def as_user(name):
    """Arguments for `subprocess` that run a program as that user. Only root can."""
    assert os.geteuid() == 0
    user = pwd.getpwnam(name)
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def succeed(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
