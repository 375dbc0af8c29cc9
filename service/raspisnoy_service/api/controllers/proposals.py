"""The request for each kind of motion."""

from typing import TypeAlias, get_args

from raspisnoy_domain.log.proposals import Changes, Proposal
from raspisnoy_domain.log.signing import Hex32, Signing

from .fields import Reason

_PROPOSALS = {kind.__struct_config__.tag: kind for kind in get_args(Proposal)}


class _Motion(Signing, frozen=True, kw_only=True, tag_field="type"):
    reason: Reason | None = None
    """Why. It stays in the log for good."""


class AdjustMotion(_Motion, frozen=True, kw_only=True, tag="adjust"):
    """Add points to scored rounds, also after the game's end."""

    changes: Changes
    """All of them are made, or none."""
    reason: Reason
    """Why. It stays in the log for good."""


class TakeBackMotion(_Motion, frozen=True, tag="take_back"):
    """Put the table back as it was just before one's own move of the round in play."""

    move: int
    """The move's number."""


class PauseMotion(_Motion, frozen=True, tag="pause"):
    """Stop the moves, the timer and the bots until somebody resumes."""


class EndMotion(_Motion, frozen=True, tag="end"):
    """Finish the game on the rounds scored so far."""


class ReseatMotion(_Motion, frozen=True, tag="reseat"):
    """With the invitation: ask for a seat whose device is lost."""

    seat: int
    """Which seat."""
    key: Hex32 | None = None
    """The new device's Ed25519 key. The seat's old key signs nothing from then on."""


class CorrectMotion(_Motion, frozen=True, tag="correct"):
    """With real cards: mend what was written down for a scored round."""

    round: int
    """The round's number."""
    bids: tuple[int, ...] | None
    """By seat; null in a round without bids."""
    taken: tuple[int, ...]
    """The tricks that each seat took."""


class AmendMotion(_Motion, frozen=True, tag="amend"):
    """With real cards: set the stake or the dealer after the start."""

    stake: str | None
    """The price of a point, for the whole game; null for none."""
    dealer: int | None = None
    """Who deals the round in play; null leaves that as it is."""


NewMotion: TypeAlias = (
    AdjustMotion | TakeBackMotion | PauseMotion | EndMotion | ReseatMotion | CorrectMotion | AmendMotion
)
"""What to ask the table for."""


def proposal_of(asked: NewMotion) -> Proposal:
    plain: type[Proposal] = _PROPOSALS[asked.__struct_config__.tag]
    return plain(*(getattr(asked, name) for name in plain.__struct_fields__))
