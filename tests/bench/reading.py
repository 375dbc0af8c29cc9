"""Reading finished games back: a replay, an audit and a rebuild."""

import random
from statistics import median
from time import perf_counter

import msgspec

from .client import request
from .figures import Figure, Lap, Unsound, latency, p99, rate
from .processes import metered, run
from .stand import RASPISNOY, Stand
from .tables import connections, whole_game

SELECT = "SELECT * FROM events WHERE game_id = $1 ORDER BY seq"


async def replay(stand: Stand) -> list[Figure]:
    stock, chance = await stand.stock(), random.Random(0)
    replays, selects = [], []
    async with (
        stand.service(stock.database, cache_games=1) as service,
        stock.database.connection() as database,
        connections(service, 1) as (connection,),
    ):
        # Taken in a ring, no game can still be in a cache of one when its turn comes.
        tables = stock.tables * (stand.sizes.replays // len(stock.tables))
        for _ in range(stand.sizes.samples + 1):  # the first only warms up
            replays.append(Lap())
            selects.append(Lap())
            for table in tables:
                move = chance.randint(0, whole_game())
                prepared = request("GET", f"/v1/games/{table.id}/replay/{move}", table.tokens[0])
                start = perf_counter()
                body = await connection.send(prepared)
                between = perf_counter()
                rows = await database.fetch(SELECT, table.id)
                selects[-1].latencies.append(perf_counter() - between)
                replays[-1].latencies.append(between - start)
                frame = msgspec.json.decode(body)
                if (frame["move"], frame["seq"], len(rows)) != (move, table.script.seqs[move], table.seq):
                    raise Unsound(
                        f"game {table.id}: the replay of move {move}, or its rows, are not the script's"
                    )
                del rows  # or freeing them would be timed with the next SELECT
    ours = latency("median replay of a random move, game not cached", replays[1:])
    method = f"over HTTP, with a cache of one game; p99 {latency('', replays[1:], p99).value:.2f} ms."
    beside = latency("a plain SELECT of the game's events", selects[1:])
    return [Figure("replay", ours, beside, at_most=3, method=method)]


async def audit(stand: Stand) -> list[Figure]:
    stock, laps = await stand.stock(), []
    tables = stock.tables[:8]
    async with stand.service(stock.database) as service, connections(service, 1) as (connection,):
        for _ in range(stand.sizes.samples):
            with service.lap(sum(table.seq for table in tables)) as lap:
                for table in tables:
                    verdict = await connection.get(f"/v1/games/{table.id}/audit", table.tokens[0])
                    if not verdict["ok"]:
                        raise Unsound(f"the audit of game {table.id} found {verdict['findings'][:3]}")
            laps.append(lap)
    ours = rate("audit over HTTP, one at a time", laps, "events/s")
    return [Figure("audit", ours, method=f"{tables[0].seq / ours.value * 1000:.0f} ms for a whole game.")]


async def rebuild(stand: Stand) -> list[Figure]:
    stock, laps, start_ups = await stand.stock(), [], []
    events, count = sum(table.seq for table in stock.tables), "SELECT count(*) FROM score_lines"
    async with stand.cluster.scratch(stock.database) as full, stand.cluster.scratch() as empty:
        await run(*RASPISNOY, "migrate", RASPISNOY_DATABASE_URL=empty.url)
        lines = await full.value(count)
        for _ in range(stand.sizes.samples):
            await full.execute("DELETE FROM score_lines")
            for database, timed in ((empty, start_ups), (full, laps)):
                with metered(events, client=None) as lap:
                    await run(*RASPISNOY, "rebuild", RASPISNOY_DATABASE_URL=database.url)
                timed.append(lap)
            if (rebuilt := await full.value(count)) != lines:
                raise Unsound(f"the rebuild made {rebuilt} score lines of {lines}")
    ours = rate(f"`raspisnoy rebuild` of {len(stock.tables)} whole games", laps, "events/s")
    whole, start_up = (median(lap.seconds for lap in timed) for timed in (laps, start_ups))
    method = f"with the score table emptied; {whole:.2f} s, start-up ({start_up:.2f} s) included."
    return [Figure("rebuild", ours, method=method)]
