"""The one write path: decide, link, commit, and only then cache and announce."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import Event, Game, chain, evolve, fold
from raspisnoy_domain.chain import Link
from raspisnoy_domain.events import GameCreated, Move
from raspisnoy_projections.scores import Entry, entries_after

from .. import metrics
from ..store.database import Database, Unavailable
from ..store.heads import Head, Role
from ..store.steps import ReceiptRow, amend, step
from ..store.writer import Writer
from ..times import now_text
from .cache import Cache, StoredGame
from .tokens import digest

MAX_ATTEMPTS = 100
_NEVER = datetime.fromtimestamp(0, UTC)


class Amendment(Struct, frozen=True, kw_only=True):
    """Events other than moves, with what must be committed together with them outside the log."""

    events: list[Event] = []
    names: dict[int, str | None] = {}
    """None erases a name."""
    tokens: dict[Role, str] = {}
    receipt: Callable[[list[Link]], ReceiptRow | None] = lambda _: None
    fresh_turn: bool = False
    """Starts the turn's time anew, though the same seat is to make the same move."""


Plan = Callable[[StoredGame], list[Event] | Amendment | None]
"""Decides on a table as it stands: a move's events, an amendment, or None for nothing to do. It may run again."""


class Changes:
    def __init__(
        self,
        database: Database,
        writer: Writer,
        cache: Cache,
        announce: Callable[[StoredGame, list[Link]], None],
    ) -> None:
        self._database = database
        self._writer = writer
        self._cache = cache
        self._announce = announce

    async def change(self, game_id: str, plan: Plan) -> tuple[StoredGame, list[Link]]:
        """The table afterwards, and the new events.

        The first try trusts the cache, since the append is conditional on it. A refusal, or a finding that
        there is nothing to do, has no such check, and so counts only on a table fresh from the database.
        """
        if cached := self._cache.cached(game_id):
            try:
                decision = plan(cached)
            except Exception:
                decision = None
            if decision and (done := await self._commit(cached, decision)):
                metrics.CACHE_HITS.inc()
                return done
        for _ in range(MAX_ATTEMPTS):
            table = await self._cache.at(await self._cache.head(game_id))
            decision = plan(table)
            if not decision:
                return table, []
            if done := await self._commit(table, decision):
                return done
        raise Unavailable

    async def create(self, terms: GameCreated, secret: bytes, founding: Amendment) -> None:
        """`founding.events` are the whole of the new log, from `terms` on."""
        nothing = Head(
            id=terms.game_id, seq=0, hash="", revision=0, status="waiting", move=0, rounds_scored=0,
            public=terms.visibility == "public", turn_at=_NEVER, active_at=_NEVER, now=_NEVER,
            names=(None,) * terms.players, roles={}, secret=secret,
        )  # fmt: skip
        await self._commit(StoredGame(nothing, fold([terms], secret)), founding)

    async def _commit(
        self, table: StoredGame, decision: list[Event] | Amendment
    ) -> tuple[StoredGame, list[Link]] | None:
        head, game = table.head, table.game
        events = decision if isinstance(decision, list) else decision.events
        links = chain.link(events, head.seq, head.hash, now_text())
        entries: list[Entry] = []
        for link in links:
            event = link.event
            game = fold([event], head.secret) if event.seq == 1 else evolve(game, event)
            entries += entries_after(game, event)
        new_turn = _turn(game) != _turn(table.game) or (
            isinstance(decision, Amendment) and decision.fresh_turn
        )
        change = step(head, game, links, entries, new_turn)

        if isinstance(decision, list):
            now = await self._writer.append(change)
        else:
            head = _amended(head, decision)
            now = await amend(
                self._database,
                change,
                game,
                head.revision,
                names=decision.names,
                digests={role: digest(token) for role, token in decision.tokens.items()},
                receipt=decision.receipt(links),
                secret=None if head.seq else head.secret,
            )
        if now is None:
            return None

        head = replace(
            head,
            seq=game.seq,
            hash=links[-1].event.hash if links else head.hash,
            status=game.status,
            move=game.move,
            rounds_scored=game.rounds_scored,
            turn_at=now if new_turn else head.turn_at,
            active_at=now,
            now=now,
        )
        table = StoredGame(head, game)
        self._cache.keep(table)
        if events and isinstance(events[0], Move):
            metrics.MOVES[events[0].by].inc()
        self._announce(table, links)
        return table, links


def _turn(game: Game) -> tuple[int, int | None, str | None]:
    """The turn's time starts anew when any of this changes."""
    seat = game.turn
    return game.move, seat, None if seat is None else game.bot_at(seat)


def _amended(head: Head, amendment: Amendment) -> Head:
    if not amendment.names and not amendment.tokens:
        return head
    names = tuple(amendment.names.get(seat, name) for seat, name in enumerate(head.names))
    roles = {known: role for known, role in head.roles.items() if role not in amendment.tokens}
    roles |= {digest(token): role for role, token in amendment.tokens.items()}
    # Random, not counted: after a restore, a count could come round again with other names behind it.
    return replace(head, names=names, roles=roles, revision=secrets.randbits(63))
