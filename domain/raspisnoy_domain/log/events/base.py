"""What every event has."""

from typing import Annotated, Literal, TypeAlias, TypeVar, get_args, get_type_hints

from msgspec import Meta, Struct

T = TypeVar("T")

_PUBLIC = "public"
Public: TypeAlias = Annotated[T, _PUBLIC]
"""Marks a field that anybody may see. A feed blanks every other, so forgetting the mark discloses nothing."""
Time: TypeAlias = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]
SeatOrHost: TypeAlias = int | Literal["host"]
"""A seat's number, or `host`."""


class BaseEvent(
    Struct,
    frozen=True,
    gc=False,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="type",
):
    # `decide` leaves these three blank and `chain.link` fills them in. A blank one is not encoded, which is
    # how an event is hashed without its hash. Any other default is a null, which is not written either.
    seq: int = 0
    """The event's place in the game's log, from 1."""
    at: Time = ""
    """When it happened."""
    hash: str = ""
    """SHA-256 of the previous event's hash and this whole event, secrets included."""


class SignedEvent(BaseEvent, frozen=True, kw_only=True):
    signature: Public[str | None] = None
    """The player's Ed25519 signature on this act, if they signed it."""
    seen: Public[int | None] = None
    """With `signature`: the newest event that they knew of, whose hash they signed too."""
    cut: Public[str | None] = None
    """With `signature`, in round 1: the secret behind their pledge."""


ENVELOPE = BaseEvent.__struct_fields__


def secret_fields(kind: type[BaseEvent]) -> list[str]:
    hints = get_type_hints(kind, include_extras=True)
    own = (name for name in kind.__struct_fields__ if name not in ENVELOPE)
    return [name for name in own if _PUBLIC not in get_args(hints[name])]


def type_of(event: BaseEvent) -> str:
    """The event's `type` in JSON."""
    return str(event.__struct_config__.tag)
