"""A game as it stands after some events. Every value is immutable."""

from typing import Literal, TypeAlias

from msgspec import Struct

from .cards import Card, Hand, Suit
from .deal import Seeds
from .events import BotLevel, GameCreated, Move, ScoreAdjusted, Seater
from .points import Points
from .rules import Kind, Rules
from .schedule import ScheduledRound
from .tricks import Trick, WonTrick

Status: TypeAlias = Literal["waiting", "running", "finished", "abandoned"]
Phase: TypeAlias = Literal["bidding", "playing"]


class Player(Struct, frozen=True, gc=False):
    by: Seater
    bot: BotLevel | None
    entropy: str


class Round(Struct, frozen=True, gc=False, kw_only=True):
    number: int
    kind: Kind
    cards: int
    dealer: int
    turn_up: Card | None
    trump: Suit | None
    phase: Phase
    turn: int
    dealt: bool
    hands: tuple[Hand, ...]
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    trick: Trick
    tricks: tuple[WonTrick, ...]

    @property
    def bids_made(self) -> list[int]:
        return [bid for bid in self.bids if bid is not None]


class ScoredRound(Struct, frozen=True, gc=False):
    round: Round
    points: tuple[Points, ...]


class Game(Struct, frozen=True, gc=False, kw_only=True):
    terms: GameCreated
    rules: Rules
    players: int
    schedule: tuple[ScheduledRound, ...]
    seeds: Seeds | None
    """Not in the log. Without them a game can be read, but no new round can be dealt."""
    seats: tuple[Player | None, ...]
    status: Status = "waiting"
    seq: int = 1
    move: int = 0
    round: Round | None = None
    """The round in play, or the one in which the game was abandoned."""
    passes: tuple[int, ...]
    timed_out: frozenset[int] = frozenset()
    """The seats whose last move was made for them when time ran out."""
    played_totals: tuple[Points, ...]
    """What the rules gave, without adjustments."""
    totals: tuple[Points, ...]
    adjustments: tuple[ScoreAdjusted, ...] = ()
    handovers: int = 0
    last_move: Move | None = None
    last_trick: WonTrick | None = None
    last_round: ScoredRound | None = None

    @property
    def turn(self) -> int | None:
        return self.round.turn if self.round and self.status == "running" else None

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def rounds_scored(self) -> int:
        return self.last_round.round.number if self.last_round else 0

    def bot_at(self, seat: int) -> BotLevel | None:
        player = self.seats[seat]
        return player.bot if player else None
