"""What a player can ask for. `move` is the number that the move will have, which makes a retry safe."""

from typing import TypeAlias

from ..rules.cards import Card, Suit
from ..rules.joker import JokerCall
from .signing import Signing


class _Command(Signing, frozen=True, gc=False, forbid_unknown_fields=True, tag_field="type"):
    move: int
    """The number that this move will have: the view's `move` plus one."""


class Bid(_Command, frozen=True, tag="bid"):
    """Bid a number of tricks."""

    tricks: int
    """From 0, a pass, up to the hand size."""


class PlayCard(_Command, frozen=True, tag="play_card"):
    """Play any card but the joker."""

    card: Card
    """The card's code: rank, then suit."""


class DeclareJoker(_Command, frozen=True, tag="declare_joker"):
    """Play the joker with its call."""

    call: JokerCall
    """High takes the trick; low gives it away. A table may allow other calls for a lead."""
    suit: Suit | None = None
    """The suit demanded: given when leading with a call that names one, and only then."""


class RecordTricks(_Command, frozen=True, tag="record_tricks"):
    """With real cards: write down how the round went, which scores it."""

    taken: tuple[int, ...]
    """The tricks that each seat took."""


Command: TypeAlias = Bid | PlayCard | DeclareJoker | RecordTricks
"""A move. Each item of a view's `legal` is one, ready to post."""
