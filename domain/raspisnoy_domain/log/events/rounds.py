"""What happens in a round."""

from typing import Literal, TypeAlias

from ...rules.cards import Card, Hand, Suit
from ...rules.halves import Points
from ...rules.joker import JokerCall
from ...rules.options import RoundKind
from ...rules.tricks import TrickRule
from ..commands import Bid, Command, DeclareJoker, PlayCard, RecordTricks
from .base import BaseEvent, Public, SignedEvent, Time

Mover: TypeAlias = Literal["player", "bot", "timeout", "host"]
"""Who made a move: the player, a bot, the service when time ran out, or the host with real cards."""


class RoundStarted(BaseEvent, frozen=True, tag="round_started"):
    """A round began."""

    round: Public[int]
    """Its number, from 1."""
    kind: Public[RoundKind]
    """Simple, or one of the special rounds."""
    cards: Public[int]
    """The hand size."""
    dealer: Public[int]
    """The dealer's seat."""
    turn_up: Public[Card | None]
    """The card that sets the trump; null if none is shown."""
    trump: Public[Suit | None]
    """Null if the round has none, and with real cards."""


class CardsDealt(BaseEvent, frozen=True, tag="cards_dealt"):
    """The hands were dealt. In a blind round this follows the last bid."""

    round: Public[int]
    """The round's number."""
    hands: tuple[Hand | None, ...]
    """By seat, each in the order dealt. In a feed, other seats' hands are null."""
    seed: str | None
    """The round's seed. In a feed it is null."""


class _Move(SignedEvent, frozen=True):
    move: Public[int]
    """The move's number, from 1."""
    seat: Public[int]
    """Whose move it was."""
    by: Public[Mover]
    """Who made it: the player, a bot, the service when time ran out, or with real cards the host."""


class BidPlaced(_Move, frozen=True, tag="bid_placed"):
    """A seat bid."""

    tricks: Public[int]
    """The bid; 0 is a pass."""
    deadline: Public[Time | None] = None
    """With a timeout, the deadline that was missed."""


class CardPlayed(_Move, frozen=True, tag="card_played"):
    """A seat played a card other than the joker."""

    card: Public[Card]
    """The card."""
    deadline: Public[Time | None] = None
    """With a timeout, the deadline that was missed."""


class JokerDeclared(_Move, frozen=True, tag="joker_declared"):
    """A seat played the joker."""

    call: Public[JokerCall]
    """The call."""
    suit: Public[Suit | None]
    """The suit demanded, if the joker led."""
    deadline: Public[Time | None] = None
    """With a timeout, the deadline that was missed."""


class TricksRecorded(BaseEvent, frozen=True, tag="tricks_recorded"):
    """With real cards: the host wrote down the round's tricks."""

    move: Public[int]
    """The move's number, from 1."""
    by: Public[Mover]
    """Always the host."""
    taken: Public[tuple[int, ...]]
    """The tricks that each seat took."""


class TrickWon(BaseEvent, frozen=True, tag="trick_won"):
    """A trick was taken."""

    round: Public[int]
    """The round's number."""
    trick: Public[int]
    """The trick's number in its round, from 1."""
    seat: Public[int]
    """Who took it."""
    rule: Public[TrickRule]
    """Why."""


class RoundScored(BaseEvent, frozen=True, tag="round_scored"):
    """A round ended."""

    round: Public[int]
    """The round's number."""
    points: Public[tuple[Points, ...]]
    """What the rules gave, by seat."""
    taken: Public[tuple[int, ...] | None] = None
    """The tricks that each seat took."""
    bonus: Public[tuple[int, ...] | None] = None
    """In the last round of a row with a bonus: how much of each seat's points is that bonus."""
    cuts: Public[tuple[str | None, ...] | None] = None
    """In round 1, if any seat disclosed its cut: by seat, the secrets that enter every later shuffle."""
    by_timer: Public[tuple[int, ...] | None] = None
    """By seat, how many of the round's moves the timer made; null if it made none."""
    by_bot: Public[tuple[int, ...] | None] = None
    """By seat, how many a bot made in a person's place; null if none."""


class ScoreAdjusted(BaseEvent, frozen=True, tag="score_adjusted"):
    """Points were added to a scored round. The original score stays."""

    round: Public[int]
    """The round's number."""
    seat: Public[int]
    """Whose score."""
    points: Public[Points]
    """The points added, in halves; negative to take away."""
    reason: Public[str]
    """Why. These words stay in the log for good."""
    motion: Public[int | None] = None
    """The motion that made it, unless the host did so alone."""
    by: Public[Literal["admin"] | None] = None
    """`admin` if it is an entry of the club's admin."""


SeatMove: TypeAlias = BidPlaced | CardPlayed | JokerDeclared
MoveEvent: TypeAlias = BidPlaced | CardPlayed | JokerDeclared | TricksRecorded
"""The event of a move."""


def command_of(move: MoveEvent) -> Command:
    """The command that makes this move, unsigned."""
    match move:
        case BidPlaced():
            return Bid(move.move, move.tricks)
        case CardPlayed():
            return PlayCard(move.move, move.card)
        case JokerDeclared():
            return DeclareJoker(move.move, move.call, move.suit)
        case TricksRecorded():
            return RecordTricks(move.move, move.taken)
