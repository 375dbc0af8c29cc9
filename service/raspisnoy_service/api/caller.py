"""One request: who sent it, and what is done on their behalf."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AbstractContextManager, asynccontextmanager
from functools import lru_cache, partial
from itertools import count
from typing import Any, ParamSpec, TypeVar

from litestar.types import HTTPScope, Receive
from msgspec.structs import replace

from raspisnoy_domain import Game
from raspisnoy_domain.log.chain import Link
from raspisnoy_domain.log.events import SeatOrHost, Voter
from raspisnoy_domain.play.seats import is_absent
from raspisnoy_domain.words.phrasebook import ENGLISH, Language, languages
from raspisnoy_projections.text.narration import label
from raspisnoy_projections.view.actions import actions as actions_of
from raspisnoy_projections.view.actions import member_actions
from raspisnoy_projections.view.table import View, view

from .. import times
from ..clubs.store.clubs import Access
from ..engine.cache import StoredGame
from ..engine.changes import Plan
from ..engine.errors import NoSuchClub, NoSuchGame, Overloaded
from ..engine.experts import expert_is_on_turn
from ..engine.running import Engine
from ..engine.tokens import digest
from ..store.heads import Head, Role, kind_of
from .contract import Contract
from .problems import ApiError, too_large, unauthorized
from .rates import Rates, client_of

P = ParamSpec("P")
T = TypeVar("T")

CPU_SECONDS = 10
_COMPRESSED = re.compile(rb"gzip|deflate|compress|zstd|\bbr\b", re.IGNORECASE)
_PROCESS = secrets.token_hex(4)
_numbers = count(1)


class ClientLeft(Exception):
    """Nobody is there to answer."""


class AskTheClub(Exception):
    """The game does not know this token, and its club has not been asked yet."""


class Caller:
    contract: Contract | None = None
    body: bytes | None = None
    """None until it has been read."""
    game_id = ""
    allowed: Collection[str] = ()
    """The kinds of the game's token that this route lets in."""
    head: Head
    role: Role
    """These two are set by the route's `Token` guard, so a route without one reaches no game."""
    access: Access | None = None
    """Whose token this is in the club of the route or of the game. A guard asks only where that matters."""
    club_asked = False
    error: Exception | None = None
    """What the request is refused for."""

    def __init__(self, engine: Engine, rates: Rates, scope: HTTPScope, receive: Receive) -> None:
        self.engine = engine
        self.rates = rates
        self._receive = receive
        self.id = f"{_PROCESS}-{next(_numbers)}"
        self.headers = dict(scope["headers"])
        self.address = client_of(peer[0]) if (peer := scope.get("client")) else ""
        scheme, _, token = self.headers.get(b"authorization", b"").decode("latin-1").partition(" ")
        self.token = token.strip() or None if scheme.lower() == "bearer" else None
        self.digest = digest(self.token) if self.token else None

    @property
    def language(self) -> Language:
        return _language(self.headers.get(b"accept-language", b"")[:200])

    @property
    def seat(self) -> int | None:
        return self.role if isinstance(self.role, int) else None

    @property
    def seat_or_host(self) -> SeatOrHost:
        """On a route that lets in no other token."""
        assert isinstance(self.role, int) or self.role == "host"
        return self.role

    @property
    def in_club(self) -> Access:
        if self.access is None:
            raise NoSuchClub
        return self.access

    @property
    def member(self) -> str | None:
        return self.access.member if self.access else None

    @property
    def voter(self) -> Voter:
        if self.member and self.seat is None:
            return "member"
        return "invite" if self.role == "invite" else self.seat_or_host

    async def admit(self, contract: Contract) -> None:
        """What is checked before the database is asked."""
        self.contract = contract
        if contract.rate:
            self.rates.requests[contract.rate].take(self.address)
        self.body = await self._read(contract.max_body)
        if self.token is None and contract.needs_token:
            raise unauthorized()
        if contract.rate and len(self.rates.working) >= self.engine.settings.max_requests:
            raise Overloaded
        self.rates.working.add(self)

    def authorise(self, head: Head) -> None:
        role = head.roles.get(self.digest) if self.digest else None
        if role in (None, "pending") and self.digest and head.club:
            if not self.club_asked:
                raise AskTheClub
            if self.access:
                role = "host" if self.access.role == "admin" else "watch"
        if role is None:
            if self.token and not head.public:
                raise NoSuchGame
            if self.token or not head.public or "watch" not in self.allowed:
                raise unauthorized()
            role = "watch"
        if kind_of(role) not in self.allowed and not (
            self.access and self.member and "member" in self.allowed
        ):
            raise ApiError("forbidden")
        self.head, self.role = head, role

    def change(self, plan: Plan) -> Awaitable[tuple[StoredGame, list[Link]]]:
        """The token is checked again on the very state that is changed, since it may have been replaced."""

        def checked(stored: StoredGame) -> Any:
            self.authorise(stored.head)
            return plan(stored)

        return self.engine.changes.change(self.game_id, checked)

    def storing(self, size: int) -> AbstractContextManager[None]:
        """Around a change that will take up to this many bytes of the disk."""
        return self.rates.storage.spending(self.address, size)

    def view(self, stored: StoredGame, *, text: bool = False, actions: bool = False) -> View:
        game, clock, language = stored.game, self.engine.clock, self.language
        deadline = clock.deadline(stored)
        seen = view(
            game,
            self.seat,
            stored.head.names,
            now=times.text(stored.head.now),
            deadline=times.text(deadline) if deadline else None,
            language=language,
            host=self.role == "host",
        )
        for kept in game.kept if self.access else ():
            if kept and self.member and kept.member == self.member:
                seen = replace(seen, kept_for_you=kept.seat)
        if expert_is_on_turn(game) and not self.engine.experts.ready:
            seen = replace(seen, getting_ready=True)
        if text:
            seen = replace(seen, legal_text=[label(command, language) for command in seen.legal])
        return self._with_actions(seen, stored) if actions else seen

    def _with_actions(self, seen: View, stored: StoredGame) -> View:
        game, clock = stored.game, self.engine.clock
        late = clock.is_late(stored)
        allowed = [] if self.role == "watch" else actions_of(game, self.voter, late)
        if member := self._member_without_seat(game):
            allowed = member_actions(game, member, late) + allowed
        may_be_late = game.turn is not None and is_absent(game, game.turn, late=True)
        late_at = times.text(clock.late_at(stored)) if may_be_late else None
        return replace(seen, actions=allowed, late_at=late_at)

    def _member_without_seat(self, game: Game) -> str | None:
        """In a rematch, a member's token counts as their seat's while that is still only kept for them."""
        if self.seat is None:
            return self.member
        return game.member_at(self.seat) if game.kept[self.seat] else None

    @asynccontextmanager
    async def still_there(self) -> AsyncIterator[None]:
        """Cancels the work inside if the client leaves. Never put a change there."""

        async def watch() -> None:
            while (await self._receive())["type"] != "http.disconnect":
                pass
            patience.reschedule(0)

        try:
            async with asyncio.timeout(None) as patience:
                watcher = asyncio.create_task(watch())
                try:
                    yield
                finally:
                    watcher.cancel()
        except TimeoutError:
            raise ClientLeft from None

    @asynccontextmanager
    async def in_pool(
        self, job: Callable[P, T], cpu_seconds: float = CPU_SECONDS, needs: str = ""
    ) -> AsyncIterator[Callable[P, Awaitable[T]]]:
        """Waits for a process of the pool, and gives `job` as it runs there. See `jobs`.

        Read the job's input inside, so that the pool paces the reading too.
        """
        pool, needs = self.engine.pool, needs or job.__module__
        async with self.still_there(), pool.process(client=self.address, needs=needs) as process:
            yield partial(process.run, job, cpu_seconds=cpu_seconds, needs=needs)

    async def _read(self, limit: int) -> bytes:
        if int(self.headers.get(b"content-length", 0)) > limit:
            raise too_large(limit)
        for name in (b"content-encoding", b"transfer-encoding"):
            if name in self.headers and _COMPRESSED.search(self.headers[name]):
                raise ApiError("unsupported_encoding", headers={"accept-encoding": "identity"})
        parts, size = [], 0
        while (message := await self._receive())["type"] == "http.request":
            parts.append(message.get("body", b""))
            size += len(parts[-1])
            if size > limit:
                raise too_large(limit)
            if not message.get("more_body"):
                return b"".join(parts)
        raise ClientLeft


@lru_cache(maxsize=256)
def _language(accept: bytes) -> Language:
    """The one of ours that is wanted most."""
    best, most = ENGLISH, 0.0
    for wish in accept.decode("latin-1").lower().split(","):
        found = re.fullmatch(r"\s*([a-z]+)(?:-[\w-]+)?\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?", wish)
        if found and found[1] in languages() and (weight := float(found[2] or 1)) > most:
            best, most = found[1], weight
    return best
