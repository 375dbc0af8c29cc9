"""The stored replies behind `Idempotency-Key`. Each is written by the statement that makes its change.

One expires only when both the database's clock and the service's say so, lest a wrong clock make a retry act twice.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import asyncpg

from .database import Database

_EXPIRED = "expires_at <= least(now(), $1)"


class ReceiptRow(NamedTuple):
    fingerprint: bytes
    request: bytes
    reply: bytes

    def of(self, subject: str) -> dict[str, object]:
        """As `keep_receipt` takes it. The subject is a game or a club."""
        return self._asdict() | {"game_id": subject, "expires_at": datetime.now(UTC) + timedelta(hours=24)}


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
    """An expired one is deleted, to make room for the next."""
    arguments = datetime.now(UTC), fingerprint
    sql = f"SELECT request, reply, {_EXPIRED} FROM receipts WHERE fingerprint = $2"
    for request, reply, expired in await database.fetch(sql, *arguments):
        if not expired:
            return ReceiptRow(fingerprint, request, reply)
        sql = f"DELETE FROM receipts WHERE {_EXPIRED} AND fingerprint = $2"
        await database.fetch(sql, *arguments, purpose="write")
    return None


async def drop_expired_receipts(database: Database) -> None:
    await database.fetch(f"DELETE FROM receipts WHERE {_EXPIRED}", datetime.now(UTC), purpose="write")
