"""Does the log follow the rules? Each event is put to the same code that runs games."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import table
from raspisnoy_domain.cards import DECK, suit_of
from raspisnoy_domain.deal import Seeds
from raspisnoy_domain.events import (
    CardsDealt,
    Event,
    GameAbandoned,
    GameCreated,
    Move,
    RoundStarted,
    ScoreAdjusted,
    SeatControlChanged,
    SeatTaken,
    command_of,
)
from raspisnoy_domain.evolution import evolve, fold
from raspisnoy_domain.game import judge
from raspisnoy_domain.referee import consequence
from raspisnoy_domain.refusals import Malformed, Refusal
from raspisnoy_domain.state import Game

from ..records import Garbled, Record, event_of
from ..seal import HEX_32_BYTES
from . import faults
from .links import malformed
from .report import Fault
from .seeds import proven_seeds

_NO_SEED = bytes(table.SECRET_BYTES)
"""Lets the referee say what kind of event is due in a round whose seed is not proven."""


class Played(Struct, frozen=True):
    """A log as far as it follows the rules."""

    log: list[Event]
    game: Game | None
    fault: Fault | None


def play_through(records: Sequence[Record], *, whole: bool = False) -> Played:
    """A `whole` log is a stored one. An export stops before the round in play."""
    log: list[Event] = []
    game = None
    try:
        log.append(terms := _terms(_event(records, 1)))
        game = fold([terms])
        seeds = proven_seeds(game, records)
        proven = seeds.round if seeds else 0
        for seq in range(2, len(records) + 1):
            game = _with_seeds(game, seeds)
            event = _event(records, seq)
            _check(game, event, proven)
            game = evolve(game, event)
            log.append(event)
        _check_end(_with_seeds(game, seeds), whole)
    except Fault as fault:
        return Played(log, game, fault)
    return Played(log, game, None)


def _event(records: Sequence[Record], seq: int) -> Event:
    if seq > len(records):
        raise faults.no_terms()
    try:
        return replace(event_of(records[seq - 1]), seq=seq)  # a wrong number is the chain's finding
    except Garbled as garbled:
        raise malformed(seq, garbled) from None


def _with_seeds(game: Game, proven: Seeds | None) -> Game:
    if game.round:
        return game
    number = game.rounds_scored + 1
    return replace(game, seeds=proven if proven and proven.round >= number else Seeds(number, _NO_SEED))


def _terms(event: Event) -> GameCreated:
    if not isinstance(event, GameCreated):
        raise faults.no_terms()
    try:
        if not HEX_32_BYTES.fullmatch(event.commitment):
            raise Malformed(
                "`commitment` is 64 lowercase hex digits",
                "`commitment` — 64 строчные шестнадцатеричные цифры",
            )
        due = table.create(
            event.game_id,
            event.players,
            _NO_SEED,
            event.rules,
            stake=event.stake,
            turn_seconds=event.turn_seconds,
            visibility=event.visibility,
            practice=event.practice,
        )
    except Malformed as error:
        raise faults.impossible(1, "wrong_terms", error) from None
    _compare(1, event, replace(due, commitment=event.commitment))
    return event


def _check(game: Game, event: Event, proven: int) -> None:
    seq = game.seq + 1
    due = consequence(game) or _chosen(game, event)
    if type(event) is not type(due):
        raise faults.unexpected(seq, due)
    if game.rounds_scored >= proven:
        due = _without_seed(game, event, due)
    _compare(seq, event, due)


def _chosen(game: Game, event: Event) -> Event:
    """The event that the act behind this one gives, when nothing is due by itself."""
    seq = game.seq + 1
    try:
        match event:
            case SeatTaken():
                return table.take_seat(game, event.seat, by=event.by, bot=event.bot, entropy=event.entropy)[0]
            case SeatControlChanged():
                for change in table.hand_over(game, event.seat, event.bot):
                    return change
            case ScoreAdjusted():
                return table.adjust(game, event.round, event.seat, event.points, event.reason)[0]
            case GameAbandoned():
                return table.abandon(game)[0]
            case _ if isinstance(event, Move) and game.turn is not None:
                return _move(game, event)
    except Refusal as refusal:
        raise faults.refused(seq, refusal) from None
    except Malformed as error:
        raise faults.impossible(seq, "illegal_event", error) from None
    raise faults.uncalled_for(game)


def _move(game: Game, event: Move) -> Move:
    try:
        move = judge(game, event.seat, command_of(event), event.by)
    except Refusal as refusal:
        raise faults.illegal_move(game, refusal) from None
    player = game.seats[move.seat]
    assert player
    possible = {
        "player": player.by != "bot" or player.bot is None,
        "bot": player.bot is not None,
        "timeout": game.terms.turn_seconds is not None,
    }
    if not possible[move.by]:
        raise faults.wrong_mover(game.seq + 1, move)
    return move


def _without_seed(game: Game, event: Event, due: Event) -> Event:
    """What is due in a round whose seed the log does not prove: only its start can be right."""
    if isinstance(due, CardsDealt) or (isinstance(due, GameAbandoned) and due.seed):
        raise faults.unproven_seed(game)
    if not (isinstance(due, RoundStarted) and isinstance(event, RoundStarted)):
        return due
    by_lot = due.round == 1
    if (by_lot and event.dealer not in range(game.players)) or (due.turn_up and event.turn_up not in DECK):
        raise faults.impossible_start(game.seq + 1)
    turn_up = due.turn_up and event.turn_up
    dealer = event.dealer if by_lot else due.dealer
    return replace(due, dealer=dealer, turn_up=turn_up, trump=suit_of(turn_up) if turn_up else None)


def _compare(seq: int, event: Event, due: Event) -> None:
    due = replace(due, seq=event.seq, at=event.at, hash=event.hash)
    if event != due:
        raise faults.differs(seq, event, due)


def _check_end(game: Game, whole: bool) -> None:
    due = consequence(game)
    if due and (whole or not isinstance(due, RoundStarted)):
        raise faults.missing(game.seq + 1, due)
    if game.turn is not None and not whole:
        raise faults.ends_in_play(game)
