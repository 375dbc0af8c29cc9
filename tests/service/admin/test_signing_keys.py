from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import psycopg
import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import x25519

from raspisnoy_projections.proof.export import read_seals
from raspisnoy_projections.proof.seal import public_hex
from raspisnoy_service.admin import keys, schema
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.cli import main
from raspisnoy_service.engine.signing import supplied_key
from raspisnoy_service.failures import Failure
from raspisnoy_service.settings import Settings
from tests.forgeries import FORGER_KEY as NEXT_KEY
from tests.forgeries import SERVICE_KEY

HEX = SERVICE_KEY.private_bytes_raw().hex()


def pem(key, encryption=None):
    encryption = encryption or serialization.NoEncryption()
    return key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, encryption)


def keys_command(url, *arguments, **variables):
    environment = {f"RASPISNOY_{name.upper()}": str(value) for name, value in variables.items()}
    return CliRunner().invoke(main, ["keys", *arguments, "--database-url", url], env=environment)


def signer(table):
    return read_seals(table.get("/seal").content)[0].key


def listed(service):
    return service.http.get("/v1/keys").json()["keys"]


def private_halves(url):
    with psycopg.connect(url) as connection:
        return connection.execute("SELECT count(private_key) FROM signing_keys").fetchone()[0]


@pytest.fixture
def connection(database_url):
    with connect(database_url) as connection:
        schema.migrate(connection)
        yield connection


def test_all_processes_seal_with_one_key(service, other_service):
    table = service.create(3)
    assert signer(table) == signer(table.on(other_service)) == listed(other_service)[0]


def test_processes_that_start_together_make_one_key_which_later_starts_keep(database_url, connection):
    together = Barrier(6)

    def start(_):
        with connect(database_url) as own:
            together.wait()
            keys.establish(own, None)
            return keys.listed(own)

    with ThreadPoolExecutor(6) as pool:
        seen = list(pool.map(start, range(6)))
    keys.establish(connection, None)
    assert seen == [keys.listed(connection)] * 6
    assert len(seen[0]) == 1


def test_a_rotation_reaches_a_running_process_and_retired_keys_stay_listed(
    start_service, database_url, tmp_path
):
    file = tmp_path / "key.pem"
    file.write_bytes(pem(SERVICE_KEY))
    service = start_service(signing_key_file=file)
    table = service.create(3)
    assert (signer(table), private_halves(database_url)) == (public_hex(SERVICE_KEY), 0)

    assert "supply a new one" in keys_command(database_url, "rotate", signing_key_file=file).stderr
    assert "--stored" in keys_command(database_url, "rotate").stderr
    keys_command(database_url, "rotate", signing_key=NEXT_KEY.private_bytes_raw().hex())
    assert table.get("/seal").json()["code"] == "unavailable"
    assert any(line["event"] == "signing_key_missing" for line in service.log())
    file.write_bytes(pem(NEXT_KEY))
    assert (signer(table), private_halves(database_url)) == (public_hex(NEXT_KEY), 0)

    third = keys_command(database_url, "rotate", "--stored").stdout.strip()
    assert signer(table) == third
    fourth = keys_command(database_url, "rotate").stdout.strip()
    assert (signer(table), private_halves(database_url)) == (fourth, 1)
    assert listed(service) == [fourth, third, public_hex(NEXT_KEY), public_hex(SERVICE_KEY)]
    lines = keys_command(database_url, "list").stdout.splitlines()
    assert [line.split()[0] for line in lines] == listed(service)
    assert ["retired" in line for line in lines] == [False, True, True, True]
    assert HEX not in service.log_file.read_text()


def test_a_supplied_key_takes_over_from_a_stored_one_and_must_then_be_supplied(connection, database_url):
    keys.establish(connection, None)
    for _ in range(2):
        keys.establish(connection, SERVICE_KEY)
    assert [key.key == public_hex(SERVICE_KEY) for key in keys.listed(connection)] == [True, False]
    assert private_halves(database_url) == 0
    with pytest.raises(Failure, match="set RASPISNOY_SIGNING_KEY"):
        keys.establish(connection, None)
    keys.rotate(connection, None, stored=True)
    with pytest.raises(Failure, match="is retired"):
        keys.establish(connection, SERVICE_KEY)


def test_a_start_with_another_supplied_key_retires_nothing(connection):
    keys.establish(connection, SERVICE_KEY)
    with pytest.raises(Failure, match="raspisnoy keys rotate"):
        keys.establish(connection, NEXT_KEY)
    assert [(key.key, key.retired_at) for key in keys.listed(connection)] == [(public_hex(SERVICE_KEY), None)]


def test_a_published_key_is_never_taken_for_a_private_one(connection):
    keys.establish(connection, None)
    (before,) = keys.listed(connection)
    mistaken = supplied_key(Settings(database_url="", signing_key=before.key))
    with pytest.raises(Failure, match="is a public key"):
        keys.establish(connection, mistaken)
    with pytest.raises(Failure, match="is a public key"):
        keys.rotate(connection, mistaken, stored=False)
    assert keys.listed(connection) == [before]


def test_a_generated_key_is_read_however_an_editor_saved_it(tmp_path):
    text = CliRunner().invoke(main, ["keys", "generate"]).stdout.strip()
    (tmp_path / "key").write_bytes(f"\ufeff{text.upper()}\r\n".encode())
    for given in ({"signing_key": text}, {"signing_key_file": str(tmp_path / "key")}):
        assert supplied_key(Settings(database_url="", **given)).private_bytes_raw().hex() == text


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"signing_key": HEX[:-1]}, "64 hex digits"),
        ({"signing_key": pem(x25519.X25519PrivateKey.from_private_bytes(bytes(32))).decode()}, "Ed25519"),
        (
            {"signing_key": pem(SERVICE_KEY, serialization.BestAvailableEncryption(b"x")).decode()},
            "unencrypted",
        ),
        ({"signing_key_file": HEX}, "No such file"),
        ({"signing_key": HEX, "signing_key_file": "key"}, "not both"),
    ],
)
def test_a_key_that_cannot_be_used_is_refused_without_being_quoted(given, cause):
    with pytest.raises(Failure, match=cause) as failure:
        supplied_key(Settings(database_url="", **given))
    assert HEX[:16] not in str(failure.value)
