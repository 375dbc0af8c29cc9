"""What a motion may ask for."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ..rules.halves import Points
from .signing import Hex32

MAX_CHANGES = 24

MotionKind: TypeAlias = Literal["adjust", "take_back", "pause", "end", "reseat", "correct", "amend"]
"""What a motion asks for."""
MotionStatus: TypeAlias = Literal["open", "carried", "rejected", "lapsed"]
"""A motion is open until it is carried, is rejected or lapses."""


class ScoreChange(Struct, frozen=True, forbid_unknown_fields=True):
    """Points to add to one score line."""

    round: int
    """A round that has been scored."""
    seat: int
    """Whose score."""
    points: Points
    """In halves; negative to take away."""


Changes: TypeAlias = Annotated[tuple[ScoreChange, ...], Meta(min_length=1, max_length=MAX_CHANGES)]


class _Proposal(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    pass


class Adjust(_Proposal, frozen=True, tag="adjust"):
    """Add points to scored rounds, also after the game's end."""

    changes: Changes
    """All of them are made, or none."""


class TakeBack(_Proposal, frozen=True, tag="take_back"):
    """Put the table back as it was just before a move of the round in play."""

    move: int
    """The move's number."""


class Pause(_Proposal, frozen=True, tag="pause"):
    """Stop the moves, the timer and the bots until somebody resumes."""


class End(_Proposal, frozen=True, tag="end"):
    """Finish the game on the rounds scored so far."""


class Reseat(_Proposal, frozen=True, omit_defaults=True, tag="reseat"):
    """Give a seat a new token, for a player who has lost their device."""

    seat: int
    """Which seat."""
    key: Hex32 | None = None
    """The new device's Ed25519 key. The seat's old key signs nothing from then on."""


class Correct(_Proposal, frozen=True, tag="correct"):
    """With real cards: mend what was written down for a scored round."""

    round: int
    """The round's number."""
    bids: tuple[int, ...] | None
    """By seat; null in a round without bids."""
    taken: tuple[int, ...]
    """The tricks that each seat took."""


class Amend(_Proposal, frozen=True, tag="amend"):
    """With real cards: set the stake or the dealer after the start."""

    stake: str | None
    """The price of a point, for the whole game; null for none."""
    dealer: int | None = None
    """Who deals the round in play; null leaves that as it is."""


Proposal: TypeAlias = Adjust | TakeBack | Pause | End | Reseat | Correct | Amend
"""What a motion asks for, with its figures."""


def kind_of(proposal: Proposal) -> MotionKind:
    kind: MotionKind = proposal.__struct_config__.tag  # type: ignore[assignment]
    return kind
