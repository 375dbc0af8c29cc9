"""Breaches of the rules, in words. They say what should stand in the log, and never quote what does."""

import msgspec

from raspisnoy_domain.cards import JOKER, face, sign
from raspisnoy_domain.chain import canonical
from raspisnoy_domain.commands import Bid, Command, PlayCard
from raspisnoy_domain.events import Event, Move, type_of
from raspisnoy_domain.game import legal
from raspisnoy_domain.refusals import Language, Malformed, Refusal, in_language
from raspisnoy_domain.state import Game

from .report import Code, Fault

_DIFFERENCES: dict[str, tuple[Code, str, str]] = {
    "game_created": (
        "wrong_terms",
        "The terms are not those of a game",
        "Таких условий у игры быть не может",
    ),
    "round_started": ("wrong_deal", "The round starts wrongly", "Кон начат неверно"),
    "cards_dealt": ("wrong_deal", "The deal is not the committed one", "Сдача не та, что была закреплена"),
    "trick_won": ("wrong_trick", "The trick is judged wrongly", "Взятка присуждена неверно"),
    "round_scored": ("wrong_score", "The round is scored wrongly", "Очки за кон посчитаны неверно"),
    "game_finished": ("wrong_result", "The result is wrong", "Итог игры неверен"),
}
_WRONG_SEED: tuple[Code, str, str] = (
    "wrong_seed",
    "The seed is not the committed one",
    "Зерно не то, что было закреплено",
)
_MOVERS = {
    "player": ("only a bot has ever sat at seat {seat}", "на месте {seat} с самого начала сидит бот"),
    "bot": ("no bot plays seat {seat}", "за место {seat} бот не играет"),
    "timeout": ("the game has no timer", "в игре нет таймера"),
}
_ENVELOPE = ("type", "seq", "at", "hash")


def differs(seq: int, event: Event, due: Event) -> Fault:
    found, right = msgspec.to_builtins(event), msgspec.to_builtins(due)
    wrong = {name: _json(value) for name, value in right.items() if value != found[name]}
    general: tuple[Code, str, str] = ("illegal_event", "The event is wrong", "Событие неверно")
    code, english, russian = _WRONG_SEED if "seed" in wrong else _DIFFERENCES.get(type_of(due), general)
    return Fault(
        seq,
        code,
        f"{english}: {'; '.join(f'`{name}` should be {value}' for name, value in wrong.items())}.",
        f"{russian}: {'; '.join(f'в `{name}` должно быть {value}' for name, value in wrong.items())}.",
    )


def unexpected(seq: int, due: Event) -> Fault:
    return Fault(
        seq,
        "unexpected_event",
        f"The rules call for {_outline(due)} here.",
        f"По правилам здесь должно стоять {_outline(due)}.",
    )


def missing(seq: int, due: Event) -> Fault:
    return Fault(
        seq,
        "missing_event",
        f"The log ends too early: the rules call for {_outline(due)} here.",
        f"Журнал обрывается: по правилам здесь должно стоять {_outline(due)}.",
    )


def ends_in_play(game: Game) -> Fault:
    return Fault(
        game.seq + 1,
        "missing_event",
        f"The log ends inside a round, which no export does. {_awaited(game, 'en')}",
        f"Журнал обрывается посреди кона, а у выгрузки так не бывает. {_awaited(game, 'ru')}",
    )


def no_terms() -> Fault:
    return Fault(
        1, "wrong_terms", "A log starts with `game_created`.", "Журнал должен начинаться с `game_created`."
    )


def uncalled_for(game: Game) -> Fault:
    return Fault(
        game.seq + 1,
        "unexpected_event",
        f"Nothing calls for this event. {_awaited(game, 'en')}",
        f"Этому событию здесь не место. {_awaited(game, 'ru')}",
    )


def illegal_move(game: Game, refusal: Refusal) -> Fault:
    return Fault(
        game.seq + 1,
        "illegal_move",
        f"The referee refuses this move: “{refusal.detail('en')}” {_awaited(game, 'en')}",
        f"Судья не принял бы этот ход: «{refusal.detail('ru')}» {_awaited(game, 'ru')}",
    )


def wrong_mover(seq: int, move: Move) -> Fault:
    english, russian = (cause.format(seat=move.seat) for cause in _MOVERS[move.by])
    return Fault(
        seq,
        "illegal_move",
        f'`by` cannot be "{move.by}": {english}.',
        f'В `by` не может стоять "{move.by}": {russian}.',
    )


def refused(seq: int, refusal: Refusal) -> Fault:
    return Fault(
        seq,
        "illegal_event",
        f"The referee refuses this: “{refusal.detail('en')}”",
        f"Судья бы этого не допустил: «{refusal.detail('ru')}»",
    )


def impossible(seq: int, code: Code, error: Malformed) -> Fault:
    return Fault(
        seq, code, f"The event is impossible: {error.english}.", f"Событие невозможно: {error.russian}."
    )


def impossible_start(seq: int) -> Fault:
    return Fault(
        seq,
        "wrong_deal",
        "The round starts wrongly: `dealer` should be a seat, and `turn_up` a card unless there is no trump.",
        "Кон начат неверно: в `dealer` должно быть место, а в `turn_up` — карта, если это не бескозырка.",
    )


def unproven_seed(game: Game) -> Fault:
    number, commitment = game.rounds_scored + 1, game.terms.commitment
    return Fault(
        game.seq + 1,
        "wrong_seed",
        f"The seed of round {number} should stand here: one that leads to the commitment, {commitment}.",
        f"Здесь должно стоять зерно кона {number}, которое ведёт к обязательству {commitment}.",
    )


def withheld(fault: Fault, number: int) -> Fault:
    """The same fault in words that tell nothing about the cards."""
    return Fault(
        fault.seq,
        fault.code,
        f"The event does not fit. What should stand here is secret until round {number} is scored.",
        f"Событие неверно. Что должно здесь стоять, остаётся тайной, пока не сыгран кон {number}.",
    )


def _awaited(game: Game, language: Language) -> str:
    if game.over:
        return in_language(
            language,
            "The game is over: only an adjustment may follow.",
            "После конца игры бывают лишь поправки.",
        )
    if game.turn is None:
        return in_language(language, "The game waits for its players.", "Игра ждёт игроков.")
    move, seat = game.move + 1, game.turn
    choices = ", ".join(_choice(command, language) for command in legal(game, seat))
    return in_language(
        language,
        f"Move {move} should come next, by seat {seat}, one of: {choices}.",
        f"Дальше должен идти ход № {move} с места {seat}, один из таких: {choices}.",
    )


def _choice(command: Command, language: Language) -> str:
    if isinstance(command, Bid):
        return in_language(language, "bid", "заказ") + f" {command.tricks}"
    if isinstance(command, PlayCard):
        return face(command.card)
    call = in_language(language, command.call, "старший" if command.call == "high" else "младший")
    return f"{JOKER} {call} {sign(command.suit) if command.suit else ''}".strip()


def _outline(due: Event) -> str:
    """An event without what a seed decides, since the seed may be unproven."""
    fields = msgspec.to_builtins(due)
    by_lot = ("dealer", "turn_up", "trump", "hands", "seed")
    shown = {name: value for name, value in fields.items() if name not in _ENVELOPE + by_lot}
    return f"`{type_of(due)}` {_json(shown)}"


def _json(value: object) -> str:
    return canonical(value).decode()
