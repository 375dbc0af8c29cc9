"""A service's process, with a proxy before it and another between it and the database."""

import asyncio
import re
import signal
import subprocess
from contextlib import suppress

import psutil

from tests.receivers import LOOPBACK
from tests.serving import RASPISNOY, environment

from .postgres import address_of, by_way_of, socket_in
from .proxy import Proxy
from .wire import Door

SMALL_CACHE = 8


def signal_family(process, number):
    """The supervisor and its workers, as a frozen machine would stop them all."""
    with suppress(psutil.NoSuchProcess):
        top = psutil.Process(process.pid)
        for each in (top, *top.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                each.send_signal(number)


class Node:
    """`source` is the directory that holds the copy of the service to run. Each URL is one host of the database."""

    def __init__(self, number, directory, source, database_urls):
        self.name = f"node {number}"
        self.front = Proxy(write=b"POST /")
        self.back = Proxy(write=b'"seq":')
        self.log_file = directory / f"node-{number}.log"
        self.error_file = directory / f"node-{number}.err"
        self.process = None
        ports = [10 * number + index for index in range(len(database_urls))]
        self._ways = {
            socket_in(directory, port): address_of(url)
            for port, url in zip(ports, database_urls, strict=True)
        }
        settings = LOOPBACK | ({"cache_games": SMALL_CACHE} if number == 3 else {})
        self._environment = environment(
            database_url=by_way_of(database_urls[0], directory, *ports), port=0, rate_limit="off", **settings
        )
        self._environment["PYTHONPATH"] = str(source)

    async def open(self):
        await self.front.listen()
        for socket, target in self._ways.items():
            await self.back.listen(socket, target)
        self.door = Door(self.front.port)
        await self.start()

    async def start(self):
        """Like any supervisor, it tries again when the service finds no database to start on."""
        while True:
            with self.log_file.open("ab") as log, self.error_file.open("wb") as errors:
                process = self.process = subprocess.Popen(  # noqa: ASYNC220
                    [*RASPISNOY, "serve"], env=self._environment, stdout=log, stderr=errors
                )
            while process.poll() is None:
                if found := re.search(r"running at http://(\S+):(\d+)\n", self.error_file.read_text()):
                    self.front.target = found[1], int(found[2])
                    return
                await asyncio.sleep(0.05)
            said = self.error_file.read_text()
            if "Traceback" in said or not re.search(
                "cannot connect to the database|the database refused", said
            ):
                raise RuntimeError(f"{self.name} did not start: {said}")

    async def end(self, by):
        """Returns the exit status."""
        self.front.target = None  # the port may pass to another program
        self.process.send_signal(by)
        while self.process.poll() is None:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return self.process.returncode

    @property
    def died(self):
        return self.front.target is not None and self.process.poll() is not None

    async def close(self):
        if self.process:
            if self.process.poll() is None:
                signal_family(self.process, signal.SIGCONT)  # a finding may have cut a freeze short
            await self.end(signal.SIGKILL)
            self.door.close()
            self.front.close()
            self.back.close()
