"""Creating, listing, seeing and ending games."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated

from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from raspisnoy_domain import Refusal, abandon
from raspisnoy_domain.state.game import GameStatus
from raspisnoy_projections.transcript import Difference
from raspisnoy_projections.view.table import View

from ...clubs.store.club_games import count_unfinished
from ...engine.cache import StoredGame
from ...engine.changes import Amendment, Founding
from ...engine.listing import GameList, list_page
from ...engine.rematch import club_now, rematch_of
from ...engine.tokens import digest, new_token
from ...store.heads import read_marks
from ...store.roles import Role
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, CreationKey, May
from ..idempotency import Keep, Once
from ..problems import ApiError
from .fields import PageCursor, ViewQuery
from .new_game import NewGame, Opening, size_at_its_end
from .transcripts import MAX_OPENING_BYTES, OPENING_ERRORS, LargeOnlyWithTranscript, opening_of

MAX_UNFINISHED = 50_000
"""Games of one club."""

SAMPLE_GAME = {
    "seats": [{"name": "Anya"}, {"bot": "random"}, {"bot": "random"}],
    "rules": {"max_cards": 3, "specials": []},
    "visibility": "public",
    "practice_seed": "table",
}
"""By this seed, seat 0 bids first."""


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
    differences: Sequence[Difference] = ()
    """With a `transcript`: each figure in its `Points` that is not what the rules give."""


class ListQuery(Struct, frozen=True):
    status: GameStatus | None = None
    """Only games in this status."""
    cursor: PageCursor | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 50
    """The most games on a page."""


class Rematch(Struct, frozen=True):
    """A game's one successor."""

    id: str
    """The new game's id. The old game's tokens work in it."""


class GamesController(Controller):
    """Start, list, see and end games."""

    path = "/v1/games"
    tags = ("games",)

    @post(
        guards=[LargeOnlyWithTranscript(), CreationKey()],
        rate="create",
        request_max_body_size=MAX_OPENING_BYTES,
        errors=OPENING_ERRORS,
        examples=[Example(SAMPLE_GAME)],
    )
    async def create_game(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[NewGame]
    ) -> CreatedGame:
        """Start a game.

        It needs no token, unless the operator has set creation keys: then one of them is the bearer token.
        """
        return await once(data, partial(found_game, caller, await opening_of(caller, data)))

    @get(examples=[Example(query={"limit": 1})])
    async def list_games(
        self, caller: NamedDependency[Caller], params: NamedDependency[ListQuery]
    ) -> GameList:
        """List public games, newest first."""
        database = caller.engine.database
        return await list_page(database, params.status, params.cursor, params.limit)

    @get("/{id:str}", guards=[ANY_TOKEN])
    async def get_game(self, caller: NamedDependency[Caller], params: NamedDependency[ViewQuery]) -> View:
        """See the table.

        A seat sees its own hand and, on its turn, every legal command. Nobody sees another's hand.
        """
        stored = await caller.engine.cache.at(caller.head)
        if params.actions or stored.game.real_cards:
            await caller.ask_club(stored.head)
        return caller.view(stored, text=params.text, actions=params.actions)

    @post(
        "/{id:str}/abandon",
        status_code=200,
        guards=[May("abandon")],
        errors={409: ["game_not_running"]},
        examples=[Example()],
    )
    async def abandon_game(self, caller: NamedDependency[Caller]) -> View:
        """End a game early.

        This discloses the round in play. Abandoning again changes nothing; a finished game cannot be abandoned.
        Under the `table`'s authority a game that has started is ended by a motion instead.
        """
        stored, _ = await caller.change(
            lambda now: None if now.game.status == "abandoned" else abandon(now.game)
        )
        return caller.view(stored)

    @post(
        "/{id:str}/rematch",
        guards=[May("rematch")],
        rate="create",
        errors={409: ["game_not_over"], 410: ["rematch_purged"], 422: ["too_many_games"]},
        examples=[
            Example(after=("abandon_game",)),
            Example(),
            Example(),
        ],
    )
    async def make_rematch(self, caller: NamedDependency[Caller]) -> Rematch:
        """Play again.

        A game that is over has one successor, with the same terms and bots and new deals; asking again gives the
        same one. Each person's seat is kept for them, and they take it with their old token. The seat of
        a member who has left the club is open.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            return rematch_of(stored, caller.seat_or_host, club)

        before = (await caller.engine.cache.at(caller.head)).game
        if before.terms.club and not before.next_game:
            await check_room_in_club(caller, before.terms.club)
        club = await club_now(caller.engine.database, before)
        with caller.storing(0 if before.next_game else size_at_its_end(before)):
            stored, links = await caller.change(plan)
        assert stored.game.next_game
        if not links and not await read_marks(caller.engine.database, [stored.game.next_game]):
            raise Refusal("rematch_purged")
        return Rematch(stored.game.next_game)


async def found_game(caller: Caller, new: Opening, keep: Keep) -> CreatedGame:
    tokens: dict[Role, str] = {seat: new_token("seat") for seat in new.names}
    tokens |= {"host": new_token("host"), "invite": new_token("invite"), "watch": new_token("watch")}
    terms, seat_tokens = new.game.terms, [tokens.get(seat) for seat in range(new.game.players)]
    reply = CreatedGame(
        terms.game_id,
        tokens["host"],
        tokens["invite"],
        tokens["watch"],
        seat_tokens,
        terms.practice,
        new.differences,
    )
    first = Amendment(
        events=new.log,
        names={seat: member.name for seat, member in new.members.items()} | new.names,
        digests={role: digest(token) for role, token in tokens.items()},
        members={member.id: member.seq for member in new.members.values()},
        receipt=lambda *_: keep(reply),
    )
    with caller.storing(size_at_its_end(new.game)):
        await caller.engine.changes.create(Founding(new.secret, first))
    return reply


async def check_room_in_club(caller: Caller, club: str) -> None:
    if await count_unfinished(caller.engine.database, club) >= MAX_UNFINISHED:
        raise ApiError("too_many_games", phrase("problems.too_many_games", limit=MAX_UNFINISHED))
