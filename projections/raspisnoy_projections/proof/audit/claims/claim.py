"""One thing that a log does or does not prove, and what it is judged on."""

from bisect import bisect_left
from collections.abc import Collection
from typing import Literal, TypeAlias

from msgspec import Struct

from raspisnoy_domain.log.events import Event, SeatTaken
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language

from ....words import phrase
from ..signatures import OwnAct

ClaimKind: TypeAlias = Literal["rules", "signer", "own_acts", "fair_deal", "consent"]
"""What is claimed: of the game, that it follows the rules and who sealed it; of a person, the other three."""
ClaimStatus: TypeAlias = Literal["false", "unproved", "signed", "proved"]
"""`signed` means that it holds for the seat's key, and that nobody has said whose key that is."""


class Claim(Struct, frozen=True):
    """One thing that the log does or does not prove."""

    claim: ClaimKind
    """What is claimed."""
    seat: int | None
    """Whose claim it is; null for the game's."""
    seq: int | None
    """With `consent`, the `motion_made`, or the event that had no vote. Otherwise the first event against it."""
    status: ClaimStatus
    """How far it is proved."""
    detail: str
    """The claim and its grounds, in words to read aloud."""


class Case(Struct, frozen=True, kw_only=True):
    """A log as far as it follows the rules, and what the checker knows apart from it."""

    log: list[Event]
    game: Game
    acts: list[OwnAct]
    seatings: dict[int, SeatTaken]
    """By seat, the one that stands."""
    names: list[str]
    vouched: Collection[str]
    """The keys that the checker has from the players themselves."""
    entropies: Collection[str]
    """The same for entropy. It is kept apart, or a forger could pass a known key off as a fresh secret."""
    kept: Collection[int]
    """The events whose hashes the checker kept when each was the newest."""
    language: Language

    def acts_of(self, seat: int) -> list[OwnAct]:
        return [act for act in self.acts if act.seat == seat]

    def act_at(self, seq: int) -> OwnAct:
        return self.acts[bisect_left(self.acts, seq, key=lambda act: act.event.seq)]

    def claim(
        self,
        kind: ClaimKind,
        seat: int,
        status: ClaimStatus,
        words: str,
        seq: int | None = None,
        /,
        **facts: object,
    ) -> Claim:
        said = phrase(f"claims.{words}", name=self.names[seat], seq=seq, **facts)
        if status == "signed":
            said = phrase("claims.unvouched", claim=said, name=self.names[seat])
        return Claim(kind, seat, seq, status, said.in_language(self.language))

    def standing(self, *keys: str | None) -> ClaimStatus:
        """Of a claim that holds for these keys."""
        return "proved" if all(key in self.vouched for key in keys) else "signed"
