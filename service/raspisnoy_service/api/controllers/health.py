"""Probes and metrics, for the operator."""

from typing import Literal

from litestar import Controller, Response, get
from litestar.di import NamedDependency
from msgspec import Struct

from ... import metrics
from ..caller import Caller


class Health(Struct, frozen=True):
    """A probe's answer."""

    status: Literal["ok"]
    """Anything else is an error reply."""


class HealthController(Controller):
    """For the operator."""

    tags = ("health",)

    @get("/healthz", rate=None)
    async def check_health(self) -> Health:
        """Ask whether the process is up."""
        return Health("ok")

    @get("/readyz", rate=None, errors={503: ["unavailable"]})
    async def check_readiness(self, caller: NamedDependency[Caller]) -> Health:
        """Ask whether the process can serve: it fails while the database is away or takes no moves."""
        await caller.engine.check_ready()
        return Health("ok")

    @get("/metrics", rate=None, files={"text/plain": "Prometheus's text format."}, examples=[])
    async def get_metrics(self) -> Response[bytes]:
        """Read the metrics of all this node's workers, for Prometheus."""
        return Response(metrics.exposition(), media_type="text/plain; version=0.0.4")
