"""The committed deal: every shuffle follows from a chain of seeds and the players' entropy."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from msgspec import Struct

from ..errors.refusals import Malformed
from ..words import phrase
from .cards import DECK, Card, Hand
from .options import TrumpWay

SECRET_BYTES = 32
_HMAC_BLOCK = 64
_INNER_PAD = bytes(byte ^ 0x36 for byte in range(256))
_OUTER_PAD = bytes(byte ^ 0x5C for byte in range(256))

T = TypeVar("T", bound=str)


class Seeds(Struct, frozen=True):
    """One round's seed, which gives those of all earlier rounds and of no later one."""

    round: int
    seed: bytes

    def of(self, number: int) -> bytes:
        """The seed of a round. That of round 0 is the commitment."""
        if number > self.round:
            raise Malformed(phrase("malformed.seed_unknown", round=number), "secret")
        return _hashed(self.seed, self.round - number)

    def __repr__(self) -> str:
        return f"Seeds(round={self.round}, seed=<secret>)"


@lru_cache(maxsize=1)  # a round asks three times running: for its turn-up, its hands and its disclosure
def _hashed(seed: bytes, times: int) -> bytes:
    for _ in range(times):
        seed = sha256(seed).digest()
    return seed


def practice_secret(practice_seed: str) -> bytes:
    return sha256(practice_seed.encode()).digest()


def secret_bytes(secret: bytes | str) -> bytes:
    """A string is a practice game's seed."""
    if isinstance(secret, str):
        return practice_secret(secret)
    if not isinstance(secret, bytes) or len(secret) != SECRET_BYTES:
        raise Malformed(phrase("malformed.secret_size", size=SECRET_BYTES), "secret")
    return secret


def mix(entropies: Iterable[str]) -> bytes:
    return _mixed(*entropies)


@lru_cache(maxsize=2)  # every round asks again, for the entropy and for the cuts
def _mixed(*entropies: str) -> bytes:
    return sha256(b"".join([sha256(entropy.encode()).digest() for entropy in entropies])).digest()


def with_cuts(mixed: bytes, cuts: Iterable[str | None]) -> bytes:
    """A seat that disclosed no cut counts as one whose cut is empty."""
    return sha256(mixed + mix(cut or "" for cut in cuts)).digest()


def pledge_of(cut: str) -> str:
    return sha256(bytes.fromhex(cut)).hexdigest()


def by_lot(items: Sequence[T], seed: bytes, mixed: bytes, prefix: str) -> list[T]:
    """The items in ascending order of HMAC-SHA-256(seed, mixed + prefix + item).

    HMAC is spelled out (RFC 2104) so that the key is hashed once for a deck's 36 lots. Through the `hmac` module they
    cost twice as much, which is a tenth of a playout. A test holds the two equal.
    """
    key = seed.ljust(_HMAC_BLOCK, b"\0")
    keyed_inner = sha256(key.translate(_INNER_PAD) + mixed + prefix.encode())
    keyed_outer = sha256(key.translate(_OUTER_PAD))

    lots = {}
    for item in items:
        inner, outer = keyed_inner.copy(), keyed_outer.copy()
        inner.update(item.encode())
        outer.update(inner.digest())
        lots[outer.digest()] = item
    return [lots[lot] for lot in sorted(lots)]


def first_dealer(seed: bytes, mixed: bytes, players: int) -> int:
    return int(by_lot([str(seat) for seat in range(players)], seed, mixed, "dealer:")[0])


@lru_cache(maxsize=1)  # a round asks twice running: for its turn-up, and for its hands
def shuffled(seed: bytes, mixed: bytes) -> Hand:
    return tuple(by_lot(DECK, seed, mixed, "deck:"))


def hands(seed: bytes, mixed: bytes, players: int, cards: int, dealer: int) -> tuple[Hand, ...]:
    """One card at a time, clockwise from the dealer's left."""
    dealt = shuffled(seed, mixed)[: players * cards]
    return tuple(dealt[(seat - dealer - 1) % players :: players] for seat in range(players))


def shown_card(way: TrumpWay, seed: bytes, mixed: bytes, dealt: int) -> Card | None:
    """The card that sets the trump, if this way shows one. `dealt` is how many cards the deal takes."""
    match way:
        case "turn_up":
            return shuffled(seed, mixed)[dealt]
        case "dealers_last":
            return shuffled(seed, mixed)[dealt - 1]
        case "drawn":
            return by_lot(DECK, seed, mixed, "trump:")[0]
    return None
