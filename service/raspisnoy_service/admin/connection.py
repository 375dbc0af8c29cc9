"""The operator's connection, for migrations and bulk work."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import psycopg

from ..failures import Failure

Connection: TypeAlias = psycopg.Connection[tuple[Any, ...]]


@contextmanager
def connect(url: str) -> Iterator[Connection]:
    """In autocommit mode. Any database error becomes a one-line Failure."""
    if not url.startswith(("postgresql://", "postgres://")):
        raise Failure("the database URL must look like postgresql://user:password@host:5432/name")
    try:
        connection = psycopg.connect(
            url, autocommit=True, prepare_threshold=None, connect_timeout=10, client_encoding="utf8"
        )
    except psycopg.ProgrammingError:
        # libpq's message would quote the URL, password and all.
        raise Failure("the database URL cannot be read; percent-encode any special character in it") from None
    except (psycopg.Error, UnicodeError) as error:
        raise Failure(f"cannot connect to the database: {_first_line(error)}") from None
    try:
        with connection:
            yield connection
    except psycopg.Error as error:
        raise Failure(f"the database refused: {_first_line(error)}") from None
    except UnicodeEncodeError:
        raise Failure("an argument is not valid UTF-8") from None


def _first_line(error: Exception) -> str:
    return " ".join(str(error).strip().partition("\n")[0].split())
