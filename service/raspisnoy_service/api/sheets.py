"""Score sheets kept at a real table: checking one, and a blank to keep one on."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from raspisnoy_domain.refusals import Malformed
from raspisnoy_domain.rules import DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS, Rules
from raspisnoy_projections.sheets.checking import check_sheet as check
from raspisnoy_projections.sheets.grid import MAX_BYTES
from raspisnoy_projections.sheets.house_rules import parse_rules
from raspisnoy_projections.sheets.report import SheetReport
from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from raspisnoy_projections.sheets.writing import blank_csv, blank_xlsx

from .call import Call
from .lane import Lane
from .operations import operation
from .problems import Problem
from .replies import CSV, XLSX, Reply, download, encode

_sheets = Lane("sheets")


class CheckQuery(Struct, frozen=True):
    rules: str | None = None
    """House rules as JSON. Without them: those that the sheet carries, or else the defaults."""
    worksheet: str | None = None
    """The worksheet to check, where a workbook holds several games."""


class BlankQuery(Struct, frozen=True):
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    """The number of players."""
    format: Literal["xlsx", "csv"] = "xlsx"
    """The xlsx is set up to print on one A4 page."""
    rules: str | None = None
    """House rules as JSON. They set the schedule, and the sheet carries them."""


@operation("POST", "/v1/sheets/check", query=CheckQuery, body=bytes, reply=SheetReport,
           errors=("unreadable_sheet",), rate="heavy", max_body=MAX_BYTES)  # fmt: skip
async def check_sheet(call: Call) -> Reply:
    """Check a score sheet kept at a real table.

    The body is the file itself, CSV or xlsx, whatever its `Content-Type`. A sheet with slips is still a 200:
    see `ok`. It needs no game and no token, and nothing is stored.
    """
    query = call.query(CheckQuery)
    rules = _rules(query.rules)
    try:
        return Reply(
            await _off_the_loop(lambda: encode(check(call.body, rules, call.language, query.worksheet)))
        )
    except UnreadableSheet as unreadable:
        if rules and isinstance(reason := unreadable.facts.get("reason"), Malformed):
            raise _about_rules(reason) from None
        words = unreadable.detail(call.language)
        raise Problem("unreadable_sheet", {"cell": unreadable.cell}, cause=words) from None


@operation("GET", "/v1/sheets/blank", query=BlankQuery, media_types=("text/csv", XLSX.decode()), rate="heavy")
async def get_blank_sheet(call: Call) -> Reply:
    """Download a blank score sheet with its schedule, to print or to fill in."""
    query = call.query(BlankQuery)
    rules = _rules(query.rules, query.players) or DEFAULT_RULES
    write, media_type = (blank_csv, CSV) if query.format == "csv" else (blank_xlsx, XLSX)
    file = await _off_the_loop(lambda: write(query.players, rules, call.language))
    return download(file, media_type, f"raspisnoy-{query.players}.{query.format}")


def _rules(text: str | None, players: int | None = None) -> Rules | None:
    try:
        return None if text is None else parse_rules(text, players)
    except Malformed as error:
        raise _about_rules(error) from None


def _about_rules(error: Malformed) -> Malformed:
    """The field at fault is the parameter, whichever option in it is wrong."""
    return Malformed(error.english, error.russian, "rules")


async def _off_the_loop(work: Callable[[], bytes]) -> bytes:
    async with _sheets.place():
        return await _sheets.run(work)
