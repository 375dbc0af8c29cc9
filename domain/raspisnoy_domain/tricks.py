"""Which cards may be played to a trick, and who wins it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from .cards import DECK, JOKER, Card, Hand, Suit, face, of_suit, rank_of, sign, suit_of
from .refusals import Refusal
from .rules import Rules

Call: TypeAlias = Literal["high", "low"]
TrickRule: TypeAlias = Literal["highest_of_suit", "highest_trump", "joker_high", "joker_unanswered"]


class Play(Struct, frozen=True, gc=False):
    """A card on the table."""

    seat: int
    """Who played it."""
    card: Card
    """The card."""
    call: Call | None = None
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
    lead = trick[0]
    return lead.suit or suit_of(lead.card)


def playable(hand: Hand, trick: Trick, trump: Suit | None) -> Hand:
    """Follow suit, else trump, else anything; the joker is always allowed."""
    if not trick:
        return hand
    following = of_suit(hand, suit_led(trick))
    if following and trick[0].call == "high":
        following = (max(following, key=rank_of),)
    required = following or of_suit(hand, trump)
    if not required:
        return hand
    return (*required, JOKER) if JOKER in hand else required


def card_refusal(card: Card, hand: Hand, trick: Trick, trump: Suit | None) -> Refusal | None:
    if card not in hand:
        if card not in DECK:
            raise ValueError(f"there is no card {card!r}")
        return Refusal("card_not_in_hand", card=face(card))
    allowed = playable(hand, trick, trump)
    if card in allowed:
        return None
    led, required = suit_led(trick), suit_of(allowed[0])
    assert led and required
    if required != led:
        return Refusal("must_trump", suit=sign(led), trump=sign(required))
    if suit_of(card) == led:
        return Refusal("must_play_highest", suit=sign(led), card=face(allowed[0]))
    return Refusal("must_follow_suit", suit=sign(led))


def joker_refusal(suit: Suit | None, leading: bool) -> Refusal | None:
    """The joker names a suit when it leads, and only then."""
    if leading and suit is None:
        return Refusal("joker_needs_suit")
    if not leading and suit is not None:
        return Refusal("joker_names_no_suit")
    return None


def winning_play(trick: Trick, trump: Suit | None, rules: Rules) -> tuple[Play, TrickRule]:
    """The play that takes the trick as it stands, and why."""
    led = suit_led(trick)
    best_trump = _highest(trick, trump)
    for play in trick:
        if play.call == "high":
            may_be_trumped = rules.trump_beats_led_joker and play is trick[0] and led != trump
            if not (best_trump and may_be_trumped):
                return play, "joker_high"
    if best_trump:
        return best_trump, "highest_trump"
    if best_of_suit := _highest(trick, led):
        return best_of_suit, "highest_of_suit"
    return trick[0], "joker_unanswered"


def _highest(trick: Trick, suit: Suit | None) -> Play | None:
    best = None
    for play in trick:
        if play.card[1] == suit and (best is None or rank_of(play.card) > rank_of(best.card)):
            best = play
    return best
