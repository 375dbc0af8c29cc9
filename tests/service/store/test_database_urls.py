"""URLs as providers hand them out, and servers with defaults of their own."""

import asyncio
import io
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from types import SimpleNamespace

import psycopg
import pytest

from raspisnoy_service import embedded
from raspisnoy_service.admin import schema
from raspisnoy_service.admin.backup import back_up
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.embedded.account import account_for
from raspisnoy_service.embedded.directory import DataDirectory
from raspisnoy_service.embedded.programs import programs_for
from raspisnoy_service.failures import Failure
from raspisnoy_service.store.database import open_database
from tests.faults.conftest import Relay, sockets  # noqa: F401
from tests.faults.pgbouncer import pgbouncer
from tests.service.cli.test_serve import free_port, one_line
from tests.serving import SHORT, Service, eventually, raspisnoy

WHO = "SELECT current_user::text, current_database()::text, ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(scope="module")
def provider(tmp_path_factory):
    """A PostgreSQL on loopback with TLS and passwords. Its certificate, its own authority, is for `localhost`."""
    home = tmp_path_factory.mktemp("provider")
    directory, port = DataDirectory(home / "data"), free_port()
    with embedded.running(directory.path) as url, psycopg.connect(url, autocommit=True) as sql:
        sql.execute("CREATE ROLE anna LOGIN PASSWORD 'a+b c'")
        sql.execute("CREATE DATABASE games OWNER anna")
        with connect(f"{url}&dbname=games&user=anna") as owner:
            schema.migrate(owner)
    for name in ("server", "stranger"):
        subprocess.run(
            f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout {name}.key -out {name}.crt "
            "-subj /CN=localhost -addext subjectAltName=DNS:localhost".split(),
            cwd=home, check=True, capture_output=True,
        )  # fmt: skip
    account = account_for(directory)
    for name in ("server.key", "server.crt"):
        shutil.chown(shutil.copy(home / name, directory.cluster), account.uid)
    (directory.cluster / "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")
    settings = ["--listen_addresses=127.0.0.1", f"--port={port}", "--ssl=on", "--unix_socket_directories="]
    with directory.open("postgres.log") as log:
        server = account.spawn(
            [str(programs_for(None) / "postgres"), "-D", str(directory.cluster), *settings], log, log
        )
    try:
        eventually(
            lambda: psycopg.pq.PGconn.ping(f"host=127.0.0.1 port={port}".encode()) == psycopg.pq.Ping.OK
        )
        yield SimpleNamespace(home=home, port=port, url=f"postgresql://anna:a+b%20c@localhost:{port}/games")
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()


@pytest.fixture
def spell(provider, monkeypatch):
    """Fills in a URL. The provider's authority is the system's only one, and no file of this user's counts."""
    monkeypatch.setenv("SSL_CERT_FILE", str(provider.home / "server.crt"))
    monkeypatch.setenv("HOME", str(provider.home))
    monkeypatch.setenv("PGSERVICEFILE", str(services := provider.home / "services"))
    services.write_text(f"[cloud]\nhost=localhost\nport={provider.port}\ndbname=games\nsslmode=require\n")
    return lambda url: url.format(**vars(provider))


def by_service(url):
    async def ask():
        async with open_database(url, 1) as database:
            return tuple((await database.fetch(WHO))[0])

    return asyncio.run(ask())


