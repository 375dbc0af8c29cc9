"""A deal that comes with a practice game, and not from a seed."""

from msgspec import Struct

from ...rules.cards import Card, Hand, Suit


class GivenDeal(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One round's cards, and what earlier rounds that are not in the game left to it."""

    dealer: int
    """The dealer's seat."""
    turn_up: Card | None
    """The card that was shown, if one was."""
    trump: Suit | None
    """Null if the round has none."""
    hands: tuple[Hand, ...]
    """By seat."""
    passes: tuple[int, ...] | None = None
    """By seat, the passes in a row before this round, if the game's own rounds do not tell."""
    bonus_lost: tuple[int, ...] | None = None
    """The seats that can no longer earn the bonus of this round's row."""
