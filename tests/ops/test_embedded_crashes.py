import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psycopg
import pytest

from raspisnoy_service.embedded import running
from raspisnoy_service.embedded.account import account_for
from raspisnoy_service.embedded.directory import DataDirectory
from raspisnoy_service.embedded.programs import programs_for
from raspisnoy_service.failures import Failure
from tests.ops.processes import alive, postmaster
from tests.serving import Service, eventually

SERVICE = """
import pathlib, signal, sys, time, psycopg
from raspisnoy_service.embedded import running

signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job inherits it ignored
with running(pathlib.Path(sys.argv[1])) as url:
    try:
        print(url, flush=True)
        sys.stdin.read()
    except KeyboardInterrupt:
        time.sleep(0.5)
        with psycopg.connect(url) as connection:
            connection.execute("INSERT INTO notes VALUES ('drained')")
"""


@contextmanager
def service_on(data_dir):
    with subprocess.Popen(
        [sys.executable, "-c", SERVICE, data_dir],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        yield process


def write(url, note):
    with psycopg.connect(url) as connection:
        connection.execute("INSERT INTO notes VALUES (%s)", [note])


def notes(url):
    with suppress(psycopg.OperationalError), psycopg.connect(url) as connection:
        return [note for (note,) in connection.execute("SELECT note FROM notes")]


def test_ctrl_c_leaves_the_database_up_until_the_service_has_drained(data_dir):
    (data_dir / "postgres.log").unlink()
    with service_on(data_dir) as service:
        service.stdout.readline()
        os.killpg(service.pid, signal.SIGINT)
        assert service.wait(60) == 0
    assert (data_dir / "postgres.log").read_text().count("ready to accept connections") == 1
    with running(data_dir) as url:
        assert notes(url) == ["drained"]


def test_a_killed_service_leaves_no_postgresql_behind(data_dir):
    with service_on(data_dir) as service:
        service.stdout.readline()
        pid = postmaster(data_dir)
        service.kill()
    eventually(lambda: not alive(pid))


def test_an_orphaned_postgresql_neither_blocks_the_restart_nor_loses_a_commit(data_dir):
    with service_on(data_dir) as service:
        write(service.stdout.readline().strip(), "kept")
        orphan = postmaster(data_dir)
        os.kill(orphan, signal.SIGSTOP)
        service.kill()
    assert alive(orphan)
    with running(data_dir) as url:
        assert notes(url) == ["kept"]
        assert not alive(orphan)


def test_after_a_power_cut_a_stranger_with_the_old_process_id_is_left_alone(data_dir):
    with service_on(data_dir) as service:
        write(service.stdout.readline().strip(), "kept")
        service.send_signal(signal.SIGSTOP)
        os.kill(postmaster(data_dir), signal.SIGKILL)
        service.kill()
    user = (data_dir / "postgres").stat().st_uid
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=user, cwd="/") as stranger:
        for name in ("postmaster.pid", ".s.PGSQL.5432.lock"):
            file = data_dir / "postgres" / name
            file.write_text(f"{stranger.pid}\n" + file.read_text().partition("\n")[2])
        with running(data_dir) as url:
            assert notes(url) == ["kept"]
        assert stranger.poll() is None


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGQUIT], ids=lambda blow: blow.name)
def test_a_crashed_postgresql_comes_back_at_the_same_url(data_dir, blow):
    with running(data_dir) as url:
        write(url, "kept")
        crashed = postmaster(data_dir)
        os.kill(crashed, blow)
        eventually(lambda: not alive(crashed))
        assert eventually(lambda: notes(url)) == ["kept"]


def test_a_game_goes_on_when_the_service_is_killed_while_its_database_recovers(data_dir, tmp_path):
    with Service(None, tmp_path, "--data-dir", data_dir) as service:
        table = service.create(3)
        table.play(3)
        os.kill(postmaster(data_dir), signal.SIGKILL)
        eventually(lambda: "embedded_database_restarting" in [line["event"] for line in service.log()])
        service.kill()
        service.start()
        assert table.play(1)["move"] == 4


def test_an_interrupted_initdb_is_done_again(tmp_path):
    data_dir = tmp_path / "data"
    with service_on(data_dir) as service:
        eventually((data_dir / "postgres.new/PG_VERSION").exists)
        service.kill()
    assert not (data_dir / "postgres").exists()
    with running(data_dir) as url, psycopg.connect(url) as connection:
        assert connection.execute("SELECT 1").fetchone() == (1,)
    assert not (data_dir / "postgres.new").exists()


def test_a_postgresql_that_the_operator_started_is_left_running(data_dir, tmp_path):
    directory = DataDirectory(data_dir)
    command = [programs_for(directory.major()) / "postgres", "-D", directory.cluster, "-h", "", "-k", "."]
    with (tmp_path / "log").open("wb") as log:
        theirs = account_for(directory).spawn(command, log, presence=log)
    try:
        eventually((directory.cluster / ".s.PGSQL.5432").exists)
        with pytest.raises(Failure, match=f"in use by PostgreSQL process {theirs.pid}"), running(data_dir):
            pass
        assert theirs.poll() is None
    finally:
        theirs.terminate()
        theirs.wait()
