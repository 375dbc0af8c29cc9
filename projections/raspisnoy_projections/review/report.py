"""What a review and a hint say."""

from typing import Literal, TypeAlias

from msgspec import Struct

from raspisnoy_domain.log.commands import Command

MoveVerdict: TypeAlias = Literal["good", "inaccuracy", "mistake", "blunder"]
"""How costly a move was. A gap that may be the estimate's own noise is `good`."""


class RatedMove(Struct, frozen=True):
    """A legal move, and what it was worth."""

    command: Command
    """The move."""
    points: float
    """What the round was expected to bring the seat after it. An estimate."""


class JudgedMove(Struct, frozen=True):
    """One choice, judged by what its seat could see."""

    move: int
    """The move's number."""
    seat: int
    """Whose move it was."""
    played: Command
    """The move that was made."""
    best: Command
    """The option worth most."""
    lost: float
    """The best option's points less those of the one played."""
    verdict: MoveVerdict
    """How costly it was."""
    options: list[RatedMove]
    """Every legal move, the best first."""
    explanation: str
    """Why, in a sentence in the caller's language."""


class SeatLoss(Struct, frozen=True):
    """What one seat's choices cost it in a round."""

    seat: int
    """The seat."""
    lost: float
    """The sum of its moves' `lost`."""


class Review(Struct, frozen=True):
    """Every choice in one scored round."""

    round: int
    """The round's number."""
    seats: list[SeatLoss]
    """By seat."""
    moves: list[JudgedMove]
    """In order, without forced moves and those taken back."""


class Hint(Struct, frozen=True):
    """What each move is worth to the seat on turn."""

    best: Command
    """The option worth most, ready to post."""
    options: list[RatedMove]
    """Every legal move, the best first."""
