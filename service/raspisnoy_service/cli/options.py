"""The options that say which database a command works on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from .. import embedded
from ..admin import schema
from ..admin.connection import Connection, connect

F = TypeVar("F", bound=Callable[..., Any])


def not_empty(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    """A shell variable that is not set must not turn into the default."""
    if value == "":
        raise click.BadParameter("it is empty")
    return value


def _directory(context: click.Context, parameter: click.Parameter, value: str | None) -> Path | None:
    return Path(path) if (path := not_empty(context, parameter, value)) else None


def database_options(command: F) -> F:
    """Adds the parameters `database_url` and `data_dir`."""
    url = click.option(
        "--database-url",
        envvar="RASPISNOY_DATABASE_URL",
        show_envvar=True,
        metavar="URL",
        callback=not_empty,
        help="An external PostgreSQL. Without it, the embedded one is used.",
    )
    directory = click.option(
        "--data-dir",
        envvar="RASPISNOY_DATA_DIR",
        show_envvar=True,
        metavar="DIR",
        callback=_directory,
        help=f"Where the embedded PostgreSQL keeps its data.  [default: {embedded.default_data_dir()}]",
    )
    return url(directory(command))


def chosen(database_url: str | None, data_dir: Path | None) -> str | Path:
    """A URL or a data directory. A flag wins over the other's variable."""
    if database_url and data_dir:
        source = click.get_current_context().get_parameter_source
        if source("database_url") == source("data_dir"):
            raise click.ClickException("give either --database-url or --data-dir, not both")
        return database_url if source("database_url") == ParameterSource.COMMANDLINE else data_dir
    return database_url or data_dir or embedded.default_data_dir()


@contextmanager
def operators_url(database_url: str | None, data_dir: Path | None) -> Iterator[str]:
    """The embedded database is shared with a service that runs on it, or else started for the while."""
    target = chosen(database_url, data_dir)
    if isinstance(target, str):
        yield target
    else:
        with embedded.running_or_attached(target) as url:
            yield url


@contextmanager
def operators_connection(
    database_url: str | None, data_dir: Path | None, *, migrate: bool = False
) -> Iterator[Connection]:
    """To a database whose schema is up to date. A migration cannot be undone, so none happens unasked."""
    with operators_url(database_url, data_dir) as url, connect(url) as connection:
        (schema.migrate if migrate else schema.require_newest)(connection)
        yield connection
