"""The players' signatures: which acts have one, and whether it holds."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from raspisnoy_domain.log.events import Act, Event
from raspisnoy_domain.play.signatures import key_for, seat_of
from raspisnoy_domain.state.game import Game

from ..acts import is_signed_by_its_seat
from .findings import Fault, fault


class OwnAct(Struct, frozen=True):
    """A move, a motion or a vote that the log puts down to a seat's player."""

    event: Act
    seat: int
    signer: str | None
    """The seat's key at that time, if the act has a valid signature by it."""

    @property
    def is_forged(self) -> bool:
        return self.event.signature is not None and self.signer is None


def own_act(game: Game, event: Event, log: Sequence[Event]) -> Iterator[OwnAct]:
    """The event, if it is a player's act. `game` and `log` end before it, and the rules have accepted it."""
    if isinstance(event, Act) and (seat := seat_of(event)) is not None:
        holds = event.seen is not None and is_signed_by_its_seat(game, event, log[event.seen - 1].hash)
        yield OwnAct(event, seat, key_for(game, event) if holds else None)


def first_forgery(acts: Sequence[OwnAct]) -> Fault | None:
    """A signature covers the history too, so a change shows in the first one that was made after it."""
    for place, act in enumerate(acts):
        if act.is_forged:
            fixed = max((earlier.event.seen or 0 for earlier in acts[:place] if earlier.signer), default=0)
            return fault(act.event.seq, "bad_signature", "forged_act", seat=act.seat, first=fixed + 1)
    return None
