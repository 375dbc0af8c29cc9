"""One run: set the stage, play under faults, let every game end, and check."""

import asyncio
import random
import shutil
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

import uvloop

import raspisnoy_service
from tests.receivers import swift_receiver

from . import checks, motions, nemesis
from .brisk import BriskParty
from .client import Client, Unexpected
from .clubs import Club, ClubParty
from .history import History
from .nodes import Node
from .players import Party, draw_terms
from .postgres import Postgres
from .webhooks import Mailroom

STUCK_SECONDS = 90
"""With no move acknowledged and no event heard for this long, the service has not recovered."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    seed: int
    moves: int
    """Acknowledged to clients; the moves of bots and timers come on top."""
    faults: int
    nodes: int = 3
    tables: int = 64
    brisk_share: float = 0.5
    """Of the tables, the share that only move and listen."""
    club_share: float = 0.25
    """And the share that belong to one club."""
    webhook_share: float = 0.5
    """And the share of games that have a webhook of their own."""
    minutes: float | None = None
    """Then no more games or faults begin, however few there have been."""
    longest_hand: int = 9
    long_share: float = 0.2
    """Of the faults that last, the share that outlast every timeout."""
    kinds: tuple = nemesis.FAULTS
    database_url: str | None = None
    mutant: object = None


class Stage:
    def __init__(self, plan, directory, tell):
        self.plan, self.directory, self.tell = plan, directory, tell
        self.history = History()
        self.struck = Counter()
        self.source = directory / "source"
        clock = directory / "clock" if nemesis.jump_clock in plan.kinds else None
        self.postgres, self.standby = (Postgres(directory / name, clock) for name in ("data-a", "data-b"))
        self.seconds = {}
        self.club = None
        self._numbers = count(1)
        self._began = time.monotonic()

    async def run(self):
        plan, history = self.plan, self.history
        # Always a copy, so that a node that restarts runs the same code as the others.
        original, half_written = Path(raspisnoy_service.__file__).parent, shutil.ignore_patterns("*.pyc.*")
        package = shutil.copytree(original, self.source / "raspisnoy_service", ignore=half_written)
        if plan.mutant:
            plan.mutant.apply(package)
        async with AsyncExitStack() as stack:
            stack.callback(self.standby.stop)
            stack.callback(self.postgres.stop)
            url = plan.database_url or self.postgres.start().url
            earlier = checks.stored_games(url)
            hosts = [url]
            if not plan.database_url and set(plan.kinds) & set(nemesis.WITH_STANDBY):
                hosts.append(self.standby.follow(self.postgres).url)
            mailroom = history.mailroom = Mailroom(history, plan.webhook_share, plan.seed)
            mailroom.url = await stack.enter_async_context(swift_receiver(mailroom.take))
            self.nodes = [Node(n, self.directory, self.source, hosts) for n in range(1, plan.nodes + 1)]
            for node in self.nodes:
                stack.push_async_callback(node.close)
            await asyncio.gather(*(node.open() for node in self.nodes))

            began = time.monotonic()
            whole = await self._watch(asyncio.create_task(self._play()))
            self.seconds["playing"] = time.monotonic() - began
            self.tell("Checking the history.")
            if not plan.database_url:
                url = self.postgres.start().url  # a finding may have cut a fault short
            checks.check_logs(history, url, self.directory)
            if whole:
                await self._check_the_service(url, earlier)
            checks.check_service_logs(history, self.nodes)
            self.seconds["checking"] = time.monotonic() - began - self.seconds["playing"]

    async def _watch(self, playing):
        """Whether the games were played out. The first finding stops them."""
        history, progress, progress_at = self.history, None, 0
        while not history.findings and not playing.done():
            await asyncio.wait([playing], timeout=0.1)
            if progress != (
                now := sum(history.counts[each] for each in ("acknowledged", "heard", "delivered"))
            ):
                progress, progress_at = now, time.monotonic()
            elif time.monotonic() - progress_at > STUCK_SECONDS:
                running = [record.id for record in history.games if record.last_seq is None]
                history.find("stuck", f"no progress for {STUCK_SECONDS} s; games not over: {running[:5]}")
            for node in self.nodes:
                if node.died:
                    history.find(
                        "died", f"{node.name} ended by itself: {node.error_file.read_text()[-1500:]}"
                    )
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing
        return not history.findings

    async def _play(self):
        async with asyncio.TaskGroup() as group:

            def spawn(work):
                return group.create_task(_until_unexpected(work))

            faults = group.create_task(nemesis.unleash(self, nemesis.schedule(self.plan), self.tell))
            in_club = int(self.plan.tables * self.plan.club_share)
            for number in range(self.plan.tables - in_club):
                party = BriskParty if number < self.plan.tables * self.plan.brisk_share else Party
                spawn(self._keep_a_table(partial(party, self.history, self.nodes), faults, spawn))
            if in_club:
                spawn(self._keep_a_club(in_club, faults, spawn))

    async def _keep_a_club(self, count, faults, spawn):
        club = self.club = Club(self.history, self.nodes, self.plan.seed)
        await club.found()
        tables = [spawn(self._keep_a_table(partial(ClubParty, club), faults, spawn)) for _ in range(count)]
        for listener in club.listeners:
            spawn(listener.follow(tables))
        spawn(club.treasurer.keep_paying(tables))

    @property
    def out_of_time(self):
        return self.plan.minutes and time.monotonic() - self._began > 60 * self.plan.minutes

    async def _keep_a_table(self, party, faults, spawn):
        counts = self.history.counts
        while not faults.done() or (counts["acknowledged"] < self.plan.moves and not self.out_of_time):
            chance = random.Random(f"game {self.plan.seed} {next(self._numbers)}")
            await party(chance).play(draw_terms(chance, self.plan.longest_hand), spawn)

    async def _check_the_service(self, url, earlier):
        history = self.history
        for game_id in checks.stored_games(url) - earlier - {record.id for record in history.games}:
            history.find("doubled", f"game {game_id} is stored, but no client was told of it")
        clients = [Client(history, self.nodes, random.Random(number), 1) for number in range(4)]
        with suppress(Unexpected):
            await checks.check_audits(history, clients)
            async with self.club.wiped_for_a_rebuild(url) if self.club else nullcontext():
                await checks.check_rebuild(history, clients, url, self.source)


async def _until_unexpected(work):
    with suppress(Unexpected):
        await work


def run(plan, tell=lambda line: None, keep=None):
    """Returns the stage, with its history. If there are findings, the logs are copied to `keep`."""
    with tempfile.TemporaryDirectory(prefix="faults-") as directory:
        stage = Stage(plan, Path(directory), tell)
        uvloop.run(stage.run())
        if keep and stage.history.findings:
            keep.mkdir(parents=True, exist_ok=True)
            for log in (*stage.directory.glob("node-*"), *stage.directory.glob("game-*")):
                shutil.copy(log, keep)
            for log in stage.directory.glob("data-*/postgres.log"):
                shutil.copy(log, keep / f"{log.parent.name}.log")
    return stage


def summary(stage):
    plan, counts, games = stage.plan, stage.history.counts, stage.history.games
    by = {who: counts[f"by {who}"] for who in ("player", "bot", "timeout")}
    lines = {
        "Run": f"seed {plan.seed}, {plan.nodes} nodes, {plan.tables} tables at once; "
        + ", ".join(f"{seconds:.0f} s {what}" for what, seconds in stage.seconds.items()),
        "Games": f"{len(games):,}, with {counts['keyed']:,} creations, joins, adjustments and motions under keys",
        "Moves": f"{sum(by.values()):,}: {by['player']:,} by players, {by['bot']:,} by bots, "
        f"{by['timeout']:,} by timers; {counts['signed']:,} signed",
        "Acknowledged": f"{counts['acknowledged']:,} moves; {counts['raced']:,} raced on two nodes, "
        f"{counts['repeated']:,} repeated later",
        "Motions": f"{counts['motions']:,}, with {counts['votes']:,} votes: "
        + ", ".join(f"{counts[kind]:,} {kind}" for kind in motions.KINDS)
        + f" carried, {counts['rejected']:,} rejected, {counts['lapsed']:,} lapsed",
        "Faults": f"{stage.struck.total():,}: "
        + ", ".join(f"{number} {kind}" for kind, number in sorted(stage.struck.items())),
        "Replies dropped": f"{sum(node.back.dropped for node in stage.nodes):,} to commits, "
        f"{sum(node.front.dropped for node in stage.nodes):,} to clients' writes",
        "Sent again": f"{counts['unanswered']:,} after no answer, {counts['unavailable']:,} after a 503",
        "Outages": f"{len(stage.history.outages):,} moves were refused by every node",
        "Reads": f"{counts['reads']:,} checked for going backwards",
        "Listeners": f"{sum(len(record.heard) for record in games):,} heard {counts['heard']:,} events over "
        f"{counts['streams']:,} streams and {counts['polls']:,} long polls",
        "Club": f"{len(stage.club.seated) if stage.club else 0:,} of the games; its listeners heard "
        f"{counts['club heard']:,} events over {counts['club streams']:,} streams and "
        f"{counts['club polls']:,} long polls; {counts['payments']:,} payments",
        "Webhooks": f"{counts['webhooks']:,} got {counts['delivered']:,} events in {counts['deliveries']:,} "
        f"deliveries, and {counts['delivered again']:,} again; {counts['deliveries spoilt']:,} were made to fail",
        "Verdicts": f"{counts['claims']:,} claims checked for a false alarm",
        "Findings": f"{len(stage.history.findings):,}",
    }
    return "\n".join(f"{name:<16} {text}" for name, text in lines.items())
