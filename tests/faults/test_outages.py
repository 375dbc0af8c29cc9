"""While the database is away the service says so, and it recovers by itself."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.serving import SHORT, Service, bearer, eventually, server_sent

from .postgres import Postgres
from .proxy import Proxy


def assert_everything_is_unavailable(table, seat, command):
    service = table.service
    requests = [
        lambda: table.send(seat, command),
        lambda: table.get(),
        lambda: table.get("/events", wait=20),
        lambda: table.get("/stream"),
        lambda: table.get("/scores"),
        lambda: table.get("/audit"),
        lambda: table.request("DELETE", "/seats/0/name", table.host),
        lambda: service.http.post("/v1/games", json={"seats": [{}, {}, {}]}),
        lambda: service.http.get("/v1/games"),
        lambda: service.http.get("/readyz"),
    ]
    with ThreadPoolExecutor(len(requests)) as pool:
        for reply in pool.map(lambda send: send(), requests):
            assert reply.status_code == 503, reply.text
            assert reply.json()["code"] == "unavailable" and int(reply.headers["retry-after"]) >= 1
    assert service.http.get("/healthz").status_code == 200


def answered(send):
    """The first reply that is not a 503."""
    return eventually(lambda: (reply := send()).status_code != 503 and reply)


def assert_the_move_is_made_once(table, seat, command):
    assert answered(lambda: table.service.http.get("/readyz")).status_code == 200
    made = answered(lambda: table.send(seat, command)).json()
    events = answered(lambda: table.get("/events")).json()["events"]
    assert [event["hash"] for event in events if event.get("move") == command["move"]] == [made["hash"]]
    return made


def assert_the_turn_is_fresh(table, before):
    """`before` is a view from before the outage."""
    after = eventually(lambda: (view := answered(table.get).json())["deadline"] > before["deadline"] and view)
    assert after["move"] == before["move"]


def test_a_full_disk_is_an_outage_also_for_a_process_that_wrote_nothing(own_postgres, own_service, tmp_path):
    with Service(own_postgres.url, tmp_path) as bystander:
        table = own_service.create(3, rules=SHORT, turn_seconds=600)
        before = table.view()
        seat, command = table.next_move()
        with own_postgres.full_disk():
            assert table.send(seat, command).status_code == 503
            for _ in range(3):  # with no further move to show it
                assert_the_turn_is_fresh(table.on(bystander), table.view())
                assert own_service.http.get("/readyz").status_code == 503
            assert table.view()["move"] == before["move"]
        assert_the_move_is_made_once(table, seat, command)


def test_reads_that_time_out_behind_a_lock_leave_no_backend_waiting(own_postgres, own_service):
    table = own_service.create(3)
    waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with psycopg.connect(own_postgres.url) as locker, ThreadPoolExecutor(3) as pool:
        locker.execute("LOCK score_lines")
        assert [reply.status_code for reply in pool.map(table.get, ["/scores"] * 3)] == [503] * 3
        eventually(lambda: own_postgres.sql(waiting) == [(0,)])


@pytest.mark.parametrize("end", [Postgres.stop, Postgres.crash])
def test_a_database_that_is_down_gives_503_until_it_is_back(end, own_postgres, own_service):
    table = own_service.create(rules=SHORT)
    seat, command = table.next_move()
    end(own_postgres)
    try:
        assert_everything_is_unavailable(table, seat, command)
    finally:
        own_postgres.start()
    assert_the_move_is_made_once(table, seat, command)


def test_a_database_that_answers_but_takes_no_move_fails_readiness_and_the_log_says_why(start_service):
    service = start_service()
    table = service.create(rules=SHORT)
    seat, command = table.next_move()
    with psycopg.connect(service.database_url, autocommit=True) as sql:
        [(sound,)] = sql.execute("SELECT pg_get_functiondef('append_events'::regproc)")
        sql.execute(
            sound.replace("BEGIN", "BEGIN RAISE undefined_file;", 1)
        )  # as after an upgrade of its files
        assert table.get().status_code == 200
        assert (table.send(seat, command).status_code, service.http.get("/readyz").status_code) == (503, 503)
        sql.execute(sound)
    assert_the_move_is_made_once(table, seat, command)
    errors = [(line["route"], line["sqlstate"]) for line in service.log() if line["level"] == "error"]
    assert errors == [("/v1/games/{id}/commands", "58P01"), ("/readyz", "58P01")]


@pytest.fixture(scope="module")
def own_postgres(tmp_path_factory):
    with Postgres(tmp_path_factory.mktemp("outages") / "data") as postgres:
        yield postgres


@pytest.fixture(scope="module")
def own_service(own_postgres, tmp_path_factory):
    with Service(own_postgres.url, tmp_path_factory.mktemp("outages")) as service:
        yield service


def test_a_database_that_is_silent_gives_503_and_an_open_stream_outlasts_it(relay, start_service):
    service = start_service(url=relay.url)
    table = service.create(rules=SHORT)
    seat, command = table.next_move()
    after = {"after": table.view()["seq"]}
    with service.http.stream(
        "GET", f"{table.path}/stream", headers=bearer(table.watch), params=after
    ) as stream:
        relay.do(Proxy.stall)
        assert_everything_is_unavailable(table, seat, command)
        relay.do(Proxy.resume)  # the move that got a 503 reaches the database now
        made = assert_the_move_is_made_once(table, seat, command)
        assert next(server_sent(stream.iter_lines()))["data"]["hash"] == made["hash"]

    seat, command = table.next_move()
    relay.proxy.dropping = True
    assert table.send(seat, command).status_code == 503
    relay.proxy.dropping = False
    assert answered(table.get).json()["move"] == command["move"], "it was committed all the same"
    assert_the_move_is_made_once(table, seat, command)
