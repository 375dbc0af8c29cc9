"""Real parts for every test: a PostgreSQL, and services that are processes of their own."""

import os
from contextlib import ExitStack

import psycopg
import pytest
from hypothesis import settings

from raspisnoy_service import embedded
from tests.databases import new_database
from tests.serving import Service

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


SLOWEST_FIRST = ("ops/test_install", "faults/", "api_spec/", "web/", "ops/", "service/", "")


def pytest_collection_modifyitems(items):
    """Or the run would end with one long file, and the other workers idle."""
    items.sort(key=lambda item: [f"tests/{start}" in item.nodeid for start in SLOWEST_FIRST].index(True))


def docker_answers():
    import docker

    try:
        return docker.from_env(timeout=3).ping()
    except (docker.errors.DockerException, OSError):
        return False


@pytest.fixture(scope="session")
def postgres_url(tmp_path_factory):
    """A server on which tests may create databases and roles."""
    if url := os.environ.get("RASPISNOY_TEST_DATABASE_URL"):
        yield url
    elif docker_answers():
        from testcontainers.postgres import PostgresContainer

        with PostgresContainer("postgres:17-alpine", driver=None) as container:
            yield container.get_connection_url()
    else:
        with embedded.running(tmp_path_factory.mktemp("postgres") / "data") as url:
            yield url


@pytest.fixture
def database_url(postgres_url):
    """An empty database for this test alone."""
    with new_database(postgres_url) as url:
        yield url


@pytest.fixture
def bare_url(postgres_url):
    """A database with no tables, even on Citus."""
    with new_database(postgres_url, distribute=False) as url:
        yield url


@pytest.fixture
def start_service(database_url, tmp_path):
    """Starts services on this test's database: `start_service("--workers", "2", rate_limit="on")`."""
    with ExitStack() as stack:

        def start(*flags, url=database_url, **variables):
            return stack.enter_context(Service(url, tmp_path, *flags, **variables))

        yield start


@pytest.fixture(scope="session")
def service(postgres_url, tmp_path_factory):
    """A service that many tests share. Leave it running, and its database whole."""
    with new_database(postgres_url) as url, Service(url, tmp_path_factory.mktemp("service")) as running:
        yield running


@pytest.fixture(scope="session")
def other_service(service, tmp_path_factory):
    """A second process on the database of `service`."""
    with Service(service.database_url, tmp_path_factory.mktemp("other")) as running:
        yield running


@pytest.fixture
def sql(service):
    """A connection to the database of `service`."""
    with psycopg.connect(service.database_url, autocommit=True) as connection:
        yield connection
