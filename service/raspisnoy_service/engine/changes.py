"""The one write path: decide, link, commit, and only then cache and announce."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import Event, Game, evolve, fold
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.chain import Link
from raspisnoy_domain.log.events import MoveEvent
from raspisnoy_domain.play.referee import consequence
from raspisnoy_projections.scores.table import Entry, entries_after

from .. import metrics
from ..clubs.rows.news import members_of
from ..store.database import Database, Unavailable
from ..store.heads import Head
from ..store.receipts import ReceiptRow
from ..store.roles import Role, with_share
from ..store.steps import Row, Seating, Step, amend, amendment, step, stirs
from ..store.writer import Writer
from ..times import now_text
from .cache import Cache, StoredGame
from .seat_tokens import passed_on

MAX_ATTEMPTS = 100
_NEVER = datetime.fromtimestamp(0, UTC)


class Amendment(Struct, frozen=True, kw_only=True):
    """Events other than moves, with what must be committed together with them outside the log."""

    events: list[Event] = []
    names: dict[int, str | None] = {}
    """None erases a name."""
    digests: dict[Role, bytes | None] = {}
    """Of each role's new token. None leaves the role without one."""
    receipt: Callable[[Game, list[Link]], ReceiptRow | None] = lambda *_: None
    """From the game afterwards, and the new events."""
    fresh_turn: bool = False
    """Starts the turn's time anew, though the same seat is to make the same move."""
    members: dict[str, int] = {}
    """The club's members whose name or token this stores, each with their `seq` when that was read."""
    founds: "Founding | None" = None
    """Another game, which the same commit creates."""


class Founding(Struct, frozen=True):
    secret: bytes
    opening: Amendment
    """Its events are the whole of the new log."""


class _Draft(Struct, frozen=True, gc=False):
    """A change that is yet to be committed."""

    head: Head
    """As before it, but with the new names and tokens."""
    game: Game
    links: list[Link]
    step: Step
    new_turn: bool
    made: Amendment
    """Empty for a move."""


_NO_AMENDMENT = Amendment()


Plan = Callable[[StoredGame], list[Event] | Amendment | None]
"""Decides on a table as it stands: a move's events, an amendment, or None for nothing to do. It may run again.

It may leave out what follows from a move. That is added here, where the state after the move is needed anyway.
"""


def if_any(events: list[Event]) -> Amendment | None:
    return Amendment(events=events) if events else None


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

    async def create(self, founding: Founding) -> None:
        await self._commit(_unborn(founding), founding.opening)

    async def _commit(
        self, table: StoredGame, decision: list[Event] | Amendment
    ) -> tuple[StoredGame, list[Link]] | None:
        draft = _draft(table, decision)
        founding = draft.made.founds
        successor = _draft(_unborn(founding), founding.opening) if founding else None
        if isinstance(decision, list) and draft.game.seats is table.game.seats and not draft.made.digests:
            now = await self._writer.append(draft.step)
        else:  # also a move after which a bot takes the seat over, which the game's row must show
            second = _rows(successor) if successor else None
            now = await amend(self._database, _rows(draft), second, _seating(table, successor or draft))
        if now is None:
            return None
        if successor:
            self._committed(successor, now)
        if draft.links and isinstance(move := draft.links[0].event, MoveEvent):
            metrics.MOVES[move.by].inc()
        return self._committed(draft, now), draft.links

    def _committed(self, draft: _Draft, now: datetime) -> StoredGame:
        head, game, links = draft.head, draft.game, draft.links
        head = replace(
            head,
            seq=game.seq,
            hash=links[-1].event.hash if links else head.hash,
            status=game.status,
            move=game.move,
            rounds_scored=game.rounds_scored,
            turn_at=now if draft.new_turn else head.turn_at,
            active_at=now if stirs(head, game) else min(now, head.active_at),
            now=now,
        )
        table = StoredGame(head, game)
        self._cache.keep(table)
        self._announce(table, links)
        return table


def _unborn(founding: Founding) -> StoredGame:
    game = fold(founding.opening.events[:1], founding.secret)
    nothing = Head(
        id=game.terms.game_id, seq=0, hash="", revision=0, status="waiting", move=0, rounds_scored=0,
        public=game.terms.visibility == "public", turn_at=_NEVER, active_at=_NEVER, now=_NEVER,
        names=(None,) * game.players, roles={}, secret=founding.secret, club=game.terms.club,
    )  # fmt: skip
    return StoredGame(nothing, game)


def _draft(table: StoredGame, decision: list[Event] | Amendment) -> _Draft:
    head, game, hash, at = table.head, table.game, table.head.hash, now_text()
    events, made = (decision, _NO_AMENDMENT) if isinstance(decision, list) else (decision.events, decision)
    links: list[Link] = []
    entries: dict[tuple[int, int], Entry] = {}
    while events:
        for link in chain.link(events, head.seq + len(links), hash, at):
            links.append(link)
            event, hash = link.event, link.event.hash
            game = fold([event], head.secret) if event.seq == 1 else evolve(game, event)
            for entry in entries_after(game, event):
                entries[entry.round, entry.seat] = entry
        due = consequence(game) if made is _NO_AMENDMENT else None
        events = [due] if due else []
    if game.seats is not table.game.seats or game.arriving:
        passed = passed_on(_amended(head, made).roles, [link.event for link in links], game)
        made = replace(made, digests=made.digests | passed, fresh_turn=made.fresh_turn or game.turn in passed)
    new_turn = _turn(game) != _turn(table.game) or made.fresh_turn
    change = step(head, game, links, [*entries.values()], new_turn)
    return _Draft(_amended(head, made), game, links, change, new_turn, made)


def _rows(draft: _Draft) -> Row:
    head, made = draft.head, draft.made
    return amendment(
        draft.step,
        draft.game,
        head.revision,
        names=made.names,
        digests=made.digests,
        receipt=made.receipt(draft.game, draft.links),
        secret=None if head.seq else head.secret,
    )


def _seating(before: StoredGame, draft: _Draft) -> Seating | None:
    """What the club must know at once: of a new game, and of a change in where its members sit."""
    head, members = draft.head, draft.made.members
    if head.club and (not head.seq or members or members_of(before.game) != members_of(draft.game)):
        return Seating(draft.game, members)
    return None


def _turn(game: Game) -> tuple[int, int | None, str | None, bool, bool]:
    """The turn's time starts anew when any of this changes."""
    seat, excuse = game.turn, game.excuse
    is_excused = excuse is not None and excuse.seat == seat
    return game.move, seat, None if seat is None else game.bot_at(seat), game.paused, is_excused


def _amended(head: Head, made: Amendment) -> Head:
    if not made.names and not made.digests:
        return head
    names = tuple(made.names.get(seat, name) for seat, name in enumerate(head.names))
    roles = {known: role for known, role in head.roles.items() if role not in made.digests}
    roles |= {known: role for role, known in made.digests.items() if known}
    # Random, not counted: after a restore, a count could come round again with other names behind it.
    return replace(head, names=names, roles=with_share(head.id, roles), revision=secrets.randbits(63))
