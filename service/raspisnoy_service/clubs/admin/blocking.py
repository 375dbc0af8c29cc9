"""Running what `rows` shares with the service on the operator's connection."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

from ...admin.connection import Connection, rows
from ..rows.fetching import Fetcher

P = ParamSpec("P")
T = TypeVar("T")


class _Blocking:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def fetch(self, sql: str, *args: Any, purpose: str = "read") -> Sequence[Any]:
        return rows(self._connection, sql, *args)


def run(
    connection: Connection,
    work: Callable[Concatenate[Fetcher, P], Coroutine[Any, Any, T]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    return asyncio.run(work(_Blocking(connection), *args, **kwargs))
