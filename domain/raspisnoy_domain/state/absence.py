"""What a game keeps of people who are away: pauses, lost seats, and the moves that were made for them."""

from msgspec import Struct

from ..log.events import PauseCause, Time, Voter


class Standstill(Struct, frozen=True, gc=False, kw_only=True):
    """The pause that is in force."""

    cause: PauseCause | None
    """None for one that was voted."""
    by: Voter | None = None
    """Who asked for it."""
    waited: int = 0
    """The seconds for which the seat on turn had kept the table waiting, if the pause went ahead without it."""
    motions: int
    """How many motions had been made when it began."""
    agreed: tuple[int, ...] = ()
    """After a restore, the seats that have agreed to go on."""


class Excuse(Struct, frozen=True, gc=False):
    """The seat that asked for a pause, until it acts again. Whoever resumes, it may still be away."""

    seat: int
    since: Time


class Arrival(Struct, frozen=True, gc=False):
    """A seat whose new token takes over in this round."""

    seat: int
    round: int


class Claim(Struct, frozen=True, gc=False):
    """A seat that was given away on too little evidence, so that its old token can still object."""

    seat: int
    motion: int
    from_round: int
    disputable_from: int
    old_key: str | None


class MovesMade(Struct, frozen=True, gc=False):
    """A seat's moves that stand, and how many of them were made in its person's place."""

    moves: int = 0
    timer: int = 0
    bot: int = 0
