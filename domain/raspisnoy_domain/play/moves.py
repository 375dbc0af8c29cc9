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
    SeatMove,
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
from .rights import require
from .signatures import signed

_MOVERS = get_args(Mover)
_COMMANDS = frozenset(get_args(Command))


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
    if type(command) not in _COMMANDS:
        raise Malformed(phrase("malformed.no_such_command", command=repr(command)), "command")
    round_ = _round_for(game, seat, command)
    if by != "player" or seat == "host":
        by = _mover(seat, by)
    deadline = deadline if by == "timeout" else None
    is_playing = round_.phase == "playing"
    move: SeatMove
    if type(command) is PlayCard and is_playing and not game.real_cards:
        _check_card(game, round_, command)
        move = CardPlayed(game.move + 1, round_.turn, by, command.card, deadline)
    elif type(command) is Bid and not is_playing:
        _check_bid(game, round_, command)
        move = BidPlaced(game.move + 1, round_.turn, by, command.tricks, deadline)
    elif type(command) is DeclareJoker and is_playing and not game.real_cards:
        _check_joker(game, round_, command)
        move = JokerDeclared(game.move + 1, round_.turn, by, command.call, command.suit, deadline)
    elif type(command) is RecordTricks and is_playing and game.real_cards:
        if command.signature:
            raise Refusal("wrong_signature", "no_key")
        return TricksRecorded(game.move + 1, by, check_tricks(command.taken, game.players, round_.cards))
    else:
        raise Refusal("wrong_phase", "wrong_phase_real" if game.real_cards else None)
    return signed(game, move, command)


def legal(game: Game, seat: SeatOrHost | None) -> list[Command]:
    """Every command that `decide` accepts from this seat now, or with real cards from the host."""
    round_, move = game.round, game.move + 1
    if round_ is None or game.status != "running" or game.paused:
        return []
    if seat != round_.turn and not (seat == "host" and game.real_cards):
        return []
    if round_.phase == "bidding":
        bids = legal_bids(game.players, round_.cards, round_.bids_made, game.passes[round_.turn], game.rules)
        return [Bid(move, tricks) for tricks in bids]
    if game.real_cards:
        ways = ways_to_take(round_.cards, game.players) if seat == "host" else ()
        return [RecordTricks(move, taken) for taken in ways]
    cards = playable(round_.hands[round_.turn], round_.trick, round_.trump, game.rules)
    commands: list[Command] = []
    for card in cards:
        if card != JOKER:
            commands.append(PlayCard(move, card))
    if JOKER in cards:
        commands += [DeclareJoker(move, *call) for call in joker_calls(not round_.trick, game.rules)]
    return commands


def _round_for(game: Game, seat: SeatOrHost, command: Command) -> Round:
    """The round in play, if this seat may move in it now."""
    if seat == "host":
        require(game, "keep_score", "host")
    if type(command) is RecordTricks and game.real_cards and seat != "host":
        raise Refusal("forbidden", "host_records")
    if game.round is None or game.status != "running":
        raise Refusal("game_not_running")
    if game.paused:
        raise Refusal("game_paused")
    if command.move != game.move + 1:
        raise Refusal("stale_move", next_move=game.move + 1)
    if seat != game.round.turn and seat != "host" and game.turn is not None:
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
