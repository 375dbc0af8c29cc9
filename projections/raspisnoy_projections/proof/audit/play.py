"""Does the log follow the rules? Each event is put to the same code that runs games."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.errors.decoding import not_in_form
from raspisnoy_domain.errors.refusals import Malformed, Refusal
from raspisnoy_domain.log import events as facts
from raspisnoy_domain.log.events import (
    CardsDealt,
    Event,
    GameCreated,
    MoveEvent,
    RoundStarted,
    command_of,
    type_of,
)
from raspisnoy_domain.log.formats import FORMAT, may_lack
from raspisnoy_domain.play import adjustments, ending, motions, seats
from raspisnoy_domain.play.moves import judge
from raspisnoy_domain.play.referee import consequence
from raspisnoy_domain.play.signatures import signed, signing_of
from raspisnoy_domain.play.terms import create
from raspisnoy_domain.rules.cards import DECK, suit_of
from raspisnoy_domain.rules.shuffle import SECRET_BYTES, Seeds
from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words import phrase

from ..records import Garbled, Record, event_of
from ..seal import HEX_32_BYTES
from . import faults
from .links import malformed
from .report import Fault
from .seeds import proven_seeds
from .times import check_waited, is_hasty

_NO_SEED = bytes(SECRET_BYTES)
"""Lets the referee say what kind of event is due in a round whose seed is not proven."""


class Played(Struct, frozen=True):
    """A log as far as it follows the rules."""

    log: list[Event]
    game: Game | None
    fault: Fault | None
    hasty: list[int]
    """The events that took a seat's turn before its time was up, by the log's own times."""


def play_through(records: Sequence[Record], *, whole: bool = False) -> Played:
    """A `whole` log is a stored one. An export stops before the round in play."""
    log: list[Event] = []
    hasty: list[int] = []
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
            game = evolve(game, event)
            log.append(event)
        _by_either_rulebook(_with_seeds(game, seeds), partial(_check_end, whole=whole))
    except Fault as fault:
        return Played(log, game, fault, hasty)
    return Played(log, game, None, hasty)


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
            check(replace(game, rulebook=rulebook))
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
    try:
        if (
            event.cards != "real"
            and event.deals is None
            and not HEX_32_BYTES.fullmatch(event.commitment or "")
        ):
            raise not_in_form("commitment")
        due = create(
            event.game_id, event.players, _NO_SEED, event.rules, stake=event.stake, turn_seconds=event.turn_seconds,
            visibility=event.visibility, practice=event.practice, format=event.format, authority=event.authority,
            join=event.join or "invite", cards=event.cards or "dealt", first_dealer=event.first_dealer or 0,
            club=event.club, label=event.label, made_by=event.made_by, previous_game=event.previous_game,
            deals=event.deals,
        )  # fmt: skip
    except Malformed as error:
        raise faults.impossible(1, "wrong_terms", error) from None
    due = replace(due, format=event.format, commitment=due.commitment and event.commitment)
    _compare(1, event, due, event.format)
    return event


def _check(game: Game, event: Event, proven: int) -> None:
    seq = game.seq + 1
    due = consequence(game) or _chosen(game, event)
    if type(event) is not type(due):
        raise faults.unexpected(seq, due)
    if game.rounds_scored >= proven and game.terms.commitment:
        due = _without_seed(game, event, due)
    _compare(seq, event, due, game.terms.format)


def _chosen(game: Game, event: Event) -> Event:
    """The event that the act behind this one gives, when nothing is due by itself."""
    try:
        events = _act(game, event)
    except Refusal as refusal:
        if isinstance(event, MoveEvent):
            raise faults.illegal_move(game, refusal) from None
        raise faults.refused(game.seq + 1, refusal) from None
    except Malformed as error:
        raise faults.impossible(game.seq + 1, "illegal_event", error) from None
    if not events:
        raise faults.uncalled_for(game)
    check_waited(game, event)
    return events[0]


def _act(game: Game, event: Event) -> list[Event]:
    """A log cannot prove that a seat was late, so here it was: `times` has its doubts."""
    match event:
        case facts.SeatTaken():
            return seats.take_seat(
                game,
                event.seat,
                by=event.by,
                bot=event.bot,
                entropy=event.entropy,
                member=event.member,
                key=event.key,
                pledge=event.pledge,
            )
        case facts.SeatKept():
            return seats.keep_seat(game, event.seat, event.member)
        case facts.SeatOpened():
            return seats.open_seat(game, event.seat, event.by)
        case facts.SeatRenamed():
            return seats.rename(game, event.seat)
        case facts.SeatControlChanged() if event.by != "timeout":
            return seats.hand_over(game, event.seat, event.bot, by=event.by, late=True)
        case facts.ScoreAdjusted():
            return adjustments.adjust(game, event.round, event.seat, event.points, event.reason)
        case facts.MotionMade():
            return motions.propose(
                game, event.by, event.proposal, event.reason, late=True, signing=signing_of(event)
            )
        case facts.VoteCast():
            return motions.vote(game, event.motion, event.by, event.agree, signing=signing_of(event))
        case facts.MotionClosed(status="lapsed"):
            return motions.lapse(game)
        case facts.GameResumed():
            return motions.resume(game, event.by)
        case facts.GameAbandoned():
            return ending.abandon(game, event.by or "host")
        case facts.RematchMade():
            return ending.rematch(game, event.next_game, event.by)
        case _ if isinstance(event, MoveEvent) and game.round and not game.over:
            return [_move(game, event)]
    return []


def _move(game: Game, event: MoveEvent) -> MoveEvent:
    if isinstance(event, facts.TricksRecorded) or event.by == "host":
        return judge(game, "host", command_of(event))
    move = judge(game, event.seat, command_of(event), event.by, event.deadline)
    assert not isinstance(move, facts.TricksRecorded)
    player = game.seats[event.seat]
    possible = {
        "player": player and (player.by != "bot" or player.bot is None),
        "bot": game.bot_at(event.seat),
        "timeout": game.terms.turn_seconds,
    }
    if not possible[event.by]:
        raise faults.wrong_mover(game.seq + 1, event)
    if event.by == "timeout" and not event.deadline and not may_lack(game.terms.format, type_of(event)):
        raise Malformed(phrase("malformed.needs_deadline"), "deadline")
    return signed(game, move, signing_of(event))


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
