"""A PostgreSQL that can be stopped and crashed, and the way to any PostgreSQL through a proxy."""

import os
import signal
import threading
from contextlib import ExitStack
from urllib.parse import quote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from raspisnoy_service import embedded


class Postgres:
    """Its methods block, and may be called from any thread."""

    def __init__(self, directory):
        self.directory = directory
        self._running = None
        self._lock = threading.RLock()

    def start(self):
        """Nothing happens if it runs already."""
        with self._lock:
            if not self._running:
                running = ExitStack()
                self.url = running.enter_context(embedded.running(self.directory))
                self._running = running
        return self

    def stop(self):
        with self._lock:
            if self._running:
                self._running.close()
            self._running = None

    def crash(self):
        """SIGKILL for the server and all its processes: what only their memory held is gone."""
        with self._lock, psycopg.connect(self.url, autocommit=True) as connection:
            postmaster = int((self.directory / "postgres/postmaster.pid").read_text().split()[0])
            # Stopped, it starts no new child and reaps none, so no id in the list can pass to another program.
            os.kill(postmaster, signal.SIGSTOP)
            try:
                for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity").fetchall():
                    os.kill(pid, signal.SIGKILL)
            finally:
                os.kill(postmaster, signal.SIGKILL)
                self.stop()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def address_of(url):
    """A socket's path or a (host, port)."""
    parts = conninfo_to_dict(url)
    host, port = parts.get("host", "127.0.0.1"), int(parts.get("port", 5432))
    return f"{host}/.s.PGSQL.{port}" if host.startswith("/") else (host, port)


def socket_in(directory, port=5432):
    return directory / f".s.PGSQL.{port}"


def by_way_of(url, directory, port=5432):
    """The same database and user behind `socket_in(directory, port)`, which other users cannot open."""
    parts = conninfo_to_dict(url)
    login = ":".join(quote(parts[name], safe="") for name in ("user", "password") if name in parts)
    return f"postgresql://{login}@/{parts.get('dbname', '')}?host={directory}&port={port}"
