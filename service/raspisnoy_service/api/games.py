"""Creating, listing, seeing and ending games."""

import hmac
import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct

from raspisnoy_domain import Event, Rules, abandon, create, fold, take_seat
from raspisnoy_domain.deal import practice_secret
from raspisnoy_domain.events import BotLevel, GameCreated, Visibility
from raspisnoy_domain.refusals import Malformed
from raspisnoy_domain.rules import DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_domain.state import Status
from raspisnoy_domain.table import MAX_TURN_SECONDS, SECRET_BYTES, STAKE_PATTERN
from raspisnoy_projections.view import View

from ..engine.cache import StoredGame
from ..engine.changes import Amendment
from ..engine.listing import CURSOR_PATTERN, GameList, list_page
from ..engine.tokens import digest, new_game_id, new_token
from ..store.heads import Role
from .access import ANYONE, unauthorized
from .call import Call
from .fields import Entropy, Name
from .idempotency import Keep, once
from .operations import operation
from .replies import Reply, json

_NEEDS_A_KEY = (
    "Starting a game here needs a creation key from the operator, sent as `Authorization: Bearer …`.",
    "Чтобы начать здесь игру, нужен ключ от владельца сервиса в заголовке `Authorization: Bearer …`.",
)


class NewSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat with a name is the caller's, one with a bot plays by itself, and `{}` is open."""

    name: Name | None = None
    """The player's name."""
    bot: BotLevel | None = None
    """The bot's level."""
    entropy: Entropy | None = None
    """With a name: this seat's share in every shuffle."""

    def __post_init__(self) -> None:
        if self.name and self.bot:
            raise Malformed(
                "a seat has a `name` or a `bot`, not both", "у места есть `name` или `bot`, но не то и другое"
            )
        if self.entropy and not self.name:
            raise Malformed("`entropy` goes with a name", "`entropy` указывают только вместе с именем")


class NewGame(Struct, frozen=True, forbid_unknown_fields=True):
    """The terms of a new game."""

    seats: Annotated[list[NewSeat], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    """Clockwise from seat 0. The game starts when none is open."""
    rules: Rules | None = None
    """The house options that differ from the defaults."""
    stake: Annotated[str, Meta(pattern=STAKE_PATTERN)] | None = None
    """The price of a point. The service works out amounts and holds no money."""
    turn_seconds: Annotated[int, Meta(ge=1, le=MAX_TURN_SECONDS)] | None = None
    """The time for one move, after which the service moves as the `normal` bot would."""
    visibility: Visibility = "private"
    """A public game is listed and needs no token to watch."""
    practice_seed: str | None = None
    """Makes the deals repeatable. Such a game claims no fair or secret deal, and takes no stake."""


class CreatedGame(Struct, frozen=True):
    """A new game's tokens. They are shown only here: the service keeps none of them."""

    id: str
    """The game's id."""
    host_token: str
    """Adjusts scores and runs the table. It sees no hand."""
    invite_token: str
    """Takes an open seat."""
    watch_token: str
    """Reads what is face up."""
    seat_tokens: list[str | None]
    """By seat, a token for each seat that has a name."""
    practice: bool
    """Whether this is a practice game."""


@operation("POST", "/v1/games", body=NewGame, reply=CreatedGame, status=201, idempotent=True, rate="create",
           errors=("unauthorized",))  # fmt: skip
async def create_game(call: Call) -> Reply:
    """Start a game.

    It needs no token, unless the operator has set creation keys: then one of them is the bearer token.
    """
    keys, given = call.service.settings.create_keys, digest(call.token or "")
    if keys and not any(hmac.compare_digest(digest(key), given) for key in keys):
        raise unauthorized(_NEEDS_A_KEY)
    request: NewGame = call.json(NewGame)
    terms, secret, log = _opening(request)

    async def act(keep: Keep) -> CreatedGame:
        names: dict[int, str | None] = {seat: new.name for seat, new in enumerate(request.seats) if new.name}
        tokens: dict[Role, str] = {seat: new_token("seat") for seat in names}
        tokens |= {"host": new_token("host"), "invite": new_token("invite"), "watch": new_token("watch")}
        seat_tokens = [tokens.get(seat) for seat in range(terms.players)]
        reply = CreatedGame(
            terms.game_id, tokens["host"], tokens["invite"], tokens["watch"], seat_tokens, terms.practice
        )
        founding = Amendment(events=log, names=names, tokens=tokens, receipt=lambda _: keep(reply))
        await call.service.changes.create(terms, secret, founding)
        return reply

    return await once(call, request, act)


def _opening(request: NewGame) -> tuple[GameCreated, bytes, list[Event]]:
    seed = request.practice_seed
    secret = secrets.token_bytes(SECRET_BYTES) if seed is None else practice_secret(seed)
    terms = create(
        new_game_id(),
        len(request.seats),
        secret,
        request.rules or DEFAULT_RULES,
        stake=request.stake,
        turn_seconds=request.turn_seconds,
        visibility=request.visibility,
        practice=seed is not None,
    )
    log: list[Event] = [terms]
    for seat, new in enumerate(request.seats):
        if new.name or new.bot:
            by: Literal["bot", "creator"] = "bot" if new.bot else "creator"
            log += take_seat(fold(log, secret), seat, by=by, bot=new.bot, entropy=new.entropy or "")
    return terms, secret, log


class ListQuery(Struct, frozen=True):
    status: Status | None = None
    """Only games in this status."""
    cursor: Annotated[str, Meta(pattern=CURSOR_PATTERN)] | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 50
    """The most games on a page."""


@operation("GET", "/v1/games", query=ListQuery, reply=GameList)
async def list_games(call: Call) -> Reply:
    """List public games, newest first."""
    query = call.query(ListQuery)
    return json(await list_page(call.service.database, query.status, query.cursor, query.limit))


@operation("GET", "/v1/games/{id}", who=ANYONE, reply=View)
async def get_game(call: Call) -> Reply:
    """See the table.

    A seat sees its own hand and, on its turn, every legal command. Nobody sees another's hand.
    """
    head, role = await call.head()
    return json(call.view(await call.service.cache.at(head), role))


@operation("POST", "/v1/games/{id}/abandon", who=("host",), reply=View, errors=("game_not_running",))
async def abandon_game(call: Call) -> Reply:
    """End a game early.

    This discloses the round in play. Abandoning again changes nothing; a finished game cannot be abandoned.
    """

    def plan(table: StoredGame) -> list[Event] | None:
        call.authorise(table.head)
        return None if table.game.status == "abandoned" else abandon(table.game)

    table, _ = await call.service.changes.change(call.game_id, plan)
    return json(call.view(table, "host"))
