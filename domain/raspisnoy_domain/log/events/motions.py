"""What a table settles among itself: motions, votes, and what a carried motion does."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ...rules.halves import Points
from ..proposals import MotionKind, Proposal
from .base import BaseEvent, Public, SeatOrHost, SignedEvent

Voter: TypeAlias = int | Literal["host", "invite", "member"]
"""A seat, the host, or somebody who asks for their seat back with the invitation or as a club's member."""
PauseCause: TypeAlias = Literal["nobody_left", "restored"]
"""Why the service paused a game: a bot stands in for every person, or the game came back from a backup."""


class MotionMade(SignedEvent, frozen=True, tag="motion_made"):
    """Somebody asked the table for something."""

    motion: Public[int]
    """The motion's number, from 1."""
    by: Public[Voter]
    """Who moved it."""
    proposal: Public[Proposal]
    """What it asks for."""
    reason: Public[str | None]
    """The mover's words. They stay in the log for good."""
    waited: Public[int | None] = None
    """With `pause` or `reseat`: the seconds for which the seat on turn had kept the table waiting, if that was long."""


class VoteCast(SignedEvent, frozen=True, tag="vote_cast"):
    """Somebody answered the open motion."""

    motion: Public[int]
    """The motion's number."""
    by: Public[Voter]
    """Who answered."""
    agree: Public[bool]
    """Yes or no."""
    for_seats: Public[tuple[int, ...] | None] = None
    """If this is an entry of the club's admin: the seats in whose place they answer."""


class MotionClosed(BaseEvent, frozen=True, tag="motion_closed"):
    """A motion was decided. If it was carried, what it does follows at once."""

    motion: Public[int]
    """The motion's number."""
    kind: Public[MotionKind]
    """The `type` of its proposal."""
    status: Public[Literal["carried", "rejected", "lapsed"]]
    """How it ended."""


class MoveTakenBack(BaseEvent, frozen=True, tag="move_taken_back"):
    """The table is again as it was just before an earlier move."""

    motion: Public[int]
    """The motion that did it."""
    move: Public[int]
    """The number that this undoing takes itself, since move numbers never go back."""
    undone: Public[int]
    """The first move that no longer stands. Nor does any after it."""


class GamePaused(BaseEvent, frozen=True, tag="game_paused"):
    """Moves, the timer and the bots stopped."""

    motion: Public[int]
    """The motion that did it, or 0 if the service did."""
    cause: Public[PauseCause | None] = None
    """Why the service did."""
    agreed_by: Public[int | None] = None
    """After a restore: this seat has agreed to go on, and the pause stays until the others have too."""


class GameResumed(BaseEvent, frozen=True, tag="game_resumed"):
    """Play went on after a pause, with a fresh turn."""

    by: Public[SeatOrHost]
    """Who resumed it."""


class SeatReclaimed(BaseEvent, frozen=True, tag="seat_reclaimed"):
    """A seat got a new token, and its old one no longer plays it."""

    motion: Public[int]
    """The motion that did it."""
    seat: Public[int]
    """Which seat."""
    from_round: Public[int | None] = None
    """The first round whose cards the new token gets. Until then a bot plays the seat."""
    disputable_from: Public[int | None] = None
    """If the old token can still object: the first round that would then be disputed."""


class SeatContested(BaseEvent, frozen=True, tag="seat_contested"):
    """A seat's old token came back and objected. The seat is its own again."""

    motion: Public[int]
    """The motion that had given the seat away."""
    seat: Public[int]
    """Which seat."""
    from_round: Public[int]
    """The first round whose cards it gets again."""
    disputed: Public[tuple[int, ...]]
    """The rounds that were played without it. A result is then stated both with and without them."""


class TermsAmended(BaseEvent, frozen=True, tag="terms_amended"):
    """With real cards: the stake or the dealer was set after the start."""

    motion: Public[int]
    """The motion that did it."""
    stake: Public[str | None]
    """The price of a point, for the whole game."""
    dealer: Public[int | None]
    """Who deals the round in play; null if that stays as it was."""


class NewScore(Struct, frozen=True, forbid_unknown_fields=True):
    """A round's points, worked out anew."""

    round: int
    """The round's number."""
    points: tuple[Points, ...]
    """What the rules give, by seat."""
    bonus: tuple[int, ...] | None
    """How much of that is the row's bonus; null if this round pays none."""


class RoundCorrected(BaseEvent, frozen=True, tag="round_corrected"):
    """With real cards: a scored round was written down anew. Its adjustments stay."""

    motion: Public[int]
    """The motion that did it."""
    round: Public[int]
    """The round's number."""
    bids: Public[tuple[int, ...] | None]
    """By seat; null in a round without bids."""
    taken: Public[tuple[int, ...]]
    """The tricks that each seat took."""
    scores: Public[tuple[NewScore, ...]]
    """That round's, and then that of a later scored round whose bonus depends on it."""
