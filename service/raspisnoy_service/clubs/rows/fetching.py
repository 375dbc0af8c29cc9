"""What the code here needs of a database, so that the service and the operator's commands can both run it."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol


class Fetcher(Protocol):
    async def fetch(self, sql: str, *args: Any, purpose: Literal["read", "write"] = "read") -> Sequence[Any]:
        """One statement, with `$1` for an argument."""
