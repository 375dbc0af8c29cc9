"""Cards in a transcript: `K♥`, `10h`, a Russian rank and suit, or the joker with its call."""

import re
from collections.abc import Iterable
from typing import NamedTuple, cast

from raspisnoy_domain.rules.cards import DECK, JOKER, SUITS, Card, Hand, Suit, face, sign, suit_of
from raspisnoy_domain.rules.joker import JokerCall
from raspisnoy_domain.words.phrasebook import Language

from .faults import Misspelt
from .vocabulary import meaning, spellings, word

_RANKS: dict[str, str] = {rank: rank for rank in "6789"} | spellings("ranks")
_SUITS: dict[str, Suit] = spellings("suits") | {
    mark: suit
    for suit, others in zip(SUITS, ("♤", "♡❤", "♢", "♧"), strict=True)
    for mark in sign(suit) + others
}
_UNSEEN = dict.fromkeys([0xFE0E, 0xFE0F, 0xFEFF, *range(0x200B, 0x2010), 0x2060])
"""What makes a suit an emoji, and the marks of no width that come with pasted text."""


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


_GAP = re.compile(r"[\s,;]*")
_CARD = re.compile(
    rf"(?:{_any_of(spellings('joker'))}|(?P<rank>{_any_of(_RANKS)})\s*+(?P<suit>{_any_of(_SUITS)}))"
    r"(?:\s*+\((?P<call>[^()]*+)\))?"
)
_CALL = re.compile(rf"(?P<call>{_any_of(spellings('calls'))})[\s,]*+(?P<suit>{_any_of(_SUITS)})?")


class Laid(NamedTuple):
    """A card as it is played, by whoever is on turn."""

    card: Card
    call: JokerCall | None = None
    suit: Suit | None = None


def hand_text(hand: Hand) -> str:
    return " ".join(face(card) for card in sorted(hand, key=lambda card: (card == JOKER, DECK.index(card))))


def play_text(card: Card, call: JokerCall | None, suit: Suit | None, language: Language) -> str:
    if call is None:
        return face(card)
    said = word(f"calls.{call}", language)
    return f"{face(card)}({said} {sign(suit)})" if suit else f"{face(card)}({said})"


def trump_text(turn_up: Card | None, trump: Suit | None, language: Language) -> str:
    return face(turn_up) if turn_up else sign(trump) if trump else word("none", language)


def read_plays(text: str) -> list[Laid]:
    typed, plays, place = _plain(text), [], 0
    while (place := _after_gap(typed, place)) < len(typed):
        if not (found := _CARD.match(typed, place)):
            raise Misspelt("bad_card", _word_at(typed, place))
        plays.append(_laid(found))
        place = found.end()
    return plays


def read_hand(text: str) -> Hand:
    plays = read_plays(text)
    if any(play.call for play in plays):
        raise Misspelt("call_in_hand")
    return tuple(play.card for play in plays)


def read_trump(text: str) -> tuple[Card | None, Suit | None]:
    """The card shown, and the trump."""
    typed = _plain(text)
    if typed in _SUITS or meaning("none", typed):
        return None, _SUITS.get(typed)
    found = _CARD.fullmatch(typed)
    if not found or found["call"] is not None:
        raise Misspelt("bad_trump", text)
    card = _laid(found).card
    return card, suit_of(card)


def _laid(found: re.Match[str]) -> Laid:
    rank, suit = found["rank"], found["suit"]
    if rank == "t" and suit.isalpha() and not suit.isascii():
        raise Misspelt("ambiguous_ten", found[0].capitalize())
    code = _RANKS[rank] + _SUITS[suit] if rank else JOKER
    card = cast(Card, JOKER if code == "7S" else code)
    if found["call"] is None:
        return Laid(card)
    if card != JOKER:
        raise Misspelt("call_in_hand")
    if not (call := _CALL.fullmatch(found["call"].strip())):
        raise Misspelt("bad_call", found["call"])
    return Laid(card, meaning("calls", call["call"]), _SUITS.get(call["suit"]))


def _plain(text: str) -> str:
    return text.translate(_UNSEEN).casefold().strip()


def _after_gap(text: str, place: int) -> int:
    gap = _GAP.match(text, place)
    return gap.end() if gap else place


def _word_at(text: str, place: int) -> str:
    return re.split(r"[\s,;]", text[place:], maxsplit=1)[0].upper()
