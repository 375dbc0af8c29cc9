"""`decide` turns a player's command into events, or refuses it."""

from itertools import repeat

from .bidding import bid_refusal, legal_bids
from .cards import JOKER, SUITS
from .commands import Bid, Command, DeclareJoker, PlayCard
from .events import BidPlaced, CardPlayed, Event, JokerDeclared, Move, Mover
from .referee import trick_won, with_consequences
from .refusals import Refusal
from .state import Game, Round
from .tricks import Call, Play, card_refusal, joker_refusal, playable

_CALLS: tuple[Call, ...] = ("high", "low")


def decide(game: Game, seat: int, command: Command, by: Mover = "player") -> list[Event]:
    """The move's own event, then all that follows from it. Raises Refusal."""
    move, round_ = judge(game, seat, command, by), game.round
    assert round_
    # Most moves end nothing, or only a trick: to see that needs no state after the move.
    if type(move) is CardPlayed:
        if len(round_.trick) < game.players - 1:
            return [move]
        if len(round_.tricks) < round_.cards - 1:
            return [move, trick_won(round_, (*round_.trick, Play(move.seat, move.card)), game.rules)]
    elif type(move) is BidPlaced and seat != round_.dealer:
        return [move]
    return with_consequences(game, move)


def judge(game: Game, seat: int, command: Command, by: Mover = "player") -> Move:
    """The move's own event. Raises Refusal."""
    round_ = game.round
    if round_ is None or game.status != "running":
        raise Refusal("game_not_running")
    move = game.move + 1
    if command.move != move:
        raise Refusal("stale_move", next_move=move)
    if seat != round_.turn:
        raise Refusal("not_your_turn")
    if round_.phase == "bidding":
        if isinstance(command, Bid):
            return _bid(game, round_, move, command, by)
    elif isinstance(command, PlayCard):
        return _play_card(round_, move, command, by)
    elif isinstance(command, DeclareJoker):
        return _declare_joker(round_, move, command, by)
    raise Refusal("wrong_phase")


def legal(game: Game, seat: int | None) -> list[Command]:
    """Every command that `decide` accepts from this seat now."""
    round_ = game.round
    if round_ is None or seat != round_.turn or game.status != "running":
        return []
    move = game.move + 1
    if round_.phase == "bidding":
        bids = legal_bids(game.players, round_.cards, round_.bids_made, game.passes[seat], game.rules)
        return [*map(Bid, repeat(move), bids)]
    cards = playable(round_.hands[seat], round_.trick, round_.trump)
    commands: list[Command] = []
    for card in cards:
        if card != JOKER:
            commands.append(PlayCard(move, card))
    if JOKER in cards:
        commands += _joker_calls(move, leading=not round_.trick)
    return commands


def _joker_calls(move: int, leading: bool) -> list[DeclareJoker]:
    return [DeclareJoker(move, call, suit) for call in _CALLS for suit in (SUITS if leading else (None,))]


def _bid(game: Game, round_: Round, move: int, command: Bid, by: Mover) -> BidPlaced:
    if type(command.tricks) is not int:
        raise ValueError(f"a bid is a whole number, not {command.tricks!r}")
    passes = game.passes[round_.turn]
    if refusal := bid_refusal(
        command.tricks, game.players, round_.cards, round_.bids_made, passes, game.rules
    ):
        raise refusal
    return BidPlaced(move, round_.turn, by, command.tricks)


def _play_card(round_: Round, move: int, command: PlayCard, by: Mover) -> CardPlayed:
    card, seat = command.card, round_.turn
    if refusal := card_refusal(card, round_.hands[seat], round_.trick, round_.trump):
        raise refusal
    if card == JOKER:
        raise Refusal("joker_needs_call")
    return CardPlayed(move, seat, by, card)


def _declare_joker(round_: Round, move: int, command: DeclareJoker, by: Mover) -> JokerDeclared:
    if command.call not in _CALLS or command.suit not in (None, *SUITS):
        raise ValueError(f"there is no joker call {command.call!r} in {command.suit!r}")
    hand, trick = round_.hands[round_.turn], round_.trick
    if refusal := card_refusal(JOKER, hand, trick, round_.trump) or joker_refusal(command.suit, not trick):
        raise refusal
    return JokerDeclared(move, round_.turn, by, command.call, command.suit)
