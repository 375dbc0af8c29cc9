"""Times as the API writes them: RFC 3339 in UTC, to the millisecond."""

import time
from datetime import datetime
from functools import lru_cache


@lru_cache(maxsize=16)  # the moves of one commit share their time
def text(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def now_text() -> str:
    return _millisecond(time.time_ns() // 1_000_000)


@lru_cache(maxsize=1)
def _millisecond(epoch: int) -> str:
    return f"{_second(epoch // 1000)}.{epoch % 1000:03}Z"


@lru_cache(maxsize=1)
def _second(epoch: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(epoch))
