"""Probes and metrics, for the operator."""

from typing import Literal

from msgspec import Struct

from .. import metrics
from .call import Call
from .operations import operation
from .replies import Reply, json


class Health(Struct, frozen=True):
    """A probe's answer."""

    status: Literal["ok"]
    """Anything else is an error reply."""


@operation("GET", "/healthz", reply=Health, rate=None)
async def check_health(call: Call) -> Reply:
    """Ask whether the process is up."""
    return json(Health("ok"))


@operation("GET", "/readyz", reply=Health, errors=("unavailable",), rate=None)
async def check_readiness(call: Call) -> Reply:
    """Ask whether the process can serve: it fails while the database is away or takes no moves."""
    await call.service.check_ready()
    return json(Health("ok"))


@operation("GET", "/metrics", media_types=("text/plain",), rate=None)
async def get_metrics(call: Call) -> Reply:
    """Read the metrics of all this node's workers, for Prometheus."""
    return Reply(metrics.exposition(), media_type=b"text/plain; version=0.0.4; charset=utf-8")
