"""An operation is a handler with its contract. The router, the limits and the spec all read the same one."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ..engine.tokens import TokenKind
from .rates import Rate
from .replies import Reply

if TYPE_CHECKING:
    from .call import Call

MAX_BODY = 64 * 1024

Handler = Callable[["Call"], Awaitable[Reply | None]]
"""Returns None if it has sent its reply itself, as a stream does. Its docstring describes it in the spec."""


class Operation(Struct, frozen=True):
    handler: Handler
    method: str
    path: str
    who: tuple[TokenKind, ...] = ()
    """The kinds of the game's token that may call it; empty if it is about no game."""
    query: Any = None
    """The struct of its query parameters."""
    body: Any = None
    """The type of its JSON body; or `bytes` for a file."""
    reply: Any = None
    """The type of its JSON reply."""
    status: int = 200
    media_types: tuple[str, ...] = ()
    """What else than JSON it may answer with."""
    errors: tuple[str, ...] = ()
    """Its own codes, beyond those that `who`, `query`, `body` and `idempotent` imply."""
    idempotent: bool = False
    """Whether it takes an Idempotency-Key."""
    rate: Rate | None = "ordinary"
    """None is never limited or shed: the probes of an overloaded service must still answer."""
    max_body: int = MAX_BODY
    in_spec: bool = True

    @property
    def name(self) -> str:
        return self.handler.__name__


def operation(method: str, path: str, **contract: Any) -> Callable[[Handler], Operation]:
    return lambda handler: Operation(handler, method, path, **contract)
