"""Times as the API writes them: RFC 3339 in UTC, to the millisecond."""

import time
from datetime import datetime
from functools import lru_cache


def text(moment: datetime) -> str:
    return _text(moment.timestamp())


def now_text() -> str:
    return _text(time.time())


def _text(epoch: float) -> str:
    second, millisecond = divmod(int(epoch * 1000), 1000)
    return f"{_second(second)}.{millisecond:03}Z"


@lru_cache(maxsize=64)
def _second(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))
