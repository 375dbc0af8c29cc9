import gzip
import io
import json
import random
import resource
import stat
import subprocess
from pathlib import Path

import psycopg
import pytest

from raspisnoy_service.admin import schema
from raspisnoy_service.admin.backup import KEPT, LEFT_OUT, back_up, restore
from raspisnoy_service.admin.backup_file import Reader
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.failures import Failure
from tests.clubs import Club
from tests.databases import new_database
from tests.receivers import LOOPBACK, Receiver
from tests.serving import RASPISNOY, SHORT, Service, Table, environment, eventually, raspisnoy

ODD_NAMES = ["\\.", "\\N", "Аня \"'🂡"]


def taken(url, file=None):
    file = file or io.BytesIO()
    with connect(url) as connection:
        back_up(connection, file)
    return file.getvalue()


def load(url, backup):
    with connect(url) as connection:
        return restore(connection, Reader(io.BytesIO(backup)), resume=True)[0]


def contents(url):
    with psycopg.connect(url) as connection:
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
        return {
            table: sorted(connection.execute(f"SELECT * FROM {table}"), key=repr)
            for (table,) in tables
            if table not in LEFT_OUT
        }


def edited(backup, old, new):
    text = gzip.decompress(backup)
    assert old in text
    return gzip.compress(text.replace(old, new, 1))


def complaint(done):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


@pytest.fixture(scope="module")
def source(postgres_url, tmp_path_factory):
    """A database with something in every table, that nobody writes to any more."""
    with new_database(postgres_url) as url:
        with Service(url, tmp_path_factory.mktemp("source"), **LOOPBACK) as service, Receiver() as receiver:
            table = service.create([{"name": name} for name in ODD_NAMES], rules=SHORT)
            table.play(20)
            receiver.hook(table, table.watch)
            service.http.get("/v1/push-key").raise_for_status()
            key = {"Idempotency-Key": "k" * 32}
            service.request("POST", "/v1/games", json={"seats": [{}] * 3}, headers=key).raise_for_status()
            club = Club(service)
            club.mark(club.record([0, 1], stake="1"), label="Зима").raise_for_status()
            club.pay(1, 0, "5").raise_for_status()
            club.request("POST", "/seasons", json={"name": "Весна"}).raise_for_status()
            club.read("/standings")
        yield url


@pytest.fixture(scope="module")
def backup(source):
    return taken(source)


def test_after_a_restore_a_game_goes_on_and_an_earlier_seal_verifies(tmp_path, database_url):
    """From an embedded database beside its service to an external one, and from that to an embedded one."""
    first, second, seal, export = (tmp_path / name for name in ("1.gz", "2.gz", "seal.json", "game.jsonl"))
    with Service(None, tmp_path, "--data-dir", tmp_path / "old") as service:
        table = service.create(3, rules=SHORT)
        before = table.play(14)
        seal.write_bytes(table.get("/seal").content)
        keys = service.http.get("/v1/keys").json()
        assert raspisnoy("backup", first, "--data-dir", tmp_path / "old").stderr == "Backed up 1 game.\n"
    assert stat.S_IMODE(first.stat().st_mode) == 0o600
    assert raspisnoy("restore", first, "--resume", "--database-url", database_url).returncode == 0
    assert raspisnoy("backup", second, database_url=database_url).returncode == 0
    assert (
        "Restored 1 game" in raspisnoy("restore", second, "--resume", "--data-dir", tmp_path / "new").stderr
    )
    with Service(None, tmp_path, "--data-dir", tmp_path / "new") as service:
        table = table.on(service)
        assert table.view(before["you"]) | {"now": None} == before | {"now": None}
        assert table.play()["status"] == "finished"
        assert table.read("/audit")["ok"]
        assert service.http.get("/v1/keys").json() == keys
        export.write_bytes(table.get("/export").content)
    assert raspisnoy("verify", export, "--seal", seal, "--key", keys["keys"][0]).returncode == 0


