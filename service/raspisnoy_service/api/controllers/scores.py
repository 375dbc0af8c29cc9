"""The score table, and the host's adjustments to it."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias, TypeVar, cast

from litestar import Controller, Response, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from raspisnoy_domain import adjust
from raspisnoy_domain.log.events import ScoreAdjusted
from raspisnoy_domain.play.adjustments import MAX_ADJUSTMENT
from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.scores.table import Scores, score_table
from raspisnoy_projections.sheets.writing.tables import to_csv, to_xlsx

from ...engine.cache import StoredGame
from ...engine.changes import Amendment
from ...rows.damage import reading
from ...store.lines import read_entries
from ...store.snapshot import read_snapshot
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, May
from ..idempotency import Keep, Once
from ..jobs import checked_scores, scores_as_json
from .fields import Reason
from .files import CSV, SPREADSHEETS, XLSX, download

T = TypeVar("T")

ADJUSTMENT_BYTES = 8192
"""With the longest reason, which its event and its receipt both hold."""

ScoresFormat: TypeAlias = Literal["json", "csv", "xlsx"]
"""A format of the score table."""


class ScoresQuery(Struct, frozen=True):
    format: ScoresFormat = "json"
    """`csv` and `xlsx` give the same table for a spreadsheet."""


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


_ADJUSTMENT = Adjustment(2, 0, 20, "This table does not double a bid of the whole hand.")


class ScoresController(Controller):
    """The score table, and the host's corrections."""

    path = GAME
    tags = ("scores",)

    @get(
        "/scores",
        guards=[ANY_TOKEN],
        files=SPREADSHEETS,
        examples=[Example(turns=6), Example(query={"format": "csv"}, turns=6)],
    )
    async def get_scores(
        self, caller: NamedDependency[Caller], params: NamedDependency[ScoresQuery]
    ) -> Response[Scores]:
        """Read the score table.

        A file is written from the log, once that has passed the audit. If it does not, the game is damaged.
        """
        if params.format == "json":
            return Response(await _stored_table(caller) or await _from_log(caller, scores_as_json))
        if params.format == "xlsx":
            caller.rates.requests["heavy"].take(caller.address)
        write, media_type = (to_csv, CSV) if params.format == "csv" else (to_xlsx, XLSX)
        file = await _from_log(caller, write)
        return download(file, media_type, f"raspisnoy-{caller.game_id}.{params.format}")

    @post(
        "/adjustments",
        guards=[May("adjust")],
        errors={409: ["member_has_left"], 422: ["round_not_scored", "too_many_adjustments"]},
        examples=[Example(_ADJUSTMENT, turns=6), Example(_ADJUSTMENT)],
    )
    async def adjust_score(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[Adjustment]
    ) -> ScoreAdjusted:
        """Add points to a scored round.

        The adjustment is a new event, also after the game's end. Totals, winners and the settlement follow it, and
        nothing is overwritten. Under the `table`'s authority it takes a motion instead.
        """

        async def act(keep: Keep) -> ScoreAdjusted:
            def plan(stored: StoredGame) -> Amendment:
                events = adjust(
                    stored.game, data.round, data.seat, data.points, data.reason, by_admin=caller.is_admin
                )
                return Amendment(events=events, receipt=lambda _, links: keep(links[0].event))

            with caller.storing(ADJUSTMENT_BYTES):
                _, links = await caller.change(plan)
            return cast(ScoreAdjusted, links[0].event)

        return await once(data, act)


async def _stored_table(caller: Caller) -> Scores | None:
    """None if the stored lines do not add up to the log's totals, which a forged line gives away."""
    head, database = caller.head, caller.engine.database
    stored, entries = await caller.engine.cache.at(head), await read_entries(database, head)
    game = stored.game
    with reading(head.id):
        scored = (entry for entry in entries if entry.round <= game.rounds_scored)  # play may have gone on
        table = score_table(game, scored, head.names, caller.language)
    return table if (tuple(table.totals), len(table.rounds)) == (game.totals, game.rounds_scored) else None


async def _from_log(caller: Caller, write: Callable[[Scores, Language], T]) -> T:
    async with caller.in_pool(checked_scores) as run:
        stored = await read_snapshot(caller.engine.database, caller.game_id)
        return cast(T, await run(stored, caller.head.names, caller.language, write))
