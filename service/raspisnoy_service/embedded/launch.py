"""A script that becomes one of PostgreSQL's programs: launch.py PARENT_PID UID GID CAPABILITY PROGRAM...

It is a process of its own because these calls are not safe between fork and exec in a program with threads.
"""

import ctypes
import os
import signal
import sys

PR_SET_PDEATHSIG, PR_SET_SECUREBITS, PR_SET_NO_NEW_PRIVS, PR_CAP_AMBIENT = 1, 28, 38, 47
PR_CAP_AMBIENT_RAISE = 2
SECBIT_NO_SETUID_FIXUP = 4
CAPABILITY_VERSION_3 = 0x20080522


def call(function: str, *arguments: object) -> None:
    if getattr(ctypes.CDLL(None, use_errno=True), function)(*arguments) != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def prctl(option: int, first: int, second: int = 0) -> None:
    call("prctl", option, *(ctypes.c_ulong(value) for value in (first, second, 0, 0)))


def become(uid: int, gid: int, capability: int) -> None:
    """Leave root, keeping one capability, or none if it is 0."""
    if capability:
        # Without this bit setuid() drops the capability, and access(), which PostgreSQL calls, ignores it.
        prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP)
    os.setgroups([])
    os.setgid(gid)
    os.setuid(uid)
    if capability:
        header = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION_3, 0)
        effective_permitted_inheritable = (ctypes.c_uint32 * 6)(*[1 << capability] * 3)
        call("capset", header, effective_permitted_inheritable)
        prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, capability)


def main() -> None:
    parent, uid, gid, capability = map(int, sys.argv[1:5])
    program = sys.argv[5:]
    try:
        if uid != os.geteuid():
            become(uid, gid, capability)
        if sys.platform == "linux":
            prctl(PR_SET_NO_NEW_PRIVS, 1)
            prctl(PR_SET_PDEATHSIG, signal.SIGINT)  # PostgreSQL's fast shutdown
        if os.getppid() == parent:
            signal.pthread_sigmask(signal.SIG_SETMASK, [])
            os.execv(program[0], program)
    except OSError as error:
        sys.exit(f"FATAL: cannot run {program[0]} as user {uid}: {error.strerror}")


if __name__ == "__main__":
    main()
