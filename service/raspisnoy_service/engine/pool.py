"""Slow work, in a few processes of low priority, so that it never holds up a move.

The standard library's pool can neither stop one job nor rank them.
"""

import asyncio
import os
import pickle
import socket
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar, TypeVarTuple, cast

from ..logs import log
from ..metrics import SHARED_DIRECTORY
from . import jobs
from .errors import Overloaded, TooSlow

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MAX_WAITING = 64
"""Jobs of one priority. One client may have half of them."""
LONGEST_WAIT_SECONDS = 30
READERS_GAP_SECONDS = 0.0125
"""Between the starts of readers' jobs: the worker itself spends milliseconds on their rows and replies."""
LOADING_CPU_SECONDS = 120
GRACE_SECONDS = 0.25
"""A reader's job that nobody waits for any more may still finish in this time, since a new process costs more."""


class Priority(IntEnum):
    PEOPLE = 0
    """A bot's move that a person waits for. One process is kept for such jobs, and one for all others."""
    READERS = 1
    BOTS = 2
    """A move at a table of bots."""


GIVES_WAY_SECONDS = {Priority.PEOPLE: 0, Priority.READERS: 0.25, Priority.BOTS: 2}
"""A job counts as having arrived so much later. Jobs begin in that order, so none is passed over for ever."""


class Process:
    """One place in the pool. Its process starts with its first job, and again after it has been killed."""

    def __init__(self) -> None:
        self.loaded: set[str] = set()
        self.job: asyncio.Task[bytes] | None = None
        self.priority = Priority.READERS
        self._child: subprocess.Popen[bytes] | None = None
        self._closed = False

    async def run(
        self, function: Callable[[*Arguments], T], *args: *Arguments, cpu_seconds: float, needs: str = ""
    ) -> T:
        """See `Pool.run`."""
        if self._child and self._child.poll() is not None:
            self._kill()
        if (module := needs or function.__module__) not in self.loaded:
            self.loaded.add(module)
            await self._ask(jobs.load, (module,), LOADING_CPU_SECONDS)
        try:
            return cast(T, await self._ask(function, args, cpu_seconds))
        except asyncio.CancelledError:
            assert self.job
            if self.priority == Priority.READERS:  # a bot's thought is shorter than loading the search again
                timer = asyncio.get_running_loop().call_later(GRACE_SECONDS, self.job.cancel)
                self.job.add_done_callback(lambda _: timer.cancel())
            raise

    def close(self) -> None:
        self._closed = True
        self._kill()

    async def _ask(self, function: Callable[..., Any], args: tuple[Any, ...], cpu_seconds: float) -> Any:
        self.job = asyncio.create_task(
            self._exchange(pickle.dumps((function, args, cpu_seconds)), cpu_seconds)
        )
        result, failure = pickle.loads(await asyncio.shield(self.job))
        if failure:
            kind, error_args, attributes = failure
            error = kind.__new__(kind)
            error.args = error_args
            vars(error).update(attributes)
            raise error
        return result

    async def _exchange(self, job: bytes, cpu_seconds: float) -> bytes:
        if self._closed:
            raise Overloaded
        child = self._child
        try:
            child = child or await self._start()
            _allot_cores(child.pid, self.priority)
            self._writer.write(jobs.LENGTH.pack(len(job)) + job)
            (length,) = jobs.LENGTH.unpack(await self._reader.readexactly(jobs.LENGTH.size))
            return await self._reader.readexactly(length)
        except (asyncio.IncompleteReadError, OSError) as error:
            self._kill()
            status = await asyncio.to_thread(child.wait) if child and not self._closed else None
            if status == -jobs.OUT_OF_TIME:
                raise TooSlow(cpu_seconds) from None
            if not self._closed:
                log.error("slow_process_died", exit_code=status)
            raise Overloaded from error
        except asyncio.CancelledError:
            self._kill()
            raise

    async def _start(self) -> subprocess.Popen[bytes]:
        ours, theirs = socket.socketpair()
        with theirs:
            self._reader, self._writer = await asyncio.open_unix_connection(sock=ours, limit=2**20)
            if self._closed:
                self._writer.close()
                raise Overloaded
            self._child = _spawn(theirs)
        return self._child

    def _kill(self) -> None:
        child, self._child = self._child, None
        self.loaded.clear()
        if child:
            child.kill()
            self._writer.close()
            threading.Thread(target=child.communicate, daemon=True).start()  # reaps it


