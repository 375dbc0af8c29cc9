"""The facts of a game: format 1 of the log.

Stored logs and exports hold these shapes for good. A field is never renamed or removed.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from .cards import Card, Hand, Suit
from .commands import Bid, Command, DeclareJoker, PlayCard
from .points import Points
from .rules import Kind, Rules
from .tricks import Call, TrickRule

FORMAT = 1

Time: TypeAlias = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]
BotLevel: TypeAlias = Literal["random", "normal"]
Mover: TypeAlias = Literal["player", "bot", "timeout"]
Seater: TypeAlias = Literal["creator", "invite", "bot"]
Visibility: TypeAlias = Literal["private", "public"]


class _Event(
    Struct,
    frozen=True,
    gc=False,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="type",
):
    # `decide` leaves these three blank and `chain.link` fills them in. A blank one is not encoded, which is
    # how an event is hashed without its hash; so no other field of an event may have a default.
    seq: int = 0
    """The event's place in the game's log, from 1."""
    at: Time = ""
    """When it happened."""
    hash: str = ""
    """SHA-256 of the previous event's hash and this whole event, secrets included."""


class GameCreated(_Event, frozen=True, tag="game_created"):
    """The terms of a game, fixed before anybody joins."""

    game_id: str
    """The game's id."""
    format: int
    """The version of the log's format."""
    players: int
    """The number of seats."""
    rules: Rules
    """Every house option."""
    stake: str | None
    """The price of a point."""
    turn_seconds: int | None
    """The time for one move."""
    visibility: Visibility
    """A public game is listed and needs no token to watch."""
    practice: bool
    """A practice game claims no fair or secret deal."""
    commitment: str
    """seed(0), which fixes every deal."""


class SeatTaken(_Event, frozen=True, tag="seat_taken"):
    """Somebody sat down."""

    seat: int
    """Which seat."""
    by: Seater
    """Whether the creator holds the seat, an invited player or a bot."""
    bot: BotLevel | None
    """The bot's level."""
    entropy: str
    """This seat's share in every shuffle; empty if it gave none."""


class SeatControlChanged(_Event, frozen=True, tag="seat_control_changed"):
    """A bot took over a seat, or gave it back."""

    seat: int
    """Which seat."""
    bot: BotLevel | None
    """The bot's level; null when the player is back."""


class RoundStarted(_Event, frozen=True, tag="round_started"):
    """A round began."""

    round: int
    """Its number, from 1."""
    kind: Kind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    dealer: int
    """The dealer's seat."""
    turn_up: Card | None
    """The card that sets the trump; null in a no-trump round."""
    trump: Suit | None
    """Null in a no-trump round, and when the joker is turned up."""


class CardsDealt(_Event, frozen=True, tag="cards_dealt"):
    """The hands were dealt. In a blind round this follows the last bid."""

    round: int
    """The round's number."""
    hands: tuple[Hand | None, ...]
    """By seat, each in the order dealt. In a feed, other seats' hands are null."""
    seed: str | None
    """The round's seed. In a feed it is null."""


class _Move(_Event, frozen=True):
    move: int
    """The move's number, from 1."""
    seat: int
    """Whose move it was."""
    by: Mover
    """Who made it: the player, a bot, or the service when time ran out."""


class BidPlaced(_Move, frozen=True, tag="bid_placed"):
    """A seat bid."""

    tricks: int
    """The bid; 0 is a pass."""


class CardPlayed(_Move, frozen=True, tag="card_played"):
    """A seat played a card other than the joker."""

    card: Card
    """The card."""


class JokerDeclared(_Move, frozen=True, tag="joker_declared"):
    """A seat played the joker."""

    call: Call
    """High or low."""
    suit: Suit | None
    """The suit demanded, if the joker led."""


class TrickWon(_Event, frozen=True, tag="trick_won"):
    """A trick was taken."""

    round: int
    """The round's number."""
    trick: int
    """The trick's number in its round, from 1."""
    seat: int
    """Who took it."""
    rule: TrickRule
    """Why."""


class RoundScored(_Event, frozen=True, tag="round_scored"):
    """A round ended."""

    round: int
    """The round's number."""
    points: tuple[Points, ...]
    """What the rules gave, by seat."""


class ScoreAdjusted(_Event, frozen=True, tag="score_adjusted"):
    """The host added points to a scored round. The original score stays."""

    round: int
    """The round's number."""
    seat: int
    """Whose score."""
    points: Points
    """The points added, in halves; negative to take away."""
    reason: str
    """The host's words. They stay in the log for good."""


class GameFinished(_Event, frozen=True, tag="game_finished"):
    """The last round was scored."""

    totals: tuple[Points, ...]
    """By seat, with the adjustments made so far."""
    winners: tuple[int, ...]
    """The seats that share first place."""
    settlement: tuple[str, ...] | None
    """What each seat gains; null without a stake."""


class GameAbandoned(_Event, frozen=True, tag="game_abandoned"):
    """The game was ended early."""

    seed: str | None
    """The seed of the round in play, if there was one."""


Move: TypeAlias = BidPlaced | CardPlayed | JokerDeclared
Event: TypeAlias = (
    GameCreated
    | SeatTaken
    | SeatControlChanged
    | RoundStarted
    | CardsDealt
    | BidPlaced
    | CardPlayed
    | JokerDeclared
    | TrickWon
    | RoundScored
    | ScoreAdjusted
    | GameFinished
    | GameAbandoned
)


def type_of(event: Event) -> str:
    """The event's `type` in JSON."""
    return str(event.__struct_config__.tag)


def command_of(move: Move) -> Command:
    """The command that makes this move."""
    match move:
        case BidPlaced():
            return Bid(move.move, move.tricks)
        case CardPlayed():
            return PlayCard(move.move, move.card)
        case JokerDeclared():
            return DeclareJoker(move.move, move.call, move.suit)
