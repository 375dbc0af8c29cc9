"""The processes under measurement: starting and stopping them, and what they spend."""

import asyncio
import os
import signal
import socket
import subprocess
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter, process_time

import psutil

from tests.service.server.workers import workers_of

from .client import HOST, Connection
from .figures import Lap, Unsound

ROOT = Path(__file__).parents[2]
HOME = ROOT / ".bench"
START_SECONDS = 60
STOP_SECONDS = 15


def cpu_seconds(process: psutil.Process) -> float:
    """With all its descendants, running or ended."""
    total = 0.0
    for member in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(member.cpu_times()[:4])
    return total


@contextmanager
def metered(count: int, **parties: psutil.Process | None) -> Iterator[Lap]:
    """Times the block. The client is this process, unless another is named."""
    known = {party: process for party, process in parties.items() if process}
    before = {party: cpu_seconds(process) for party, process in known.items()}
    lap, own, start = Lap(count), process_time(), perf_counter()
    yield lap
    lap.seconds = perf_counter() - start
    if "client" not in parties:
        lap.cpu["client"] = process_time() - own
    lap.cpu |= {party: cpu_seconds(process) - before[party] for party, process in known.items()}


@dataclass
class Server:
    port: int
    process: psutil.Process
    postgres: psutil.Process | None
    moves: int = 0
    """How many it has acknowledged to `tables.play`."""

    def lap(self, count: int, **parties: psutil.Process | None) -> AbstractContextManager[Lap]:
        return metered(count, server=self.process, postgres=self.postgres, **parties)

    async def quiet(self) -> None:
        """Wait until it has done what it does after answering."""
        spent = None
        while spent != (spent := cpu_seconds(self.process)):  # noqa: ASYNC110
            await asyncio.sleep(0.15)

    @property
    def workers(self) -> list[psutil.Process]:
        return workers_of(self.process.pid)

    def rss(self) -> int:
        return sum(member.memory_info().rss for member in (self.process, *self.process.children(True)))


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def environment(settings: Mapping[str, str]) -> dict[str, str]:
    """The caller's own RASPISNOY_ variables must not turn a check off, or aim at a real database."""
    return {name: value for name, value in os.environ.items() if not name.startswith("RASPISNOY_")} | {
        **settings
    }


@asynccontextmanager
async def serving(
    command: Sequence[str | Path],
    port: int,
    ready_path: str,
    log: Path,
    settings: Mapping[str, str],
    postgres: psutil.Process | None,
) -> AsyncIterator[Server]:
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            cwd=ROOT,
            env=environment(settings),
            start_new_session=True,
        )
    try:
        give_up = perf_counter() + START_SECONDS
        while not await _answers(port, ready_path):
            if process.returncode is not None or perf_counter() > give_up:
                raise Unsound(f"a server did not start: see {log}")
            await asyncio.sleep(0.05)
        yield Server(port, psutil.Process(process.pid), postgres)
    finally:
        await stop(process)


async def stop(process: asyncio.subprocess.Process, asked_by: int = signal.SIGTERM) -> None:
    """For a process that leads its own session."""
    with suppress(ProcessLookupError):
        process.send_signal(asked_by)
    try:
        await asyncio.wait_for(process.wait(), STOP_SECONDS)
    except TimeoutError:
        os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


async def run(*command: str | Path, cwd: Path = ROOT, **settings: str) -> str:
    try:
        process = await asyncio.create_subprocess_exec(
            *command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=cwd,
            env=environment(settings),
            start_new_session=True,
        )
    except FileNotFoundError:
        raise Unsound(f"`{command[0]}` is not installed") from None
    try:
        output = (await process.communicate())[0].decode(errors="replace")
    finally:
        await stop(process)
    if process.returncode:
        raise Unsound(f"`{Path(command[0]).name}` ended with status {process.returncode}: {output[-1000:]}")
    return output


async def _answers(port: int, path: str) -> bool:
    try:
        connection = await Connection.to(port)
    except OSError:
        return False
    try:
        await connection.get(path)
    except Unsound:
        return False
    finally:
        connection.close()
    return True
