"""The evidence behind one score line."""

from typing import Annotated

from msgspec import Meta, Struct

from raspisnoy_domain.schedule import moves_of_round
from raspisnoy_projections.evidence import Evidence, evidence

from ..store.log import read_round, read_terms
from .access import ANYONE
from .call import Call
from .operations import operation
from .replies import Reply, json

MAX_CLAIM = 1_000_000


class EvidenceQuery(Struct, frozen=True):
    claimed: Annotated[float, Meta(ge=-MAX_CLAIM, le=MAX_CLAIM)] | None = None
    """The points that the player expected."""


@operation("GET", "/v1/games/{id}/scores/{round}/{seat}", who=ANYONE, query=EvidenceQuery, reply=Evidence)
async def get_evidence(call: Call) -> Reply:
    """See why a seat scored what it did in a round.

    With `claimed`, it also says whether that figure is right, and which house rule would make it so. A round
    that is not scored yet is not found.
    """
    head, _ = await call.head()
    number = call.number("round", range(1, head.rounds_scored + 1), "сыгранного кона")
    seat = call.number("seat", range(len(head.names)), "места")
    claimed, database = call.query(EvidenceQuery).claimed, call.service.database
    terms = await read_terms(database, head.id)
    events = (await read_round(database, head, moves_of_round(number, terms.players, terms.rules))).events()
    return json(evidence([terms, *events], number, seat, claimed, call.language))
