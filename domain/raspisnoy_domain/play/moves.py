"""`decide` turns a player's command into events, or refuses it."""

from typing import get_args

from ..errors.refusals import Malformed, Refusal
from ..log.commands import Bid, Command, DeclareJoker, PlayCard, RecordTricks
from ..log.events import (
    BidPlaced,
    CardPlayed,
    Event,
    JokerDeclared,
    MoveEvent,
    Mover,
    SeatOrHost,
    TricksRecorded,
)
from ..rules.bidding import bid_refusal, legal_bids
from ..rules.cards import JOKER, SUITS
from ..rules.joker import CALLS
from ..rules.tricks import card_refusal, joker_calls, joker_refusal, playable
from ..state.game import Game, Round
from ..words import phrase
from .real_cards import check_tricks, ways_to_take
from .referee import with_consequences_of_move
from .signatures import signed

_MOVERS = get_args(Mover)


def decide(
    game: Game, seat: SeatOrHost, command: Command, by: Mover = "player", *, deadline: str | None = None
) -> list[Event]:
    """The move's own event, then all that follows from it. Raises Refusal, or Malformed.

    With real cards `seat` may be "host". A timeout comes with the `deadline` that was missed.
    """
    return with_consequences_of_move(game, judge(game, seat, command, by, deadline))


def judge(
    game: Game, seat: SeatOrHost, command: Command, by: Mover = "player", deadline: str | None = None
) -> MoveEvent:
    """The move's own event."""
    if not isinstance(command, Command):
        raise Malformed(phrase("malformed.no_such_command", command=repr(command)), "command")
    round_ = _round_for(game, seat, command)
    by = _mover(seat, by)
    deadline = deadline if by == "timeout" else None
    match command:
        case PlayCard() if round_.phase == "playing" and not game.real_cards:
            _check_card(game, round_, command)
            return signed(game, CardPlayed(game.move + 1, round_.turn, by, command.card, deadline), command)
        case Bid() if round_.phase == "bidding":
            _check_bid(game, round_, command)
            return signed(game, BidPlaced(game.move + 1, round_.turn, by, command.tricks, deadline), command)
        case DeclareJoker() if round_.phase == "playing" and not game.real_cards:
            _check_joker(game, round_, command)
            declared = JokerDeclared(game.move + 1, round_.turn, by, command.call, command.suit, deadline)
            return signed(game, declared, command)
        case RecordTricks() if round_.phase == "playing" and game.real_cards:
            if command.signature:
                raise Refusal("wrong_signature", "no_key")
            return TricksRecorded(game.move + 1, by, check_tricks(command.taken, game.players, round_.cards))
    raise Refusal("wrong_phase", "wrong_phase_real" if game.real_cards else None)


def legal(game: Game, seat: SeatOrHost | None) -> list[Command]:
    """Every command that `decide` accepts from this seat now, or with real cards from the host."""
    round_ = game.round
    is_to_move = game.real_cards if seat == "host" else seat is not None and seat == game.turn
    if round_ is None or game.status != "running" or game.paused or not is_to_move:
        return []
    move = game.move + 1
    if round_.phase == "bidding":
        bids = legal_bids(game.players, round_.cards, round_.bids_made, game.passes[round_.turn], game.rules)
        return [Bid(move, tricks) for tricks in bids]
    if game.real_cards:
        return [RecordTricks(move, taken) for taken in ways_to_take(round_.cards, game.players)]
    cards = playable(round_.hands[round_.turn], round_.trick, round_.trump, game.rules)
    commands: list[Command] = [PlayCard(move, card) for card in cards if card != JOKER]
    if JOKER in cards:
        commands += [DeclareJoker(move, *call) for call in joker_calls(not round_.trick, game.rules)]
    return commands


def _round_for(game: Game, seat: SeatOrHost, command: Command) -> Round:
    """The round in play, if this seat may move in it now."""
    if seat == "host" and not game.real_cards:
        raise Refusal("forbidden", "host_does_not_play")
    if type(command) is RecordTricks and game.real_cards and seat != "host":
        raise Refusal("forbidden", "host_records")
    if game.round is None or game.status != "running":
        raise Refusal("game_not_running")
    if game.paused:
        raise Refusal("game_paused")
    if command.move != game.move + 1:
        raise Refusal("stale_move", next_move=game.move + 1)
    if seat not in (game.round.turn, "host") and game.turn is not None:
        raise Refusal("not_your_turn")
    return game.round


def _mover(seat: SeatOrHost, by: Mover) -> Mover:
    if by not in _MOVERS or (by == "host" and seat != "host"):
        raise Malformed(phrase("malformed.no_such_mover", by=repr(by)), "by")
    return "host" if seat == "host" else by


def _check_bid(game: Game, round_: Round, bid: Bid) -> None:
    if type(bid.tricks) is not int:
        raise Malformed(phrase("malformed.bid_not_whole", tricks=repr(bid.tricks)), "tricks")
    passes = game.passes[round_.turn]
    if refusal := bid_refusal(bid.tricks, game.players, round_.cards, round_.bids_made, passes, game.rules):
        raise refusal


def _check_card(game: Game, round_: Round, play: PlayCard) -> None:
    if refusal := card_refusal(play.card, round_.hands[round_.turn], round_.trick, round_.trump, game.rules):
        raise refusal
    if play.card == JOKER:
        raise Refusal("joker_needs_call")


def _check_joker(game: Game, round_: Round, joker: DeclareJoker) -> None:
    if joker.call not in CALLS or joker.suit not in (None, *SUITS):
        field = "suit" if joker.call in CALLS else "call"
        raise Malformed(phrase("malformed.no_such_call", call=repr(joker.call), suit=repr(joker.suit)), field)
    held = card_refusal(JOKER, round_.hands[round_.turn], round_.trick, round_.trump, game.rules)
    if refusal := held or joker_refusal(joker.call, joker.suit, not round_.trick, game.rules):
        raise refusal
