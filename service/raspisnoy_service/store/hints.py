"""LISTEN and NOTIFY between processes: only a hint to look, sent in batches after the commit."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from .database import Database, Unavailable
from .hosts import Host
from .wire import Wire

CHANNEL = "raspisnoy"
GAMES_A_MESSAGE = 400  # a payload holds 8,000 bytes
ROLL_CALL_SECONDS = 1.0
ALONE_AFTER_SECONDS = 3.5


class Hints:
    """A message is the sender's name, then `game:seq` for each game that moved; an empty one is a roll call.

    NOTIFY takes a lock that is global to the database, so a process that hears no other sends no hints.
    """

    def __init__(
        self, database: Database, direct: list[Host] | None, heard: Callable[[str, int], None]
    ) -> None:
        """`direct` are hosts to listen at, where the database's own are behind a pooler."""
        self.listens = bool(direct) or not database.pooled
        set_up = self._listen if self.listens else None
        self._wire = Wire(direct, pooled=False, set_up=set_up) if direct else database.wire(set_up=set_up)
        self._name = secrets.token_hex(4)
        self._heard = heard
        self._moved: dict[str, int] = {}
        self._wake = asyncio.Event()
        self._company_at = time.monotonic()

    def tell(self, game_id: str, seq: int) -> None:
        if not self.listens or time.monotonic() - self._company_at < ALONE_AFTER_SECONDS:
            self._moved[game_id] = seq
            self._wake.set()

    async def run(self) -> None:
        roll_call = asyncio.create_task(self._call_the_roll())
        try:
            while True:
                await self._wake.wait()
                self._wake.clear()
                moved, self._moved = self._moved, {}
                try:
                    await self._send(moved)
                except Unavailable:
                    await asyncio.sleep(ROLL_CALL_SECONDS / 4)  # the listeners' poll finds what is lost here
        finally:
            roll_call.cancel()
            self._wire.close()

    async def _call_the_roll(self) -> None:
        while self.listens:
            self._wake.set()
            await asyncio.sleep(ROLL_CALL_SECONDS)

    async def _send(self, moved: dict[str, int]) -> None:
        games = (f"{game_id}:{seq}" for game_id, seq in moved.items())
        for _ in range(0, max(1, len(moved)), GAMES_A_MESSAGE):
            message = " ".join((self._name, *islice(games, GAMES_A_MESSAGE)))
            await self._wire.fetch("SELECT pg_notify($1, $2)", CHANNEL, message)

    async def _listen(self, connection: Any) -> None:
        await connection.add_listener(CHANNEL, self._receive)

    def _receive(self, _connection: Any, _pid: int, _channel: str, message: Any) -> None:
        sender, *games = str(message).split(" ")
        if sender == self._name:
            return
        self._company_at = time.monotonic()
        for game in games:
            game_id, _, seq = game.partition(":")
            with suppress(ValueError):
                self._heard(game_id, int(seq))
