import secrets
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest
from click.testing import CliRunner

from raspisnoy_service.admin import schema
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.cli import main
from tests.serving import SHORT, eventually, raspisnoy


def test_processes_that_start_together_migrate_once(bare_url):
    def migrate(_):
        with connect(bare_url) as connection:
            return schema.migrate(connection)

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(migrate, range(6))) == [[]] * 5 + [list(schema.migrations())]


def test_a_newer_schema_is_refused_in_one_line(database_url):
    with connect(database_url) as connection:
        schema.migrate(connection)
        connection.execute("INSERT INTO schema_migrations (version) VALUES (999)")
    refusal = raspisnoy("serve", "--port", 0, "--database-url", database_url)
    assert (refusal.returncode, refusal.stderr.count("\n")) == (1, 1)
    assert "schema 999" in refusal.stderr


@pytest.mark.parametrize(
    "command", [["keys", "list"], ["rebuild"], ["purge", "--older-than", "0"]], ids=" ".join
)
def test_a_command_that_was_not_asked_to_migrate_does_not(command, bare_url):
    with connect(bare_url) as connection:
        for version, cause in ((0, "no Raspisnoy tables"), (1, "run `raspisnoy migrate`")):
            refusal = CliRunner().invoke(main, [*command, "--database-url", bare_url])
            assert refusal.exit_code == 1 and cause in refusal.stderr
            assert schema.version(connection) == version
            schema.migrate(connection, up_to=1)


@pytest.mark.parametrize("option", ["--database-url", "--data-dir", "--grant"])
def test_an_empty_value_is_not_taken_for_the_default(option, tmp_path):
    refusal = CliRunner().invoke(main, ["migrate", option, ""], env={"XDG_DATA_HOME": str(tmp_path)})
    assert refusal.exit_code == 2 and "it is empty" in refusal.stderr


@pytest.mark.parametrize(
    ("role", "cause"), [("public", "every role"), ("\udcff", "not valid UTF-8")], ids=ascii
)
def test_rights_go_to_one_named_role(role, cause, service):
    refusal = CliRunner().invoke(main, ["migrate", "--grant", role, "--database-url", service.database_url])
    assert refusal.exit_code == 1 and cause in refusal.stderr


def test_purge_by_age_asks_first_and_spares_newer_games(start_service, database_url):
    service = start_service()
    old, new = service.create(3), service.create(3)
    for table in (old, new):
        table.request("POST", "/abandon", table.host)
    with connect(database_url) as connection:
        connection.execute(
            "UPDATE games SET active_at = now() - interval '8 days' WHERE game_id = %s", [old.id]
        )
    for answer, statuses in (("n", [200, 200]), ("y", [404, 200])):
        raspisnoy("purge", "--older-than", 7, input=answer, database_url=database_url)
        assert [old.get().status_code, new.get().status_code] == statuses


def test_the_service_works_with_a_role_that_cannot_alter_the_log(start_service, database_url):
    role = f"service_{secrets.token_hex(4)}"
    with connect(database_url) as owner:
        owner.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'secret'")
    assert raspisnoy("migrate", "--grant", role, database_url=database_url).returncode == 0
    parts = urlsplit(database_url)
    url = f"postgresql://{role}:secret@{parts.netloc.rpartition('@')[2]}{parts.path}?{parts.query}".rstrip(
        "?"
    )

    service = start_service(url=url)
    table = service.create([{"bot": "normal"}, {"bot": "random"}, {}], rules=SHORT, turn_seconds=60)
    key = {"Idempotency-Key": secrets.token_hex(16)}
    table.tokens[2] = table.request("POST", "/seats", table.invite, json={"name": "a"}, headers=key).json()[
        "token"
    ]
    table.request("PUT", "/seats/2/bot", table.tokens[2], json={"bot": "normal"})
    eventually(lambda: table.view()["status"] == "finished")
    replies = [
        table.request(
            "POST", "/adjustments", table.host, json={"round": 1, "seat": 0, "points": 1, "reason": "r"}
        ),
        table.request("DELETE", "/seats/2/name", table.host),
        table.request("POST", "/tokens", table.host, json={"kind": "invite"}),
        table.get("/export"),
    ]
    assert [reply.status_code for reply in replies] == [201, 200, 200, 200]
    assert table.read("/audit")["ok"]
    assert {line["level"] for line in service.log()} == {"info"}

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"SET raspisnoy.purging = '{table.id}'")
        for statement in (
            "DELETE FROM events",
            "UPDATE events SET move = 0",
            "ALTER TABLE events DISABLE TRIGGER USER",
        ):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                connection.execute(statement)