def test_every_row_of_every_table_comes_back(source, backup, database_url):
    assert load(database_url, backup) == 3
    assert contents(database_url) == contents(source)
    assert {table for table, rows in contents(database_url).items() if rows} == set(KEPT)


def test_a_restored_log_is_immutable_again(backup, database_url):
    load(database_url, backup)
    with psycopg.connect(database_url) as connection, pytest.raises(psycopg.errors.RestrictViolation):
        connection.execute("DELETE FROM events")


def test_a_backup_is_one_snapshot_and_holds_up_no_move(
    start_service, database_url, postgres_url, monkeypatch
):
    table = start_service().create(3)
    table.play(5)
    before = contents(database_url)
    copy = psycopg.Cursor.copy

    def copy_after_moves(*arguments):
        table.play(2)
        return copy(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(psycopg.Cursor, "copy", copy_after_moves)
        backup = taken(database_url)
    assert table.view()["move"] == 5 + 2 * len(KEPT)
    with new_database(postgres_url) as url:
        load(url, backup)
        assert contents(url) == before


def test_a_database_with_games_is_refused_and_unchanged(source, backup):
    before = contents(source)
    with pytest.raises(Failure, match="not empty: it holds games"):
        load(source, backup)
    assert contents(source) == before


def test_a_database_of_another_program_is_refused(backup, database_url):
    with connect(database_url) as connection:
        connection.execute("CREATE TABLE invoices (total integer)")
    with pytest.raises(Failure, match="not empty: it holds the table invoices"):
        load(database_url, backup)
    with pytest.raises(Failure, match="no Raspisnoy tables"):
        taken(database_url)


def test_a_migrated_database_without_rows_counts_as_empty(backup, database_url):
    with connect(database_url) as connection:
        schema.migrate(connection)
    assert load(database_url, backup) == 3


def test_a_backup_cut_short_or_changed_restores_nothing(backup, database_url):
    chance = random.Random(8)
    places = [*chance.sample(range(10, len(backup) - 9), 8), len(backup) - 8, len(backup) - 1]
    cut = [backup[:place] for place in places]
    changed = [backup[:place] + bytes([backup[place] ^ 0x55]) + backup[place + 1 :] for place in places]
    for spoiled in (*cut, *changed, backup + backup):
        with pytest.raises(Failure, match=r"damaged|not a file that"):
            load(database_url, spoiled)
        assert contents(database_url) == {}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'{"type":"end"}\n', b"", "cut short"),
        (b'"format":1,"schema"', b'"format":2,"other"', "format 2, not 1: upgrade"),
        (b'"schema":', b'"schema":99', "does not know: upgrade"),
        (b'"name":"seeds"', b'"name":"pg_authid"', "does not fit"),
        (b'"secret"', b"\"secret) FROM PROGRAM 'true' --\"", "does not fit"),
        (b'{"type":"table"', b'{"type":"end"}\n{"type":"table"', "follows its end"),
        (b"\trunning\t", b"\trunning\textra\t", "a row of games cannot be read"),
    ],
)
def test_a_backup_that_does_not_fit_is_refused_with_the_cause(backup, database_url, old, new, cause):
    with pytest.raises(Failure, match=cause):
        load(database_url, edited(backup, old, new))
    assert contents(database_url) == {}


def test_an_older_backup_is_brought_up_to_date_and_a_backup_migrates_nothing(
    source, database_url, monkeypatch
):
    known = schema.migrations()
    later = {max(known) + 1: "ALTER TABLE names ADD title text NOT NULL DEFAULT 'player'"}
    monkeypatch.setattr(schema, "migrations", lambda: known | later)
    backup = taken(source)
    assert json.loads(gzip.decompress(backup).splitlines()[0])["schema"] == max(known)
    load(database_url, backup)
    assert {row[-1] for row in contents(database_url)["names"]} == {"player"}
    assert len(contents(source)["names"][0]) == 3


