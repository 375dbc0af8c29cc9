"""A database that goes back in time under a running service. No connection breaks, so nothing warns it."""

import signal
from contextlib import contextmanager

import pytest
from psycopg.sql import SQL, Identifier

from raspisnoy_service.admin.purge import purge
from raspisnoy_service.admin.schema import GAME_TABLES
from tests.faults.nodes import signal_family
from tests.serving import SHORT, bearer, server_sent


@pytest.fixture
def table(service):
    table = service.create(rules=SHORT)
    table.play(8)  # to the first bid of two cards, which has rivals
    return table


@pytest.fixture
def restore(table, sql):
    """Puts the game's rows back as they are when the test begins."""
    names = [Identifier(name) for name in GAME_TABLES]
    rows = [
        sql.execute(SQL("SELECT * FROM {} WHERE game_id = %s").format(name), [table.id]).fetchall()
        for name in names
    ]

    def put_back():
        with sql.transaction():
            purge(sql, table.id)
            for name, kept in zip(names, rows, strict=True):
                with sql.cursor().copy(SQL("COPY {} FROM STDIN").format(name)) as copy:
                    for row in kept:
                        copy.write_row(row)

    return put_back


def bid(table, choice):
    seat = table.view()["turn"]
    reply = table.send(seat, table.view(seat)["legal"][choice])
    assert reply.status_code == 200, reply.text
    return reply.json()


@contextmanager
def stream(table, after):
    path, headers = f"{table.path}/stream?after={after}", bearer(table.watch)
    with table.service.http.stream("GET", path, headers=headers) as reply:
        yield (event["data"] for event in server_sent(reply.iter_lines()))


def first_event(table, after):
    with stream(table, after) as events:
        return next(events, None)


@contextmanager
def frozen(service):
    """As if it had been cut off while the database was restored and play went on."""
    signal_family(service.process, signal.SIGSTOP)
    try:
        yield
    finally:
        signal_family(service.process, signal.SIGCONT)


def test_a_cache_that_is_ahead_writes_no_gap(table, restore):
    before = table.events()
    bid(table, 0)
    seat, command = table.next_move()
    restore()

    reply = table.send(seat, command)

    assert (reply.status_code, reply.json()["next_move"]) == (409, 9)
    assert table.events() == before
    assert table.play()["status"] == "finished" and table.read("/audit")["ok"]


def test_a_cache_that_is_ahead_is_not_read(table, restore):
    before = table.view()
    table.play(12)
    table.request("DELETE", "/seats/0/name", table.host)
    restore()
    assert table.view() | {"now": None} == before | {"now": None}
    assert len(table.read("/scores")["rounds"]) == 1


@pytest.mark.parametrize("further", [0, 1])
def test_a_cache_of_an_undone_history_is_not_read_when_a_new_one_is_as_long(
    table, restore, other_service, further
):
    elsewhere = table.on(other_service)
    bid(table, 0)
    restore()
    bid(elsewhere, -1)
    elsewhere.play(further)
    assert table.view() | {"now": None} == elsewhere.view() | {"now": None}


def test_a_move_is_not_appended_to_an_undone_history_of_the_same_length(table, restore, other_service):
    bid(table, 0)
    seat, command = table.next_move()
    restore()
    bid(table.on(other_service), -1)
    assert table.send(seat, command).status_code == 200
    assert table.read("/audit")["ok"]


def test_a_stream_ends_when_its_events_are_undone(table, restore):
    with stream(table, table.view()["seq"]) as events:
        assert bid(table, 0)["hash"] == next(events)["hash"]
        restore()
        assert list(events) == []


@pytest.mark.parametrize("further", [0, 1])
def test_no_stream_mixes_two_histories(table, restore, service, other_service, further):
    start, elsewhere = table.view()["seq"], table.on(other_service)
    with stream(table, start) as old:
        assert bid(table, 0)["hash"] == next(old)["hash"]
        with frozen(service):
            restore()
            made = bid(elsewhere, -1)
            elsewhere.play(further)
        # A stream that opens before the process has noticed is closed with the old one, and opens again.
        assert (first_event(table, start) or first_event(table, start))["hash"] == made["hash"]
        elsewhere.play(1)
        assert next(old, None) is None


def test_a_new_listener_hears_nothing_that_was_undone(table, restore):
    start = table.view()["seq"]
    with stream(table, start) as old:
        assert bid(table, 0)["hash"] == next(old)["hash"]
        restore()
        assert table.read("/events", after=start, wait=0.2) == {"events": [], "next": start, "seq": start}
