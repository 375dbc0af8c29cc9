"""The facts of a game. Stored logs and exports hold these shapes for good: see `formats`."""

from typing import TypeAlias

from .base import ENVELOPE, BaseEvent, SeatOrHost, SignedEvent, Time, secret_fields, type_of
from .game import (
    Abandoner,
    Authority,
    Cards,
    GameAbandoned,
    GameCreated,
    GameFinished,
    HostTokenIssued,
    Join,
    Maker,
    RematchMade,
    Visibility,
)
from .given import GivenDeal
from .motions import (
    GamePaused,
    GameResumed,
    MotionClosed,
    MotionMade,
    MoveTakenBack,
    NewScore,
    PauseCause,
    RoundCorrected,
    SeatContested,
    SeatReclaimed,
    TermsAmended,
    VoteCast,
    Voter,
)
from .rounds import (
    BidPlaced,
    CardPlayed,
    CardsDealt,
    JokerDeclared,
    MoveEvent,
    Mover,
    RoundScored,
    RoundStarted,
    ScoreAdjusted,
    SeatMove,
    TricksRecorded,
    TrickWon,
    command_of,
)
from .seats import BotLevel, SeatControlChanged, Seater, SeatKept, SeatOpened, SeatRenamed, SeatTaken

__all__ = [
    "ENVELOPE", "Abandoner", "Act", "Authority", "BaseEvent", "BidPlaced", "BotLevel", "CardPlayed", "Cards",
    "CardsDealt", "Event", "GameAbandoned", "GameCreated", "GameFinished", "GamePaused", "GameResumed",
    "GivenDeal", "HostTokenIssued", "Join", "JokerDeclared", "Maker", "MotionClosed", "MotionMade",
    "MoveEvent", "MoveTakenBack", "Mover", "NewScore", "Numbered", "PauseCause", "RematchMade",
    "RoundCorrected", "RoundScored", "RoundStarted", "ScoreAdjusted", "SeatContested", "SeatControlChanged",
    "SeatKept", "SeatMove", "SeatOpened", "SeatOrHost", "SeatReclaimed", "SeatRenamed", "SeatTaken", "Seater",
    "SignedEvent", "TermsAmended", "Time", "TrickWon", "TricksRecorded", "Visibility", "VoteCast", "Voter",
    "command_of", "secret_fields", "type_of",
]  # fmt: skip

Event: TypeAlias = (
    GameCreated
    | SeatTaken
    | SeatKept
    | SeatOpened
    | SeatRenamed
    | SeatControlChanged
    | SeatReclaimed
    | SeatContested
    | RoundStarted
    | CardsDealt
    | BidPlaced
    | CardPlayed
    | JokerDeclared
    | TricksRecorded
    | TrickWon
    | RoundScored
    | MotionMade
    | VoteCast
    | MotionClosed
    | ScoreAdjusted
    | MoveTakenBack
    | RoundCorrected
    | TermsAmended
    | GamePaused
    | GameResumed
    | GameFinished
    | GameAbandoned
    | RematchMade
    | HostTokenIssued
)
"""One entry of a game's log."""
Act: TypeAlias = SeatMove | MotionMade | VoteCast
"""The events that a player may sign."""
Numbered: TypeAlias = MoveEvent | MoveTakenBack
"""The events that take a move's number. Each begins a frame of the replay."""