def test_a_backup_of_the_first_release_is_upgraded_and_its_old_games_go_on(
    bare_url, database_url, start_service
):
    golden = Path(__file__).parents[1] / "golden/format-1"
    with psycopg.connect(bare_url, client_encoding="utf8") as connection:
        connection.execute((golden / "database.sql").read_bytes())
        connection.execute("UPDATE public.games SET created_at = '2020-01-01', active_at = '2020-01-02'")
    backup = taken(bare_url)
    assert json.loads(gzip.decompress(backup).splitlines()[0])["schema"] == 2
    assert load(database_url, backup) == 4
    service = start_service()
    running = Table(service, json.loads((golden / "games.json").read_text())["games"]["6-players"]["created"])
    timed = service.create(3, turn_seconds=1)
    eventually(lambda: timed.view()["move"])  # the chores that abandon idle games have been done by then
    assert running.play(3)["status"] == "running" and running.read("/audit")["ok"]


def test_a_restored_game_of_several_people_is_listed_and_waits_for_all_of_them(
    bare_url, database_url, start_service, tmp_path
):
    file = tmp_path / "backup.gz"
    with Service(bare_url, tmp_path) as service:
        timed, ended = (service.create(2, rules=SHORT, stake="1", turn_seconds=600) for _ in range(2))
        alone = service.create([{"name": "Аня"}, {"bot": "normal"}])
        ended.play(4)
        file.write_bytes(taken(bare_url))
    done = raspisnoy("restore", file, database_url=database_url)
    assert sorted(done.stdout.split()) == sorted([timed.id, ended.id])
    assert "cannot be known" in done.stderr
    service = start_service()
    timed, ended, alone = (table.on(service) for table in (timed, ended, alone))
    assert (timed.view()["deadline"], timed.view()["pause"]["waiting_for"], alone.view()["paused"]) == (
        None,
        [0, 1],
        False,
    )
    assert [timed.request("POST", "/resume", token).json()["paused"] for token in timed.tokens] == [
        True,
        False,
    ]
    assert ended.propose(1, "end").json()["status"] == "carried"
    assert ended.view()["result"]["settlement"]
    assert all(table.read("/audit")["ok"] for table in (timed, ended))


def test_a_backup_goes_through_a_pipe(source, database_url):
    def run(*arguments, **options):
        return subprocess.run([*RASPISNOY, *arguments], env=environment(), check=True, **options)

    written = run("backup", "-", "--database-url", source, stdout=subprocess.PIPE).stdout
    run("restore", "-", "--resume", "--database-url", database_url, input=written)
    assert contents(database_url) == contents(source)


def test_an_earlier_backup_is_replaced_only_on_request_and_only_by_a_whole_one(source, tmp_path):
    file = tmp_path / "backup.gz"
    file.write_text("earlier")
    assert "--force" in complaint(raspisnoy("backup", file, database_url=source))
    no_room = subprocess.run(
        [*RASPISNOY, "backup", file, "--force"],
        env=environment(database_url=source),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert "cannot write" in complaint(no_room)
    assert [entry.read_text() for entry in tmp_path.iterdir()] == ["earlier"]
    assert raspisnoy("backup", file, "--force", database_url=source).returncode == 0
    assert gzip.decompress(file.read_bytes()).endswith(b'{"type":"end"}\n')


def test_a_mistaken_name_makes_nothing(tmp_path):
    (tmp_path / "notes.txt").write_text("no backup")
    typo = tmp_path / "typo"
    assert "no database in" in complaint(raspisnoy("backup", tmp_path / "backup.gz", data_dir=typo))
    assert "not a file that" in complaint(raspisnoy("restore", tmp_path / "notes.txt", data_dir=typo))
    assert [entry.name for entry in tmp_path.iterdir()] == ["notes.txt"]
