"""Webhooks across processes, crashes, rests, backups and purges."""

import secrets
from urllib.parse import urlsplit

import psycopg
import pytest

from raspisnoy_service.webhooks.errand import MOST_FAILURES
from tests.clubs import Club
from tests.databases import new_database
from tests.receivers import LOOPBACK
from tests.serving import SHORT, eventually, raspisnoy


@pytest.fixture
def sql(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        yield connection


def seqs(events):
    return [event["seq"] for event in events]


def count(sql, condition="true"):
    return sql.execute(f"SELECT count(*) FROM webhooks WHERE {condition}").fetchone()[0]


def test_of_two_processes_one_delivers_and_the_other_goes_on_when_it_stops_or_dies(
    start_service, receiver, sql
):
    first, second = start_service(**LOOPBACK), start_service(**LOOPBACK)
    table = first.create(3, rules=SHORT)
    start = table.view()["seq"]
    inbox = receiver.hook(table, table.watch)
    for service in (first, second, first, second):
        inbox.wait_for(seq := table.on(service).play(2)["seq"])
    assert seqs(inbox.events()) == list(range(start + 1, seq + 1))
    first.stop()
    told, stopped_at = len(inbox.events()), seq
    events = inbox.wait_for(seq := table.on(second).play(2)["seq"])
    assert seqs(events)[told] > start + 1 and seqs(events)[-1] > stopped_at, (
        "it goes on from its stored place"
    )

    inbox.answer = lambda data: (second.kill(), (500, b""))[1]
    first.start()
    second_holds = sql.execute("SELECT holder FROM webhooks").fetchone()
    table.play(1)
    second.process.wait()
    inbox.answer = lambda data: (200, b"")
    events = inbox.wait_for(seq := table.play()["seq"])
    assert list(dict.fromkeys(seqs(events))) == list(range(start + 1, seq + 1))
    assert sql.execute("SELECT holder FROM webhooks").fetchone() != second_holds


def test_a_resting_webhook_is_stirred_by_the_next_event_or_found_by_a_look(start_service, receiver, sql):
    service = start_service(**LOOPBACK)
    club = Club(service)
    table, unheard, still = club.start([0, 1, 2]), service.create(3), service.create(3)
    stirred = [receiver.hook(table, table.watch), receiver.hook(club, "watch"), receiver.hook(club, 1)]
    found, quiet = receiver.hook(unheard, unheard.watch), receiver.hook(still, still.watch)
    service.stop()
    sql.execute("UPDATE webhooks SET resting = true, holder = NULL, due_at = now() + interval '1 hour'")
    raspisnoy("abandon", unheard.id, database_url=service.database_url).check_returncode()
    service.start()

    seq = table.play(1)["seq"]
    assert all(inbox.wait_for(seq) for inbox in stirred) and found.attempts == []
    sql.execute("UPDATE webhooks SET due_at = now() WHERE resting")
    assert found.wait_for(unheard.view()["seq"])[-1]["type"] == "game_abandoned"
    eventually(lambda: count(sql, "resting AND holder IS NULL AND due_at > now() + interval '4 minutes'"))
    assert quiet.attempts == []

    sql.execute(
        "UPDATE webhooks SET progress = progress::jsonb || %s WHERE resting",
        [f'{{"failures": {MOST_FAILURES}}}'],
    )
    quiet.answer = lambda data: (500, b"")
    still.play(1)
    eventually(lambda: still.read("/webhooks")["webhooks"][0]["state"] == "ended")


def test_they_work_with_the_restricted_role_come_back_from_a_backup_and_go_with_a_purge(
    start_service, database_url, postgres_url, receiver, sql, tmp_path
):
    role, parts = f"service_{secrets.token_hex(4)}", urlsplit(database_url)
    sql.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'secret'")
    raspisnoy("migrate", "--grant", role, database_url=database_url).check_returncode()
    restricted = f"postgresql://{role}:secret@{parts.netloc.rpartition('@')[2]}{parts.path}?{parts.query}"
    service = start_service(url=restricted.rstrip("?"), **LOOPBACK)
    table, club = service.create(3), Club(service)
    inbox, deleted = receiver.hook(table, table.watch), receiver.hook(table, table.watch)
    receiver.hook(club, "watch")
    table.request("DELETE", f"/webhooks/{deleted.id}", table.watch).raise_for_status()
    key = service.http.get("/v1/push-key").json()["key"]
    inbox.wait_for(table.play(1)["seq"])
    service.stop()
    assert {line["level"] for line in service.log()} == {"info"}

    sql.execute("DELETE FROM pulse")  # or on Citus the backup would wait for it to age
    file = tmp_path / "backup.gz"
    raspisnoy("backup", file, database_url=database_url).check_returncode()
    with new_database(postgres_url) as url:
        raspisnoy("restore", file, "--resume", database_url=url).check_returncode()
        restored = start_service(url=url, **LOOPBACK)
        inbox.wait_for(table.on(restored).play(1)["seq"])
        assert restored.http.get("/v1/push-key").json()["key"] == key
        restored.stop()

    raspisnoy("purge", table.id, "--unfinished", "--yes", database_url=database_url).check_returncode()
    assert count(sql) == 1
    raspisnoy("purge", "--club", club.id, "--yes", database_url=database_url).check_returncode()
    assert count(sql) == 0
