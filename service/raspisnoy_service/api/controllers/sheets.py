"""Score sheets kept at a real table: checking one, and a blank to keep one on."""

from typing import Annotated, Literal, TypeAlias

from litestar import Controller, Response, get, post
from litestar.di import NamedDependency
from litestar.params import RawBody
from msgspec import Meta, Struct

from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.play.terms import STAKE_PATTERN
from raspisnoy_domain.rules.options import DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS, Rules
from raspisnoy_projections.sheets.cells.grid import MAX_BYTES
from raspisnoy_projections.sheets.reading.house_rules import parse_rules
from raspisnoy_projections.sheets.report import SheetReport
from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from raspisnoy_projections.sheets.writing.tables import blank_csv, blank_xlsx

from ...engine.errors import TooSlow
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..jobs import sheet_report
from ..problems import ApiError
from .files import CSV, SPREADSHEETS, XLSX, download

SHEET_CPU_SECONDS = 2

SheetFormat: TypeAlias = Literal["csv", "xlsx"]
"""A format of a score sheet."""

_SHOWN_ROWS, _SHOWN_COLUMNS = 200, 60
_SHEET = "Round,Ann,Bob,Eve\n1,1/1 (+10),0/0 (+5),1/0 (-20)\n"


class CheckQuery(Struct, frozen=True):
    rules: str | None = None
    """House rules as JSON. Without them: those that the sheet carries, or else the defaults."""
    worksheet: str | None = None
    """The worksheet to check, where a workbook holds several games."""
    stake: Annotated[str, Meta(pattern=STAKE_PATTERN)] | None = None
    """The price of a point, as a decimal. With it the result has a settlement."""
    read_as: Annotated[str, Meta(max_length=1000)] | None = None
    """Corrections to the reply's `reading`, such as `C:taken,39:totals`. A line holds `bid`, `taken`, `points`,
    `adjustment`, `total`, a `round` or the `totals`; or `skip` passes it over."""
    stopped: bool = False
    """The game ended with the sheet's last whole round, so name the winner and the payments."""


class BlankQuery(Struct, frozen=True):
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    """The number of players."""
    format: SheetFormat = "xlsx"
    """The xlsx is set up to print on one A4 page."""
    rules: str | None = None
    """House rules as JSON. They set the schedule, and the sheet carries them."""


class SheetsController(Controller):
    """Score sheets kept at a real table."""

    path = "/v1/sheets"
    tags = ("sheets",)

    @post(
        "/check",
        status_code=200,
        rate="heavy",
        request_max_body_size=MAX_BYTES,
        errors={400: ["unreadable_sheet"]},
        examples=[Example(_SHEET), Example(_SHEET.replace("0/0 (+5)", "2-Mar"))],
    )
    async def check_sheet(
        self, caller: NamedDependency[Caller], params: NamedDependency[CheckQuery], body: RawBody
    ) -> SheetReport:
        """Check a score sheet kept at a real table.

        The body is the file itself, CSV, xlsx or typed text, whatever its `Content-Type`. A sheet with slips is
        still a 200: see `ok`. It needs no game and no token, and nothing is stored.
        """
        rules = _rules(params.rules)
        try:
            async with caller.in_pool(sheet_report, SHEET_CPU_SECONDS) as check:
                options = params.worksheet, params.stake, params.read_as or "", params.stopped
                return await check(body, rules, caller.language, *options)
        except TooSlow:
            raise ApiError(
                "unreadable_sheet",
                phrase(
                    "problems.unreadable_sheet", cause=UnreadableSheet("too_slow").detail(caller.language)
                ),
            ) from None
        except Malformed as error:
            raise _about_rules(error) from None
        except UnreadableSheet as unreadable:
            words = phrase("problems.unreadable_sheet", cause=unreadable.detail(caller.language))
            grid = [row[:_SHOWN_COLUMNS] for row in unreadable.grid[:_SHOWN_ROWS]]
            shown = {"cell": unreadable.cell, "grid": grid, "worksheets": unreadable.worksheets}
            raise ApiError("unreadable_sheet", words, None, **shown) from None

    @get(
        "/blank",
        rate="heavy",
        files=SPREADSHEETS,
        examples=[
            Example(query={"players": 3, "format": "csv", "rules": '{"max_cards": 3, "specials": []}'})
        ],
    )
    async def get_blank_sheet(
        self, caller: NamedDependency[Caller], params: NamedDependency[BlankQuery]
    ) -> Response[bytes]:
        """Download a blank score sheet with its schedule, to print or to fill in."""
        rules = _rules(params.rules, params.players) or DEFAULT_RULES
        work, media_type = (blank_csv, CSV) if params.format == "csv" else (blank_xlsx, XLSX)
        async with caller.in_pool(work) as write:
            file = await write(params.players, rules, caller.language)
        return download(file, media_type, f"raspisnoy-{params.players}.{params.format}")


def _rules(text: str | None, players: int | None = None) -> Rules | None:
    try:
        return None if text is None else parse_rules(text, players)
    except Malformed as error:
        raise _about_rules(error) from None


def _about_rules(error: Malformed) -> Malformed:
    """The field at fault is the parameter, whichever option in it is wrong."""
    return Malformed(error.phrase, "rules")
