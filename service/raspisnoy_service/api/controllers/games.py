"""Creating, listing, seeing and ending games."""

import secrets
from typing import Annotated, Literal

from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from raspisnoy_domain import Event, Game, Rules, abandon, create, fold, take_seat
from raspisnoy_domain.deal import SECRET_BYTES, practice_secret
from raspisnoy_domain.events import BotLevel, GameCreated, Visibility
from raspisnoy_domain.rules import DEFAULT_RULES, MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_domain.state import Status
from raspisnoy_domain.terms import MAX_TURN_SECONDS, STAKE_PATTERN
from raspisnoy_projections.view import View

from ...engine.changes import Amendment
from ...engine.listing import CURSOR_PATTERN, GameList, list_page
from ...engine.tokens import new_game_id, new_token
from ...store.heads import Role
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, CreationKey, Token
from ..idempotency import Keep, Once
from ..problems import invalid
from .fields import Entropy, Name

ROW_BYTES = 300
"""What an event or a score line takes on the disk, with its index, on average and rounded up."""

SAMPLE_GAME = {
    "seats": [{"name": "Аня"}, {"bot": "random"}, {"bot": "random"}],
    "rules": {"max_cards": 3, "specials": []},
    "visibility": "public",
    "practice_seed": "table",
}
"""By this seed, seat 0 bids first."""


class NewSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat with a name is the caller's, one with a bot plays by itself, and `{}` is open."""

    name: Name | None = None
    """The player's name."""
    bot: BotLevel | None = None
    """The bot's level."""
    entropy: Entropy | None = None
    """With a name: this seat's share in every shuffle, a practice game's too."""

    def __post_init__(self) -> None:
        if self.name and self.bot:
            raise invalid("name_and_bot", "name")
        if self.entropy and not self.name:
            raise invalid("entropy_without_name", "entropy")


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
    """Makes the deals repeatable. They follow from this seed and from each seat's `entropy`, so for the same deals
    send the same entropy, or none. Such a game claims no fair or secret deal, and takes no stake."""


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


class ListQuery(Struct, frozen=True):
    status: Status | None = None
    """Only games in this status."""
    cursor: Annotated[str, Meta(pattern=CURSOR_PATTERN)] | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 50
    """The most games on a page."""


class GamesController(Controller):
    """Start, list, see and end games."""

    path = "/v1/games"
    tags = ("games",)

    @post(guards=[CreationKey()], rate="create", examples=[Example(SAMPLE_GAME)])
    async def create_game(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[NewGame]
    ) -> CreatedGame:
        """Start a game.

        It needs no token, unless the operator has set creation keys: then one of them is the bearer token.
        """
        terms, secret, log = _opening(data)

        async def act(keep: Keep) -> CreatedGame:
            names: dict[int, str | None] = {seat: new.name for seat, new in enumerate(data.seats) if new.name}
            tokens: dict[Role, str] = {seat: new_token("seat") for seat in names}
            tokens |= {"host": new_token("host"), "invite": new_token("invite"), "watch": new_token("watch")}
            seat_tokens = [tokens.get(seat) for seat in range(terms.players)]
            reply = CreatedGame(
                terms.game_id, tokens["host"], tokens["invite"], tokens["watch"], seat_tokens, terms.practice
            )
            founding = Amendment(events=log, names=names, tokens=tokens, receipt=lambda _: keep(reply))
            with caller.storing(size_at_its_end(fold([terms]))):
                await caller.engine.changes.create(terms, secret, founding)
            return reply

        return await once(data, act)

    @get(examples=[Example(query={"limit": 1})])
    async def list_games(
        self, caller: NamedDependency[Caller], params: NamedDependency[ListQuery]
    ) -> GameList:
        """List public games, newest first."""
        return await list_page(caller.engine.database, params.status, params.cursor, params.limit)

    @get("/{id:str}", guards=[ANY_TOKEN])
    async def get_game(self, caller: NamedDependency[Caller]) -> View:
        """See the table.

        A seat sees its own hand and, on its turn, every legal command. Nobody sees another's hand.
        """
        return caller.view(await caller.engine.cache.at(caller.head))

    @post(
        "/{id:str}/abandon",
        status_code=200,
        guards=[Token("host")],
        errors={409: ["game_not_running"]},
        examples=[Example()],
    )
    async def abandon_game(self, caller: NamedDependency[Caller]) -> View:
        """End a game early.

        This discloses the round in play. Abandoning again changes nothing; a finished game cannot be abandoned.
        """
        stored, _ = await caller.change(
            lambda now: None if now.game.status == "abandoned" else abandon(now.game)
        )
        return caller.view(stored)


def size_at_its_end(game: Game) -> int:
    """Its creator answers for the whole of a game, since bots and timers can play it with no further request."""
    a_round = 3 + 2 * game.players  # its start, deal and score; a bid and a score line for each seat
    return ROW_BYTES * (20 + sum(a_round + each.cards * (game.players + 1) for each in game.schedule))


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
