"""Which token holds which seat. That follows from the game's events, whatever request or timer caused them."""

from collections.abc import Iterable

from raspisnoy_domain import Event, Game
from raspisnoy_domain.log.events import SeatContested, SeatOpened, SeatReclaimed

from ..store.roles import Former, Heir, Role


def passed_on(roles: dict[bytes, Role], events: Iterable[Event], game: Game) -> dict[Role, bytes | None]:
    """The roles whose tokens these events change. `game` is the state after them."""
    before: dict[Role, bytes | None] = {role: digest for digest, role in roles.items()}
    held = dict(before)
    for event in events:
        match event:
            case SeatReclaimed(seat=seat):
                old = held.get(seat) or held.get(Former(seat, 0))
                # Only one `reseat` is open at a time, so the pending token is the one that came with this.
                held |= {Heir(seat): held.get("pending"), "pending": None, seat: None, Former(seat, 0): None}
                held[Former(seat, event.motion)] = old if event.disputable_from else None
            case SeatContested(seat=seat):
                held |= {Heir(seat): held.get(Former(seat, event.motion)), seat: None}
                for role in held:
                    if isinstance(role, Former) and role.seat == seat and not 0 < role.motion < event.motion:
                        held[role] = None
            case SeatOpened(seat=seat):
                held[Former(seat, 0)] = None
    waiting = [] if game.over else [each.seat for each in game.arriving]
    for role, digest in list(held.items()):
        if isinstance(role, Heir) and digest and role.seat not in waiting:
            held |= {role.seat: digest, role: None}
    return {role: digest for role, digest in held.items() if digest != before.get(role)}
