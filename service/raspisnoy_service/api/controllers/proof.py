"""What lets a player check the service: the export, seals, the keys, and the service's own audit."""

from typing import Annotated, TypeAlias

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from litestar import Controller, Response, get, post
from litestar.di import NamedDependency
from litestar.params import RawBody
from msgspec import Meta, Struct

from raspisnoy_domain import create
from raspisnoy_domain.log.chain import link
from raspisnoy_domain.words.phrasebook import Phrase
from raspisnoy_projections.proof.audit import AuditReport, PlayerKey
from raspisnoy_projections.proof.export import MAX_BYTES, disclosed
from raspisnoy_projections.proof.export import export as export_of
from raspisnoy_projections.proof.records import Record, parse
from raspisnoy_projections.proof.seal import Seal, sign

from ...engine.errors import TooSlow
from ...engine.signing import signing_key
from ...rows.comparison import Asked
from ...store.keys import read_keys
from ...store.snapshot import read_event_rows, read_snapshot
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME
from ..jobs import audit_report, export, export_report
from ..problems import ApiError
from .files import JSON_LINES, download

_HEX = "[0-9a-fA-F]{64}"
_MARK = f"[0-9]{{1,9}}:{_HEX}"
Keys: TypeAlias = Annotated[str, Meta(pattern=f"^{_HEX}(,{_HEX}){{0,23}}$")]
Marks: TypeAlias = Annotated[str, Meta(pattern=f"^{_MARK}(,{_MARK}){{0,23}}$")]


def _sample_export() -> str:
    """Of a game that still waits for its players."""
    created = create("example", 2, bytes(32))
    log = [each.event for each in link([created], 0, "", "2026-01-02T03:04:05.678Z")]
    return export_of(log, [None, None], Ed25519PrivateKey.from_private_bytes(bytes(32))).decode()


_EXPORT = _sample_export()


class _PlayersQuery(Struct, frozen=True):
    player: Keys | None = None
    """Keys that you have from the players themselves, with commas between. Only their claims can be `proved`."""


class AuditQuery(_PlayersQuery, frozen=True):
    kept: Marks | None = None
    """The `seq` and `hash` of seals that you kept, each as `SEQ:HASH`, with commas between."""


class VerifyQuery(_PlayersQuery, frozen=True):
    key: Keys | None = None
    """The keys, one of which must have sealed the export. Without them, this service knows only its own."""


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
        errors={403: ["forbidden"]},
        files={JSON_LINES: "One `Event` a line, then a `Seal`."},
        examples=[Example()],
    )
    async def export_game(self, caller: NamedDependency[Caller]) -> Response[bytes]:
        """Download a game's log, to check or replay offline.

        JSON Lines: the unblanked events, then one seal. Of a running game it holds the events before the round in
        play. Given deals stand in the first event, so until such a game ends only its host, or its one person,
        gets it.
        """
        head = caller.head
        async with caller.in_pool(export) as write:
            rows = await read_event_rows(caller.engine.database, head.id, head.seq)
            if rows and not head.over:
                await _guard_given_deals(caller, parse(rows[0].body.encode()))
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
    async def audit_game(
        self, caller: NamedDependency[Caller], params: NamedDependency[AuditQuery]
    ) -> AuditReport:
        """Have the service check a game's stored log and projections.

        It checks the chain, the signatures, the seeds, each deal, move, trick and score, and then the stored
        score table and the game's row. A finding about the round in play does not say what should stand there.
        If the log is sound, `result` is what it gives.
        """
        kept = (mark.split(":") for mark in _listed(params.kept))
        asked = Asked(_players(params), {int(seq): hash for seq, hash in kept})
        async with caller.in_pool(audit_report) as run:
            stored = await read_snapshot(caller.engine.database, caller.game_id)
            return await run(stored, caller.head.names, asked, caller.language)

    @post(
        "/v1/verify",
        status_code=200,
        rate="heavy",
        request_max_body_size=MAX_BYTES,
        errors={400: ["unreadable_export"]},
        examples=[Example(_EXPORT), Example(_EXPORT.partition("\n")[0])],
    )
    async def verify_export(
        self, caller: NamedDependency[Caller], params: NamedDependency[VerifyQuery], body: RawBody
    ) -> AuditReport:
        """Check an export, as `raspisnoy verify` does.

        The body is the file itself, or a game saved as an HTML page, whatever its `Content-Type`. An export
        with findings is still a 200: see `ok` and `claims`. It needs no token, and nothing is stored.
        """
        players = _players(params)
        try:
            async with caller.in_pool(export_report) as run:
                own_keys = await read_keys(caller.engine.database)
                answer = await run(body, _listed(params.key), own_keys, players, caller.language)
        except TooSlow:  # a 503 would have the client send it again
            answer = phrase("verify.too_slow")
        if isinstance(answer, Phrase):
            raise ApiError("unreadable_export", phrase("problems.unreadable_export", cause=answer))
        return answer


async def _guard_given_deals(caller: Caller, terms: Record) -> None:
    if isinstance(terms, dict) and "deals" in terms and "host" not in caller.party.standings:
        game = (await caller.engine.cache.at(caller.head)).game
        if not (game.all_are_here and set(game.persons) <= {caller.seat}):
            raise ApiError("forbidden", phrase("verify.holds_every_hand"))


def _listed(text: str | None) -> list[str]:
    return text.lower().split(",") if text else []


def _players(params: _PlayersQuery) -> list[PlayerKey]:
    return [PlayerKey(key) for key in _listed(params.player)]


async def _seal(caller: Caller, seq: int, hash: str) -> Seal:
    key = await signing_key(caller.engine.database, caller.engine.settings)
    return sign(key, caller.game_id, seq, hash, caller.head.names)
