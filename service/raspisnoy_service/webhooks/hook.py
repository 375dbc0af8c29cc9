"""A webhook as it is stored."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from .failures import FailureCause


class PushKeys(Struct, frozen=True, forbid_unknown_fields=True):
    """The `keys` of a browser's push subscription, as its `toJSON()` gives them."""

    p256dh: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    """The browser's public key, in base64url."""
    auth: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]
    """Its authentication secret, in base64url."""


class Terms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What was asked for. It never changes."""

    url: str
    language: str
    of_club: bool = False
    only_waiting: bool = False
    plays: bool = False
    secret: str | None = None
    """Signs a webhook's deliveries."""
    push: PushKeys | None = None
    """With these, `url` is a browser's push endpoint."""
    site: str = ""
    """Where a push service can find whoever runs this service."""


class Failure(Struct, frozen=True):
    at: str
    cause: FailureCause
    status: int | None


class Progress(Struct, kw_only=True, omit_defaults=True):
    position: int
    """All up to this seq of a game, or this position of a club's feed, has been delivered or withheld."""
    begun: bool = False
    """Whether it has been told of what already waited when it was made."""
    withheld: dict[str, int] = {}
    """With `only_waiting`, by game: the seq after which events are yet to be delivered."""
    failures: int = 0
    """In a row."""
    last_failure: Failure | None = None


class Hook(Struct, kw_only=True):
    subject: str
    """The game's or the club's id."""
    id: str
    digest: bytes
    terms: Terms
    progress: Progress
    created_at: datetime
    resting: bool = False
    ended: bool = False

    def __repr__(self) -> str:
        return f"Hook({self.id})"
