"""Any move of any game, running or over."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from litestar import Controller, get
from litestar.di import NamedDependency
from litestar.params import FromPath
from msgspec import Meta, Struct

from raspisnoy_domain import Game, fold
from raspisnoy_domain.errors.refusals import out_of_range
from raspisnoy_domain.rules.options import MAX_PLAYERS
from raspisnoy_projections.replay.frames import abridged, frame
from raspisnoy_projections.view.table import View

from ...rows.damage import reading
from ...store.log import read_up_to_move, read_up_to_round
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, Numbered
from ..problems import not_found
from ..replay_jobs import RoundReplay, round_replay

MOVE = Numbered("move", "A move's number; 0 for the start.", 11, lambda head: range(head.move + 1))


class ReplayQuery(Struct, frozen=True, kw_only=True):
    as_seat: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | None = None
    """Show no more than this seat saw then, and never more than the caller may see."""


class RoundQuery(ReplayQuery, frozen=True):
    round: int
    """The round's number."""
    after: int | None = None
    """Only the frames after this move: the `next` of the reply before."""


class ReplaysController(Controller):
    """The table after any move."""

    path = f"{GAME}/replay"
    tags = ("replays",)
    guards = (ANY_TOKEN,)

    @get("/{move:str}", guards=[MOVE])
    async def replay_move(
        self, caller: NamedDependency[Caller], params: NamedDependency[ReplayQuery], move: FromPath[int]
    ) -> View:
        """See the table after a move.

        Move 0 is the start. All hands are open if the round shown has since been scored, or the game is over.
        A game that ended in mid-round keeps that `round` in its last frame.
        """
        show = _showing(caller, params)
        stretch = await read_up_to_move(caller.engine.database, caller.head, move)
        with reading(caller.game_id):
            return show(fold(abridged(stretch.events())))

    @get(examples=[Example(query={"round": 1})])
    async def replay_round(
        self, caller: NamedDependency[Caller], params: NamedDependency[RoundQuery]
    ) -> RoundReplay:
        """Replay a whole round.

        Of the round in play it gives the moves so far.
        """
        head, database, show = caller.head, caller.engine.database, _showing(caller, params)
        if 1 <= params.round <= head.rounds_scored + 1:
            async with caller.in_pool(round_replay) as replay:
                stretch = await read_up_to_round(database, head, params.round)
                if frames := await replay(stretch, params.round, params.after, show):
                    return frames
        raise not_found("round_so_far")


def _showing(caller: Caller, query: ReplayQuery) -> Callable[[Game], View]:
    """How a past state is shown to this caller."""
    head = caller.head
    if query.as_seat is not None and query.as_seat >= len(head.names):
        raise out_of_range("as_seat", 0, len(head.names) - 1)
    return partial(
        frame,
        names=head.names,
        disclosed=head.disclosed,
        caller=caller.seat,
        as_seat=query.as_seat,
        language=caller.language,
    )
