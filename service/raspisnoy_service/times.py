"""Times as the API writes them: RFC 3339 in UTC, to the millisecond; in cursors, microseconds since 1970."""

import time
from datetime import UTC, datetime, timedelta
from functools import lru_cache

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


@lru_cache(maxsize=16)  # the moves of one commit share their time
def text(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def now_text() -> str:
    return _millisecond(time.time_ns() // 1_000_000)


def microseconds(moment: datetime) -> int:
    return (moment - EPOCH) // _MICROSECOND


def from_microseconds(count: int) -> datetime:
    return EPOCH + count * _MICROSECOND


@lru_cache(maxsize=1)
def _millisecond(epoch: int) -> str:
    return f"{_second(epoch // 1000)}.{epoch % 1000:03}Z"


@lru_cache(maxsize=1)
def _second(epoch: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(epoch))
