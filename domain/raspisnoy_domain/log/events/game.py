"""A game's beginning and its end."""

from typing import Literal, TypeAlias

from msgspec.structs import force_setattr

from ...rules.halves import Points
from ...rules.options import Rules
from ..formats import FORMATS
from .base import BaseEvent, SeatOrHost

Visibility: TypeAlias = Literal["private", "public"]
"""A public game is listed and needs no token to watch."""
Authority: TypeAlias = Literal["host", "table"]
"""Whether the host may correct and end a game alone, or must ask the table."""
Join: TypeAlias = Literal["invite", "open"]
"""Whether a seat takes an invitation, or anybody may sit down."""
Cards: TypeAlias = Literal["dealt", "real"]
"""Whether the service deals, or only keeps the score of a game with real cards."""
Abandoner: TypeAlias = Literal["host", "idle", "operator"]
"""Who abandoned a game: its host, the service after 30 days without a move, or whoever runs the service."""
Maker: TypeAlias = Literal["admin", "member"]
"""Who in a club started a game."""


class GameCreated(BaseEvent, frozen=True, tag="game_created"):
    """The terms of a game, fixed before anybody joins."""

    game_id: str
    """The game's id."""
    format: int
    """The version of the log's format."""
    players: int
    """The number of seats."""
    rules: Rules
    """Every house option of that format."""
    stake: str | None
    """The price of a point."""
    turn_seconds: int | None
    """The time for one move."""
    visibility: Visibility
    """A public game is listed and needs no token to watch."""
    practice: bool
    """A practice game claims no fair or secret deal."""
    commitment: str | None
    """seed(0), which fixes every deal; null with real cards."""
    authority: Authority | None = None
    """Whether the host alone may change a score or end the game, or only the table."""
    join: Join | None = None
    """Whether a seat takes the invitation, or is open to anybody."""
    cards: Cards | None = None
    """Whether the service deals, or only keeps the score of a game with real cards."""
    first_dealer: int | None = None
    """With real cards, who deals the first round."""
    club: str | None = None
    """The id of the game's club."""
    label: str | None = None
    """The club's name for the evening or the season. It stays in the log for good."""
    made_by: Maker | None = None
    """Who in the club made the game."""
    previous_game: str | None = None
    """The game of which this is the rematch."""

    def __post_init__(self) -> None:
        if self.format in FORMATS:
            force_setattr(self, "rules", FORMATS[self.format].recorded(self.rules))


class GameFinished(BaseEvent, frozen=True, tag="game_finished"):
    """The last round was scored, or the table agreed to stop."""

    totals: tuple[Points, ...]
    """By seat, with the adjustments made so far."""
    winners: tuple[int, ...]
    """The seats that share first place."""
    settlement: tuple[str, ...] | None
    """What each seat gains; null without a stake."""
    motion: int | None = None
    """The motion that ended the game before its last round."""
    seed: str | None = None
    """With such a motion, the seed of the round in play."""


class GameAbandoned(BaseEvent, frozen=True, tag="game_abandoned"):
    """The game was ended early."""

    seed: str | None
    """The seed of the round in play, if there was one."""
    by: Abandoner | None = None
    """Who ended it."""


class RematchMade(BaseEvent, frozen=True, tag="rematch_made"):
    """The game got its one successor."""

    next_game: str
    """The new game's id."""
    by: SeatOrHost
    """Who asked for it."""
