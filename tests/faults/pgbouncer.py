"""The real PgBouncer, in transaction mode, on a socket of its own."""

import os
import pwd
import shutil
import subprocess
from contextlib import contextmanager

from psycopg.conninfo import conninfo_to_dict

from tests.serving import eventually

from .postgres import by_way_of, socket_in

PORT = 6432
SERVER_CONNECTIONS = 3
"""Far fewer than the nodes open, and taken in turn, so that no client keeps the same one."""


@contextmanager
def pgbouncer(database_url, directory):
    """Yields the URL that leads through it. `database_url` is a socket in `directory`."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "pgbouncer is not installed: make test-tools"
    server = " ".join(f"{name}='{value}'" for name, value in conninfo_to_dict(database_url).items())
    configuration = directory / "pgbouncer.ini"
    configuration.write_text(
        f"""
        [databases]
        {conninfo_to_dict(database_url)["dbname"]} = {server}
        [pgbouncer]
        unix_socket_dir = {directory}
        listen_port = {PORT}
        auth_type = any
        pool_mode = transaction
        default_pool_size = {SERVER_CONNECTIONS}
        server_round_robin = 1
        """.replace("\n        ", "\n")
    )
    account = {}
    if os.geteuid() == 0:  # it refuses to run as root
        nobody = pwd.getpwnam("nobody")
        account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in (directory, *directory.iterdir()):
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
    log = directory / "pgbouncer.log"
    with (
        log.open("wb") as output,
        subprocess.Popen([program, configuration], stderr=output, **account) as process,
    ):
        try:
            eventually(lambda: socket_in(directory, PORT).exists() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            yield by_way_of(database_url, directory, PORT)
        finally:
            process.kill()
