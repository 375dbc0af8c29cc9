"""A player's move."""

from msgspec import Struct

from raspisnoy_domain import Command, Event, Refusal, decide, legal
from raspisnoy_domain.events import Move, command_of
from raspisnoy_projections.view import View

from ..engine.cache import StoredGame
from ..store.log import read_move
from .call import Call
from .operations import operation
from .problems import refused
from .replies import Reply, json

_REFUSALS = (
    "game_not_running", "stale_move", "not_your_turn", "wrong_phase", "bid_out_of_range", "dealer_bid_forbidden",
    "too_many_passes", "card_not_in_hand", "joker_needs_call", "joker_needs_suit", "joker_names_no_suit",
    "must_follow_suit", "must_play_highest", "must_trump",
)  # fmt: skip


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


@operation("POST", "/v1/games/{id}/commands", who=("seat",), body=Command, reply=MoveMade, errors=_REFUSALS)
async def send_command(call: Call) -> Reply:
    """Bid, play a card or declare the joker.

    The reply comes only after the commit. Every retry is safe: if this very move is already in the log, the
    reply is 200 with the same `move`, `seq` and `hash`, however late it comes and on whichever server.
    """
    seat, command, refusal = 0, None, None

    def plan(table: StoredGame) -> list[Event] | None:
        nonlocal seat, command, refusal
        seat, command = int(call.authorise(table.head)), call.json(Command)
        try:
            return decide(table.game, seat, command)
        except Refusal as error:
            refusal = error
            return None

    table, links = await call.service.changes.change(call.game_id, plan)
    assert command
    made = links[0].event if links else await _made_before(call, table, seat, command)
    if made is None:
        assert refusal
        raise refused(refusal, legal=legal(table.game, seat))
    return json(MoveMade(command.move, made.seq, made.hash, call.view(table, seat)))


async def _made_before(call: Call, table: StoredGame, seat: int, command: Command) -> Move | None:
    if not 1 <= command.move <= table.game.move:
        return None
    made = table.game.last_move
    if command.move != table.game.move:
        made = await read_move(call.service.database, table.head.id, command.move)
    return made if made and made.seat == seat and command_of(made) == command else None
