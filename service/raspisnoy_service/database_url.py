"""A database's URL, read once and by libpq, so that it means the same to both drivers."""

import os
import ssl
from typing import TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import Conninfo

from .failures import Failure

Options: TypeAlias = dict[str, str]
"""By libpq's names."""

_BY_HOST = ("host", "hostaddr", "port")


def read_url(url: str) -> Options:
    """With what the PG… variables and a service file add, and without libpq's own defaults."""
    if not url.startswith(("postgresql://", "postgres://")):
        raise Failure("the database URL must look like postgresql://user:password@host:5432/name")
    try:
        given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
        options = _surroundings(given.get("service")) | given
    except (psycopg.ProgrammingError, UnicodeError):
        # libpq's message would quote the URL, password and all.
        raise Failure("the database URL cannot be read; percent-encode any special character in it") from None
    if (
        options.get("sslrootcert") == "system"
        and options.setdefault("sslmode", "verify-full") == "verify-full"
    ):
        # The libpq in psycopg's wheel has an OpenSSL of its own, which need not know this system's store.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"
    return {name: value for name, value in options.items() if value}


def hosts_of(options: Options) -> list[Options]:
    """The same options for each of the hosts that they list."""
    lists = {name: options[name].split(",") for name in _BY_HOST if name in options}
    count = max(map(len, lists.values()), default=1)
    if len(lists.get("port", ())) == 1:
        lists["port"] *= count
    if any(len(values) != count for values in lists.values()):
        raise Failure("the database URL lists different numbers of hosts, addresses and ports")
    hosts = (options | {name: values[index] for name, values in lists.items()} for index in range(count))
    return [{name: value for name, value in host.items() if value} for host in hosts]


def _surroundings(service: str | None) -> Options:
    """libpq tells what a service's entry holds only if the variable names that service."""
    before = os.environ.get("PGSERVICE")
    if service:
        os.environ["PGSERVICE"] = service
    try:
        found = Conninfo.get_defaults()
    finally:
        if before is not None:
            os.environ["PGSERVICE"] = before
        elif service:
            del os.environ["PGSERVICE"]
    return {
        each.keyword.decode(): each.val.decode() for each in found if each.val and each.val != each.compiled
    }
