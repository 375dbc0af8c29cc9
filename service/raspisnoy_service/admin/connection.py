"""The operator's connection, for migrations and bulk work. No default of the server's changes what it does."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import psycopg
from psycopg.conninfo import make_conninfo

from ..database_url import hosts_of, read_url
from ..failures import Failure

Connection: TypeAlias = psycopg.Connection[tuple[Any, ...]]

_ONE_HOST = {"connect_timeout": "10"}
_SEVERAL_HOSTS = {"connect_timeout": "3", "target_session_attrs": "read-write"}
_TIMEOUTS = ("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout")


@contextmanager
def connect(url: str) -> Iterator[Connection]:
    """In autocommit mode. Any database error becomes a one-line Failure."""
    options = read_url(url)
    defaults = _SEVERAL_HOSTS if len(hosts_of(options)) > 1 else _ONE_HOST
    try:
        conninfo = make_conninfo("", **defaults | options | {"client_encoding": "utf8"})
        connection = psycopg.connect(conninfo, autocommit=True, prepare_threshold=None)
    except (psycopg.Error, UnicodeError) as error:
        raise Failure(f"cannot connect to the database: {_first_line(error)}") from None
    try:
        with connection:
            _set_up(connection)
            yield connection
    except psycopg.Error as error:
        raise Failure(f"the database refused: {_first_line(error)}") from None
    except UnicodeEncodeError:
        raise Failure("an argument is not valid UTF-8") from None


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """One that may take as long as it needs, also behind a pooler."""
    with connection.transaction():
        # Citus then hands each SET LOCAL on to its workers; plain PostgreSQL ignores this.
        connection.execute("SET LOCAL citus.propagate_set_commands = 'local'")
        connection.execute(_without_timeouts(connection, "LOCAL"))
        yield


def rows(connection: Connection, sql: str, *arguments: object) -> list[tuple[Any, ...]]:
    """For SQL with `$1` for an argument, such as what `rows/` shares with the other driver."""
    cursor = psycopg.RawCursor(connection).execute(sql.encode(), arguments)
    return cursor.fetchall() if cursor.description else []


def _set_up(connection: Connection) -> None:
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    # A pooler keeps these two for each client. Any other setting would pass to its next client.
    connection.execute("SET datestyle = ISO; SET timezone = 'UTC'")
    if connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,):
        connection.execute(_without_timeouts(connection, "SESSION"))
        connection.execute(
            "SET idle_session_timeout = 0; SET default_transaction_isolation = 'read committed'"
        )


def _without_timeouts(connection: Connection, scope: str) -> bytes:
    names = (*_TIMEOUTS, "transaction_timeout") if connection.info.server_version >= 17_00_00 else _TIMEOUTS
    return "; ".join(f"SET {scope} {name} = 0" for name in names).encode()


def _first_line(error: Exception) -> str:
    return " ".join(str(error).strip().partition("\n")[0].split())
