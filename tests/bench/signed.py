"""What a signature adds to a move's cost, beside a bare verification."""

import asyncio
from collections import defaultdict
from statistics import median
from time import perf_counter

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from nacl.bindings import crypto_sign_open

from tests.signers import Signer

from .client import Connection, request
from .figures import Figure, Lap, Reading
from .processes import Server
from .stand import Stand
from .tables import PLAYERS, SCRIPTS, Table, confirm, connections, script

TURNS = 8
SAMPLE_EVERY = 8
IDLE_VERIFICATIONS = 2000
SIGNERS = [Signer(f"seat {seat}") for seat in range(PLAYERS)]


class _Bare:
    """Times verifications of a message as long as a move's, with the key already parsed."""

    def __init__(self) -> None:
        message, private = bytes(260), Ed25519PrivateKey.from_private_bytes(bytes(32))
        signature, parsed = private.sign(message), private.public_key()
        raw = parsed.public_bytes_raw()
        self._libraries = {
            "PyNaCl": lambda: crypto_sign_open(signature + message, raw),
            "cryptography": lambda: parsed.verify(signature, message),
        }
        self._took: dict[str, list[float]] = defaultdict(list)

    def verify(self) -> None:
        for library, verification in self._libraries.items():
            start = perf_counter()
            verification()
            self._took[library].append((perf_counter() - start) * 1e6)

    def fastest(self) -> tuple[str, float]:
        library = min(self._took, key=lambda library: median(self._took[library]))
        return library, median(self._took[library])


class _Seated:
    """A table whose client always signs. Only some send the signature, so that both sides keep one pace."""

    def __init__(self, table: Table, opening: str, hash: str, *, sends: bool) -> None:
        self.table, self._opening, self._hash, self._sends = table, opening, hash, sends

    async def move(self, connection: Connection, count: int, bare: _Bare) -> None:
        table = self.table
        moves = table.script.moves[table.made : table.made + count]
        for seat, body in moves:
            if table.made % SAMPLE_EVERY == 0:
                bare.verify()
            act = msgspec.json.decode(body)
            signed = act | SIGNERS[seat].sign(table.id, self._opening, seat, act, table.seq, self._hash)
            sent = msgspec.json.encode(signed if self._sends else act)
            reply = await connection.send(
                request("POST", f"/v1/games/{table.id}/commands", table.tokens[seat], sent)
            )
            table.made, self._hash = table.made + 1, msgspec.json.decode(reply)["view"]["hash"]


async def signed(stand: Stand) -> list[Figure]:
    laps: dict[bool, list[Lap]] = {True: [], False: []}
    busy, idle = _Bare(), _Bare()
    async with stand.service() as service:
        sides = {sends: await _new_tables(service, stand.sizes.games, sends=sends) for sends in laps}
        for turn in range(TURNS + 1):  # the first one warms up
            for sends in reversed(sides) if turn % 2 else sides:
                laps[sends].append(await _play(service, sides[sends], stand.game_moves // (TURNS + 1), busy))
        await confirm(service, [seated.table for tables in sides.values() for seated in tables])
    for _ in range(IDLE_VERIFICATIONS):
        idle.verify()
    with_it, without = ([lap.cpu["server"] / lap.count * 1e6 for lap in laps[sends][1:]] for sends in laps)
    added = [more - less for more, less in zip(with_it, without, strict=True)]
    library, bare = busy.fastest()
    return [
        Figure(
            "signed",
            Reading("the service's CPU that a signature adds to a move", median(added), "µs", added),
            Reading(f"a bare verification by {library}, between the same moves", bare, "µs"),
            at_most=1.25,
            method=f"{median(with_it):.0f} µs a signed move, {median(without):.0f} µs an unsigned one. "
            f"In a loop on the idle machine, a verification takes {idle.fastest()[1]:.0f} µs.",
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


async def _play(service: Server, tables: list[_Seated], moves: int, bare: _Bare) -> Lap:
    async with connections(service, len(tables)) as opened:
        with service.lap(moves * len(tables)) as lap:
            await asyncio.gather(
                *(seated.move(each, moves, bare) for seated, each in zip(tables, opened, strict=True))
            )
    service.moves += lap.count
    return lap
