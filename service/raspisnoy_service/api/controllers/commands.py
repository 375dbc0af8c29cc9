"""A player's move."""

from litestar import Controller, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from raspisnoy_domain import Bid, Command, DeclareJoker, Event, PlayCard, RecordTricks, Refusal, decide, legal
from raspisnoy_domain.events import Move, SeatMove, command_of
from raspisnoy_projections.view import View

from ...engine.cache import StoredGame
from ...store.log import read_move
from ..caller import Caller
from ..contract import Example
from ..guards import GAME, Token
from ..problems import refused

_ERRORS = {
    409: ["game_not_running", "game_paused", "needs_format_2", "stale_move", "not_your_turn"],
    422: [
        "wrong_phase", "bid_out_of_range", "dealer_bid_forbidden", "too_many_passes", "card_not_in_hand",
        "joker_needs_call", "joker_needs_suit", "joker_names_no_suit", "must_follow_suit", "must_play_highest",
        "must_trump", "joker_call_not_allowed", "tricks_do_not_add_up",
    ],
}  # fmt: skip
_EXAMPLES = [
    Example(Bid(1, 0)),
    Example(Bid(2, 0)),
    Example(Bid(1, 2)),
    Example(Bid(1, 0), terms={"seats": [{"name": "Аня"}, {}, {}]}),
    Example(DeclareJoker(1, "high", "H")),
    Example(RecordTricks(1, (0, 1, 0))),
    Example(PlayCard(4, "6S"), turns=1),
    Example({"type": "bid", "move": 1, "tricks": 0, "colour": "red"}),
]


class MoveMade(Struct, frozen=True, gc=False):
    """A move that is in the log for good."""

    move: int
    """The move's number."""
    seq: int
    """The number of the move's own event."""
    hash: str
    """That event's hash."""
    view: View
    """The table now."""


class CommandsController(Controller):
    """Make a move."""

    path = GAME
    tags = ("commands",)

    @post("/commands", status_code=200, guards=[Token("seat")], errors=_ERRORS, examples=_EXAMPLES)
    async def send_command(self, caller: NamedDependency[Caller], data: JSONBody[Command]) -> MoveMade:
        """Bid, play a card or declare the joker.

        The reply comes only after the commit. Every retry is safe: if this very move is already in the log, the
        reply is 200 with the same `move`, `seq` and `hash`, however late it comes and on whichever server.
        """
        return await make_move(caller, data)


async def make_move(caller: Caller, command: Command) -> MoveMade:
    """A well-formed move with no query comes here straight from the edge, past the route above."""
    refusal = None

    def plan(stored: StoredGame) -> list[Event] | None:
        nonlocal refusal
        try:
            return decide(stored.game, int(caller.role), command)
        except Refusal as error:
            refusal = error
            return None

    stored, links = await caller.change(plan)
    made = links[0].event if links else await _made_before(caller, stored, command)
    if made is None:
        assert refusal
        raise refused(refusal, legal=legal(stored.game, int(caller.role)))
    return MoveMade(command.move, made.seq, made.hash, caller.view(stored))


async def _made_before(caller: Caller, stored: StoredGame, command: Command) -> Move | None:
    if not 1 <= command.move <= stored.game.move:
        return None
    made = stored.game.last_move
    if command.move != stored.game.move:
        made = await read_move(caller.engine.database, stored.head.id, command.move)
    return (
        made
        if isinstance(made, SeatMove) and made.seat == caller.seat and command_of(made) == command
        else None
    )
