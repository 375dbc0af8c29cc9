import pytest

from tests.databases import new_database
from tests.receivers import LOOPBACK, Receiver
from tests.serving import Service


@pytest.fixture(scope="session")
def calling(postgres_url, tmp_path_factory):
    """A shared service that may call the tests' own servers, and nothing else."""
    with (
        new_database(postgres_url) as url,
        Service(url, tmp_path_factory.mktemp("calling"), **LOOPBACK) as running,
    ):
        yield running
        assert [line for line in running.log() if line["level"] == "error"] == []


@pytest.fixture
def receiver():
    with Receiver() as server:
        yield server
