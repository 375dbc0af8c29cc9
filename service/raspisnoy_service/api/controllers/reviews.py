"""What a seat should have done, and what it should do now."""

from litestar import Controller, get
from litestar.di import NamedDependency
from msgspec import Struct

from raspisnoy_domain import Game, Refusal
from raspisnoy_projections.review import Hint, Review
from raspisnoy_projections.view.table import view

from ...engine.experts import SEARCH
from ...store.log import read_up_to_round
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, Token
from ..problems import ApiError, not_found
from ..replay_jobs import round_review, seat_hint


class ReviewQuery(Struct, frozen=True):
    round: int
    """The number of a scored round."""


class ReviewsController(Controller):
    """Reviews and hints, from the search that the `expert` bot uses."""

    path = GAME
    tags = ("reviews",)

    @get("/review", guards=[ANY_TOKEN], rate="heavy", examples=[Example(query={"round": 1}, turns=2)])
    async def review_round(
        self, caller: NamedDependency[Caller], params: NamedDependency[ReviewQuery]
    ) -> Review:
        """Judge every choice in a scored round.

        A move is judged by what its seat could see, never by the other hands. The same log and release give the
        same review. A round that is not scored, or was played with real cards, is 404.
        """
        if 1 <= params.round <= caller.head.rounds_scored:
            async with caller.in_pool(round_review, needs=SEARCH) as judge:
                stretch = await read_up_to_round(caller.engine.database, caller.head, params.round)
                if found := await judge(stretch, params.round, caller.language):
                    return found
        raise not_found("dealt_round")

    @get(
        "/hint",
        guards=[Token("seat")],
        rate="heavy",
        errors={409: ["game_not_running", "game_paused", "not_your_turn"]},
        examples=[Example()],
    )
    async def get_hint(self, caller: NamedDependency[Caller]) -> Hint:
        """Ask what each of your legal moves is worth.

        It is allowed in a practice game, and where no other person has a seat. It sees no more than you do.
        """
        game = (await caller.engine.cache.at(caller.head)).game
        _check_hint(game, caller.seat)
        async with caller.in_pool(seat_hint, needs=SEARCH) as advise:
            return await advise(view(game, caller.seat))


def _check_hint(game: Game, seat: int | None) -> None:
    if game.real_cards or not (game.terms.practice or game.persons == [seat]):
        raise ApiError("forbidden", phrase("requests.no_hints"))
    if game.status != "running":
        raise Refusal("game_not_running")
    if game.paused:
        raise Refusal("game_paused")
    if game.turn != seat:
        raise Refusal("not_your_turn")
