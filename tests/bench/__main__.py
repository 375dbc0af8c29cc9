"""Runs the rows, and prints what they found."""

import asyncio
import gc
import json
import platform
import resource
import shutil
import signal
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

import asyncpg
import click
import psutil
import uvloop

from raspisnoy_service import embedded
from raspisnoy_service.failures import Failure

from . import (
    clubs,
    crowd,
    fairness,
    footprint,
    latency,
    playouts,
    reading,
    report,
    search,
    signed,
    slow_work,
    throughput,
    webhooks,
)
from .database import Cluster
from .figures import Figure, Unsound
from .processes import HOME
from .stand import QUICK, Sizes, Stand

ROW_SECONDS = 1500

MEASURES: dict[tuple[str, ...], Callable[..., Awaitable[list[Figure]]]] = {
    ("floor", "eventsourcing", "workers"): throughput.moves,
    ("slow",): slow_work.slow_work,
    ("readers",): fairness.readers,
    ("large-club",): fairness.beside_a_large_club,
    ("busy-audit",): fairness.audit_beside_experts,
    ("churn",): fairness.churn,
    ("crowd",): crowd.crowd,
    ("listeners",): throughput.listeners,
    ("lone", "bot"): latency.lone,
    ("quarter",): latency.last_quarter,
    ("hundredth",): latency.hundredth_round,
    ("stored",): latency.more_stored,
    ("delivery",): latency.delivery,
    ("club-move",): clubs.club_move,
    ("club-feed",): clubs.club_feed,
    ("club-size",): clubs.club_size,
    ("signed",): signed.signed,
    ("webhook-move", "hanging-move"): webhooks.webhook_move,
    ("webhook-delivery", "hanging-delivery"): webhooks.webhook_delivery,
    ("replay",): reading.replay,
    ("playouts",): playouts.playouts,
    ("kernel",): search.kernel,
    ("review",): search.whole_review,
    ("experts",): search.experts,
    ("stream",): footprint.stream,
    ("cached",): footprint.cached_game,
    ("overfull",): footprint.overfull,
    ("unread",): footprint.unread,
    ("disk",): footprint.disk,
    ("audit",): reading.audit,
    ("rebuild",): reading.rebuild,
}
"""Rows that share a side are measured together, and their measure is told which of them are wanted."""

ROWS = [row for rows in MEASURES for row in rows]


def _rows(context: click.Context, option: click.Parameter, names: str | None) -> list[str] | None:
    rows = None if names is None else [name.strip() for name in names.split(",")]
    if unknown := [row for row in rows or () if row not in ROWS]:
        raise click.BadParameter(f"there is no row {unknown[0]!r}; the rows are {', '.join(ROWS)}")
    return rows


def _output(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


OUTPUT = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--only", metavar="NAME,...", callback=_rows, help=f"Rows to run: {', '.join(ROWS)}.")
@click.option("--quick", is_flag=True, help="A smoke run, too small for its figures to mean anything.")
@click.option(
    "--races",
    default=1,
    type=click.IntRange(1, 10),
    help="Repeat each throughput race, for steadier medians.",
)
@click.option("--json", "json_path", type=OUTPUT, callback=_output, help="Write the figures here too.")
@click.option(
    "--profile",
    type=OUTPUT,
    callback=_output,
    help="Record the service under the throughput load with py-spy, and run no rows but those of --only: "
    "a flame graph (.svg), speedscope (.json) or folded stacks (any other name).",
)
@click.option(
    "--database-url",
    metavar="URL",
    help="Not the embedded PostgreSQL but this one, on this machine. Scratch databases are made in it.",
)
def main(
    only: list[str] | None,
    quick: bool,
    races: int,
    json_path: Path | None,
    profile: Path | None,
    database_url: str | None,
) -> None:
    """Measure the service beside its floor and its peers, on one PostgreSQL.

    The status is 1 if a row could not be measured; a missed target is only reported.
    Peers and the servers' logs are kept in .bench/.
    """
    sizes = replace(QUICK if quick else Sizes(), races=races)
    rows = only or ([] if profile else ROWS)
    _allow_open_files(max(2 * sizes.streams, sizes.churned_streams) + 200, sizes.crowd + 500)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    started, load = perf_counter(), psutil.getloadavg()[0]
    try:
        with ExitStack() as stack:
            cluster = Cluster(database_url or _embedded(stack))
            figures, failures = uvloop.run(_measure(cluster, sizes, rows, profile))
    except (Failure, Unsound) as failure:
        raise click.ClickException(str(failure)) from None
    conditions = {
        "quick": quick,
        "seconds": round(perf_counter() - started),
        "cores": psutil.cpu_count(),
        "load_before": round(load, 2),
        "machine": platform.machine(),
        "python": platform.python_version(),
    } | cluster.settings
    if figures:
        report.show(figures)
    click.echo(", ".join(f"{name} {value}" for name, value in conditions.items()))
    if quick:
        click.echo(
            "A quick run only shows that the rows work: its games are cut short, and its figures mean nothing."
        )
    if json_path:
        found = {
            "conditions": conditions,
            "figures": list(map(report.as_json, figures)),
            "failures": failures,
        }
        json_path.write_text(json.dumps(found, indent=2, ensure_ascii=False) + "\n")
    for name, failure in failures.items():
        click.echo(f"{name} was not measured: {failure}", err=True)
    sys.exit(bool(failures))


async def _measure(
    cluster: Cluster, sizes: Sizes, rows: list[str], profile: Path | None
) -> tuple[list[Figure], dict[str, str]]:
    jobs = {
        ", ".join(wanted): partial(measure, wanted=wanted) if len(names) > 1 else measure
        for names, measure in MEASURES.items()
        if (wanted := [name for name in names if name in rows])
    }
    if profile:
        jobs["profile"] = partial(throughput.profile, output=profile)
    logs = HOME / "logs"
    shutil.rmtree(logs, ignore_errors=True)
    logs.mkdir(parents=True)
    figures, failures = [], {}
    gc.disable()  # a pause of the client would be charged to the server
    async with AsyncExitStack() as cleanup:
        stand = Stand(cluster, sizes, logs, cleanup)
        for name, job in jobs.items():
            gc.collect()
            started = perf_counter()
            try:
                figures += (found := await asyncio.wait_for(job(stand), ROW_SECONDS * sizes.races) or [])
                for figure in found:  # so that a run that is cut short has not been for nothing
                    click.echo(f"  {report.line(figure)}", err=True)
            except TimeoutError:
                failures[name] = f"it did not end within {ROW_SECONDS * sizes.races} s"
            except (Unsound, asyncpg.PostgresError, ConnectionError) as failure:
                failures[name] = str(failure)
            click.echo(f"{name}: {failures.get(name, f'{perf_counter() - started:.0f} s')}", err=True)
    return figures, failures


def _embedded(stack: ExitStack) -> str:
    # Not in /tmp, which may be memory, where an fsync costs nothing.
    folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="raspisnoy-bench-", dir="/var/tmp"))
    return stack.enter_context(embedded.running(Path(folder) / "data"))


def _allow_open_files(needed: int, wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= hard < needed:
        raise click.ClickException(f"the run needs {needed} open files, and `ulimit -Hn` is {hard}")
    wanted = max(soft, needed, wanted)
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))


if __name__ == "__main__":
    main()
