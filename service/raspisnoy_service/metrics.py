"""Prometheus metrics. No label takes a value from a client, so their number is bounded."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

SHARED_DIRECTORY = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 30)

_moves = Counter("raspisnoy_moves", "Moves committed, by who made them.", ["by"])
_cache = Counter("raspisnoy_cache_lookups", "Look-ups of a game's state, by result.", ["result"])

MOVES = {by: _moves.labels(by) for by in ("player", "bot", "timeout")}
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


def exposition() -> bytes:
    """The metrics of all the workers of this node."""
    if SHARED_DIRECTORY not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
