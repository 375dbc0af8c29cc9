"""The stored replies behind `Idempotency-Key`. Each is written by the statement that makes its change."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

import asyncpg

from .database import Database


class ReceiptRow(NamedTuple):
    fingerprint: bytes
    request: bytes
    reply: bytes


class ReceiptTaken(Exception):
    """A twin of this request was committed first."""


@contextmanager
def writing_a_receipt() -> Iterator[None]:
    """Around a statement that may store one. Raises ReceiptTaken."""
    try:
        yield
    except asyncpg.UniqueViolationError as error:
        if "receipts_pkey" in str(error):
            raise ReceiptTaken from None
        raise


async def read_receipt(database: Database, fingerprint: bytes) -> ReceiptRow | None:
    rows = await database.fetch(
        "SELECT request, reply FROM receipts WHERE fingerprint = $1 AND expires_at > least(now(), $2)",
        fingerprint,
        datetime.now(UTC),  # one clock that is ahead must not make a retry act twice
    )
    return ReceiptRow(fingerprint, *rows[0]) if rows else None


async def drop_expired_receipts(database: Database, now: datetime) -> None:
    await database.fetch("DELETE FROM receipts WHERE expires_at <= $1", now, purpose="write")
