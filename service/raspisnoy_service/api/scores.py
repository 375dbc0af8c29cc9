"""The score table, and the host's adjustments to it."""

import asyncio
from typing import Annotated, Literal

from msgspec import Meta, Struct

from raspisnoy_domain import Event, adjust
from raspisnoy_domain.events import ScoreAdjusted
from raspisnoy_domain.table import MAX_ADJUSTMENT
from raspisnoy_projections.scores import Scores, score_table
from raspisnoy_projections.sheets.writing import to_csv, to_xlsx

from ..engine.cache import StoredGame
from ..engine.changes import Amendment
from ..store.lines import read_entries
from ..store.log import read_terms
from .access import ANYONE
from .call import Call
from .fields import Reason
from .idempotency import Keep, once
from .operations import operation
from .replies import CSV, XLSX, Reply, download, json


class ScoresQuery(Struct, frozen=True):
    format: Literal["json", "csv", "xlsx"] = "json"
    """`csv` and `xlsx` give the same table for a spreadsheet."""


@operation("GET", "/v1/games/{id}/scores", who=ANYONE, query=ScoresQuery, reply=Scores,
           media_types=("text/csv", XLSX.decode()))  # fmt: skip
async def get_scores(call: Call) -> Reply:
    """Read the score table."""
    head, _ = await call.head()
    format, database = call.query(ScoresQuery).format, call.service.database
    table = score_table(
        await read_terms(database, head.id), await read_entries(database, head), head.names, call.language
    )
    if format == "json":
        return json(table)
    if format == "csv":
        return download(to_csv(table, call.language), CSV, f"raspisnoy-{head.id}.csv")
    call.rates.admit(call.client, "heavy")
    return download(await asyncio.to_thread(to_xlsx, table, call.language), XLSX, f"raspisnoy-{head.id}.xlsx")


class Adjustment(Struct, frozen=True, forbid_unknown_fields=True):
    """A correction to one score line."""

    round: int
    """A round that has been scored."""
    seat: int
    """Whose score."""
    points: Annotated[float, Meta(ge=-MAX_ADJUSTMENT, le=MAX_ADJUSTMENT, multiple_of=0.5)]
    """The points to add, in halves; negative to take away."""
    reason: Reason
    """Why. Unlike a name, it stays in the log for good."""


@operation("POST", "/v1/games/{id}/adjustments", who=("host",), body=Adjustment, reply=ScoreAdjusted, status=201,
           idempotent=True, errors=("round_not_scored", "too_many_adjustments"))  # fmt: skip
async def adjust_score(call: Call) -> Reply:
    """Add points to a scored round.

    The adjustment is a new event, also after the game's end. Totals, winners and the settlement follow it, and
    nothing is overwritten.
    """
    await call.head()
    request: Adjustment = call.json(Adjustment)

    async def act(keep: Keep) -> Event:
        def plan(table: StoredGame) -> Amendment:
            events = adjust(table.game, request.round, request.seat, request.points, request.reason)
            return Amendment(events=events, receipt=lambda links: keep(links[0].event))

        _, links = await call.service.changes.change(call.game_id, plan)
        return links[0].event

    return await once(call, request, act)
