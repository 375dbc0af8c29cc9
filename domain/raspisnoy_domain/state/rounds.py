"""The round in play.

Nearly every event is one of these, so each notes its own `seq` and `hash`, which spares `evolve` a copy of the game.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile
from typing import Any

from msgspec.structs import asdict, replace

from ..errors.refusals import Malformed
from ..log.events import (
    BidPlaced,
    CardPlayed,
    CardsDealt,
    Event,
    JokerDeclared,
    MoveEvent,
    MoveTakenBack,
    RoundStarted,
    SeatMove,
    TricksRecorded,
    TrickWon,
)
from ..rules.bidding import run_after
from ..rules.cards import JOKER, without
from ..rules.options import has_bids
from ..rules.tricks import Play, WonTrick
from ..words import phrase
from .by_seat import put
from .cuts import with_cut
from .game import Game, Outset, Round
from .pauses import acted


def in_play(game: Game) -> Round:
    if game.round is None:
        raise Malformed(phrase("malformed.no_round", seq=game.seq), "event")
    return game.round


def take_back(game: Game, event: MoveTakenBack) -> Game:
    before = played_again(game, takewhile(partial(stands_before, event.undone), in_play(game).history))
    return replace(before, move=event.move, last_take_back=event)


def stands_before(move: int, event: Event) -> bool:
    """Of a round's events in order, those up to the first for which this is false outlast the move's undoing."""
    return not isinstance(event, MoveEvent) or event.move < move


def played_again(game: Game, history: Iterable[Event]) -> Game:
    """The game if its round in play had only these events."""
    outset = in_play(game).outset
    assert outset
    again = replace(game, **asdict(outset))
    for past in history:
        again = APPLY[type(past)](again, past)
    timeouts = tuple(map(min, again.timeouts, game.timeouts))  # a handover ends a run, and is not undone
    again = replace(again, seq=game.seq, hash=game.hash, move=game.move)
    return replace(again, timeouts=timeouts, excuse=game.excuse, resumed_by=game.resumed_by)


def _start(game: Game, event: RoundStarted) -> Game:
    players = game.players
    if game.status == "waiting":
        game = replace(game, opening=game.hash)
    if game.resumed_by is not None:
        game = acted(game, None)
    if (given := game.given(event.round)) and given.passes:
        game = replace(game, passes=given.passes)
    round_ = Round(
        number=event.round,
        kind=event.kind,
        cards=event.cards,
        dealer=event.dealer,
        turn_up=event.turn_up,
        trump=event.trump,
        phase="bidding" if has_bids(event.kind) else "playing",
        turn=(event.dealer + 1) % players,
        dealt=False,
        hands=((),) * players,
        bids=(None,) * players,
        taken=(0,) * players,
        trick=(),
        tricks=(),
        outset=Outset(game.passes, game.timeouts, game.last_move, game.last_trick),
        history=(event,),
    )
    return replace(game, seq=event.seq or game.seq + 1, hash=event.hash, status="running", round=round_)


def _deal(game: Game, event: CardsDealt) -> Game:
    round_, hands = in_play(game), tuple(hand or () for hand in event.hands)
    round_ = replace(round_, dealt=True, hands=hands, history=(*round_.history, event))
    return replace(game, seq=event.seq or game.seq + 1, hash=event.hash, round=round_)


def _bid(game: Game, event: BidPlaced) -> Game:
    seat, round_ = event.seat, in_play(game)
    bids = put(round_.bids, seat, event.tricks)
    round_ = replace(
        round_,
        bids=bids,
        phase="bidding" if None in bids else "playing",
        turn=(seat + 1) % game.players,
        history=(*round_.history, event),
    )
    game = replace(game, passes=put(game.passes, seat, run_after(game.passes[seat], event.tricks)))
    return _moved(game, event, round_)


def _play(game: Game, event: CardPlayed | JokerDeclared) -> Game:
    seat, round_ = event.seat, game.round or in_play(game)
    play = (
        Play(seat, event.card) if isinstance(event, CardPlayed) else Play(seat, JOKER, event.call, event.suit)
    )
    hands = [*round_.hands]
    hands[seat] = without(hands[seat], play.card)
    round_ = replace(
        round_,
        hands=tuple(hands),
        trick=(*round_.trick, play),
        turn=(seat + 1) % game.players,
        history=(*round_.history, event),
    )
    return _moved(game, event, round_)


def _moved(game: Game, event: SeatMove, round_: Round) -> Game:
    seat = event.seat
    if event.cut:
        game = with_cut(game, event, seat)
    if game.excuse or (game.resumed_by is not None and event.by != "bot"):
        game = acted(game, seat)
    if event.by == "timeout" or game.timeouts[seat]:
        run = game.timeouts[seat] + 1 if event.by == "timeout" else 0
        game = replace(game, timeouts=put(game.timeouts, seat, run))
    return replace(
        game, seq=event.seq or game.seq + 1, hash=event.hash, move=event.move, last_move=event, round=round_
    )


def _take_trick(game: Game, event: TrickWon) -> Game:
    seat, round_ = event.seat, in_play(game)
    won = WonTrick(round_.trick, seat, event.rule)
    taken = put(round_.taken, seat, round_.taken[seat] + 1)
    tricks, history = (*round_.tricks, won), (*round_.history, event)
    round_ = replace(round_, taken=taken, trick=(), tricks=tricks, turn=seat, history=history)
    return replace(game, seq=event.seq or game.seq + 1, hash=event.hash, last_trick=won, round=round_)


def _record(game: Game, event: TricksRecorded) -> Game:
    round_ = replace(in_play(game), taken=event.taken)
    return replace(
        game, seq=event.seq or game.seq + 1, hash=event.hash, move=event.move, last_move=event, round=round_
    )


APPLY: dict[type, Callable[[Game, Any], Game]] = {
    RoundStarted: _start,
    CardsDealt: _deal,
    BidPlaced: _bid,
    CardPlayed: _play,
    JokerDeclared: _play,
    TrickWon: _take_trick,
    TricksRecorded: _record,
}
