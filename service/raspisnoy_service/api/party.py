"""What a caller is to one game now, and so what the table of rights lets them do."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from raspisnoy_domain import Event, Game, Refusal
from raspisnoy_domain.log.events import SeatOrHost, Voter
from raspisnoy_domain.play.rights import RIGHTS, Right, Standing, admin_may_enter, may
from raspisnoy_projections.view.actions import Action, actions, admin_actions, former_actions, member_actions

from ..engine.cache import StoredGame
from ..store.roles import Former, Heir, Role

V = TypeVar("V", bound=Voter)


class Party(Struct, frozen=True, gc=False):
    held: Role | None
    """What the game's own credentials say of the token. None for a club's token, and for a public game's watcher."""
    hosts: bool
    member: str | None
    is_admin: bool

    @property
    def seat(self) -> int | None:
        return self.held if isinstance(self.held, int) else None

    @property
    def standings(self) -> list[Standing]:
        has: dict[Standing, object] = {
            "share": self.held == "share",
            "watch": self.held not in ("share", "pending") or self.member,
            "invite": self.held == "invite",
            "member": self.member,
            "former": isinstance(self.held, Former),
            "admin": self.is_admin,
            "host": self.hosts,
            "seat": self.seat is not None,
        }
        return [standing for standing, holds in has.items() if holds]

    @property
    def places(self) -> list[SeatOrHost]:
        """As whom it acts at the table. A seated admin acts as the host only where a seat cannot."""
        seat: list[SeatOrHost] = [] if self.seat is None else [self.seat]
        return [*seat, "host"] if self.hosts else seat

    @property
    def voters(self) -> list[Voter]:
        return ["invite"] if self.held == "invite" else [*self.places]

    @property
    def seatless_member(self) -> str | None:
        """The member, if their token neither plays a seat here, nor waits for one, nor has lost one to a motion."""
        return self.member if self.held in (None, "pending") else None

    def rights(self, game: Game) -> list[Right]:
        standings = self.standings
        return [right for right in RIGHTS if may(game, right, standings)]

    def stands_in_for(self, stored: StoredGame) -> list[int]:
        """The seats for which a club's admin answers a correction: those that cannot, or with real cards all."""
        game, held = stored.game, stored.head.roles.values()
        if not self.is_admin:
            return []
        is_their_entry = self.seat is None or (game.motion is not None and game.motion.made.by == "host")
        if admin_may_enter(game) and is_their_entry:
            return game.persons
        return [
            seat for seat in game.persons if game.is_provisional(seat) or not {seat, Heir(seat)} & {*held}
        ]

    def actions(self, stored: StoredGame, waited: int) -> list[Action]:
        game, found = stored.game, []
        if member := self.member or self._kept_member(game):
            found += member_actions(game, member, waited, holds_seat=not self.seatless_member)
        if isinstance(self.held, Former):
            found += former_actions(game, self.held.seat, self.held.motion)
        for by in self.voters:
            found += actions(game, by, waited=waited)
        found += admin_actions(game, self.stands_in_for(stored))
        return [action for place, action in enumerate(found) if action not in found[:place]]

    def _kept_member(self, game: Game) -> str | None:
        """In a rematch, a member's token counts as their seat's while that is still only kept for them."""
        return game.member_at(self.seat) if self.seat is not None and game.kept[self.seat] else None


def as_first_allowed(voters: Iterable[V], decide: Callable[[V], list[Event]]) -> list[Event]:
    """The decision for the first of a caller's places that it is not forbidden to. Raises the first one's Refusal."""
    refusals = []
    for by in voters:
        try:
            return decide(by)
        except Refusal as refusal:
            if refusal.code != "forbidden":
                raise
            refusals.append(refusal)
    raise refusals[0] if refusals else Refusal("forbidden")
