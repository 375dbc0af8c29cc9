"""What a signature adds to a move's cost, beside a bare verification."""

import asyncio
from statistics import median
from time import process_time

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from nacl.bindings import crypto_sign_open
from nacl.signing import SigningKey

from tests.signers import Signer

from .client import Connection, request
from .figures import Figure, Lap, Reading
from .processes import Server
from .stand import Stand
from .tables import PLAYERS, SCRIPTS, Table, confirm, connections, script

TURNS = 8
VERIFICATIONS = 2000
SIGNERS = [Signer(f"seat {seat}") for seat in range(PLAYERS)]


class _Seated:
    """A table whose client always signs. Only some send the signature, so that both sides keep one pace."""

    def __init__(self, table: Table, opening: str, hash: str, *, sends: bool) -> None:
        self.table, self._opening, self._hash, self._sends = table, opening, hash, sends

    async def move(self, connection: Connection, count: int) -> None:
        table = self.table
        moves = table.script.moves[table.made : table.made + count]
        for seat, body in moves:
            act = msgspec.json.decode(body)
            signed = act | SIGNERS[seat].sign(table.id, self._opening, seat, act, table.seq, self._hash)
            sent = msgspec.json.encode(signed if self._sends else act)
            reply = await connection.send(
                request("POST", f"/v1/games/{table.id}/commands", table.tokens[seat], sent)
            )
            table.made, self._hash = table.made + 1, msgspec.json.decode(reply)["view"]["hash"]


async def signed(stand: Stand) -> list[Figure]:
    laps: dict[bool, list[Lap]] = {True: [], False: []}
    bare: dict[str, list[float]] = {"PyNaCl": [], "cryptography": []}
    async with stand.service() as service:
        sides = {sends: await _new_tables(service, stand.sizes.games, sends=sends) for sends in laps}
        for turn in range(TURNS + 1):  # the first one warms up
            for sends in reversed(sides) if turn % 2 else sides:
                laps[sends].append(await _play(service, sides[sends], stand.game_moves // (TURNS + 1)))
            for library, took in _bare_verifications().items():
                bare[library].append(took)
        await confirm(service, [seated.table for tables in sides.values() for seated in tables])
    with_it, without = ([lap.cpu["server"] / lap.count * 1e6 for lap in laps[sends][1:]] for sends in laps)
    added = [more - less for more, less in zip(with_it, without, strict=True)]
    fastest = min(bare, key=lambda library: median(bare[library]))
    return [
        Figure(
            "signed",
            Reading("the service's CPU that a signature adds to a move", median(added), "µs", added),
            Reading(f"a bare verification by {fastest}", median(bare[fastest]), "µs", bare[fastest]),
            at_most=1.25,
            method=f"{median(with_it):.0f} µs a signed move, {median(without):.0f} µs an unsigned one.",
        )
    ]


async def _new_tables(service: Server, count: int, *, sends: bool) -> list[_Seated]:
    seats = [{"name": f"Player {seat}", "key": signer.key} for seat, signer in enumerate(SIGNERS)]
    tables = []
    async with connections(service, 1) as (connection,):
        for played in (script(number % SCRIPTS) for number in range(count)):
            terms = msgspec.json.encode({"seats": seats, "practice_seed": played.seed})
            game = msgspec.json.decode(await connection.send(request("POST", "/v1/games", body=terms), 201))
            table = Table(game["id"], game["seat_tokens"], played)
            events = (await connection.get(f"/v1/games/{table.id}/events", table.tokens[0]))["events"]
            tables.append(_Seated(table, events[PLAYERS]["hash"], events[-1]["hash"], sends=sends))
    return tables


async def _play(service: Server, tables: list[_Seated], moves: int) -> Lap:
    async with connections(service, len(tables)) as opened:
        with service.lap(moves * len(tables)) as lap:
            await asyncio.gather(
                *(seated.move(each, moves) for seated, each in zip(tables, opened, strict=True))
            )
    service.moves += lap.count
    return lap


def _bare_verifications() -> dict[str, float]:
    """Microseconds for one, of a message as long as a move's, with the key already parsed."""
    message, private = bytes(260), Ed25519PrivateKey.from_private_bytes(bytes(32))
    signature, parsed, raw = (
        private.sign(message),
        private.public_key(),
        bytes(SigningKey(bytes(32)).verify_key),
    )
    libraries = {
        "PyNaCl": lambda: crypto_sign_open(signature + message, raw),
        "cryptography": lambda: parsed.verify(signature, message),
    }
    took = {}
    for library, verification in libraries.items():
        start = process_time()
        for _ in range(VERIFICATIONS):
            verification()
        took[library] = (process_time() - start) / VERIFICATIONS * 1e6
    return took
