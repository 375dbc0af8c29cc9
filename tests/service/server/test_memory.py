"""What a worker holds for its clients: unread replies, and nothing once a client has left."""

import asyncio
import gc
import socket
import sys
from collections import Counter
from contextlib import ExitStack, asynccontextmanager

import pytest
import uvloop

from raspisnoy_service.api.app import create_app, engine_running
from raspisnoy_service.server import collector, unread, worker
from raspisnoy_service.settings import Settings

LARGE = b"GET /static/docs/vendor/swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\n\r\n"


async def until(check):
    async with asyncio.timeout(60):
        while not check():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@asynccontextmanager
async def own_worker(service):
    """One in this very process, whose heap the test can look at. It collects no garbage."""
    app, ready = create_app(Settings(database_url=service.database_url)), asyncio.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        async with engine_running(app) as engine:
            server = worker._Server(app, engine, ready.set)
            serving = asyncio.create_task(server.serve([listener]))
            await ready.wait()
            server._collecting.cancel()
            try:
                yield listener.getsockname(), server.server_state, engine
            finally:
                server.should_exit = True
                await serving
                gc.enable()
                gc.unfreeze()


def ask(stack, address, request):
    client = stack.enter_context(socket.socket())
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    client.connect(address)
    client.sendall(request)
    return client


def test_streams_and_long_polls_that_are_left_leave_no_cycles_and_hold_what_the_collector_expects(service):
    table, count = service.create(3, visibility="public"), 40
    club = service.http.post("/v1/clubs", json={"name": "Пятница"}).json()
    in_club = f"HTTP/1.1\r\nAuthorization: Bearer {club['admin_token']}"
    requests = [
        f"{table.path}/stream HTTP/1.1",
        f"{table.path}/stream?text=true HTTP/1.1\r\nOrigin: https://club.example",
        f"{table.path}/events?after=99&wait=30 HTTP/1.1",
        f"/v1/clubs/{club['id']}/stream {in_club}",
    ]

    async def come_and_go(request, address, state, engine):
        """The allocations that each holds, and the objects that only the collector would free."""
        gc.collect()
        before = sys.getallocatedblocks()
        with ExitStack() as stack:
            for _ in range(count):
                ask(stack, address, f"GET {request}\r\n\r\n".encode())
            await until(lambda: engine.live.count == count)
            await asyncio.sleep(0.2)
            gc.collect()
            held = (sys.getallocatedblocks() - before) / count
        await until(lambda: not (state.connections or state.tasks))
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        left = Counter(type(each).__name__ for each in gc.garbage)
        gc.garbage.clear()
        return held, left

    async def run():
        async with own_worker(service) as served:
            await asyncio.sleep(0)
            gc.disable()
            for request in requests:
                await come_and_go(request, *served)  # fills the caches
                held, left = await come_and_go(request, *served)
                assert max(left.values(), default=0) < count, (request, left)
                assert held < collector.BLOCKS_EACH * collector.GROWTH

    uvloop.run(run())


def test_unread_replies_are_bounded_in_bytes_and_a_client_that_reads_gets_its_own(service, monkeypatch):
    size = len(service.http.get(LARGE.split()[1].decode()).content)
    monkeypatch.setattr(unread, "MAX_BYTES", 100_000)

    async def run():
        async with own_worker(service) as (address, state, _):
            with ExitStack() as stack:
                deaf = [ask(stack, address, b"") for _ in range(5)]
                await until(lambda: len(state.connections) == 5)
                for client in deaf:
                    client.sendall(LARGE * 30)
                await until(lambda: len(state.connections) == 1)
            await until(lambda: not state.connections)
            reader, writer = await asyncio.open_connection(*address)
            writer.write(LARGE * 3 + b"GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n")
            replies = await reader.read()
            writer.close()
            assert replies.count(b"HTTP/1.1 200 OK\r\n") == 4 and len(replies) > 3 * size

    uvloop.run(run())


class Held:
    aborted = False

    def abort(self):
        self.aborted = True


@pytest.mark.parametrize(
    ("mebibytes", "dropped"),
    [([30, 30], []), ([100], []), ([1, 49, 49], [1]), ([1, 100], [1]), ([30] * 4, [0, 1])],
)
def test_the_largest_unread_replies_are_dropped_first(mebibytes, dropped):
    replies, held = unread.Unread(), [Held() for _ in mebibytes]
    for each, size in zip(held, mebibytes, strict=True):
        replies.add(each, size * 2**20)
    assert [number for number, each in enumerate(held) if each.aborted] == dropped


@pytest.mark.parametrize(("holders", "collected"), [(0, True), (10**6, False)])
def test_old_garbage_is_collected_only_when_nothing_accounts_for_the_heaps_size(
    monkeypatch, holders, collected
):
    monkeypatch.setattr(collector, "YOUNG_SECONDS", 0)
    generations = []
    monkeypatch.setattr(gc, "collect", lambda generation=2: generations.append(generation))

    async def run():
        collecting = asyncio.create_task(collector.collect_garbage(lambda: holders))
        await asyncio.sleep(0)
        grown = [object() for _ in range(sys.getallocatedblocks())]
        await until(lambda: len(generations) > 50 and grown)
        collecting.cancel()

    asyncio.run(run())
    gc.unfreeze()
    assert generations.count(2) == collected
