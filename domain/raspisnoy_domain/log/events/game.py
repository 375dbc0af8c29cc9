"""A game's beginning and its end."""

from typing import Literal, TypeAlias

from ...rules.halves import Points
from ...rules.options import Rules
from .base import BaseEvent, Public, SeatOrHost, Time
from .given import GivenDeal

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

    game_id: Public[str]
    """The game's id."""
    format: Public[int]
    """The format in which the log was begun."""
    players: Public[int]
    """The number of seats."""
    rules: Public[Rules]
    """Every house option."""
    stake: Public[str | None]
    """The price of a point."""
    turn_seconds: Public[int | None]
    """The time for one move."""
    visibility: Public[Visibility]
    """A public game is listed and needs no token to watch."""
    practice: Public[bool]
    """A practice game claims no fair or secret deal."""
    commitment: Public[str | None]
    """seed(0), which fixes every deal; null with real cards or given deals."""
    authority: Public[Authority | None] = None
    """Whether the host alone may change a score or end the game, or only the table."""
    join: Public[Join | None] = None
    """Whether a seat takes the invitation, or is open to anybody."""
    cards: Public[Cards | None] = None
    """Whether the service deals, or only keeps the score of a game with real cards."""
    first_dealer: Public[int | None] = None
    """With real cards, who deals the first round."""
    club: Public[str | None] = None
    """The id of the game's club."""
    label: Public[str | None] = None
    """The club's name for the evening or the season. It stays in the log for good."""
    made_by: Public[Maker | None] = None
    """Who in the club made the game."""
    previous_game: Public[str | None] = None
    """The game of which this is the rematch."""
    deals: tuple[GivenDeal, ...] | None = None
    """In a practice game that has no seed: every round's cards. A feed leaves them out."""
    maker: Public[str | None] = None
    """The member who made the game, or the first of its line of rematches; null for the admin's token."""
    club_seq: Public[int | None] = None
    """The newest entry of the club's record at that time."""
    played_at: Public[Time | None] = None
    """With real cards in a club, when the game was played, if not now."""


class GameFinished(BaseEvent, frozen=True, tag="game_finished"):
    """The last round was scored, or the table agreed to stop."""

    totals: Public[tuple[Points, ...]]
    """By seat, with the adjustments made so far."""
    winners: Public[tuple[int, ...]]
    """The seats that share first place."""
    settlement: Public[tuple[str, ...] | None]
    """What each seat gains; null without a stake."""
    motion: Public[int | None] = None
    """The motion that ended the game before its last round."""
    seed: Public[str | None] = None
    """With such a motion, the seed of the round in play."""
    disputed: Public[tuple[int, ...] | None] = None
    """The disputed rounds. The figures leave them out, and so are only one of two results."""


class GameAbandoned(BaseEvent, frozen=True, tag="game_abandoned"):
    """The game was ended early."""

    seed: Public[str | None]
    """The seed of the round in play, if there was one."""
    by: Public[Abandoner | None] = None
    """Who ended it."""


class RematchMade(BaseEvent, frozen=True, tag="rematch_made"):
    """The game got its one successor."""

    next_game: Public[str]
    """The new game's id."""
    by: Public[SeatOrHost]
    """Who asked for it."""


class HostTokenIssued(BaseEvent, frozen=True, tag="host_token_issued"):
    """Whoever runs the service issued a new host token, and the old one died."""
