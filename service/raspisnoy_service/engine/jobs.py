"""The program of a pool's process: it takes one pickled job at a time from a socket, and sends back the outcome."""

import fcntl
import os
import pickle
import signal
import socket
import struct
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import Any

LENGTH = struct.Struct("!I")
"""Goes before each message."""
OUT_OF_TIME = signal.SIGPROF
"""Left to its default action, so the kernel ends the process even in the middle of compiled code."""
NICENESS = 10
"""About a tenth of a busy core. At the lowest priority, a busy machine would never finish an audit."""


def load(module: str) -> None:
    import_module(module)


def _serve(line: socket.socket) -> None:
    incoming = line.makefile("rb")
    while header := incoming.read(LENGTH.size):
        outcome = _outcome(incoming.read(*LENGTH.unpack(header)))
        line.sendall(LENGTH.pack(len(outcome)) + outcome)


def _outcome(job: bytes) -> bytes:
    """A result and None, or None and an error."""
    try:
        function, args, cpu_seconds = pickle.loads(job)
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        return _failure(error)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _failure(error: Exception) -> bytes:
    """In parts: pickle would call the error's constructor, whose arguments need not be its `args`."""
    frames: dict[str, Any] = {"frames_in_pool": traceback.extract_tb(error.__traceback__)}
    try:
        return pickle.dumps((None, (type(error), error.args, vars(error) | frames)))
    except Exception:
        return pickle.dumps((None, (RuntimeError, (type(error).__name__,), frames)))


def _die_with_the_worker() -> None:
    """Only the worker holds the other end of standard input. When that closes, Linux sends a fatal SIGIO."""
    fcntl.fcntl(sys.stdin, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(sys.stdin, fcntl.F_SETFL, os.O_ASYNC)


if __name__ == "__main__":
    _die_with_the_worker()
    os.nice(NICENESS)
    with suppress(ConnectionError):
        _serve(socket.socket(fileno=int(sys.argv[1])))
