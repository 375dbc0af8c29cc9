"""What a player adds to an act in order to sign it."""

from typing import Annotated, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

Hex32: TypeAlias = Annotated[str, Meta(min_length=64, max_length=64, pattern=r"^[0-9a-f]{64}$")]
Hex64: TypeAlias = Annotated[str, Meta(min_length=128, max_length=128, pattern=r"^[0-9a-f]{128}$")]


class Signing(Struct, frozen=True, gc=False, kw_only=True, forbid_unknown_fields=True):
    """The fields of a move, a motion or a vote that sign it. Each is left out of one that is not signed."""

    signature: Hex64 | UnsetType = UNSET
    """The seat's Ed25519 signature on this act, for a seat that gave a `key`."""
    seen: int | UnsetType = UNSET
    """With `signature`: the `seq` of the newest event that the player knows of. Its hash is signed too."""
    cut: Hex32 | UnsetType = UNSET
    """With `signature`, in round 1: the secret behind the seat's `pledge`. It enters every later shuffle."""


UNSIGNED = Signing()
