"""The committed deal: every shuffle follows from a chain of seeds and the players' entropy."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct

from .cards import DECK, Card, Hand

T = TypeVar("T", bound=str)

_HMAC_BLOCK = 64
_INNER_PAD = bytes(byte ^ 0x36 for byte in range(256))
_OUTER_PAD = bytes(byte ^ 0x5C for byte in range(256))


class Seeds(Struct, frozen=True):
    """One round's seed, which gives those of all earlier rounds and of no later one."""

    round: int
    seed: bytes

    def of(self, number: int) -> bytes:
        """The seed of a round. That of round 0 is the commitment."""
        if number > self.round:
            raise ValueError(f"the seed of round {number} is not known")
        return _hashed(self.seed, self.round - number)

    def __repr__(self) -> str:
        return f"Seeds(round={self.round}, seed=<secret>)"


@lru_cache(maxsize=1)  # as for `shuffled`
def _hashed(seed: bytes, times: int) -> bytes:
    for _ in range(times):
        seed = sha256(seed).digest()
    return seed


def practice_secret(practice_seed: str) -> bytes:
    return sha256(practice_seed.encode()).digest()


def mix(entropies: Iterable[str]) -> bytes:
    return sha256(b"".join([sha256(entropy.encode()).digest() for entropy in entropies])).digest()


def by_lot(items: Sequence[T], seed: bytes, mixed: bytes, prefix: str) -> list[T]:
    """The items in ascending order of HMAC-SHA-256(seed, mixed + prefix + item).

    HMAC is spelled out (RFC 2104) so that the key is hashed once for the 36 lots of a deck, which the
    `hmac` module does at twice the cost. A test holds the two equal.
    """
    key = seed.ljust(_HMAC_BLOCK, b"\0")
    keyed_inner = sha256(key.translate(_INNER_PAD) + mixed + prefix.encode()).copy
    keyed_outer = sha256(key.translate(_OUTER_PAD)).copy
    lots = {}
    for item in items:
        inner, outer = keyed_inner(), keyed_outer()
        inner.update(item.encode())
        outer.update(inner.digest())
        lots[item] = outer.digest()
    return sorted(lots, key=lots.__getitem__)


def first_dealer(seed: bytes, mixed: bytes, players: int) -> int:
    return int(by_lot([str(seat) for seat in range(players)], seed, mixed, "dealer:")[0])


@lru_cache(maxsize=1)  # a round asks twice running: for its turn-up, and for its hands
def shuffled(seed: bytes, mixed: bytes) -> Hand:
    return tuple(by_lot(DECK, seed, mixed, "deck:"))


def hands(seed: bytes, mixed: bytes, players: int, cards: int, dealer: int) -> tuple[Hand, ...]:
    """One card at a time, clockwise from the dealer's left."""
    dealt = shuffled(seed, mixed)[: players * cards]
    return tuple(dealt[(seat - dealer - 1) % players :: players] for seat in range(players))


def turn_up(seed: bytes, mixed: bytes, players: int, cards: int) -> Card:
    """The first card left undealt or, when all are dealt, one drawn by lot."""
    if players * cards < len(DECK):
        return shuffled(seed, mixed)[players * cards]
    return by_lot(DECK, seed, mixed, "trump:")[0]
