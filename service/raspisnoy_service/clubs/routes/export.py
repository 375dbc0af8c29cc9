"""A club's tables for analysts: its score lines, its books and its record."""

from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any, Literal, TypeAlias

import msgspec
from litestar import Controller, Response, get
from litestar.di import NamedDependency
from msgspec import Struct
from msgspec.structs import fields

from raspisnoy_domain.play.settlement import money

from ... import times
from ...api.caller import CPU_SECONDS, Caller
from ...api.contract import Example
from ...api.controllers.files import CSV, JSON_LINES, attachment, stream
from ...logs import log
from ...rows import export
from ...rows.export import LinesFormat
from ..rows.parts import read_part
from ..store import club_games, clubs, ledger
from ..store.ledger import BookRow
from .guards import ANY_CLUB_TOKEN, CLUB
from .record import RecordEntry, shown
from .standings import up_to_date

GAMES_A_CHUNK = 10
ROWS_A_CHUNK = 200
"""So few that no move waits for more than a few milliseconds while they are read."""
BOOK_COLUMNS = ("at", "type", "game", "payment", "member", "name", "amount")

ClubTable: TypeAlias = Literal["lines", "books", "record"]
"""Every score line; every change to a balance; or every entry of the club's log."""


class LinesQuery(Struct, frozen=True):
    format: LinesFormat = "csv"
    """The form of the file."""
    table: ClubTable = "lines"
    """What it holds."""


class ClubExportController(Controller):
    """Download a club's games and books."""

    path = CLUB
    tags = ("club games",)

    @get(
        "/export",
        guards=[ANY_CLUB_TOKEN],
        rate="heavy",
        files={CSV: "One row for each line or entry, the oldest first.", JSON_LINES: "The same rows."},
        examples=[Example(), Example(query={"format": "jsonl"})],
    )
    async def export_club(
        self, caller: NamedDependency[Caller], params: NamedDependency[LinesQuery]
    ) -> Response[bytes]:
        """Download every score line of a club's games, or its books, or its record.

        A score line has the game, its date and label, the member and the name. It holds no card. A game that is stored
        damaged has one row, with the status `damaged`.
        """
        club, table = await up_to_date(caller), params.table
        headers = attachment(f"club-{club}{'' if table == 'lines' else f'-{table}'}.{params.format}")
        chunks = {"lines": _lines, "books": _books, "record": _record}[table](caller, club, params.format)
        return await stream(_begun(caller, chunks), headers, CSV if params.format == "csv" else JSON_LINES)


async def _begun(caller: Caller, chunks: AsyncIterator[bytes]) -> AsyncGenerator[bytes, None]:
    """A failure after the first rows cuts the reply off, which a client sees as a broken transfer."""
    async with caller.still_there():
        first = await anext(chunks) + await anext(chunks, b"")
    yield b""
    yield first
    async for chunk in chunks:
        yield chunk


async def _lines(caller: Caller, club: str, format: LinesFormat) -> AsyncIterator[bytes]:
    """The pool is not held while the client reads."""
    yield export.heading(format)
    database, after = caller.engine.database, (times.EPOCH, "")
    while games := await club_games.read_oldest(database, club, after, GAMES_A_CHUNK):
        ids, after = [game_id for _, game_id in games], games[-1]
        async with caller.engine.pool.process(client=caller.address, needs=export.__name__) as process:
            rows = await club_games.read_export_rows(database, club, ids)
            chunk, damaged = await process.run(export.written, format, ids, *rows, cpu_seconds=CPU_SECONDS)
        for game_id in damaged:
            log.error("game_damaged", game=game_id)
        yield chunk


async def _books(caller: Caller, club: str, format: LinesFormat) -> AsyncIterator[bytes]:
    """A member's amounts sum to their balance."""
    yield export.heading(format, BOOK_COLUMNS)
    database, after = caller.engine.database, (times.EPOCH, "", "")
    while rows := await ledger.read_books(database, club, after, ROWS_A_CHUNK):
        after, lines = rows[-1][:3], [line for row in rows for line in _book_lines(row)]
        part, _ = await read_part(database, club, members={line["member"] for line in lines})
        members = await clubs.read_members(database, club, list(part.members))
        for line in lines:
            member = members[part.account_of(line["member"])]
            line |= {"member": member.id, "name": member.name}
        yield export.encoded(format, lines)


def _book_lines(row: BookRow) -> list[dict[str, Any]]:
    amount = int(row.amount)
    if row.payee is None:
        lines: list[tuple[Any, ...]] = [(row.at, "game", row.id, None, row.member, amount)]
    else:
        steps = (
            (row.at, "forgiven" if row.forgiven else "payment", amount),
            (row.reversed_at, "reversal", -amount),
        )
        lines = [
            (at, kind, None, row.id, member, sign * change)
            for at, kind, change in steps
            if at
            for member, sign in ((row.member, 1), (row.payee, -1))
        ]
    return [
        dict(zip(BOOK_COLUMNS, (times.text(at), *middle, None, money(change)), strict=True))
        for at, *middle, change in lines
    ]


async def _record(caller: Caller, club: str, format: LinesFormat) -> AsyncIterator[bytes]:
    yield export.heading(format, [field.encode_name for field in fields(RecordEntry)])
    last = 0
    while entries := await clubs.read_entries(caller.engine.database, club, last + 1, last + ROWS_A_CHUNK):
        last = entries[-1].seq
        yield export.encoded(format, (msgspec.to_builtins(shown(entry)) for entry in entries))
