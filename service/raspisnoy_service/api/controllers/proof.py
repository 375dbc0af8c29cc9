"""What lets a player check the service: the export, seals, the keys, and the service's own audit."""

from litestar import Controller, Response, get
from litestar.di import NamedDependency
from msgspec import Struct

from raspisnoy_projections.proof.audit import AuditReport
from raspisnoy_projections.proof.export import disclosed
from raspisnoy_projections.proof.seal import Seal, sign

from ...engine.signing import signing_key
from ...store.keys import read_keys
from ...store.snapshot import read_event_rows, read_snapshot
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME
from ..jobs import audit_report, export
from .files import JSON_LINES, download


class KeyList(Struct, frozen=True):
    """The keys that this service seals with."""

    keys: list[str]
    """Ed25519 public keys in hex: the present one, then the retired ones, newest first."""


class ProofController(Controller):
    """Check the service: exports, seals and audits."""

    tags = ("proof",)

    @get(
        f"{GAME}/export",
        guards=[ANY_TOKEN],
        rate="heavy",
        files={JSON_LINES: "One `Event` a line, then a `Seal`."},
        examples=[Example()],
    )
    async def export_game(self, caller: NamedDependency[Caller]) -> Response[bytes]:
        """Download a game's log, to check or replay offline.

        JSON Lines: the unblanked events, then one seal. Of a running game it holds the events before the round in
        play.
        """
        head = caller.head
        async with caller.in_pool(export) as write:
            rows = await read_event_rows(caller.engine.database, head.id, head.seq)
            rows = rows[: disclosed([row.type for row in rows], head.over)]
            seal = await _seal(caller, *((rows[-1].seq, rows[-1].hash.hex()) if rows else (0, "")))
            body = await write([row.body for row in rows], [row.hash for row in rows], seal)
        return download(body, JSON_LINES, f"raspisnoy-{head.id}.jsonl")

    @get(f"{GAME}/seal", guards=[ANY_TOKEN])
    async def get_seal(self, caller: NamedDependency[Caller]) -> Seal:
        """Get a signature on the log up to its newest event.

        Keep it: its `seq` and `hash` must be in every later log of this game, so it proves a rewrite.
        """
        return await _seal(caller, caller.head.seq, caller.head.hash)

    @get("/v1/keys")
    async def list_keys(self, caller: NamedDependency[Caller]) -> KeyList:
        """List the keys that seals are signed with.

        Retired keys stay listed.
        """
        return KeyList(await read_keys(caller.engine.database))

    @get(f"{GAME}/audit", guards=[ANY_TOKEN], rate="heavy")
    async def audit_game(self, caller: NamedDependency[Caller]) -> AuditReport:
        """Have the service check a game's stored log and projections.

        It checks the chain, the seeds, each deal, move, trick and score, and then the stored score table and the
        game's row. A finding about the round in play does not say what should stand there. If the log is
        sound, `result` is what it gives.
        """
        async with caller.in_pool(audit_report) as run:
            stored = await read_snapshot(caller.engine.database, caller.game_id)
            return await run(stored, caller.head.names, caller.language)


async def _seal(caller: Caller, seq: int, hash: str) -> Seal:
    key = await signing_key(caller.engine.database, caller.engine.settings)
    return sign(key, caller.game_id, seq, hash, caller.head.names)
