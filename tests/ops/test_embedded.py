import asyncio
import os
import stat
import sys
import threading
from pathlib import Path

import asyncpg
import psycopg
import pytest

from raspisnoy_service.embedded import default_data_dir, running, running_or_attached
from raspisnoy_service.embedded.programs import SETTING, programs_for
from raspisnoy_service.failures import Failure
from tests.ops.processes import alive, postmaster, succeed
from tests.serving import eventually


def ask(url, query):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(query)
        return cursor.fetchone()[0] if cursor.description else None


def refusal(opened):
    with pytest.raises(Failure) as caught, opened:
        pass
    assert "\n" not in str(caught.value)
    return str(caught.value)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_database_stops_with_its_block_and_keeps_its_data(data_dir):
    with running(data_dir) as url:
        ask(url, "INSERT INTO notes VALUES ('туз')")
        pid = postmaster(data_dir)
    assert not alive(pid)
    with running(data_dir) as url:
        assert ask(url, "SELECT note FROM notes") == "туз"


def test_no_configuration_file_turns_durability_off_or_tcp_on(data_dir):
    (data_dir / "postgres/postgresql.auto.conf").write_text(
        "fsync = off\nsynchronous_commit = off\nfull_page_writes = off\nlisten_addresses = '127.0.0.1'\n"
    )
    with running(data_dir) as url:
        for setting in ("fsync", "synchronous_commit", "full_page_writes"):
            assert ask(url, f"SHOW {setting}") == "on"
        assert ask(url, "SHOW listen_addresses") == ""


def test_there_are_connections_for_sixteen_workers(data_dir):
    with running(data_dir) as url:
        assert int(ask(url, "SHOW max_connections")) > 16 * 12 + 10


def test_only_the_owner_can_reach_the_socket(data_dir):
    data_dir.chmod(0o755)
    with running(data_dir):
        assert mode(data_dir) == mode(data_dir / "postgres/.s.PGSQL.5432") == 0o700
        assert data_dir.stat().st_uid == os.geteuid()


def test_postgresql_is_never_root_and_closed_parents_stay_closed(data_dir):
    data_dir.parent.chmod(0o700)
    with running(data_dir):
        status = Path(f"/proc/{postmaster(data_dir)}/status").read_text()
    users = next(line for line in status.splitlines() if line.startswith("Uid:")).split()[1:]
    assert "0" not in users
    assert mode(data_dir.parent) == 0o700


def test_it_runs_with_only_the_capabilities_that_docker_gives_root(data_dir):
    data_dir.parent.chmod(0o700)
    confined = ["setpriv", "--bounding-set=-all,+chown,+dac_override,+fowner,+kill,+setgid,+setuid,+setpcap"]
    script = (
        "import pathlib, sys, psycopg, raspisnoy_service.embedded as embedded\n"
        "with embedded.running(pathlib.Path(sys.argv[1])) as url:\n"
        "    print(psycopg.connect(url).execute('TABLE notes').fetchall())"
    )
    assert succeed(*(confined if os.geteuid() == 0 else []), sys.executable, "-c", script, data_dir) == "[]\n"


