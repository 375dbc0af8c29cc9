"""One request: who sent it, and what is done on their behalf."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Set
from contextlib import AbstractContextManager, asynccontextmanager
from functools import lru_cache, partial
from itertools import count
from typing import Any, ParamSpec, TypeVar

from litestar.types import HTTPScope, Receive
from msgspec.structs import replace

from raspisnoy_domain import Game
from raspisnoy_domain.log.chain import Link
from raspisnoy_domain.log.events import SeatOrHost
from raspisnoy_domain.log.proposals import Reseat
from raspisnoy_domain.play.lateness import is_absent
from raspisnoy_domain.words.phrasebook import ENGLISH, Language, languages
from raspisnoy_projections.text.narration import label
from raspisnoy_projections.text.turn import your_turn
from raspisnoy_projections.view.table import View, view

from .. import times
from ..clubs.store.clubs import Access, maker_stands, read_access
from ..engine.cache import StoredGame
from ..engine.changes import Amendment, Plan
from ..engine.errors import NoSuchClub, NoSuchGame, Overloaded
from ..engine.experts import expert_is_on_turn
from ..engine.running import Engine
from ..engine.tokens import digest
from ..store.heads import Head
from ..store.roles import Former, Heir, Role
from .contract import Contract
from .leavers import check_none_is_charged
from .party import Party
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
    """What this token may do is for the game's club to say, and that has not been asked yet."""


class Caller:
    contract: Contract | None = None
    body: bytes | None = None
    """None until it has been read."""
    game_id = ""
    allowed: Collection[str] = ()
    """The standings that this route lets in."""
    head: Head
    held: Role | None = None
    """These two are set by the route's `Token` guard, so a route without one reaches no game."""
    access: Access | None = None
    """Whose token this is in the club of the route or of the game. A guard asks only where that matters."""
    club_asked = False
    hosts_in_club = False
    """Whether the club makes it the game's host, as an admin or through the game's maker."""
    keeps_score = False
    """Whether it does so in a game with real cards."""
    leavers: Set[str] = frozenset()
    """On a route that can change a score: the game's members who have left its club."""
    _is_woken = False
    """Whether somebody asks for the seat of a token that the club's admin has replaced."""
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
        return self.held if isinstance(self.held, int) else None

    @property
    def hosts(self) -> bool:
        return self.hosts_in_club or (self.held == "host" and not self.head.club)

    @property
    def is_admin(self) -> bool:
        return self.access is not None and self.access.admin

    @property
    def party(self) -> Party:
        return Party(self.held, self.hosts, self.member, self.is_admin)

    @property
    def seat_or_host(self) -> SeatOrHost:
        """On a route that lets in no other token."""
        return self.held if isinstance(self.held, int) and not self.keeps_score else "host"

    @property
    def in_club(self) -> Access:
        if self.access is None:
            raise NoSuchClub
        return self.access

    @property
    def member(self) -> str | None:
        return self.access.member if self.access else None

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

    async def meet(self, head: Head) -> None:
        """Find out whose token this is, as far as reading a club's game needs."""
        held = head.roles.get(self.digest) if self.digest else None
        if head.club and self.digest and (held in (None, "pending") or isinstance(held, Heir | Former)):
            self.access = await read_access(self.engine.database, head.club, self.digest)
        if isinstance(held, Former) and not held.motion:
            self._is_woken = _is_asked_for((await self.engine.cache.at(head)).game, held.seat)
        self.club_asked = True

    async def ask_club(self, head: Head) -> None:
        """After `meet`: find out whether the token runs a club's game, which its holder's present standing decides."""
        if not (head.club and self.digest):
            return
        held = head.roles.get(self.digest)
        if isinstance(held, int):
            self.access = await read_access(self.engine.database, head.club, self.digest)
        game = (await self.engine.cache.at(head)).game
        # A member's own token keeps the score that they began, so that their link brings the pad to a new phone.
        is_makers = held == "host" or (game.real_cards and self.member and self.member == game.terms.maker)
        self.hosts_in_club = self.is_admin or bool(
            is_makers and await maker_stands(self.engine.database, game.terms)
        )
        self.keeps_score = self.hosts_in_club and game.real_cards

    def authorise(self, head: Head) -> None:
        held = head.roles.get(self.digest) if self.digest else None
        self.head, self.held = head, held
        if type(held) is int and "seat" in self.allowed:
            return
        if head.club and not self.club_asked:
            raise AskTheClub
        if isinstance(held, Former) and not (held.motion or self._is_woken):
            held = self.held = None
        if held is None and not self.access:
            if self.token and not head.public:
                raise NoSuchGame
            if self.token or not head.public or "watch" not in self.allowed:
                raise unauthorized()
        if not any(standing in self.allowed for standing in self.party.standings):
            raise ApiError("forbidden")

    def look_at(self, stored: StoredGame) -> None:
        """For a club's feed, which shows many games to a token that it has let in already."""
        self.head, self.held = stored.head, stored.head.roles.get(self.in_club.digest)

    def change(self, plan: Plan) -> Awaitable[tuple[StoredGame, list[Link]]]:
        """The token is checked again on the very state that is changed, since it may have been replaced."""

        def checked(stored: StoredGame) -> Any:
            if stored.game.real_cards and stored.head.club and not self.club_asked:
                raise AskTheClub  # a seated member may keep the score too
            self.authorise(stored.head)
            decision = plan(stored)
            if self.leavers and isinstance(decision, Amendment):
                check_none_is_charged(stored.game, decision.events, self.leavers)
            return decision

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
            host=game.real_cards and self.hosts,
        )
        if self.access or game.arriving:
            seen = replace(seen, **self._waiting_for_caller(game))
        if expert_is_on_turn(game) and not self.engine.experts.ready:
            seen = replace(seen, getting_ready=True)
        if text:
            seen = replace(
                seen,
                legal_text=[label(command, language) for command in seen.legal],
                turn_text=your_turn(game, seen.you, seen.legal, stored.head.names, language),
            )
        return self._with_actions(seen, stored) if actions else seen

    def _waiting_for_caller(self, game: Game) -> dict[str, int]:
        found = {"coming_to_you": self.held.seat} if isinstance(self.held, Heir) else {}
        for seat in range(game.players) if self.member else ():
            is_due = game.kept[seat] or (game.status == "finished" and seat in game.unconfirmed)
            if is_due and game.member_at(seat) == self.member:
                found["kept_for_you"] = seat
        return found

    def _with_actions(self, seen: View, stored: StoredGame) -> View:
        game, clock, party = stored.game, self.engine.clock, self.party
        may_be_late = game.turn is not None and is_absent(game, game.turn, late=True)
        return replace(
            seen,
            rights=party.rights(game),
            actions=party.actions(stored, clock.waited(stored)),
            late_at=times.text(clock.late_at(stored)) if may_be_late else None,
        )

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


def _is_asked_for(game: Game, seat: int) -> bool:
    return (
        game.motion is not None
        and isinstance(asked := game.motion.made.proposal, Reseat)
        and asked.seat == seat
    )


@lru_cache(maxsize=256)
def _language(accept: bytes) -> Language:
    """The one of ours that is wanted most."""
    best, most = ENGLISH, 0.0
    for wish in accept.decode("latin-1").lower().split(","):
        found = re.fullmatch(r"\s*([a-z]+)(?:-[\w-]+)?\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?", wish)
        if found and found[1] in languages() and (weight := float(found[2] or 1)) > most:
            best, most = found[1], weight
    return best
