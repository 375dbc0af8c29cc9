"""Why the rules say no, in words that a player would understand."""

import re
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "ru"]

REASONS: dict[str, tuple[str, str]] = {
    "game_not_running": ("The game is not running.", "Игра сейчас не идёт."),
    "stale_move": (
        "That move is out of step with the table: the next move is number {next_move}.",
        "Этот ход не подходит к положению за столом: следующий ход — № {next_move}.",
    ),
    "not_your_turn": ("It is not your turn.", "Сейчас не ваш ход."),
    "table_full": ("There is no open seat at this table.", "За этим столом нет свободных мест."),
    "wrong_phase": (
        "First everybody bids, then the cards are played; this move belongs to the other phase.",
        "Сначала все заказывают, затем ходят картами; этот ход сейчас сделать нельзя.",
    ),
    "bid_out_of_range": ("A bid is from 0 to {cards}.", "Заказать можно от 0 до {cards}."),
    "dealer_bid_forbidden": (
        "The dealer may not bid {tricks}: the bids would add up to the hand size, {cards}.",
        "Сдающий не может заказать {tricks}: сумма заказов сравняется с числом карт ({cards}).",
    ),
    "too_many_passes": (
        "You may not pass again: the limit is {limit} in a row.",
        "Ещё раз пасовать нельзя: пасов подряд — не больше {limit}.",
    ),
    "card_not_in_hand": ("You do not hold {card}.", "У вас нет карты {card}."),
    "joker_needs_call": (
        "The joker is played with a call, high or low: send `declare_joker`.",
        "Джокером ходят с объявлением «старший» или «младший»: отправьте `declare_joker`.",
    ),
    "joker_needs_suit": ("A joker that leads must name a suit.", "Заходя джокером, нужно назвать масть."),
    "joker_names_no_suit": (
        "A joker that follows names no suit.",
        "Масть называют, только когда заходят джокером.",
    ),
    "must_follow_suit": ("You must follow suit: play {suit}.", "Нужно ходить в масть: {suit}."),
    "must_play_highest": (
        "The joker demands your highest {suit}: play {card}.",
        "Джокер требует старшую карту масти {suit}: ходите {card}.",
    ),
    "must_trump": (
        "You have no {suit}, so you must play a trump, {trump}.",
        "У вас нет масти {suit}, поэтому нужно ходить козырем: {trump}.",
    ),
    "round_not_scored": ("That round has not been scored yet.", "Этот кон ещё не сыгран."),
    "too_many_adjustments": (
        "A game takes at most {limit} adjustments.",
        "В одной игре может быть не больше {limit} поправок.",
    ),
    "too_many_handovers": (
        "In one game, seats are handed to bots at most {limit} times.",
        "За одну игру места можно передать ботам не больше {limit} раз.",
    ),
}


def in_language(language: Language, english: str, russian: str) -> str:
    return russian if language == "ru" else english


class Refusal(Exception):
    """A well-formed command that the rules do not allow now."""

    def __init__(self, code: str, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def detail(self, language: Language = "en") -> str:
        return in_language(language, *REASONS[self.code]).format(**self.facts)

    def __str__(self) -> str:
        return f"{self.code}: {self.detail()}"


class Malformed(ValueError):
    """A value that no state of a game would allow. Unless given, its field is the first name in backticks."""

    def __init__(self, english: str, russian: str, field: str | None = None) -> None:
        super().__init__(english, russian, field)
        self.english, self.russian = english, russian
        named = re.search(r"`([^`]+)`", english)
        self.field = field or (named[1] if named else None)

    def __str__(self) -> str:
        return self.english


def out_of_range(field: str, least: int, most: int) -> Malformed:
    return Malformed(f"`{field}` is from {least} to {most}", f"`{field}` — от {least} до {most}")