@pytest.mark.parametrize(
    "url",
    [
        "{url}?sslmode=require&channel_binding=require",
        "{url}?channel_binding=require&sslrootcert={home}/server.crt",
        "{url}?connect_timeout=5&keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&gssencmode=disable",
        "{url}?sslrootcert=system",
        "{url}?sslmode=verify-full&sslrootcert={home}/server.crt&hostaddr=127.0.0.1&ssl_min_protocol_version=TLSv1.3",
        "{url}?sslmode=require&host=nowhere.invalid&hostaddr=127.0.0.1",
        "{url}?sslmode=verify-ca&sslrootcert={home}/server.crt&host=127.0.0.1",
        "{url}?options=-c%20work_mem%3D8MB&application_name=a+b&target_session_attrs=read-write",
        "postgresql://boris:x@localhost:1/other?dbname=games&user=anna&password=a+b%20c&port={port}",
        "postgres://anna:a+b%20c@/?service=cloud",
        "postgresql://anna:a+b%20c@/games?host={home},localhost&port={port}",
    ],
)
def test_a_url_means_the_same_to_both_drivers(spell, url):
    with connect(spell(url)) as connection:
        assert connection.execute(WHO).fetchone() == by_service(spell(url)) == ("anna", "games", True)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=verify-full&sslrootcert={home}/stranger.crt", "certificate verify failed"),
        ("sslmode=require&sslrootcert={home}/stranger.crt", "certificate verify failed"),
        ("sslrootcert=system&host=other.invalid&hostaddr=127.0.0.1", "not valid for 'other.invalid'"),
        ("channel_binding=require&host=127.0.0.1", "meets channel_binding=require by verifying"),
        ("gssencmode=require", "demands `gssencmode`"),
        ("require_auth=scram-sha-256", "demands `require_auth`"),
    ],
)
def test_a_demand_for_security_is_never_dropped(spell, query, cause):
    with pytest.raises(Failure, match=cause):
        by_service(spell(f"{{url}}?{query}"))


def test_both_urls_are_tried_before_the_service_says_that_it_runs(spell, tmp_path):
    url = spell("{url}?sslmode=require&channel_binding=require&connect_timeout=5")
    with Service(url, tmp_path, listen_url=url) as service:
        assert service.create(3, rules=SHORT).play(3)["move"] == 3
    refusal = one_line(
        raspisnoy("serve", port=0, database_url=url, listen_url=f"{url}&require_auth=scram-sha-256")
    )
    assert "RASPISNOY_LISTEN_URL" in refusal and "`require_auth`" in refusal


def set_defaults(url, **defaults):
    with psycopg.connect(url, autocommit=True) as sql:
        for name, value in defaults.items():
            if sql.execute("SELECT FROM pg_settings WHERE lower(name) = %s", [name]).rowcount:
                sql.execute(f"ALTER DATABASE {sql.info.dbname} SET {name} = '{value}'")


@pytest.mark.parametrize(("isolation", "pooled"), [("repeatable read", False), ("serializable", True)])
def test_the_servers_defaults_do_not_matter(database_url, isolation, pooled, tmp_path, sockets):  # noqa: F811
    set_defaults(
        database_url, default_transaction_isolation=isolation, datestyle="SQL, DMY", timezone="Asia/Kathmandu",
        intervalstyle="iso_8601", bytea_output="escape", extra_float_digits=-5, synchronous_commit="off",
    )  # fmt: skip
    with (
        Relay(database_url, sockets) as relay,
        pgbouncer(relay.url, sockets) if pooled else nullcontext(database_url) as url,
        Service(url, tmp_path, workers=2) as service,
        ThreadPoolExecutor(16) as clients,
    ):
        keyed = [{"Idempotency-Key": f"{number // 2:032}"} for number in range(64)]
        replies = clients.map(
            lambda key: service.http.post("/v1/games", json={"seats": [{}] * 3}, headers=key), keyed
        )
        assert [reply.status_code for reply in replies] == [201] * len(keyed)
        table = service.create(3, rules=SHORT)
        assert table.play()["status"] == "finished"
        assert "Z  present" in raspisnoy("keys", "list", database_url=url).stdout
        assert "Mended: 0" in raspisnoy("rebuild", table.id, database_url=url).stdout
        assert {line["level"] for line in service.log()} == {"info"}


def test_no_timeout_of_the_servers_ends_a_slow_backup(database_url):
    class Slow(io.BytesIO):
        def write(self, data):
            time.sleep(0 if self.tell() else 1.3)
            return super().write(data)

    with connect(database_url) as connection:
        schema.migrate(connection)
    names = (
        "statement_timeout",
        "transaction_timeout",
        "idle_in_transaction_session_timeout",
        "idle_session_timeout",
    )
    set_defaults(database_url, **dict.fromkeys(names, "1s"))
    with connect(database_url) as connection:
        assert back_up(connection, Slow()) == 0
