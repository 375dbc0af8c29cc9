"""`Live` by itself, on a real database. It hears of another process's changes only when a test tells it."""

import asyncio
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from raspisnoy_service.engine.channel import RECENT_EVENTS
from raspisnoy_service.engine.errors import Overloaded, TooManyListeners
from raspisnoy_service.engine.live import Live
from raspisnoy_service.engine.tokens import digest
from raspisnoy_service.store.database import open_database
from raspisnoy_service.store.heads import read_head
from raspisnoy_service.store.log import read_links
from tests.serving import SHORT


@pytest.fixture
def table(service):
    return service.create(3, rules=SHORT)


def with_live(table, test):
    async def main():
        async with open_database(table.service.database_url, 2) as database, asyncio.timeout(60):
            live = Live(database, most=3, most_a_client=2)

            async def publish(after):
                head = await read_head(database, table.id)
                live.publish(head, await read_links(database, table.id, after, head.seq))
                return head

            await test(live, await read_head(database, table.id), publish)

    asyncio.run(main())


async def heard(listener, upto):
    seqs = []
    while listener.after < upto and not listener.closed:
        await listener.wait()
        seqs += [item.link.event.seq for item in await listener.take()]
    return seqs


@pytest.mark.parametrize("another_listens", [True, False])
def test_a_token_replaced_between_its_check_and_its_stream_hears_nothing(table, another_listens):
    async def test(live, checked, publish):
        with ExitStack() as streams:
            if another_listens:
                other = streams.enter_context(live.follow(checked, checked.seq, "a", digest(table.host)))
            table.request("POST", "/tokens", table.host, json={"kind": "watch"})
            await publish(checked.seq)
            late = streams.enter_context(live.follow(checked, checked.seq, "b", digest(table.watch)))
            table.watch = table.host
            table.play(1)
            head = await publish(checked.seq)
            assert (await heard(late, head.seq), late.closed) == ([], True)
            if another_listens:
                assert await heard(other, head.seq) == [head.seq]

    with_live(table, test)


@pytest.mark.parametrize("told_by", ["commit", "hint", "poll"])
def test_listeners_ahead_and_far_behind_hear_every_event_once(table, told_by):
    async def test(live, head, publish):
        with live.follow(head, head.seq, "a", None) as ahead, live.follow(head, 0, "a", None) as behind:
            await ahead.channel.fetching
            last = table.play(20)["seq"]
            assert last - head.seq > RECENT_EVENTS
            polling = asyncio.create_task(live.poll(0.01 if told_by == "poll" else 600))
            if told_by == "commit":
                await publish(head.seq)
                await publish(head.seq)
            elif told_by == "hint":
                live.hint(table.id, last)
            assert await heard(ahead, last) == list(range(head.seq + 1, last + 1))
            assert await heard(behind, last) == list(range(1, last + 1))
            polling.cancel()

    with_live(table, test)


def test_streams_are_bounded_for_a_client_and_in_all_and_closing_ends_them(table):
    async def test(live, head, publish):
        with ExitStack() as streams:

            def follow(client):
                return streams.enter_context(live.follow(head, head.seq, client, None))

            listeners = [follow("a"), follow("a")]
            with pytest.raises(TooManyListeners):
                follow("a")
            listeners.append(follow("b"))
            with pytest.raises(Overloaded):
                follow("c")
            live.close()
            assert [await heard(listener, head.seq + 1) for listener in listeners] == [[]] * 3
        assert live.count == 0

    with_live(table, test)


def test_only_a_silent_listener_is_woken_for_a_heartbeat(table, monkeypatch):
    now = [100.0]
    monkeypatch.setattr("raspisnoy_service.engine.channel.time", SimpleNamespace(monotonic=lambda: now[0]))

    async def test(live, head, publish):
        with (
            live.follow(head, head.seq, "a", None) as first,
            live.follow(head, head.seq, "a", None) as silent,
        ):
            await silent.channel.fetching
            now[0] += 10
            first.wake()
            now[0] += 10
            beating, waiting = asyncio.create_task(live.beat()), asyncio.create_task(first.wait())
            await silent.wait()
            assert (await silent.take(), waiting.done()) == ([], False)
            now[0] += 10
            await waiting
            beating.cancel()

    with_live(table, test)
