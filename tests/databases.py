"""Scratch databases, on one PostgreSQL or on every node of a Citus cluster."""

import secrets
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import psycopg

from raspisnoy_service.admin.distribute import has_citus
from tests.serving import raspisnoy


@contextmanager
def new_database(postgres_url, distribute=True):
    """An empty database. On Citus it has the tables, distributed, unless `distribute` is off."""
    name, parts = f"test_{secrets.token_hex(6)}", urlsplit(postgres_url)
    url = f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".rstrip("?")
    with ExitStack() as stack:

        def create(**node):
            admin = stack.enter_context(psycopg.connect(postgres_url, autocommit=True, **node))
            admin.execute(f"CREATE DATABASE {name}")
            stack.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
            return admin

        if has_citus(coordinator := create()):
            nodes = coordinator.execute(
                "SELECT nodename, nodeport FROM pg_dist_node ORDER BY groupid"
            ).fetchall()
            for host, port in nodes[1:]:
                create(host=host, port=port)
            _form_cluster(url, nodes)
            if distribute:
                done = raspisnoy("distribute", "--shards", 4, database_url=url)
                assert done.returncode == 0, done.stderr
        yield url


def _form_cluster(url, nodes):
    """The coordinator comes first."""
    for host, port in nodes:
        with psycopg.connect(url, host=host, port=port) as node:
            node.execute("CREATE EXTENSION citus")
    with psycopg.connect(url, autocommit=True) as coordinator:
        coordinator.execute("SELECT citus_set_coordinator_host(%s, %s)", nodes[0])
        for worker in nodes[1:]:
            coordinator.execute("SELECT citus_add_node(%s, %s)", worker)
