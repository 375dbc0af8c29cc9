"""Past ASGI's messages, for the two things that are sent all the time: the reply to a move, and a stream's events."""

from contextvars import ContextVar
from typing import Protocol

DIRECT = "raspisnoy.direct"
"""The key under which the service's own server puts a `Direct` in a request's scope. Other servers put none."""


class Direct(Protocol):
    """Each method writes to the socket at once, or returns False and leaves the sending to ASGI."""

    def reply(self, headers: bytes, body: bytes) -> bool:
        """A whole reply of 200. Each of the `headers` ends in CRLF, and none holds a client's text unchecked."""

    def push(self, part: bytes) -> bool:
        """More of a stream that has begun."""


STREAMING_TO: ContextVar[Direct | None] = ContextVar("streaming_to", default=None)
"""Set while the parts of a stream are made."""
