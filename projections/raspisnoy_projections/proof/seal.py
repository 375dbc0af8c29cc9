"""A seal is a signature on a log up to one event. Whoever keeps one can prove a later rewrite."""

import re
from collections.abc import Sequence

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.log.chain import canonical

HEX_32_BYTES = re.compile("[0-9a-f]{64}")
_HEX_64_BYTES = re.compile("[0-9a-f]{128}")


class Seal(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", tag="seal"):
    """The service's signature on a game's log up to one event."""

    game_id: str
    """The game's id."""
    seq: int
    """The last event that the seal covers."""
    hash: str
    """That event's hash, which covers all before it."""
    names: tuple[str | None, ...]
    """By seat; null for a bot, an open seat or an erased name."""
    key: str
    """The signer's Ed25519 public key, in hex."""
    signature: str
    """Ed25519 over the canonical JSON (RFC 8785) of the seal without this field, in hex."""


def public_hex(key: Ed25519PrivateKey) -> str:
    return key.public_key().public_bytes_raw().hex()


def sign(key: Ed25519PrivateKey, game_id: str, seq: int, hash: str, names: Sequence[str | None]) -> Seal:
    unsigned = Seal(game_id, seq, hash, tuple(names), public_hex(key), signature="")
    return replace(unsigned, signature=key.sign(signed_bytes(unsigned)).hex())


def is_signed(seal: Seal) -> bool:
    """Whether the key that the seal names made its signature. Anybody can make a key."""
    if not (HEX_32_BYTES.fullmatch(seal.key) and _HEX_64_BYTES.fullmatch(seal.signature)):
        return False
    key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(seal.key))
    try:
        key.verify(bytes.fromhex(seal.signature), signed_bytes(seal))
    except InvalidSignature:
        return False
    return True


def signed_bytes(seal: Seal) -> bytes:
    fields = msgspec.to_builtins(seal)
    del fields["signature"]
    return canonical(fields)
