"""A player's move."""

from typing import cast

from litestar import Controller, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct
from msgspec.structs import asdict, replace

from raspisnoy_domain import Bid, Command, DeclareJoker, Event, PlayCard, RecordTricks, Refusal, legal
from raspisnoy_domain.log.events import MoveEvent, Mover, SeatMove, command_of
from raspisnoy_domain.log.signing import UNSIGNED
from raspisnoy_domain.play.moves import judge
from raspisnoy_projections.text.narration import label
from raspisnoy_projections.view.table import View

from ...engine.cache import StoredGame
from ...store.log import read_move
from ...words import phrase
from ..caller import Caller
from ..contract import Example
from ..guards import GAME, May
from ..problems import refused
from ..signatures import SignedChange
from .fields import ViewQuery

MOVER = May("keep_score", "move")
_PLAIN = ViewQuery()
_ERRORS = {
    409: ["game_not_running", "game_paused", "stale_move", "not_your_turn", "stale_signature"],
    422: [
        "wrong_phase", "bid_out_of_range", "dealer_bid_forbidden", "too_many_passes", "card_not_in_hand",
        "joker_needs_call", "joker_needs_suit", "joker_names_no_suit", "must_follow_suit", "must_play_highest",
        "must_trump", "joker_call_not_allowed", "tricks_do_not_add_up", "wrong_signature",
    ],
}  # fmt: skip
_EXAMPLES = [
    Example(Bid(1, 0)),
    Example(Bid(2, 0)),
    Example(Bid(1, 2)),
    Example(Bid(1, 0), terms={"seats": [{"name": "Anya"}, {}, {}]}),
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
    by: Mover
    """Who made it. `timeout` says that the timer came first, and chose the same."""


class CommandsController(Controller):
    """Make a move."""

    path = GAME
    tags = ("commands",)

    @post("/commands", status_code=200, guards=[MOVER], errors=_ERRORS, examples=_EXAMPLES)
    async def send_command(
        self, caller: NamedDependency[Caller], params: NamedDependency[ViewQuery], data: JSONBody[Command]
    ) -> MoveMade:
        """Bid, play a card or declare the joker; with real cards, write down a bid or the tricks.

        The reply comes only after the commit. Every retry is safe: if this very move is already in the log, the
        reply is 200 with the same `move`, `seq` and `hash`, however late it comes and on whichever server, and also
        if the move has been taken back since. The host moves only with real cards.
        """
        return await make_move(caller, data, params)


async def make_move(caller: Caller, command: Command, query: ViewQuery = _PLAIN) -> MoveMade:
    """A well-formed move with no query comes here straight from the edge, past the route above."""
    refusal, change = None, SignedChange(caller)

    def plan(stored: StoredGame) -> list[Event] | None:
        nonlocal refusal
        try:
            move = judge(stored.game, caller.seat_or_host, command)
            change.check(stored, move)
            return [move]
        except Refusal as error:
            if error.code == "forbidden":
                raise
            refusal = error
            return None

    stored, links = await change.make(plan)
    made = cast(MoveEvent, links[0].event) if links else await _made_before(caller, stored, command)
    if made is None or (not links and command_of(made) != replace(command, **asdict(UNSIGNED))):
        assert refusal
        if made and made.by == "timeout":
            refusal.phrase = phrase(
                "requests.timer_came_first", move=label(command_of(made), caller.language)
            )
        raise refused(refusal, legal=legal(stored.game, caller.seat_or_host))
    seen = caller.view(stored, text=query.text, actions=query.actions)
    return MoveMade(command.move, made.seq, made.hash, seen, made.by)


async def _made_before(caller: Caller, stored: StoredGame, command: Command) -> MoveEvent | None:
    """The move of that number, if it was the caller's to make."""
    if not 1 <= command.move <= stored.game.move:
        return None
    made = stored.game.last_move
    if made is None or command.move != made.move:
        made = await read_move(caller.engine.database, stored.head.id, command.move)
    return (
        made
        if caller.seat_or_host == "host" or (isinstance(made, SeatMove) and made.seat == caller.seat)
        else None
    )
