"""Migrations: numbered SQL files, forward only, under an advisory lock."""

from importlib.resources import files

from psycopg import sql

from ..clubs.rows.tables import CLUB_GAME_TABLES as CLUB_GAME_TABLES
from ..clubs.rows.tables import CLUB_RIGHTS
from ..clubs.rows.tables import CLUB_TABLES as CLUB_TABLES
from ..failures import Failure
from .connection import Connection, transaction

GAME_TABLES = ("games", "events", "score_lines", "seeds", "names", "credentials")
"""The tables that are keyed by `game_id` first."""

_LOCK = 0x72617370
_SERVICE_RIGHTS = {
    "SELECT": ("schema_migrations",),
    "SELECT, INSERT": ("events", "seeds", "push_key"),
    "SELECT, INSERT, UPDATE": ("games", "score_lines", "pulse", "signing_keys"),
    "SELECT, INSERT, DELETE": ("names", "receipts"),
    "SELECT, INSERT, UPDATE, DELETE": ("credentials", "webhooks"),
}


def migrations() -> dict[int, str]:
    scripts = files(__package__).joinpath("migrations").iterdir()
    return dict(sorted((int(s.name[:4]), s.read_text("utf-8")) for s in scripts if s.name.endswith(".sql")))


def version(connection: Connection) -> int:
    # Not to_regclass: it answers from a cache that waiting for an advisory lock does not refresh.
    made = "SELECT FROM pg_class WHERE relname = 'schema_migrations' AND pg_table_is_visible(oid)"
    if not connection.execute(made).rowcount:
        return 0
    [(newest,)] = connection.execute("SELECT coalesce(max(version), 0) FROM schema_migrations").fetchall()
    return int(newest)


def _known_version(connection: Connection) -> int:
    current, newest = version(connection), max(migrations())
    if current > newest:
        raise Failure(
            f"the database has schema {current}, but this release knows only {newest}: upgrade raspisnoy"
        )
    return current


def require_newest(connection: Connection) -> None:
    current = _known_version(connection)
    if current == 0:
        raise Failure("this database holds no Raspisnoy tables; `serve` and `migrate` make them")
    if current < max(migrations()):
        raise Failure(f"the database has the older schema {current}: run `raspisnoy migrate` first")


def migrate(connection: Connection, up_to: int | None = None) -> list[int]:
    """Bring the schema up to date, or up to a version, all or nothing. It may run inside a transaction.

    A current schema needs no right to change it.
    """
    known = migrations()
    if connection.info.parameter_status("server_encoding") != "UTF8":
        raise Failure("the database's encoding must be UTF8")
    if version(connection) == max(known):
        return []
    with transaction(connection):
        # A node that freezes here must not hold the lock against all the others.
        connection.execute("SET LOCAL idle_in_transaction_session_timeout = '60s'")
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        current = _known_version(connection)
        if current == 0:
            connection.execute(
                "CREATE TABLE IF NOT EXISTS schema_migrations"
                " (version integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"
            )
        pending = [number for number in known if current < number <= (up_to or number)]
        for number in pending:
            connection.execute(known[number].encode())
            connection.execute("INSERT INTO schema_migrations (version) VALUES (%s)", [number])
    return pending


def grant_service(connection: Connection, role: str) -> None:
    """Give a role what serving needs. That includes no way to alter or delete an event."""
    if role == "public":
        raise Failure("`public` stands for every role: name the service's own")
    with transaction(connection):
        for rights, tables in (*_SERVICE_RIGHTS.items(), *CLUB_RIGHTS.items()):
            names = sql.SQL(", ").join(map(sql.Identifier, tables))
            connection.execute(sql.SQL(f"GRANT {rights} ON {{}} TO {{}}").format(names, sql.Identifier(role)))
