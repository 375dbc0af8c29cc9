"""Every table into a backup file and back.

It uses COPY rather than pg_dump, so that it needs no program, and a backup moves between versions of
PostgreSQL in either direction.
"""

from collections.abc import Iterator
from typing import IO

import psycopg
from psycopg import sql

from ..failures import Failure
from ..terminal import printable
from . import backup_file, schema
from .backup_file import Header, Heading, Reader, damaged
from .connection import Connection, transaction
from .distribute import has_citus
from .restored import Paused, pause_games

KEPT = (*schema.GAME_TABLES, *schema.CLUB_TABLES, "receipts", "signing_keys", "webhooks", "push_key")
LEFT_OUT = ("schema_migrations", "pulse")

_SETTINGS = "SET LOCAL datestyle = ISO; SET LOCAL extra_float_digits = 3; SET LOCAL row_security = off"


def back_up(connection: Connection, file: IO[bytes]) -> int:
    """Write one snapshot, holding up no move and migrating nothing. Returns the number of games."""
    if schema.version(connection) == 0:
        raise Failure("this database holds no Raspisnoy tables")
    _refuse_busy_citus(connection)
    tables = _kept(connection)
    with transaction(connection):
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        connection.execute(_SETTINGS)
        # Before the snapshot is taken, since a table that is rewritten after it would look empty.
        connection.execute(sql.SQL("LOCK {} IN ACCESS SHARE MODE").format(_names(tables)))
        version = _known(schema.version(connection), "the database")
        [(now,)] = connection.execute("SELECT now()").fetchall()
        headings = [Heading(table, _columns(connection, table)) for table in _kept(connection)]
        contents = ((heading, _rows(connection, heading)) for heading in headings)
        backup_file.write(file, Header(backup_file.FORMAT, version, now), contents)
        return _games(connection)


def restore(connection: Connection, backup: Reader, *, resume: bool = False) -> tuple[int, Paused]:
    """Fill an empty database and bring it up to date, in one transaction. Returns the number of games too.

    With `resume` nothing was played after the backup, so no game is paused.
    """
    version = _known(backup.header.schema, "the backup")
    with transaction(connection):
        connection.execute(_SETTINGS)
        _require_empty(connection)  # before any lock, which would hold up a database that is in use
        schema.migrate(connection, up_to=version)
        missing = _kept(connection)
        connection.execute(sql.SQL("LOCK {} IN EXCLUSIVE MODE").format(_names(missing)))
        _require_empty(connection)
        if schema.version(connection) != version:
            raise _not_empty("a newer schema than the backup's")
        for heading, rows in backup.tables():
            if heading.name not in missing or heading.columns != _columns(connection, heading.name):
                raise damaged(f"the table {printable(heading.name[:63])} does not fit schema {version}")
            _fill(connection, heading, rows)
            missing.remove(heading.name)
        if missing:
            raise damaged(f"it lacks the table {missing[0]}")
        schema.migrate(connection)
        connection.execute(sql.SQL("ANALYZE {}").format(_names(_kept(connection))))
        return _games(connection), Paused([], []) if resume else pause_games(connection)


def _rows(connection: Connection, heading: Heading) -> Iterator[bytes]:
    query = sql.SQL("COPY {} ({}) TO STDOUT").format(_names([heading.name]), _names(heading.columns))
    with connection.cursor().copy(query) as copy:
        yield from map(bytes, copy)


def _fill(connection: Connection, heading: Heading, rows: Iterator[bytes]) -> None:
    query = sql.SQL("COPY {} ({}) FROM STDIN").format(_names([heading.name]), _names(heading.columns))
    try:
        with connection.cursor().copy(query) as copy:
            for chunk in rows:
                copy.write(chunk)
    except (psycopg.DataError, psycopg.IntegrityError):
        # PostgreSQL's message would quote the row, which may hold a secret.
        raise damaged(f"a row of {heading.name} cannot be read") from None


def _refuse_busy_citus(connection: Connection) -> None:
    if has_citus(connection) and (
        connection.execute("SELECT FROM pulse WHERE beat_at > now() - interval '3 seconds'").rowcount
    ):
        raise Failure("Citus has no snapshot across its workers: stop the service, then back up")


def _known(version: int, whose: str) -> int:
    if version not in schema.migrations():
        raise Failure(f"{whose} has schema {version}, which this release does not know: upgrade raspisnoy")
    return version


def _require_empty(connection: Connection) -> None:
    if strangers := sorted(set(_tables(connection)) - {*KEPT, *LEFT_OUT}):
        raise _not_empty(f"the table {printable(strangers[0])}")
    for table in _kept(connection):
        if connection.execute(sql.SQL("SELECT FROM {} LIMIT 1").format(_names([table]))).rowcount:
            raise _not_empty(table.replace("_", " "))


def _not_empty(what: str) -> Failure:
    return Failure(f"the database is not empty: it holds {what}; restore into a new one")


def _tables(connection: Connection) -> list[str]:
    """Those of the schema in use, except any that an extension brought."""
    query = """
        SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
        WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND pg_table_is_visible(c.oid)
          AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')
    """
    return [name for (name,) in connection.execute(query)]


def _kept(connection: Connection) -> list[str]:
    """An older schema lacks some."""
    present = _tables(connection)
    return [table for table in KEPT if table in present]


def _columns(connection: Connection, table: str) -> list[str]:
    cursor = connection.execute(sql.SQL("SELECT * FROM {} LIMIT 0").format(_names([table])))
    return [column.name for column in cursor.description or ()]


def _games(connection: Connection) -> int:
    [(count,)] = connection.execute("SELECT count(*) FROM games").fetchall()
    return int(count)


def _names(names: list[str]) -> sql.Composed:
    return sql.SQL(", ").join(map(sql.Identifier, names))
