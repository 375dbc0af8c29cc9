"""The evidence behind one score line."""

from typing import Annotated

from litestar import Controller, get
from litestar.di import NamedDependency
from litestar.params import FromPath
from msgspec import Meta, Struct

from raspisnoy_projections.replay.evidence import Evidence, evidence

from ...rows.damage import reading
from ...store.log import read_round
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, SEAT, Numbered

MAX_CLAIM = 1_000_000
SCORED_ROUND = Numbered(
    "round", "A round's number, from 1.", 2, lambda head: range(1, head.rounds_scored + 1)
)


class EvidenceQuery(Struct, frozen=True):
    claimed: Annotated[float, Meta(ge=-MAX_CLAIM, le=MAX_CLAIM)] | None = None
    """The points that the player expected."""


class EvidenceController(Controller):
    """The moves and the arithmetic behind a score."""

    path = GAME
    tags = ("evidence",)

    @get(
        "/scores/{round:str}/{seat:str}",
        guards=[ANY_TOKEN, SCORED_ROUND, SEAT],
        examples=[Example(query={"claimed": -20}, turns=6)],
    )
    async def get_evidence(
        self,
        caller: NamedDependency[Caller],
        params: NamedDependency[EvidenceQuery],
        round: FromPath[int],
        seat: FromPath[int],
    ) -> Evidence:
        """See why a seat scored what it did in a round.

        With `claimed`, it also says whether that figure is right, and otherwise its likeliest causes. A round
        that is not scored yet is not found.
        """
        head, database = caller.head, caller.engine.database
        stretch = await read_round(database, head, round)
        with reading(head.id):
            return evidence(stretch.events(), round, seat, params.claimed, caller.language)
