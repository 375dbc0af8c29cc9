"""The wheel, installed as a stranger would: in a fresh environment, away from the checkout."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.ops.processes import alive, as_user, free_port, postmaster, succeed
from tests.serving import eventually

CHECKOUT = Path(__file__).parents[2]
PAGE = CHECKOUT / "service/raspisnoy_service/web"
ROOT = os.geteuid() == 0


def python_for_everyone():
    """Root's own Python may lie where no other user can run it."""
    if not ROOT:
        return sys.executable
    for python in (os.path.realpath(sys.executable), shutil.which("python3", path=os.defpath)):
        with suppress(OSError):
            check = "import sys, venv; sys.exit(sys.version_info < (3, 11))"
            if python and subprocess.run([python, "-c", check], cwd="/", **as_user("daemon")).returncode == 0:
                return python
    pytest.fail("an ordinary user has no Python 3.11 or newer here; install python3")


@pytest.fixture
def place():
    with tempfile.TemporaryDirectory(prefix="raspisnoy-install-") as name:
        Path(name).chmod(0o755)
        yield Path(name)


def install(place):
    pip = [sys.executable, "-m", "pip"]
    succeed(*pip, "wheel", "--no-deps", "--wheel-dir", place / "dist", CHECKOUT)
    succeed(python_for_everyone(), "-m", "venv", "--without-pip", place / "venv", umask=0o022)
    (wheel,) = (place / "dist").glob("*.whl")
    pinned = ["--constraint", CHECKOUT / "constraints.txt"]
    succeed(
        *pip, "--python", place / "venv/bin/python", "install", "--no-compile", *pinned, wheel, umask=0o022
    )
    return place / "venv/bin/raspisnoy"


def newcomer(home, user, postgresql):
    """Arguments for `subprocess`: somebody with an empty, private home and none of our settings."""
    home.mkdir(mode=0o700)
    foreign = ("RASPISNOY_", "XDG_", "PYTHON", "PYTEST", "VIRTUAL_ENV")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    environment |= {"HOME": str(home), "RASPISNOY_POSTGRES_BIN": postgresql}
    if user is None:
        return {"env": environment, "cwd": home}
    shutil.chown(home, user)
    return {"env": environment, "cwd": home, **as_user(user)}


def serve_the_page_and_a_game(raspisnoy, who):
    port, data_dir = free_port(), who["cwd"] / ".local/share/raspisnoy"
    with (
        subprocess.Popen(
            [raspisnoy, "serve", "--port", str(port)], stdout=subprocess.DEVNULL, **who
        ) as service,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=30) as client,
    ):

        def ready():
            assert service.poll() is None
            with suppress(httpx.TransportError):
                return client.get("/readyz").is_success

        try:
            eventually(ready, 240)
            database = postmaster(data_dir)
            for path in ("/", "/docs"):
                page = client.get(path).raise_for_status()
                parts = re.findall(r'(?:src|href)="([^"#:]+)"', page.text)
                assert parts
                for part in parts:
                    client.get(page.url.join(part)).raise_for_status()
            client.post("/v1/games", json={"seats": [{"name": "Аня"}, {}, {}]}).raise_for_status()
        finally:
            service.send_signal(signal.SIGTERM)
    assert service.returncode == 0
    assert not alive(database)


def try_everything(raspisnoy, home, user, postgresql):
    who = newcomer(home, user, postgresql)
    serve_the_page_and_a_game(raspisnoy, who)
    if postgresql == "fetch":
        assert list(home.glob(".cache/raspisnoy/postgresql-*/bin/postgres"))
    else:
        assert "1,120 moves" in succeed(raspisnoy, "demo", **who)


def test_the_wheel_works_for_root_and_a_user_with_and_without_postgresql(place, subtests):
    """One test, since under xdist several would each install the wheel."""
    page = [path.relative_to(PAGE) for path in PAGE.rglob("*.*")]
    raspisnoy = install(place)
    (installed,) = place.glob("venv/lib/*/site-packages/raspisnoy_service/web")
    assert [path for path in page if not (installed / path).exists()] == []
    # Every other test starts the machine's own PostgreSQL as the tester.
    cases = [(None, "fetch"), ("daemon" if ROOT else None, "")]
    with ThreadPoolExecutor(2) as pool:
        tries = [
            pool.submit(try_everything, raspisnoy, place / f"home{n}", *case) for n, case in enumerate(cases)
        ]
    for (user, source), attempt in zip(cases, tries, strict=True):
        with subtests.test(user=user or "the tester", postgresql=source or "the machine's"):
            attempt.result()
    with subtests.test("every subcommand finds what it imports"):
        succeed(raspisnoy, "--help", cwd=place)
