"""Does the log follow the rules? Each event is put to the same code that runs games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.log import events as facts
from raspisnoy_domain.log.events import (
    CardsDealt,
    Event,
    GameCreated,
    RoundStarted,
    type_of,
)
from raspisnoy_domain.log.formats import FORMAT, may_lack
from raspisnoy_domain.play.referee import consequence
from raspisnoy_domain.rules.cards import DECK, suit_of
from raspisnoy_domain.rules.shuffle import SECRET_BYTES, Seeds
from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.state.scores import reopened

from ..records import Garbled, Record, event_of
from . import faults
from .deciding import chosen, terms_due
from .findings import Fault
from .links import malformed
from .seeds import proven_seeds
from .signatures import OwnAct, own_act
from .times import is_hasty

_NO_SEED = bytes(SECRET_BYTES)
"""Lets the referee say what kind of event is due in a round whose seed is not proven."""


class Played(Struct, frozen=True):
    """A log as far as it follows the rules."""

    log: list[Event]
    game: Game | None
    fault: Fault | None
    hasty: list[int]
    """The events that took a seat's turn before its time was up, by the log's own times."""
    acts: list[OwnAct]


def play_through(records: Sequence[Record], *, whole: bool = False) -> Played:
    """A `whole` log is a stored one. An export stops before the round in play."""
    log: list[Event] = []
    hasty: list[int] = []
    acts: list[OwnAct] = []
    game = None
    try:
        log.append(terms := _terms(_event(records, 1)))
        game = fold([terms])
        seeds = proven_seeds(game, records)
        proven = seeds.round if seeds else 0
        for seq in range(2, len(records) + 1):
            game = _with_seeds(game, seeds)
            event = _event(records, seq)
            _by_either_rulebook(game, partial(_check, event=event, proven=proven))
            hasty += [seq] * is_hasty(game, event)
            acts += own_act(game, event, log)
            game = evolve(game, event)
            log.append(event)
        _by_either_rulebook(_with_seeds(game, seeds), partial(_check_end, whole=whole))
    except Fault as fault:
        return Played(log, game, fault, hasty, acts)
    return Played(log, game, None, hasty, acts)


def _event(records: Sequence[Record], seq: int) -> Event:
    if seq > len(records):
        raise faults.no_terms()
    try:
        return replace(event_of(records[seq - 1]), seq=seq)  # a wrong number is the chain's finding
    except Garbled as garbled:
        raise malformed(seq, garbled) from None


def _by_either_rulebook(game: Game, check: Callable[[Game], None]) -> None:
    """An older log may have been played on under any later release, and does not say from where."""
    for rulebook in range(game.terms.format, FORMAT):
        with suppress(Fault):
            check(reopened(replace(game, rulebook=rulebook)))
            return
    check(game)


def _with_seeds(game: Game, proven: Seeds | None) -> Game:
    if game.round:
        return game
    number = game.rounds_scored + 1
    return replace(game, seeds=proven if proven and proven.round >= number else Seeds(number, _NO_SEED))


def _terms(event: Event) -> GameCreated:
    if not isinstance(event, GameCreated):
        raise faults.no_terms()
    _compare(1, event, terms_due(event), event.format)
    return event


def _check(game: Game, event: Event, proven: int) -> None:
    seq = game.seq + 1
    due = consequence(game) or chosen(game, event)
    if type(event) is not type(due):
        raise faults.unexpected(seq, due)
    if game.rounds_scored >= proven and game.terms.commitment:
        due = _without_seed(game, event, due)
    _compare(seq, event, due, game.terms.format)


def _without_seed(game: Game, event: Event, due: Event) -> Event:
    """What is due in a round whose seed the log does not prove: only its start can be right."""
    if isinstance(due, CardsDealt) or (
        isinstance(due, facts.GameAbandoned | facts.GameFinished) and due.seed
    ):
        raise faults.unproven_seed(game)
    if not (isinstance(due, RoundStarted) and isinstance(event, RoundStarted)):
        return due
    by_lot = due.round == 1
    if (by_lot and event.dealer not in range(game.players)) or (due.turn_up and event.turn_up not in DECK):
        raise faults.impossible_start(game.seq + 1)
    turn_up = due.turn_up and event.turn_up
    dealer = event.dealer if by_lot else due.dealer
    return replace(due, dealer=dealer, turn_up=turn_up, trump=suit_of(turn_up) if turn_up else due.trump)


def _compare(seq: int, event: Event, due: Event, format: int) -> None:
    lacking = {name: None for name in may_lack(format, type_of(event)) if getattr(event, name, "") is None}
    due = replace(due, seq=event.seq, at=event.at, hash=event.hash, **lacking)
    if event != due:
        raise faults.differs(seq, event, due)


def _check_end(game: Game, whole: bool) -> None:
    """An export may stop where a round has been scored, before the motion that this lapses and the next round."""
    due = after = consequence(game)
    if isinstance(due, facts.MotionClosed) and due.status == "lapsed" and not game.round:
        after = consequence(evolve(game, due))
    if due and (whole or not isinstance(after, RoundStarted)):
        raise faults.missing(game.seq + 1, due)
    if game.round and not game.over and not whole:
        raise faults.ends_in_play(game)
