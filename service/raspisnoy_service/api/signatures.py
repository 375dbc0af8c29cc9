"""A player's signature is checked on the very state that its act changes."""

from raspisnoy_domain import Event, Refusal
from raspisnoy_domain.log.chain import Link
from raspisnoy_domain.log.events import Act
from raspisnoy_projections.proof.acts import is_signed_by_its_seat

from ..engine.cache import StoredGame
from ..engine.changes import Plan
from ..store.log import read_stretch
from .caller import Caller


class _SignedEarlier(Exception):
    """Something else happened after the event that the player signed, so that event's hash must be read."""

    def __init__(self, stored: StoredGame, seen: int) -> None:
        self.head, self.seen = stored.head, seen


class SignedChange:
    """One request's change, whose plan passes its act to `check`."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._earlier: str | None = None

    def check(self, stored: StoredGame, act: Event) -> None:
        if isinstance(act, Act) and act.seen is not None:
            seen_hash = stored.head.hash if act.seen == stored.head.seq else self._earlier
            if seen_hash is None:
                raise _SignedEarlier(stored, act.seen)
            if not is_signed_by_its_seat(stored.game, act, seen_hash):
                raise Refusal("wrong_signature")

    async def make(self, plan: Plan) -> tuple[StoredGame, list[Link]]:
        try:
            return await self._caller.change(plan)
        except _SignedEarlier as signed:
            stretch = await read_stretch(
                self._caller.engine.database, signed.head, signed.seen - 1, signed.seen
            )
        self._earlier = stretch.events()[0].hash
        return await self._caller.change(plan)
