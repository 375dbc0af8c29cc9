"""The words of a score sheet. Of each list, the first is written in English and the second in Russian."""

import unicodedata
from functools import lru_cache
from typing import Literal, TypeAlias

from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_domain.rules import Kind

Figure: TypeAlias = Literal["bid", "taken", "points", "adjustment", "total"]
Fact: TypeAlias = Literal["round", "kind", "cards", "dealer", "trump", "notes"]

FIGURES: dict[Figure, tuple[str, ...]] = {
    "bid": ("bid", "заказ", "ставка", "заявка", "заказано", "bids"),
    "taken": ("taken", "взято", "взял", "взяла", "взятки", "взяток", "tricks", "took", "won"),
    "points": ("points", "очки", "очков", "pts", "баллы"),
    "adjustment": ("adjustment", "поправка"),
    "total": ("total", "счёт", "сумма", "итог", "итого", "score", "всего"),
}
PHRASES: dict[Figure, tuple[str, ...]] = {
    "bid": ("заказал", "заказала", "заказал(а)", "заказано взяток", "заказ взяток", "tricks bid"),
    "taken": ("взял(а)", "взял/а", "взято взяток", "tricks taken", "tricks won"),
    "points": (
        "очки за кон", "очки за раунд", "очки за раздачу", "счёт за кон", "за кон", "round points", "round score",
    ),
    "total": (
        "общий счёт", "текущий счёт", "общий итог", "нарастающий итог", "общая сумма", "сумма очков", "всего очков",
        "итого очков", "running total", "running score", "total score", "total points",
    ),
}  # fmt: skip
POINTS_OR_TOTAL = ("очки", "score")

FACTS: dict[Fact, tuple[str, ...]] = {
    "round": ("round", "кон", "раунд", "раздача", "сдача", "тур", "№", "no", "n", "#", "номер", "deal"),
    "kind": ("kind", "игра", "тип", "вид", "type", "game"),
    "cards": ("cards", "карт", "карты", "hand"),
    "dealer": ("dealer", "сдаёт", "сдающий", "сдавал", "раздаёт", "раздающий", "дилер"),
    "trump": ("trump", "козырь", "масть", "trumps"),
    "notes": (
        "notes", "заметки", "note", "comment", "comments", "remarks", "примечание", "примечания",
        "комментарий", "комментарии", "date", "дата", "time", "время", "check", "проверка",
    ),
}  # fmt: skip

KINDS: dict[Kind, tuple[str, ...]] = {
    "simple": ("simple", "простая", "обычная"),
    "no_trump": (
        "no trump", "бескозырка", "б", "бк", "б/к", "без козыря", "без козырей", "бескозырная", "nt",
        "бескозырки", "бескозырные", "no trumps", "no-trump", "no_trump", "notrump",
    ),
    "blind": ("blind", "тёмная", "т", "тёмные", "втёмную", "в тёмную", "вслепую"),
    "misere": ("misere", "мизер", "м", "m", "мизеры", "мизера"),
    "golden": ("golden", "золотая", "з", "золото", "золотые", "gold"),
}  # fmt: skip

RULES = ("Rules", "Правила")
TOTALS = (
    "total",
    "итого",
    "итог",
    "всего",
    "сумма",
    "счёт",
    "подытог",
    "subtotal",
    "totals",
    "sum",
    "score",
    "результат",
    "Σ",
)
ASIDES = (
    "место", "места", "place", "rank", "побед", "wins", "среднее", "average", "заказов",
    "расчёт", "выигрыш", "долг", "оплате", "деньги", "руб", "р", "settlement", "money",
)  # fmt: skip
"""Captions of rows whose figures are not points."""
PENALTIES = ("penalty", "штраф", "штрафы", "bonus", "бонус", "премия", *FIGURES["adjustment"])
PASSES = ("pass", "пас", "п", "p", "-")

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_QUOTES = dict.fromkeys(map(ord, "‘’"), "'")


def word(spellings: tuple[str, ...], language: Language) -> str:
    return in_language(language, *spellings[:2])


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Text for comparing: lower case, single spaces, one dash, `е` for `ё`, nothing invisible."""
    letters = unicodedata.normalize("NFKD", text.replace("½", ".5").casefold())
    visible = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(visible.casefold().translate(_DASHES | _QUOTES).split())
