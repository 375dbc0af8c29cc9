"""What lets a player check the service: the export, seals, the keys, and the service's own audit."""

from msgspec import Struct

from raspisnoy_projections.audit import Report
from raspisnoy_projections.export import disclosed, lines
from raspisnoy_projections.seal import Seal, sign

from ..engine.signing import signing_key
from ..rows.comparison import audit
from ..store.heads import Head
from ..store.keys import read_keys
from ..store.snapshot import read_event_rows, read_snapshot
from .access import ANYONE
from .call import Call
from .lane import Lane
from .operations import operation
from .replies import Reply, download, json

JSON_LINES = "application/x-ndjson"

_audits = Lane("audit")


class Keys(Struct, frozen=True):
    """The keys that this service seals with."""

    keys: list[str]
    """Ed25519 public keys in hex: the present one, then the retired ones, newest first."""


@operation("GET", "/v1/games/{id}/export", who=ANYONE, media_types=(JSON_LINES,), rate="heavy")
async def export_game(call: Call) -> Reply:
    """Download a game's log, to check or replay offline.

    JSON Lines: the unblanked events, then one seal. Of a running game it holds the events before the round in
    play.
    """
    head, _ = await call.head()
    rows = await read_event_rows(call.service.database, head.id, head.seq)
    # The stored bytes go out undecoded, so that whatever is wrong with them is there for `verify` to find.
    rows = rows[: disclosed([row.type for row in rows], head.over)]
    seal = await _seal(call, head, *((rows[-1].seq, rows[-1].hash.hex()) if rows else (0, "")))
    body = lines(((row.body.encode(), row.hash.hex()) for row in rows), seal)
    return download(body, JSON_LINES.encode(), f"raspisnoy-{head.id}.jsonl")


@operation("GET", "/v1/games/{id}/seal", who=ANYONE, reply=Seal)
async def get_seal(call: Call) -> Reply:
    """Get a signature on the log up to its newest event.

    Keep it: its `seq` and `hash` must be in every later log of this game, so it proves a rewrite.
    """
    head, _ = await call.head()
    return json(await _seal(call, head, head.seq, head.hash))


@operation("GET", "/v1/keys", reply=Keys)
async def list_keys(call: Call) -> Reply:
    """List the keys that seals are signed with.

    Retired keys stay listed.
    """
    return json(Keys(await read_keys(call.service.database)))


@operation("GET", "/v1/games/{id}/audit", who=ANYONE, reply=Report, rate="heavy")
async def audit_game(call: Call) -> Reply:
    """Have the service check a game's stored log and projections.

    It checks the chain, the seeds, each deal, move, trick and score, and then the stored score table and the
    game's row. A finding about the round in play does not say what should stand there.
    """
    head, _ = await call.head()
    async with _audits.place():
        stored = await read_snapshot(call.service.database, head.id)
        return json(await _audits.run(lambda: audit(stored, call.language)))


async def _seal(call: Call, head: Head, seq: int, hash: str) -> Seal:
    key = await signing_key(call.service.database, call.service.settings)
    return sign(key, head.id, seq, hash, head.names)
