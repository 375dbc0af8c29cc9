"""A PostgreSQL that can be stopped, crashed, frozen and failed over, and the way to any PostgreSQL through a proxy."""

import os
import shlex
import shutil
import signal
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch
from urllib.parse import quote

import psutil
import psycopg
from psycopg.conninfo import conninfo_to_dict

from raspisnoy_service import embedded
from raspisnoy_service.embedded.programs import programs_for
from tests.serving import eventually

FULL_DISK = """
    CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    CREATE TRIGGER no_room BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION no_room()
"""
_STARTING = threading.Lock()


class Postgres:
    """Its methods block, and may be called from any thread. With a file `clock`, its time can be set."""

    def __init__(self, directory, clock=None):
        self.directory, self.clock = directory, clock
        self._running = None
        self._lock = threading.RLock()

    def start(self):
        """Nothing happens if it runs already."""
        with self._lock, _STARTING:
            if not self._running:
                running = ExitStack()
                with patch("raspisnoy_service.embedded.server.programs_for", self._programs):
                    self.url = running.enter_context(embedded.running(self.directory))
                self._running = running
        return self

    def stop(self):
        with self._lock:
            if self._running:
                self._running.close()
            self._running = None

    def sql(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def freeze(self, senders_first=False):
        """It still accepts connections, and answers none. Returns its processes."""
        if senders_first:  # so that the standby lacks whatever the primary has not waited for
            for (pid,) in self.sql("SELECT pid FROM pg_stat_replication"):
                os.kill(pid, signal.SIGSTOP)
            time.sleep(0.2)
        postmaster = psutil.Process(int((self.directory / "postgres/postmaster.pid").read_text().split()[0]))
        # Stopped, it starts no new child and reaps none, so no id in the list can pass to another program.
        postmaster.suspend()
        family = [*postmaster.children(), postmaster]
        for process in family:
            process.suspend()
        return family

    def crash(self):
        """SIGKILL for the server and all its processes: what only their memory held is gone."""
        with self._lock:
            for process in self.freeze():
                process.kill()
            self.stop()

    def set_clock(self, seconds_ahead):
        new = self.clock.with_suffix(".new")
        new.write_text(f"{seconds_ahead:+}\n")
        new.rename(self.clock)

    @contextmanager
    def full_disk(self):
        """The log cannot grow, with PostgreSQL's own error for that, while rows still change in place."""
        self.sql(FULL_DISK)
        try:
            yield
        finally:
            self.sql("DROP TRIGGER no_room ON events")

    def follow(self, primary):
        """Becomes the synchronous standby of `primary`, from a fresh copy."""
        self.stop()
        shutil.rmtree(self.directory, ignore_errors=True)
        self.directory.mkdir()
        (self.directory / "service.lock").touch()
        primary.sql("ALTER SYSTEM SET synchronous_standby_names = '*'")
        primary.sql("ALTER SYSTEM SET wal_retrieve_retry_interval = '100ms'")
        primary.sql("ALTER SYSTEM SET wal_keep_size = '256MB'")
        primary.sql("SELECT pg_reload_conf()")
        copy = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--no-manifest"]
        subprocess.run(
            [
                programs_for(None) / "pg_basebackup",
                *copy,
                "-d",
                primary.url,
                "-D",
                self.directory / "postgres",
            ],
            check=True,
            capture_output=True,
        )
        self.start()
        eventually(lambda: primary.sql("SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"), 120)
        return self

    def promote(self):
        assert self.sql("SELECT pg_promote()") == [(True,)]

    def _programs(self, major):
        """With a clock, the server is started through a script that puts libfaketime under it."""
        real = programs_for(major)
        if not self.clock:
            return real
        libraries = list(Path("/usr/lib").glob("*/faketime/libfaketime.so.1"))
        assert libraries, "libfaketime is not installed: make test-tools"
        if not self.clock.exists():
            self.set_clock(0)
        scripts = self.clock.with_suffix(".bin")
        if not scripts.exists():
            scripts.mkdir()
            faked = f"LD_PRELOAD={libraries[0]} FAKETIME_TIMESTAMP_FILE={shlex.quote(str(self.clock))}"
            faked += " FAKETIME_NO_CACHE=1 FAKETIME_DONT_FAKE_MONOTONIC=1 NO_FAKE_STAT=1"
            for program, variables in (("initdb", ""), ("postgres", faked)):
                (scripts / program).write_text(
                    f'#!/bin/sh\n{variables} exec {shlex.quote(str(real / program))} "$@"\n'
                )
                (scripts / program).chmod(0o755)
        return scripts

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


def by_way_of(url, directory, *ports):
    """The same database and user behind each `socket_in(directory, port)`, which other users cannot open."""
    parts = conninfo_to_dict(url)
    login = ":".join(quote(parts[name], safe="") for name in ("user", "password") if name in parts)
    hosts = f"host={','.join([str(directory)] * len(ports))}&port={','.join(map(str, ports))}"
    return f"postgresql://{login}@/{parts.get('dbname', '')}?{hosts}"
