"""PostgreSQL's process: made, started, started again after a crash, and stopped."""

import os
import re
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

import psycopg

from ..failures import Failure
from ..logs import log
from ..terminal import printable
from . import leftovers
from .account import account_for
from .address import PORT, SUPERUSER
from .directory import DataDirectory
from .programs import programs_for

# These go on the command line, where no configuration file and no ALTER SYSTEM overrides them.
FIXED = {
    "listen_addresses": "",
    "port": PORT,
    "unix_socket_directories": ".",  # the cluster, by a path that is never too long
    "unix_socket_permissions": "0700",
    "fsync": "on",
    "synchronous_commit": "on",
    "full_page_writes": "on",
}

# These go into a new cluster's postgresql.conf, for the operator to change.
DEFAULTS = """
max_connections = 250
log_checkpoints = off
log_error_verbosity = terse      # the detail of an error may quote a hand or a seed
log_min_error_statement = panic
"""

LOG_LIMIT = 10 * 2**20
SHUTDOWN_PATIENCE = 60


class Server:
    """One thread starts every process, because a process is told to stop when its parent thread ends."""

    def __init__(self, directory: DataDirectory, url: str) -> None:
        self._directory = directory
        self._url = url
        self._programs = programs_for(directory.major())
        with directory.explained():
            self._account = account_for(directory)
        self._started: Future[None] = Future()
        self._stopping = threading.Event()
        self._stopped = threading.Event()
        self._log_start = 0

    def __enter__(self) -> None:
        threading.Thread(target=self._keep, name="embedded-postgres", daemon=True).start()
        try:
            self._started.result()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._stopped.wait()

    def _keep(self) -> None:
        try:
            self._run()
            while not self._stopping.wait(0.2):
                try:
                    _report("embedded_database_restarting")
                    self._run()
                except Failure as failure:
                    _report("embedded_database_down", cause=str(failure))
                    self._stopping.wait(2)
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)
        finally:
            self._stopped.set()

    def _run(self) -> None:
        """Return when PostgreSQL has crashed or been stopped; fail if it does not start."""
        with self._directory.explained():
            if self._directory.major() is None and not self._started.done():
                self._initialise()
            settings = [f"--{name}={value}" for name, value in FIXED.items()]
            process = self._spawn("postgres", "-D", str(self._directory.cluster), *settings)

        def over() -> bool:
            return process.poll() is not None or self._stopping.is_set()

        try:
            if not await_connection(self._url, unless=over):
                raise Failure(f"PostgreSQL did not start in {self._directory}: {self._complaint()}")
            if not self._started.done():
                self._started.set_result(None)
            while not over():
                self._stopping.wait(0.2)
                self._rotate_log()
        finally:
            _stop(process)

    def _initialise(self) -> None:
        unfinished = self._directory.unfinished_cluster
        with self._directory.open("postgres.lock") as presence:
            leftovers.clear(self._directory, presence)
        if unfinished.exists():
            shutil.rmtree(unfinished)
        unfinished.mkdir(mode=0o700)
        os.chown(unfinished, self._account.uid, self._account.gid, follow_symlinks=False)
        options = ["--encoding=UTF8", "--locale=C", "--data-checksums", f"--username={SUPERUSER}"]
        access = ["--auth-local=trust", "--auth-host=reject"]
        if self._spawn("initdb", "-D", str(unfinished), *options, *access).wait() != 0:
            raise Failure(f"Cannot make a database in {self._directory}: {self._complaint()}")
        flags = os.O_WRONLY | os.O_APPEND | os.O_NOFOLLOW | os.O_SYNC
        with os.fdopen(os.open(unfinished / "postgresql.conf", flags), "w") as configuration:
            configuration.write(DEFAULTS)
        self._directory.adopt_unfinished_cluster()

    def _spawn(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with (
            self._directory.open("postgres.lock") as presence,
            self._directory.open(self._directory.log.name) as output,
        ):
            leftovers.clear(self._directory, presence)
            self._log_start = output.tell()
            return self._account.spawn([str(self._programs / program), *arguments], output, presence)

    def _complaint(self) -> str:
        """The line of the log that says why the last program gave up."""
        with self._directory.explained(), self._directory.log.open("rb") as output:
            output.seek(self._log_start)
            said = output.read().decode(errors="replace")
        causes = re.findall(r"(?:FATAL|PANIC|error): +(?!the database system is)(.+)", said)
        if causes and "configuration file" in causes[0]:
            causes = [f"{causes[0]}: {cause}" for cause in re.findall(r"LOG: +(.+)", said)] or causes
        return printable(causes[0] if causes else said.strip().rpartition("\n")[2] or "it gave no reason")

    def _rotate_log(self) -> None:
        path = self._directory.log
        with suppress(OSError, Failure):
            if path.stat().st_size > LOG_LIMIT:
                with self._directory.open(path.name) as new, self._directory.open(f"{path.name}.1") as old:
                    old.truncate(0)
                    old.write(path.read_bytes())
                    new.truncate(0)


def await_connection(url: str, unless: Callable[[], bool]) -> bool:
    """Wait until the database answers. There is no time limit, since recovery takes what it takes."""
    while not unless():
        answer = psycopg.pq.PGconn.ping(f"{url}&connect_timeout=2".encode())
        if answer == psycopg.pq.Ping.OK:
            return True
        if answer == psycopg.pq.Ping.NO_ATTEMPT:
            raise Failure("A PG… environment variable, such as PGSERVICE or PGSSLMODE, is wrong; unset it.")
        time.sleep(0.02)
    return False


def _report(event: str, **details: str) -> None:
    with suppress(OSError):  # a full disk may be what brought the database down
        log.error(event, **details)


def _stop(process: subprocess.Popen[bytes]) -> None:
    """A fast shutdown, then an immediate one. Neither loses a commit."""
    for request in (signal.SIGINT, signal.SIGQUIT, signal.SIGKILL):
        process.send_signal(request)
        process.send_signal(signal.SIGCONT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(SHUTDOWN_PATIENCE)
            return
