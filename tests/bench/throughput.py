"""Moves a second. The sides take turns, an eighth of their games each, so that they meet the same noise."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from . import peers, rivals
from .figures import Figure, Lap, Unsound, rate
from .processes import Server, cpu_seconds, stop
from .stand import Stand, floor_tables, warm
from .tables import Table, confirm, listening, new_tables, play

TURNS = 8

Side = Callable[[], AsyncIterator[Lap | None]]
"""Gives a lap, or None, for each of TURNS turns."""


async def moves(stand: Stand, wanted: Collection[str]) -> list[Figure]:
    games, sides, names, services = stand.sizes.games, {}, {}, {}
    async with AsyncExitStack() as stack:
        if "floor" in wanted:
            pool = await rivals.best_floor_pool(stand)
            floor = await stack.enter_async_context(stand.floor(pool))
            await warm(floor, floor_tables(games))
            sides["floor"] = lambda: _in_turns(stand, floor, floor_tables(games))
            names["floor"] = f"the floor, pool of {pool}"
        for name, workers in {"service": 1, "workers": 2}.items():
            if workers == 1 or name in wanted:
                service = services[name] = await stack.enter_async_context(stand.service(workers=workers))
                await warm(service, await new_tables(service, games))
                sides[name] = partial(_on_service, stand, service)
        if "eventsourcing" in wanted:
            library = await stack.enter_async_context(rivals.eventsourcing(stand))
            sides["eventsourcing"], names["eventsourcing"] = partial(library.laps, TURNS), str(library)
        laps = await _race(stand.sizes.races, sides)
        if "workers" in wanted:
            spent = [cpu_seconds(worker) for worker in services["workers"].workers]
    ours = rate(f"{games} whole games, one worker", laps["service"])
    figures = [
        Figure(
            name, ours, rate(names[name], laps[name]), at_least=target, method=_overall(laps, "service", name)
        )
        for name, target in {"floor": 1.35, "eventsourcing": 4}.items()
        if name in wanted
    ]
    if "workers" in wanted:
        two = rate(f"{games} whole games, two workers", laps["workers"])
        shared = f"The busier worker spent {max(spent) / sum(spent):.0%} of their CPU time."
        figures.append(
            Figure("workers", two, ours, method=f"{_overall(laps, 'workers', 'service')} {shared}")
        )
    return figures


async def listeners(stand: Stand) -> list[Figure]:
    games, first = stand.sizes.games, stand.sizes.peer_moves

    async def every_third_turn() -> AsyncIterator[Lap | None]:
        for turn in range(TURNS):
            yield await boardgame.lap(first) if turn % 3 == 1 else None

    async with rivals.boardgame(stand) as boardgame, stand.service() as service:
        await warm(service, await new_tables(service, games))
        sides = {"service": partial(_on_service, stand, service, followed=True), "peer": every_third_turn}
        laps = await _race(stand.sizes.races, sides)
    return [
        Figure(
            "listeners",
            rate(f"{games} whole games, four listeners each", laps["service"]),
            rate(f"boardgame.io, first {first} moves, pool of {boardgame.pool}", laps["peer"]),
            at_least=12,
            method=f"{_overall(laps, 'service', 'peer')} boardgame.io tells its listeners before it commits.",
        )
    ]


async def profile(stand: Stand, output: Path) -> None:
    """A load of its own, since sampling slows the service."""
    spy = await peers.in_venv("py-spy")
    form = {".svg": "flamegraph", ".json": "speedscope"}.get(output.suffix, "raw")
    async with stand.service() as service:
        await warm(service, await new_tables(service, stand.sizes.games))
        tables, log = await new_tables(service, stand.sizes.games), stand.log("py-spy")
        with log.open("wb") as said:
            recorder = await asyncio.create_subprocess_exec(
                *(spy, "record", "--pid", str(service.workers[0].pid), "--rate", "250"),
                *("--format", form, "--output", output),
                stdout=said,
                stderr=said,
                start_new_session=True,
            )
        try:
            await play(service, tables, stand.game_moves)
        finally:
            await stop(recorder, signal.SIGINT)
    if recorder.returncode:
        raise Unsound(f"py-spy recorded nothing: see {log}")


async def _in_turns(stand: Stand, server: Server, tables: list[Table]) -> AsyncIterator[Lap]:
    for _ in range(TURNS):
        yield await play(server, tables, -(-stand.game_moves // TURNS))


async def _on_service(stand: Stand, service: Server, *, followed: bool = False) -> AsyncIterator[Lap]:
    tables = await new_tables(service, stand.sizes.games)
    async with listening(service, tables if followed else []):
        async for lap in _in_turns(stand, service, tables):
            yield lap
    await confirm(service, tables)


async def _race(races: int, sides: dict[str, Side]) -> dict[str, list[Lap]]:
    laps: dict[str, list[Lap]] = {name: [] for name in sides}
    for _ in range(races):
        running = {name: side() for name, side in sides.items()}
        for turn in range(TURNS + 1):  # the extra turn lets each side check its work
            for name in reversed(sides) if turn % 2 else sides:
                if lap := await anext(running[name], None):
                    laps[name].append(lap)
    return laps


def _overall(laps: dict[str, list[Lap]], ours: str, theirs: str) -> str:
    ratio = sum(laps[ours], Lap()).rate / sum(laps[theirs], Lap()).rate
    return f"medians of {len(laps[ours])} and {len(laps[theirs])} turns; ratio over all turns {ratio:.2f}."