def test_any_path_and_any_locale_give_a_utf8_database_that_both_drivers_reach(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.KOI8-R")
    monkeypatch.setenv("PGPORT", "1")
    monkeypatch.setenv("PGDATA", "/nonexistent")

    async def encoding(url):
        connection = await asyncpg.connect(url)
        try:
            return await connection.fetchval("SHOW server_encoding")
        finally:
            await connection.close()

    with running(tmp_path / ("мои игры, " * 10) / 'it\'s "$HOME" 100% & more?' / ("x" * 200)) as url:
        assert asyncio.run(encoding(url)) == ask(url, "SHOW server_encoding") == "UTF8"


def test_the_log_does_not_quote_the_data_of_a_failed_statement(data_dir):
    with running(data_dir) as url:
        ask(url, "ALTER TABLE notes ADD UNIQUE (note)")
        with pytest.raises(psycopg.errors.UniqueViolation):
            ask(url, "INSERT INTO notes VALUES ('a hand'), ('a hand')")
    log = (data_dir / "postgres.log").read_text()
    assert "duplicate key" in log
    assert "a hand" not in log


def test_a_large_log_is_set_aside(data_dir):
    (data_dir / "postgres.log").write_bytes(b"old\n" * 3_000_000)
    with running(data_dir):
        eventually(lambda: (data_dir / "postgres.log").stat().st_size < 10_000)
    assert (data_dir / "postgres.log.1").stat().st_size >= 12_000_000


def test_a_directory_in_use_is_refused_and_its_database_goes_on(data_dir):
    with running(data_dir) as url:
        assert f"{data_dir} is in use" in refusal(running(data_dir))
        assert ask(url, "SELECT 1") == 1


def test_a_directory_of_other_files_is_refused_and_left_as_it_was(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "thesis\n.txt").write_text("mine")
    assert "holds other files, such as thesis\\n.txt" in refusal(running(tmp_path))
    assert [entry.name for entry in tmp_path.iterdir()] == ["thesis\n.txt"]
    assert mode(tmp_path) == 0o755


def test_somebody_elses_cluster_is_not_taken_for_ours(data_dir):
    for name in ("service.lock", "postgres.lock", "postgres.log"):
        (data_dir / name).unlink()
    assert "holds other files" in refusal(running(data_dir))
    assert "holds other files" in refusal(running(data_dir / "postgres"))


def test_a_file_is_no_data_directory(tmp_path):
    (tmp_path / "file").touch()
    assert "is a file" in refusal(running(tmp_path / "file"))
    assert "Not a directory" in refusal(running(tmp_path / "file/data"))


def test_a_damaged_cluster_is_reported_and_never_made_anew(data_dir):
    (data_dir / "postgres/PG_VERSION").unlink()
    assert "no whole database" in refusal(running(data_dir))
    assert (data_dir / "postgres/base").exists()


def test_postgresqls_own_reason_for_not_starting_is_given(data_dir):
    (data_dir / "postgres/postgresql.auto.conf").write_text("shared_buffers = plenty\n")
    assert "plenty" in refusal(running(data_dir))


def test_a_command_attaches_to_a_running_service_and_leaves_it_running(data_dir):
    with running(data_dir) as url:
        with running_or_attached(data_dir) as attached:
            ask(attached, "INSERT INTO notes VALUES ('seen')")
        assert ask(url, "SELECT note FROM notes") == "seen"


def test_a_command_alone_starts_the_database_and_stops_it(data_dir):
    with running_or_attached(data_dir) as url:
        assert ask(url, "SELECT count(*) FROM notes") == 0
        pid = postmaster(data_dir)
    assert not alive(pid)


def test_a_command_does_not_stop_the_database_under_another(data_dir):
    first = running_or_attached(data_dir)
    first.__enter__()
    leaving = threading.Thread(target=first.__exit__, args=(None, None, None))
    with running_or_attached(data_dir) as url:
        leaving.start()
        leaving.join(0.5)
        assert ask(url, "SELECT 1") == 1
    leaving.join()
    assert not (data_dir / "postgres/postmaster.pid").exists()


def test_a_command_makes_no_database_where_there_is_none(tmp_path):
    assert "no database in" in refusal(running_or_attached(tmp_path / "typo"))
    assert not (tmp_path / "typo").exists()


def test_the_default_directory_follows_xdg(monkeypatch):
    monkeypatch.setenv("HOME", "/home/anya")
    monkeypatch.setenv("XDG_DATA_HOME", "relative/is/ignored")
    assert default_data_dir() == Path("/home/anya/.local/share/raspisnoy")
    monkeypatch.setenv("XDG_DATA_HOME", "/srv")
    assert default_data_dir() == Path("/srv/raspisnoy")


def scripts(place, version):
    place.mkdir()
    for name in ("postgres", "initdb"):
        (place / name).write_text(f"#!/bin/sh\necho 'postgres (PostgreSQL) {version}'\n")
        (place / name).chmod(0o755)
    return place


def test_a_wrapper_on_the_path_is_passed_over(tmp_path, monkeypatch):
    real = programs_for(None)
    monkeypatch.setenv("PATH", f"{scripts(tmp_path / 'shims', '17.1')}:{os.environ['PATH']}")
    assert programs_for(None) == real


def test_named_programs_must_exist_and_be_new_enough(tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path / "nowhere"))
    assert "no working postgres" in refusal(running(tmp_path / "data"))
    monkeypatch.setenv(SETTING, str(scripts(tmp_path / "old", "13.9")))
    assert "14 or newer" in refusal(running(tmp_path / "data"))


def test_a_data_directory_keeps_its_major_version(data_dir, tmp_path, monkeypatch):
    made_by = int((data_dir / "postgres/PG_VERSION").read_text())
    monkeypatch.setenv(SETTING, str(scripts(tmp_path / "newer", "99.0")))
    assert f"is PostgreSQL 99, but the data directory needs {made_by}" in refusal(running(data_dir))


def test_a_version_that_cannot_be_fetched_is_one_clear_line(data_dir, tmp_path, monkeypatch):
    monkeypatch.delenv(SETTING, raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (data_dir / "postgres/PG_VERSION").write_text("99\n")
    assert "Cannot fetch PostgreSQL 99 from conda-forge" in refusal(running(data_dir))
