"""`evolve` applies facts and never judges them, so an old log loads whatever the rules become."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from msgspec.structs import replace

from ..errors.refusals import Malformed
from ..log import events as facts
from ..log.events import Event, GameCreated
from ..log.formats import FORMATS
from ..rules.schedule import schedule
from ..rules.shuffle import Seeds, secret_bytes
from ..words import phrase
from . import endings, motions, pauses, rounds, scores, seats
from .game import Game

_APPLY: dict[type, Callable[[Game, Any], Game]] = {
    facts.RoundScored: scores.score_round,
    facts.ScoreAdjusted: motions.carrying_out(scores.adjust),
    facts.RoundCorrected: motions.carrying_out(scores.correct),
    facts.TermsAmended: motions.carrying_out(lambda game, new: scores.amend(game, new.stake, new.dealer)),
    facts.SeatTaken: seats.take,
    facts.SeatKept: seats.keep,
    facts.SeatOpened: seats.open_again,
    facts.SeatRenamed: seats.rename,
    facts.SeatControlChanged: seats.hand_over,
    facts.SeatReclaimed: motions.carrying_out(seats.reclaim),
    facts.SeatContested: seats.contest,
    facts.MotionMade: motions.make,
    facts.VoteCast: motions.vote,
    facts.MotionClosed: motions.close,
    facts.MoveTakenBack: motions.carrying_out(rounds.take_back),
    facts.GamePaused: motions.carrying_out(pauses.pause),
    facts.GameResumed: pauses.resume,
    facts.GameFinished: motions.carrying_out(endings.finish),
    facts.GameAbandoned: endings.abandon,
    facts.RematchMade: lambda game, event: replace(game, next_game=event.next_game),
    facts.HostTokenIssued: lambda game, _: game,
}


def evolve(game: Game, event: Event) -> Game:
    """The game after one more event."""
    if apply := rounds.APPLY.get(type(event)):
        return apply(game, event)
    apply = _APPLY.get(type(event))
    if apply is None:
        raise Malformed(phrase("malformed.cannot_follow", what=type(event).__name__), "event")
    return replace(apply(game, event), seq=event.seq or game.seq + 1, hash=event.hash)


def fold(events: Iterable[Event], secret: bytes | str | None = None) -> Game:
    """The game that a log describes. Raises Malformed.

    `secret` is needed only to play on: the last round's seed, or a practice game's seed as a string.
    """
    log = iter(events)
    terms = next(log, None)
    if not isinstance(terms, GameCreated):
        raise Malformed(phrase("malformed.no_terms"), "events")
    if terms.format not in FORMATS:
        raise Malformed(phrase("malformed.unknown_format", known=list(FORMATS)), "format")
    planned = schedule(terms.players, terms.rules)
    seeds = Seeds(len(planned), secret_bytes(secret)) if secret and terms.commitment else None
    if seeds and seeds.of(0).hex() != terms.commitment:
        raise Malformed(phrase("malformed.wrong_secret"), "secret")
    zeros, nobody = (0,) * terms.players, (None,) * terms.players
    created = Game(
        terms=terms,
        rules=terms.rules,
        players=terms.players,
        real_cards=terms.cards == "real",
        schedule=planned,
        seeds=seeds,
        hash=terms.hash,
        cuts=nobody,
        seats=nobody,
        kept=nobody,
        passes=zeros,
        timeouts=zeros,
        played_totals=zeros,
        totals=zeros,
        handovers=zeros,
        by_timer=zeros,
        by_bot=zeros,
    )
    return reduce(evolve, log, created)
