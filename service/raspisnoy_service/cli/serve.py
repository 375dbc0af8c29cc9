"""`raspisnoy serve`."""

import resource
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from .. import embedded
from ..admin import schema
from ..admin.connection import connect
from ..failures import Failure
from ..logs import log
from ..server import supervisor
from ..settings import from_environment
from .options import chosen, database_options

_OPEN_FILES = 65_536


@click.command()
@click.option(
    "--host", default="127.0.0.1", envvar="RASPISNOY_HOST", show_envvar=True, help="The address to listen on."
)
@click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), envvar="RASPISNOY_PORT", show_envvar=True,
    help="0 takes any free port.",
)  # fmt: skip
@database_options
@click.option(
    "--workers", default=1, type=click.IntRange(1, 16), envvar="RASPISNOY_WORKERS", show_envvar=True,
    help="Serving processes.",
)  # fmt: skip
def command(host: str, port: int, database_url: str | None, data_dir: Path | None, workers: int) -> None:
    """Run the service."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    _allow_many_connections()
    target = chosen(database_url, data_dir)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        url = target if isinstance(target, str) else stack.enter_context(embedded.running(target))
        settings = from_environment(url)
        with connect(url) as connection:
            schema.migrate(connection)
            if connection.execute("SHOW fsync").fetchone() != ("on",):
                log.warning("fsync is off in this PostgreSQL: a power cut can lose acknowledged moves")
        supervisor.serve(settings, listener, lambda: _welcome(listener, target), workers)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise Failure(
            f"cannot listen on {host} port {port}: {cause}. Choose another --port or --host."
        ) from None


def _allow_many_connections() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _welcome(listener: socket.socket, target: str | Path) -> None:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    program = (Path(sys.argv[0]).name == "raspisnoy" and sys.argv[0]) or "raspisnoy"
    click.echo(
        f"Raspisnoy is running at {url}\n"
        f"  Play in a browser:  {url}/\n"
        f"  Read the API:       {url}/docs\n"
        f"  Watch a whole game: {program} demo --url {url}\n"
        f"Games are kept in {'your PostgreSQL' if isinstance(target, str) else target}. Ctrl-C stops the service.",
        err=True,
    )
