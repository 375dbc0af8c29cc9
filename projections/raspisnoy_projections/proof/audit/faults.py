"""Breaches of the rules, in words. They say what should stand in the log, and never quote what does."""

import msgspec

from raspisnoy_domain.errors.refusals import Malformed, Refusal
from raspisnoy_domain.log.chain import canonical
from raspisnoy_domain.log.commands import Bid, Command, DeclareJoker, PlayCard
from raspisnoy_domain.log.events import ENVELOPE, Event, SeatMove, type_of
from raspisnoy_domain.play.moves import legal
from raspisnoy_domain.play.votes import awaited
from raspisnoy_domain.rules.cards import JOKER, face, sign
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Phrase

from ...text.explanations import call_name
from ...words import phrase
from .findings import AuditCode, Fault, fault

_CODES: dict[str, AuditCode] = {
    "game_created": "wrong_terms",
    "round_started": "wrong_deal",
    "cards_dealt": "wrong_deal",
    "trick_won": "wrong_trick",
    "round_scored": "wrong_score",
    "round_corrected": "wrong_score",
    "game_finished": "wrong_result",
}
_BY_LOT = ("dealer", "turn_up", "trump", "hands", "seed")


def differs(seq: int, event: Event, due: Event) -> Fault:
    found, right = msgspec.to_builtins(event), msgspec.to_builtins(due)
    wrong = [name for name in right | found if right.get(name) != found.get(name)]
    fields = [phrase("audit.should_be", field=name, value=_json(right.get(name))) for name in wrong]
    if "seed" in wrong:
        return fault(seq, "wrong_seed", "differs.seed", fields=fields)
    kind = type_of(due)
    return fault(
        seq,
        _CODES.get(kind, "illegal_event"),
        f"differs.{kind if kind in _CODES else 'other'}",
        fields=fields,
    )


def unexpected(seq: int, due: Event) -> Fault:
    return fault(seq, "unexpected_event", "unexpected", due=_outline(due))


def missing(seq: int, due: Event) -> Fault:
    return fault(seq, "missing_event", "missing", due=_outline(due))


def ends_in_play(game: Game) -> Fault:
    return fault(game.seq + 1, "missing_event", "ends_in_play", awaited=_awaited(game))


def no_terms() -> Fault:
    return fault(1, "wrong_terms", "no_terms")


def uncalled_for(game: Game) -> Fault:
    return fault(game.seq + 1, "unexpected_event", "uncalled_for", awaited=_awaited(game))


def illegal_move(game: Game, refusal: Refusal) -> Fault:
    return fault(game.seq + 1, "illegal_move", "illegal_move", cause=refusal.phrase, awaited=_awaited(game))


def wrong_mover(seq: int, move: SeatMove) -> Fault:
    return fault(
        seq,
        "illegal_move",
        "wrong_mover",
        by=move.by,
        cause=phrase(f"audit.movers.{move.by}", seat=move.seat),
    )


def refused(seq: int, refusal: Refusal) -> Fault:
    return fault(seq, "illegal_event", "refused", cause=refusal.phrase)


def impossible(seq: int, code: AuditCode, error: Malformed) -> Fault:
    return fault(seq, code, "impossible", cause=error.phrase)


def impossible_start(seq: int) -> Fault:
    return fault(seq, "wrong_deal", "impossible_start")


def unproven_seed(game: Game) -> Fault:
    return fault(
        game.seq + 1,
        "wrong_seed",
        "unproven_seed",
        round=game.rounds_scored + 1,
        commitment=game.terms.commitment,
    )


def withheld(found: Fault, number: int) -> Fault:
    """The same fault in words that tell nothing about the cards."""
    return fault(found.seq, found.code, "withheld", round=number)


def _awaited(game: Game) -> Phrase:
    move, seat = game.move + 1, game.turn
    if game.motion:
        return phrase(
            "audit.awaited.votes", motion=game.motion.made.motion, voters=awaited(game, game.motion)
        )
    if game.over:
        return phrase("audit.awaited.nothing")
    if game.paused or seat is None:
        return phrase(f"audit.awaited.{'resuming' if game.paused else 'tricks' if game.round else 'players'}")
    return phrase(
        "audit.awaited.move", move=move, seat=seat, choices=[_choice(each) for each in legal(game, seat)]
    )


def _choice(command: Command) -> Phrase | str:
    if isinstance(command, Bid):
        return phrase("audit.bid", tricks=command.tricks)
    if isinstance(command, PlayCard):
        return face(command.card)
    assert isinstance(command, DeclareJoker)
    suit = f" {sign(command.suit)}" if command.suit else ""
    return phrase("audit.joker", card=JOKER, call=call_name(command.call), suit=suit)


def _outline(due: Event) -> str:
    """An event without what a seed decides, since the seed may be unproven."""
    fields = msgspec.to_builtins(due)
    shown = {name: value for name, value in fields.items() if name not in ("type", *ENVELOPE, *_BY_LOT)}
    return f"`{type_of(due)}` {_json(shown)}"


def _json(value: object) -> str:
    return canonical(value).decode()
