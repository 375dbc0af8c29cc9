"""The faults, and the seeded order in which they come."""

import asyncio
import random
import signal
import time
from typing import NamedTuple

from .nodes import signal_family

LONG_SECONDS = 5.0
"""Longer than the service waits for the database, and than a client waits for the service."""


async def kill_node(stage, node, seconds):
    await node.end(signal.SIGKILL)
    await node.start()


async def restart_node(stage, node, seconds):
    if status := await node.end(signal.SIGTERM):
        stage.history.find("died", f"{node.name} ended with status {status} on SIGTERM")
    await node.start()


async def freeze_node(stage, node, seconds):
    signal_family(node.process, signal.SIGSTOP)
    await asyncio.sleep(seconds)
    signal_family(node.process, signal.SIGCONT)


async def crash_database(stage, node, seconds):
    await asyncio.to_thread(stage.postgres.crash)
    await asyncio.to_thread(stage.postgres.start)


async def restart_database(stage, node, seconds):
    await asyncio.to_thread(stage.postgres.stop)
    await asyncio.sleep(seconds / 2)
    await asyncio.to_thread(stage.postgres.start)


async def fail_over(stage, node, seconds):
    """The primary freezes, its standby is promoted, and the old primary is made the standby of that."""
    old, new = stage.postgres, stage.standby
    await asyncio.to_thread(old.freeze, senders_first=True)
    try:
        await asyncio.sleep(seconds)
        await asyncio.to_thread(new.promote)
        stage.postgres, stage.standby = new, old
    finally:
        await asyncio.to_thread(old.crash)
    await asyncio.to_thread(old.follow, new)


async def stop_standby(stage, node, seconds):
    await asyncio.to_thread(stage.standby.stop)
    await asyncio.sleep(seconds)
    await asyncio.to_thread(stage.standby.start)


async def fill_disk(stage, node, seconds):
    def fill():
        with stage.postgres.full_disk():
            time.sleep(seconds)

    await asyncio.to_thread(fill)


async def jump_clock(stage, node, seconds):
    stage.postgres.set_clock(random.Random(seconds).choice((3600, -3600, 40 * 86_400)))
    await asyncio.sleep(seconds)
    stage.postgres.set_clock(0)


async def cut_clients(stage, node, seconds):
    node.front.cut()


async def cut_database(stage, node, seconds):
    node.back.cut()


async def stall_clients(stage, node, seconds):
    await _stall(node.front, seconds)


async def stall_database(stage, node, seconds):
    await _stall(node.back, seconds)


async def forget_database(stage, node, seconds):
    pipes = node.back.forget()
    await asyncio.sleep(seconds)
    for pipe in pipes:
        pipe.cut()


async def drop_replies(stage, node, seconds):
    await _drop(node.front, 10)


async def drop_commits(stage, node, seconds):
    """The database commits, and the service never hears so."""
    await _drop(node.back, 3)


async def _stall(proxy, seconds):
    proxy.stall()
    await asyncio.sleep(seconds)
    proxy.resume()


async def _drop(proxy, count):
    goal, proxy.dropping = proxy.dropped + count, True
    for _ in range(500):  # the other fault may keep all writes away
        if proxy.dropped < goal:
            await asyncio.sleep(0.01)
    proxy.dropping = False


WITH_STANDBY = (fail_over, stop_standby)
ON_DATABASE = (crash_database, restart_database, *WITH_STANDBY, fill_disk, jump_clock)
FAULTS = (
    kill_node, restart_node, freeze_node, *ON_DATABASE, cut_clients, cut_database, stall_clients,
    stall_database, forget_database, drop_replies, drop_commits,
)  # fmt: skip


class Fault(NamedTuple):
    after_moves: int
    strike: object
    node: int
    seconds: float


def schedule(plan):
    """Like a deck that is dealt out and shuffled again, so that even a short run has every kind."""
    chance, kinds = random.Random(f"faults {plan.seed}"), []
    deck = [kind for kind in plan.kinds if not (plan.database_url and kind in ON_DATABASE)]
    while len(kinds) < plan.faults:
        kinds += chance.sample(deck, len(deck))
    return [
        Fault(
            int((number + chance.uniform(0.1, 1)) * plan.moves / plan.faults),
            kind,
            chance.randrange(plan.nodes),
            LONG_SECONDS if chance.random() < plan.long_share else chance.uniform(0.1, 1),
        )
        for number, kind in enumerate(kinds[: plan.faults])
    ]


async def unleash(stage, faults, tell):
    """Two faults may overlap, unless they strike the same node or both the database."""
    under_way, counts = {}, stage.history.counts
    async with asyncio.TaskGroup() as group:
        for fault in faults:
            node = stage.nodes[fault.node]
            victim = "PostgreSQL" if fault.strike in ON_DATABASE else node.name
            while counts["acknowledged"] < fault.after_moves or victim in under_way or len(under_way) > 1:
                if stage.out_of_time:
                    return
                await asyncio.sleep(0.01)
            stage.struck[fault.strike.__name__] += 1
            tell(f"{counts['acknowledged']:>9,} moves: {fault.strike.__name__}, {victim}")
            under_way[victim] = group.create_task(fault.strike(stage, node, fault.seconds))
            under_way[victim].add_done_callback(lambda _, victim=victim: under_way.pop(victim))
