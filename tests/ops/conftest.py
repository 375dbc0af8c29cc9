import shutil

import psycopg
import pytest

from raspisnoy_service.embedded import running


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    directory = tmp_path_factory.mktemp("made") / "data"
    with running(directory) as url, psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE notes (note text)")
    return directory


@pytest.fixture
def data_dir(made_once, tmp_path):
    """A data directory with an empty table `notes`. Copying one is quicker than making one."""
    copy = shutil.copytree(made_once, tmp_path / "data")
    yield copy
    shutil.rmtree(copy, ignore_errors=True)