def _spawn(line: socket.socket) -> subprocess.Popen[bytes]:
    """It reads strangers' files, so it is given no setting. Its own process group keeps Ctrl-C away from it."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("RASPISNOY_", "PG"))}
    kept.pop(SHARED_DIRECTORY, None)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", jobs.__name__, str(line.fileno())],
        env=kept | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        pass_fds=[line.fileno()],
        process_group=0,
    )


def _allot_cores(pid: int, priority: Priority) -> None:
    """One core stays free of work that no player waits for.

    A low priority is not enough: the kernel lets a process finish its slice, and a move wakes several in turn.
    """
    with suppress(AttributeError, OSError):  # only Linux has this, and a sandbox may forbid it
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(pid, cores if priority == Priority.PEOPLE else cores[1:] or cores)


class _Claim(NamedTuple):
    due: float
    priority: Priority
    client: str | None
    module: str
    granted: asyncio.Future[Process]


def _refuse(claim: _Claim) -> None:
    if not claim.granted.done():
        claim.granted.set_exception(Overloaded())


class Pool:
    def __init__(self, size: int) -> None:
        self._processes = [Process() for _ in range(size)]
        self._busy: dict[Process, _Claim] = {}
        self._waiting: list[_Claim] = []
        self._pacing = False
        self._closed = False

    async def run(
        self,
        function: Callable[[*Arguments], T],
        *args: *Arguments,
        cpu_seconds: float,
        priority: Priority = Priority.READERS,
        client: str | None = None,
        needs: str = "",
    ) -> T:
        """`function(*args)` in another process: its result, or its error. All three must pickle.

        The function's module, or else the one that `needs` names, is imported there first. That is not counted
        against `cpu_seconds` and never cut short, so it is the place for a compilation. The jobs of one
        `client` run one at a time. Cancelling the call drops a job that waits, and kills a reader's that runs.

        Raises TooSlow, and Overloaded if too many wait, the wait is too long, the pool is closed or the process died.
        """
        async with self.process(
            priority=priority, client=client, needs=needs or function.__module__
        ) as process:
            return await process.run(function, *args, cpu_seconds=cpu_seconds, needs=needs)

    @asynccontextmanager
    async def process(
        self, *, priority: Priority = Priority.READERS, client: str | None = None, needs: str = ""
    ) -> AsyncIterator[Process]:
        """A process of one's own. Read a job's input only once it is yours: then the pool paces that too."""
        rivals = [claim.client for claim in self._waiting if claim.priority == priority]
        if (
            self._closed
            or len(rivals) >= MAX_WAITING
            or (client and rivals.count(client) >= MAX_WAITING // 2)
        ):
            raise Overloaded
        loop = asyncio.get_running_loop()
        claim = _Claim(
            loop.time() + GIVES_WAY_SECONDS[priority], priority, client, needs, loop.create_future()
        )
        self._waiting.append(claim)
        self._grant()
        patience = loop.call_later(LONGEST_WAIT_SECONDS, _refuse, claim)
        try:
            yield await claim.granted
        finally:
            patience.cancel()
            self._release(claim)

    def close(self) -> None:
        """Every job ends at once, with Overloaded."""
        self._closed = True
        for claim in self._waiting:
            _refuse(claim)
        for process in self._processes:
            process.close()

    def _grant(self) -> None:
        for claim in sorted(self._waiting, key=lambda claim: claim.due):
            if not (free := [process for process in self._processes if process not in self._busy]):
                return
            if not self._may_begin(claim):
                continue
            if claim.priority == Priority.READERS:
                self._pacing = True
                asyncio.get_running_loop().call_later(READERS_GAP_SECONDS, self._next_reader)
            process = max(free, key=lambda process: (claim.module in process.loaded, bool(process.loaded)))
            self._waiting.remove(claim)
            self._busy[process], process.priority = claim, claim.priority
            claim.granted.set_result(process)

    def _may_begin(self, claim: _Claim) -> bool:
        running, for_a_person = self._busy.values(), claim.priority == Priority.PEOPLE
        alike = sum((each.priority == Priority.PEOPLE) == for_a_person for each in running)
        return not (
            claim.granted.done()
            or alike >= len(self._processes) - 1
            or (claim.client and any(each.client == claim.client for each in running))
            or (claim.priority == Priority.READERS and self._pacing)
        )

    def _next_reader(self) -> None:
        self._pacing = False
        self._grant()

    def _release(self, claim: _Claim) -> None:
        process = next((process for process, holder in self._busy.items() if holder is claim), None)
        if process is None:
            self._waiting.remove(claim)
        elif process.job and not process.job.done():
            process.job.add_done_callback(lambda _: self._release(claim))
        else:
            if process.job and not process.job.cancelled():
                process.job.exception()  # or asyncio would log that of a job whose caller has left
            del self._busy[process]
            process.job = None
            self._grant()
