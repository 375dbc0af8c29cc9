"""Prometheus metrics. No label takes a value from a client, so their number is bounded."""

import asyncio
import os
from contextlib import suppress
from pathlib import Path

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
    values,
)

SHARED_DIRECTORY = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 30)


class _Files:
    """Names the files in which this worker shares its metrics. The library opens them anew for a new one of these."""

    def __str__(self) -> str:
        return str(os.getpid())


def _make_directory(directory: Path) -> None:
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    if directory.lstat().st_uid != os.geteuid():
        raise PermissionError(f"{directory} belongs to another user")


_files = _Files()
_directory = Path(os.environ[SHARED_DIRECTORY]) if SHARED_DIRECTORY in os.environ else None
if _directory:
    _make_directory(_directory)
    values.ValueClass = values.MultiProcessValue(lambda: _files)  # type: ignore[no-untyped-call]

_moves = Counter("raspisnoy_moves", "Moves committed, by who made them.", ["by"])
_cache = Counter("raspisnoy_cache_lookups", "Look-ups of a game's state, by result.", ["result"])

MOVES = {by: _moves.labels(by) for by in ("player", "host", "bot", "timeout")}
CACHE_HITS, CACHE_BEHIND, CACHE_MISSES = (_cache.labels(result) for result in ("hit", "behind", "miss"))
REFUSALS = Counter("raspisnoy_refusals", "Error replies, by code.", ["code"])
LATENCY = Histogram(
    "raspisnoy_request_seconds", "Time to answer, by operation.", ["operation"], buckets=_SECONDS
)
BATCH_SIZE = Histogram(
    "raspisnoy_commit_batch_size", "Games that shared one commit.", buckets=(1, 2, 4, 8, 16, 32, 64, 128, 256)
)
TIMER_LAG = Histogram("raspisnoy_timer_lag_seconds", "From a deadline until its move.", buckets=_SECONDS)
OPEN_STREAMS = Gauge("raspisnoy_open_streams", "Streams and long polls.", multiprocess_mode="livesum")
WEBHOOK_CALLS = Counter(
    "raspisnoy_webhook_calls", "Calls to webhooks and push services, by outcome.", ["outcome"]
)
LOG_LINES_DROPPED = Counter("raspisnoy_log_lines_dropped", "Lines that standard output did not take.")


def exposition() -> bytes:
    """The metrics of all the workers of this node."""
    if not _directory:
        return generate_latest(REGISTRY)
    _mend(_directory)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


async def keep_shared() -> None:
    """A cleaner of temporary files may delete the workers' metrics. They then count from zero, as after a restart."""
    while _directory:
        await asyncio.sleep(1)
        with suppress(OSError):
            _mend(_directory)


def _mend(directory: Path) -> None:
    global _files
    if len(list(directory.glob(f"*_{_files}.db"))) < 3:  # counters, histograms and gauges
        _make_directory(directory)
        _files = _Files()
        OPEN_STREAMS.inc(0)  # any use opens them
