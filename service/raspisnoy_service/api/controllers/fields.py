"""Fields that several requests share."""

from datetime import UTC, datetime
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from raspisnoy_domain.errors.user_text import is_visible
from raspisnoy_domain.log.signing import Hex32
from raspisnoy_domain.play.adjustments import MAX_REASON
from raspisnoy_domain.play.seats import ENTROPY_PATTERN
from raspisnoy_domain.play.terms import MAX_LABEL

from ...engine import list_cursor
from ..problems import invalid

MAX_NAME = 40
_TEXT = r"^[^\x00]*$"  # PostgreSQL cannot hold U+0000

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=_TEXT)]
Reason: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_REASON, pattern=_TEXT)]
Entropy: TypeAlias = Annotated[str, Meta(max_length=64, pattern=ENTROPY_PATTERN)]
Label: TypeAlias = Annotated[str, Meta(min_length=1, max_length=MAX_LABEL, pattern=_TEXT)]
PageCursor: TypeAlias = Annotated[str, Meta(pattern=list_cursor.PATTERN)]
PageSize: TypeAlias = Annotated[int, Meta(ge=1, le=1000)]


class Keyed(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a person may bring to a seat, to prove later what they did and how they were dealt."""

    key: Hex32 | None = None
    """An Ed25519 public key, with which this seat may sign its moves, motions and votes."""
    pledge: Hex32 | None = None
    """With `key`: SHA-256 of 32 secret bytes, which the seat discloses as its `cut` in round 1."""


class ViewQuery(Struct, frozen=True):
    text: bool = False
    """Adds `legal_text` to the view."""
    actions: bool = False
    """Adds `actions` and `late_at` to the view."""


def check_name(name: str, field: str = "name") -> None:
    if not is_visible(name):
        raise invalid("invisible_name", field)


def moment(text: str | None, field: str) -> datetime | None:
    """A time without an offset is in UTC."""
    if text is None:
        return None
    try:
        # In a query an offset's plus, unless it is escaped, arrives as a space.
        given = datetime.fromisoformat(text[:11] + text[11:].replace(" ", "+").upper())
        return given.astimezone(UTC) if given.tzinfo else given.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise invalid("time", field, name=field) from None
