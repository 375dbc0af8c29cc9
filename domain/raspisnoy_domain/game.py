"""`decide` turns a player's command into events, or refuses it."""

from .bidding import bid_refusal, legal_bids
from .cards import DECK, JOKER, SUITS
from .commands import Bid, Command, DeclareJoker, PlayCard
from .events import BidPlaced, CardPlayed, Event, JokerDeclared, Move, Mover
from .referee import with_consequences
from .refusals import Refusal
from .state import Game, Round
from .tricks import Call, card_refusal, joker_refusal, playable

_CALLS: tuple[Call, ...] = ("high", "low")


def decide(game: Game, seat: int, command: Command, by: Mover = "player") -> list[Event]:
    """The move's own event, then all that follows from it. Raises Refusal."""
    move = judge(game, seat, command, by)
    if game.round and game.round.phase == "playing" and len(game.round.trick) < game.players - 1:
        return [move]  # nothing follows from a card that leaves the trick open
    return with_consequences(game, move)


def judge(game: Game, seat: int, command: Command, by: Mover = "player") -> Move:
    """The move's own event. Raises Refusal."""
    round_ = game.round
    if round_ is None or game.status != "running":
        raise Refusal("game_not_running")
    if command.move != game.move + 1:
        raise Refusal("stale_move", next_move=game.move + 1)
    if seat != round_.turn:
        raise Refusal("not_your_turn")
    if isinstance(command, Bid) != (round_.phase == "bidding"):
        raise Refusal("wrong_phase")
    match command:
        case PlayCard():
            return _play_card(round_, command, by)
        case Bid():
            return _bid(game, round_, command, by)
        case DeclareJoker():
            return _declare_joker(round_, command, by)


def legal(game: Game, seat: int | None) -> list[Command]:
    """Every command that `decide` accepts from this seat now."""
    round_ = game.round
    if round_ is None or seat != round_.turn or game.status != "running":
        return []
    move = game.move + 1
    if round_.phase == "bidding":
        bids = legal_bids(game.players, round_.cards, round_.bids_made, game.passes[seat], game.rules)
        return [Bid(move, tricks) for tricks in bids]
    cards = playable(round_.hands[seat], round_.trick, round_.trump)
    commands: list[Command] = [PlayCard(move, card) for card in cards if card != JOKER]
    if JOKER in cards:
        suits = (None,) if round_.trick else SUITS
        commands += [DeclareJoker(move, call, suit) for call in _CALLS for suit in suits]
    return commands


def _bid(game: Game, round_: Round, command: Bid, by: Mover) -> BidPlaced:
    if type(command.tricks) is not int:
        raise ValueError(f"a bid is a whole number, not {command.tricks!r}")
    passes = game.passes[round_.turn]
    if refusal := bid_refusal(
        command.tricks, game.players, round_.cards, round_.bids_made, passes, game.rules
    ):
        raise refusal
    return BidPlaced(command.move, round_.turn, by, command.tricks)


def _play_card(round_: Round, command: PlayCard, by: Mover) -> CardPlayed:
    hand = round_.hands[round_.turn]
    if command.card not in hand and command.card not in DECK:
        raise ValueError(f"there is no card {command.card!r}")
    if refusal := card_refusal(command.card, hand, round_.trick, round_.trump):
        raise refusal
    if command.card == JOKER:
        raise Refusal("joker_needs_call")
    return CardPlayed(command.move, round_.turn, by, command.card)


def _declare_joker(round_: Round, command: DeclareJoker, by: Mover) -> JokerDeclared:
    if command.call not in _CALLS or command.suit not in (None, *SUITS):
        raise ValueError(f"there is no joker call {command.call!r} in {command.suit!r}")
    hand, trick = round_.hands[round_.turn], round_.trick
    if refusal := card_refusal(JOKER, hand, trick, round_.trump) or joker_refusal(command.suit, not trick):
        raise refusal
    return JokerDeclared(command.move, round_.turn, by, command.call, command.suit)
