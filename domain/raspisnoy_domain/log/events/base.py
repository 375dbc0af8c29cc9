"""What every event has."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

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
    # how an event is hashed without its hash. The only other defaults are the nulls that `formats` explains.
    seq: int = 0
    """The event's place in the game's log, from 1."""
    at: Time = ""
    """When it happened."""
    hash: str = ""
    """SHA-256 of the previous event's hash and this whole event, secrets included."""


def type_of(event: BaseEvent) -> str:
    """The event's `type` in JSON."""
    return str(event.__struct_config__.tag)
