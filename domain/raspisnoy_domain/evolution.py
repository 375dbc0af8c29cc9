"""`evolve` applies facts and never judges them, so an old log loads whatever the rules become."""

from collections.abc import Iterable
from functools import reduce
from typing import TypeVar

from msgspec.structs import replace

from .cards import JOKER, without
from .deal import Seeds
from .events import (
    BidPlaced,
    CardPlayed,
    CardsDealt,
    Event,
    GameAbandoned,
    GameCreated,
    GameFinished,
    JokerDeclared,
    Move,
    RoundScored,
    RoundStarted,
    ScoreAdjusted,
    SeatControlChanged,
    SeatTaken,
    TrickWon,
)
from .points import Points, tidy
from .schedule import has_bids, schedule
from .state import Game, Player, Round, ScoredRound
from .tricks import Play, WonTrick

T = TypeVar("T")


def fold(events: Iterable[Event], secret: bytes | None = None) -> Game:
    """The game that a log describes. `secret` is the last round's seed, needed only to play on."""
    log = iter(events)
    terms = next(log, None)
    if not isinstance(terms, GameCreated):
        raise ValueError("a log starts with `game_created`")
    rounds = schedule(terms.players, terms.rules)
    zeros = (0,) * terms.players
    created = Game(
        terms=terms,
        rules=terms.rules,
        players=terms.players,
        schedule=rounds,
        seeds=Seeds(len(rounds), secret) if secret else None,
        seats=(None,) * terms.players,
        passes=zeros,
        played_totals=zeros,
        totals=zeros,
    )
    return reduce(evolve, log, created)


def evolve(game: Game, event: Event) -> Game:
    """The game after one more event."""
    seq = event.seq or game.seq + 1
    # Nine events in ten are of these three types, and `is` tells them apart much faster than `match`.
    if type(event) is CardPlayed:
        return _play(game, seq, event, Play(event.seat, event.card))
    if type(event) is TrickWon:
        return _take_trick(game, seq, event)
    if type(event) is BidPlaced:
        return _bid(game, seq, event)
    match event:
        case JokerDeclared():
            return _play(game, seq, event, Play(event.seat, JOKER, event.call, event.suit))
        case RoundStarted():
            return replace(game, seq=seq, status="running", round=_new_round(game.players, event))
        case CardsDealt():
            hands = tuple(hand or () for hand in event.hands)
            return replace(game, seq=seq, round=replace(_in_play(game), dealt=True, hands=hands))
        case RoundScored():
            return replace(
                game,
                seq=seq,
                round=None,
                last_round=ScoredRound(_in_play(game), event.points),
                played_totals=_plus(game.played_totals, event.points),
                totals=_plus(game.totals, event.points),
            )
        case SeatTaken():
            player = Player(event.by, event.bot, event.entropy)
            return replace(game, seq=seq, seats=_put(game.seats, event.seat, player))
        case SeatControlChanged():
            return _hand_over(game, seq, event)
        case ScoreAdjusted():
            totals = _put(game.totals, event.seat, tidy(game.totals[event.seat] + event.points))
            return replace(game, seq=seq, totals=totals, adjustments=(*game.adjustments, event))
        case GameFinished():
            return replace(game, seq=seq, status="finished")
        case GameAbandoned():
            return replace(game, seq=seq, status="abandoned")
        case GameCreated():
            raise ValueError("a game is created once")
    raise ValueError(f"{type(event).__name__} is not an event")


def _new_round(players: int, event: RoundStarted) -> Round:
    return Round(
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
    )


def _bid(game: Game, seq: int, event: BidPlaced) -> Game:
    seat, round_ = event.seat, _in_play(game)
    bids = _put(round_.bids, seat, event.tricks)
    phase = "bidding" if None in bids else "playing"
    return replace(
        game,
        seq=seq,
        move=event.move,
        last_move=event,
        timed_out=_timed_out(game, event),
        passes=_put(game.passes, seat, 0 if event.tricks else game.passes[seat] + 1),
        round=replace(round_, bids=bids, phase=phase, turn=(seat + 1) % game.players),
    )


def _play(game: Game, seq: int, event: Move, play: Play) -> Game:
    seat, round_ = event.seat, _in_play(game)
    hands = list(round_.hands)
    hands[seat] = without(hands[seat], play.card)
    after = replace(round_, hands=tuple(hands), trick=(*round_.trick, play), turn=(seat + 1) % game.players)
    return replace(
        game, seq=seq, move=event.move, last_move=event, timed_out=_timed_out(game, event), round=after
    )


def _take_trick(game: Game, seq: int, event: TrickWon) -> Game:
    seat, round_ = event.seat, _in_play(game)
    won = WonTrick(round_.trick, seat, event.rule)
    taken = _put(round_.taken, seat, round_.taken[seat] + 1)
    after = replace(round_, taken=taken, trick=(), tricks=(*round_.tricks, won), turn=seat)
    return replace(game, seq=seq, last_trick=won, round=after)


def _hand_over(game: Game, seq: int, event: SeatControlChanged) -> Game:
    player = game.seats[event.seat]
    return replace(
        game,
        seq=seq,
        seats=_put(game.seats, event.seat, player and replace(player, bot=event.bot)),
        handovers=game.handovers + (event.bot is not None),
        timed_out=game.timed_out - {event.seat},
    )


def _timed_out(game: Game, event: Move) -> frozenset[int]:
    if event.by == "timeout":
        return game.timed_out | {event.seat}
    return game.timed_out - {event.seat} if game.timed_out else game.timed_out


def _in_play(game: Game) -> Round:
    if game.round is None:
        raise ValueError(f"no round is in play after event {game.seq}")
    return game.round


def _put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)


def _plus(totals: tuple[Points, ...], points: tuple[Points, ...]) -> tuple[Points, ...]:
    return tuple([tidy(total + more) for total, more in zip(totals, points, strict=True)])
