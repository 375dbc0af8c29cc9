"""Scores and tricks in words."""

from functools import lru_cache

from raspisnoy_domain.rules.cards import JOKER, Suit, face, sign
from raspisnoy_domain.rules.joker import JokerCall
from raspisnoy_domain.rules.options import RoundKind, Rules
from raspisnoy_domain.rules.scoring import Score, score
from raspisnoy_domain.rules.tricks import Trick, suit_led, winning_play
from raspisnoy_domain.words import phrase as game_phrase
from raspisnoy_domain.words.phrasebook import Language, Phrase, figure

from ..words import phrase


def kind_name(kind: RoundKind) -> Phrase:
    return game_phrase(f"game.kinds.{kind}")


def call_name(call: JokerCall) -> Phrase:
    return game_phrase(f"game.calls.{call}")


def arithmetic(scored: Score, language: Language = "en", bonus: int = 0) -> str:
    """Such as `3 × 1 × 1.5 = 4.5`."""
    factors = [scored.price] if scored.count is None else [scored.count, scored.price]
    factors += [multiplier for multiplier in (scored.multiplier, scored.row_multiplier) if multiplier != 1]
    result = figure(scored.points + bonus, language)
    if len(factors) == 1 and not bonus:
        return result
    product = " × ".join(figure(factor, language) for factor in factors)
    return f"{product} + {bonus} = {result}" if bonus else f"{product} = {result}"


@lru_cache(maxsize=8192)
def explain_score(
    kind: RoundKind,
    cards: int,
    bid: int | None,
    taken: int,
    rules: Rules,
    language: Language,
    multiplier: int = 1,
    bonus: int = 0,
) -> str:
    scored = score(kind, cards, bid, taken, rules, multiplier)
    closer = f"explanations.scores.{scored.rule}_{scored.figure}"
    reason = phrase(
        closer if closer in phrase else f"explanations.scores.{scored.rule}", bid=bid, taken=taken
    )
    sentence = "explanations.score_with_bonus" if bonus else "explanations.score"
    return phrase(sentence, reason=reason, arithmetic=arithmetic(scored, language, bonus)).in_language(
        language
    )


def explain_trick(trick: Trick, trump: Suit | None, rules: Rules, language: Language) -> str:
    play, rule = winning_play(trick, trump, rules)
    led = suit_led(trick)
    closer = f"explanations.tricks.{rule}_{play.call}"
    sentence = closer if play.card == JOKER and closer in phrase else f"explanations.tricks.{rule}"
    return phrase(sentence, card=face(play.card), suit=sign(led) if led else "").in_language(language)
