"""The steps of deploy/compose.yaml, on a real PostgreSQL but without containers."""

import os
from pathlib import Path

import psycopg
import pytest
import yaml

from raspisnoy_service.embedded import running
from tests.ops.processes import succeed
from tests.serving import SHORT, Service, raspisnoy

DEPLOY = Path(__file__).parents[2] / "deploy"
PASSWORD = "it's a \\ password @/:"


def test_the_services_role_can_serve_by_its_password_and_cannot_alter_the_log(data_dir, tmp_path):
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"]
    role = psycopg.conninfo.conninfo_to_dict(services["service"]["environment"]["RASPISNOY_DATABASE_URL"])[
        "user"
    ]
    (data_dir / "postgres/pg_hba.conf").write_text("local all raspisnoy trust\nlocal all all scram-sha-256\n")
    with running(data_dir) as owner, pytest.MonkeyPatch.context() as patch:
        script = ["--set=ON_ERROR_STOP=1", "--file", DEPLOY / "service-role.sql"]
        succeed("psql", "--no-psqlrc", owner, *script, env=os.environ | {"SERVICE_PASSWORD": PASSWORD})
        assert raspisnoy(*services["admin"]["command"], database_url=owner).returncode == 0
        url = owner.replace("//raspisnoy@", f"//{role}@")
        patch.setenv("PGPASSWORD", PASSWORD)
        with Service(url, tmp_path, create_keys="") as service:
            table = service.create(3, rules=SHORT)
            assert table.play()["status"] == "finished"
            assert table.read("/seal")["signature"]
        with psycopg.connect(url) as connection, pytest.raises(psycopg.errors.InsufficientPrivilege):
            connection.execute("DELETE FROM events")
