"""Scores and tricks in words, in English and Russian."""

from functools import lru_cache

from raspisnoy_domain.cards import Suit, face, sign
from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_domain.rules import Kind, Rules
from raspisnoy_domain.scoring import Score, ScoreRule, score
from raspisnoy_domain.tricks import Trick, TrickRule, suit_led, winning_play

_SCORES: dict[ScoreRule, tuple[str, str]] = {
    "exact": ("Bid {bid} and took {taken}", "Заказ {bid}, взято {taken}"),
    "pass": ("Passed and took none", "Пас, взяток нет"),
    "overtrick": ("Bid {bid} but took {taken}, too many", "Заказ {bid}, взято {taken}, перебор"),
    "undertrick": ("Bid {bid} but took {taken}, too few", "Заказ {bid}, взято {taken}, недобор"),
    "all_tricks": ("Bid all {bid} and took them", "Заказаны и взяты все взятки ({bid})"),
    "all_tricks_missed": ("Bid all {bid} but took {taken}", "Заказаны все взятки ({bid}), взято {taken}"),
    "misere": ("Took {taken} in misere", "На мизере взято {taken}"),
    "clean_misere": ("Took none in misere", "Чистый мизер"),
    "golden": ("Took {taken} in a golden round", "В золотой взято {taken}"),
}

_TRICKS: dict[TrickRule, tuple[str, str]] = {
    "highest_of_suit": (
        "{card} is the highest card of the suit led, {suit}, and nobody trumped.",
        "{card} — старшая карта в масти захода ({suit}), козырем никто не побил.",
    ),
    "highest_trump": ("{card} is the highest trump played.", "{card} — старший козырь во взятке."),
    "joker_high": ("The joker was called high.", "Джокер объявлен старшим."),
    "joker_unanswered": (
        "The joker led low in {suit}, and nobody could follow or trump.",
        "Джокер объявлен младшим в масти {suit}, но ни этой масти, ни козыря никто не положил.",
    ),
}


def figure(number: float, language: Language = "en") -> str:
    """A number for a sentence: a true minus, and a decimal comma in Russian."""
    text = f"{number:.1f}".removesuffix(".0").replace("-", "−")
    return text.replace(".", ",") if language == "ru" else text


def arithmetic(scored: Score, language: Language = "en") -> str:
    """Such as `3 × 1 × 1.5 = 4.5`."""
    factors: list[float] = [scored.price]
    if scored.rule not in ("pass", "clean_misere"):
        factors.insert(0, scored.count)
    if scored.multiplier != 1:
        factors.append(scored.multiplier)
    result = figure(scored.points, language)
    if len(factors) == 1:
        return result
    return " × ".join(figure(factor, language) for factor in factors) + f" = {result}"


@lru_cache(maxsize=8192)
def explain_score(
    kind: Kind, cards: int, bid: int | None, taken: int, rules: Rules, language: Language
) -> str:
    scored = score(kind, cards, bid, taken, rules)
    reason = in_language(language, *_SCORES[scored.rule]).format(bid=bid, taken=taken)
    return f"{reason}: {arithmetic(scored, language)}."


def explain_trick(trick: Trick, trump: Suit | None, rules: Rules, language: Language) -> str:
    play, rule = winning_play(trick, trump, rules)
    led = suit_led(trick)
    return in_language(language, *_TRICKS[rule]).format(card=face(play.card), suit=sign(led) if led else "")
