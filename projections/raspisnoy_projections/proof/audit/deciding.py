"""The act behind an event, put to the domain again."""

from msgspec.structs import replace

from raspisnoy_domain.errors.decoding import not_in_form
from raspisnoy_domain.errors.refusals import Malformed, Refusal
from raspisnoy_domain.log import events as facts
from raspisnoy_domain.log.events import (
    Event,
    GameCreated,
    MoveEvent,
    command_of,
    type_of,
)
from raspisnoy_domain.log.formats import may_lack
from raspisnoy_domain.play import adjustments, ending, motions, seats
from raspisnoy_domain.play.moves import judge
from raspisnoy_domain.play.signatures import signed, signing_of
from raspisnoy_domain.play.terms import create
from raspisnoy_domain.rules.shuffle import SECRET_BYTES
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words import phrase

from ..seal import HEX_32_BYTES
from . import faults
from .times import check_waited


def terms_due(event: GameCreated) -> GameCreated:
    """What creating a game on these terms gives. Raises Fault."""
    try:
        if (
            event.cards != "real"
            and event.deals is None
            and not HEX_32_BYTES.fullmatch(event.commitment or "")
        ):
            raise not_in_form("commitment")
        due = create(
            event.game_id, event.players, bytes(SECRET_BYTES), event.rules, stake=event.stake,
            turn_seconds=event.turn_seconds,
            visibility=event.visibility, practice=event.practice, format=event.format, authority=event.authority,
            join=event.join or "invite", cards=event.cards or "dealt", first_dealer=event.first_dealer or 0,
            club=event.club, label=event.label, made_by=event.made_by, previous_game=event.previous_game,
            deals=event.deals,
        )  # fmt: skip
    except Malformed as error:
        raise faults.impossible(1, "wrong_terms", error) from None
    if event.format < 3 and event.authority and not event.stake:  # a member could then be the host alone
        due = replace(due, authority=event.authority)
    if event.club:
        due = replace(due, maker=event.maker, club_seq=event.club_seq, played_at=event.played_at)
    return replace(due, format=event.format, commitment=due.commitment and event.commitment)


def chosen(game: Game, event: Event) -> Event:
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
            return adjustments.adjust(
                game, event.round, event.seat, event.points, event.reason, by_admin=bool(event.by)
            )
        case facts.MotionMade():
            return motions.propose(
                game, event.by, event.proposal, event.reason,
                late=game.rulebook < 3, waited=event.waited or 0, signing=signing_of(event),
            )  # fmt: skip
        case facts.VoteCast(for_seats=tuple(for_seats)):
            return motions.vote_for(game, event.motion, for_seats, event.agree)
        case facts.SeatContested():
            return motions.contest(game, event.motion)
        case facts.GamePaused(cause="restored", agreed_by=int(seat)):
            return motions.resume(game, seat)
        case facts.GamePaused(cause="restored"):
            return motions.after_restore(game)
        case facts.HostTokenIssued():
            return [facts.HostTokenIssued()]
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
