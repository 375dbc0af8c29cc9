"""Who sits where."""

from typing import Literal, TypeAlias

from .base import BaseEvent, Public, SeatOrHost

BotLevel: TypeAlias = Literal["random", "normal", "expert"]
"""`random` makes any legal move; `normal` plays to make its bid; `expert` is the strongest."""
Seater: TypeAlias = Literal["creator", "invite", "bot", "kept", "member", "anybody"]
"""Who took a seat: the creator, an invited player, a bot, whom it was kept for, a member or anybody."""


class SeatTaken(BaseEvent, frozen=True, tag="seat_taken"):
    """Somebody sat down."""

    seat: Public[int]
    """Which seat."""
    by: Public[Seater]
    """The creator, an invited player, a bot, the person it was kept for, a member, or anybody at all."""
    bot: Public[BotLevel | None]
    """The bot's level."""
    entropy: Public[str]
    """This seat's share in every shuffle; empty if it gave none."""
    member: Public[str | None] = None
    """The club's member who sat down."""
    key: Public[str | None] = None
    """The Ed25519 key with which this seat signs its acts."""
    pledge: Public[str | None] = None
    """SHA-256 of the secret that this seat will disclose as its cut."""


class SeatKept(BaseEvent, frozen=True, tag="seat_kept"):
    """A seat waits for one person: a club's member, or whoever held it in the previous game."""

    seat: Public[int]
    """Which seat."""
    member: Public[str | None]
    """The member's id, if it waits for a member."""


class SeatOpened(BaseEvent, frozen=True, tag="seat_opened"):
    """Before the start, a seat became open again."""

    seat: Public[int]
    """Which seat."""
    by: Public[SeatOrHost]
    """Who opened it."""


class SeatRenamed(BaseEvent, frozen=True, tag="seat_renamed"):
    """A player corrected their name, which is kept outside the log."""

    seat: Public[int]
    """Which seat."""


class SeatControlChanged(BaseEvent, frozen=True, tag="seat_control_changed"):
    """A bot took over a seat, or gave it back."""

    seat: Public[int]
    """Which seat."""
    bot: Public[BotLevel | None]
    """The bot's level; null when the player is back."""
    by: Public[int | Literal["host", "timeout"] | None] = None
    """Who did it: a seat, the host, or the service after two timeouts running."""
