"""Which cards may be played to a trick, and who wins it."""

from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

from ..errors.refusals import Malformed, Refusal
from ..words import phrase
from .cards import DECK, JOKER, SUITS, Card, Hand, Suit, face, of_suit, rank_of, sign, suit_of
from .joker import FOLLOWING_CALLS, LEADS, JokerCall
from .options import Rules

TrickRule: TypeAlias = Literal["highest_of_suit", "highest_trump", "joker_high", "joker_unanswered"]
"""Why a card took a trick. `joker_unanswered`: nobody could follow or trump a low lead."""
_FOLLOWING = tuple((call, None) for call in FOLLOWING_CALLS)


class Play(Struct, frozen=True, gc=False):
    """A card on the table."""

    seat: int
    """Who played it."""
    card: Card
    """The card."""
    call: JokerCall | None = None
    """The joker's call; null for any other card."""
    suit: Suit | None = None
    """The suit that a led joker names."""


Trick: TypeAlias = tuple[Play, ...]


class WonTrick(Struct, frozen=True, gc=False):
    """A finished trick."""

    plays: Trick
    """The cards in the order played."""
    winner: int
    """The seat that took it."""
    rule: TrickRule
    """Why that seat took it."""


def suit_led(trick: Trick) -> Suit | None:
    """None while the others may play anything."""
    lead = trick[0]
    if lead.call is None:
        return suit_of(lead.card)
    if LEADS[lead.call].others_play == "to_the_next_card" and len(trick) > 1:
        return suit_of(trick[1].card)
    return lead.suit


def playable(hand: Hand, trick: Trick, trump: Suit | None, rules: Rules) -> Hand:
    """Follow suit, else trump, else anything; the joker is always allowed."""
    if not trick:
        return hand
    call = trick[0].call
    led = suit_led(trick) if call else suit_of(trick[0].card)
    if led is None:
        return hand
    following = of_suit(hand, led)
    required = following or of_suit(hand, trump)
    if not required:
        return hand
    if call and LEADS[call].others_play == "highest" and (following or rules.joker_void == "top_trump"):
        required = (max(required, key=rank_of),)
    return (*required, JOKER) if JOKER in hand else required


def card_refusal(card: Card, hand: Hand, trick: Trick, trump: Suit | None, rules: Rules) -> Refusal | None:
    if card not in hand:
        if card not in DECK:
            raise Malformed(phrase("malformed.no_such_card", card=repr(card)), "card")
        return Refusal("card_not_in_hand", card=face(card))
    if not trick or (card[1] == trick[0].card[1]):  # a lead, or a card of the very suit that was led
        return None
    allowed = playable(hand, trick, trump, rules)
    if card in allowed:
        return None
    led, required = suit_led(trick), suit_of(allowed[0])
    assert led and required
    if suit_of(card) == required:
        return Refusal("must_play_highest", suit=sign(required), card=face(allowed[0]))
    if required != led:
        return Refusal("must_trump", suit=sign(led), trump=sign(required))
    return Refusal("must_follow_suit", suit=sign(led))


def joker_calls(leading: bool, rules: Rules) -> list[tuple[JokerCall, Suit | None]]:
    """Every call that the joker may be played with, each with every suit that it may name."""
    return [*_leads(*rules.joker_leads)] if leading else [*_FOLLOWING]


@cache
def _leads(*calls: JokerCall) -> tuple[tuple[JokerCall, Suit | None], ...]:
    return tuple((call, suit) for call in calls for suit in (SUITS if LEADS[call].names_suit else (None,)))


def joker_refusal(call: JokerCall, suit: Suit | None, leading: bool, rules: Rules) -> Refusal | None:
    allowed = joker_calls(leading, rules)
    if (call, suit) in allowed:
        return None
    calls = dict(allowed)
    if call not in calls:
        return Refusal("joker_call_not_allowed", calls=[phrase(f"game.calls.{call}") for call in calls])
    if suit is None:
        return Refusal("joker_needs_suit")
    return Refusal("joker_names_no_suit", "call_names_no_suit" if leading else None)


def winning_play(trick: Trick, trump: Suit | None, rules: Rules) -> tuple[Play, TrickRule]:
    """The play that takes the trick as it stands, and why."""
    lead, *followers = trick
    best_trump = _highest(trick, trump, rules)
    if lead.call and LEADS[lead.call].wins:
        may_be_trumped = rules.trump_beats_led_joker and lead.suit not in (None, trump)
        if not (best_trump and may_be_trumped):
            return lead, "joker_high"
    for play in followers:
        if play.call == "high":
            return play, "joker_high"
    if best_trump:
        return best_trump, "highest_trump"
    if best_of_suit := _highest(trick, suit_led(trick), rules):
        return best_of_suit, "highest_of_suit"
    return lead, "joker_unanswered"


def _highest(trick: Trick, suit: Suit | None, rules: Rules) -> Play | None:
    best = None
    for play in trick if suit else ():
        own = _jokers_suit(play, trick, rules) if play.call else play.card[1]
        if own == suit and (best is None or rank_of(play.card) > rank_of(best.card)):
            best = play
    return best


def _jokers_suit(joker: Play, trick: Trick, rules: Rules) -> Suit | None:
    as_seven = joker.call == "low" and rules.low_joker == "seven_of_spades" and joker is not trick[0]
    return "S" if as_seven else None
