"""Other processes and other users, for the tests of running the product."""

import os
import pwd
import socket
import subprocess
from pathlib import Path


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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
