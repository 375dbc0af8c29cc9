"""The SQL of webhooks. Which process holds one is a lease: `holder`, until `due_at`."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.json import decode, encode

from ..store.database import Database
from ..store.receipts import ReceiptRow, writing_a_receipt
from .hook import Hook, Progress, Terms

_COLUMNS = "subject, webhook_id, digest, terms, progress, created_at, resting, due_at IS NULL"
_ADD = "SELECT add_webhook(ROW($1, $2, $3, $4, $5, $6, $7, $8, false, $9), $10, $11)"
_DUE = "SELECT subject, webhook_id FROM webhooks WHERE due_at <= $1 ORDER BY due_at LIMIT $2"
_STIRRED = "SELECT subject, webhook_id FROM webhooks WHERE resting AND stirred_by = ANY ($1)"


class Report(Struct, frozen=True, kw_only=True):
    """What a process says of a webhook that it holds."""

    subject: str
    id: str
    progress: str
    held: bool
    resting: bool
    due_in: float | None
    """Seconds until any process may take it up. None ends it."""


class Wanted(Struct, frozen=True, order=True):
    subject: str
    id: str
    stirred: bool


async def add(
    database: Database,
    hook: Hook,
    *,
    stirred_by: str,
    holder: str,
    until: datetime,
    most: int,
    receipt: ReceiptRow | None,
) -> bool:
    """False if the token has `most` webhooks here already."""
    row = hook.subject, hook.id, hook.digest, stirred_by, as_text(hook.terms), as_text(hook.progress)
    kept = receipt and receipt.of(hook.subject)
    with writing_a_receipt():
        [(added,)] = await database.fetch(
            _ADD, *row, hook.created_at, holder, until, most, kept, purpose="write"
        )
    return bool(added)


async def of_token(database: Database, subject: str, digest: bytes) -> list[Hook]:
    sql = (
        f"SELECT {_COLUMNS} FROM webhooks WHERE subject = $1 AND digest = $2 ORDER BY created_at, webhook_id"
    )
    return [_hook(*row) for row in await database.fetch(sql, subject, digest)]


async def digest_of(database: Database, subject: str, hook_id: str) -> bytes | None:
    rows = await database.fetch(
        "SELECT digest FROM webhooks WHERE subject = $1 AND webhook_id = $2", subject, hook_id
    )
    return bytes(rows[0][0]) if rows else None


async def delete(database: Database, subject: str, hook_id: str) -> None:
    await database.fetch("SELECT delete_webhook($1, $2)", subject, hook_id, purpose="write")


async def due(database: Database, now: datetime, limit: int) -> list[Wanted]:
    return [Wanted(subject, id, False) for subject, id in await database.fetch(_DUE, now, limit)]


async def stirred(database: Database, by: Iterable[str]) -> list[Wanted]:
    """The resting ones of these games, clubs and members."""
    return [Wanted(subject, id, True) for subject, id in await database.fetch(_STIRRED, list(by))]


async def claim(
    database: Database, wanted: list[Wanted], holder: str, now: datetime, until: datetime
) -> list[Hook]:
    sql = f"SELECT {_COLUMNS} FROM claim_webhooks($1, $2, $3, $4)"
    rows = await database.fetch(sql, holder, now, until, as_text(sorted(wanted)), purpose="write")
    return [_hook(*row) for row in rows]


async def report(database: Database, reports: list[Report], holder: str, now: datetime) -> set[str]:
    """Returns the ids of those that were still this holder's."""
    in_order = as_text(sorted(reports, key=lambda each: (each.subject, each.id)))
    rows = await database.fetch("SELECT report_webhooks($1, $2, $3)", holder, now, in_order, purpose="write")
    return {id for (id,) in rows}


async def push_key(database: Database, new: bytes) -> bytes:
    """The stored private key. If there is none, `new` becomes it."""
    if rows := await database.fetch("SELECT private_key FROM push_key"):
        return bytes(rows[0][0])
    [(key,)] = await database.fetch("SELECT establish_push_key($1)", new, purpose="write")
    return bytes(key)


def as_text(value: object) -> str:
    return encode(value).decode()


def _hook(subject: str, id: str, digest: bytes, terms: str, progress: str, *rest: Any) -> Hook:
    created_at, resting, ended = rest
    return Hook(
        subject=subject, id=id, digest=digest, terms=decode(terms, type=Terms),
        progress=decode(progress, type=Progress), created_at=created_at, resting=resting, ended=ended,
    )  # fmt: skip
