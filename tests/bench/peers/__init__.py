"""The peers, installed under .bench/ on first use. Each answers a line of JSON with a line of JSON."""

import asyncio
import json
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import psutil

from ..figures import Unsound
from ..processes import HOME, environment, run, stop

HERE = Path(__file__).parent
VENV = HOME / "venv"
NODE = HOME / "node"
NODE_SETTINGS = {"NODE_PATH": str(NODE / "node_modules"), "NODE_ENV": "production"}


async def in_venv(program: str) -> Path:
    wanted, installed = HERE / "requirements.txt", VENV / "installed.txt"
    if not _same(wanted, installed):
        print(f"installing the Python peers in {VENV}", file=sys.stderr)
        await run(sys.executable, "-m", "venv", "--clear", VENV)
        await run(VENV / "bin/pip", "install", "--quiet", "--requirement", wanted)
        shutil.copy(wanted, installed)
    return VENV / "bin" / program


async def node() -> str:
    wanted, installed = HERE / "package.json", NODE / "installed.json"
    if not _same(wanted, installed):
        print(f"installing boardgame.io in {NODE}", file=sys.stderr)
        NODE.mkdir(parents=True, exist_ok=True)
        shutil.copy(wanted, NODE)
        await run(
            "npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", cwd=NODE
        )
        shutil.copy(wanted, installed)
    if not shutil.which("node"):
        raise Unsound("`node` is not installed")
    return "node"


class Peer:
    def __init__(self, name: str, child: asyncio.subprocess.Process) -> None:
        self.process = psutil.Process(child.pid)
        self._name, self._child = name, child

    async def ask(self, **question: Any) -> Any:
        self._child.stdin.write(json.dumps(question).encode() + b"\n")
        if not (answer := await self._child.stdout.readline()):
            raise Unsound(f"{self._name} ended without an answer")
        return json.loads(answer)


@asynccontextmanager
async def started(program: str | Path, name: str) -> AsyncIterator[Peer]:
    child = await asyncio.create_subprocess_exec(
        program,
        HERE / name,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment(NODE_SETTINGS),
        start_new_session=True,
    )
    try:
        yield Peer(name, child)
    finally:
        await stop(child)


def _same(wanted: Path, installed: Path) -> bool:
    return installed.exists() and installed.read_bytes() == wanted.read_bytes()
