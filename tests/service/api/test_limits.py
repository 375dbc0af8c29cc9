"""Rates, overload, and clients that stall."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import psycopg
import pytest

from raspisnoy_service.api.rates import client_of
from tests.service.checks import problem
from tests.serving import SHORT, bearer, eventually

TERMS = {"seats": [{}, {}, {}]}


def test_past_its_rate_a_client_gets_429_with_retry_after_before_any_other_check(start_service):
    service = start_service(rate_limit=0.01)
    assert [service.http.post("/v1/games", json=TERMS).status_code for _ in range(2)] == [201, 201]
    refusal = service.http.post("/v1/games", content="{", headers={"X-Forwarded-For": "192.0.2.1"})
    problem(refusal, 429, "rate_limited")
    assert 1 <= int(refusal.headers["retry-after"]) <= 100
    assert service.http.get("/v1/games").status_code == 200

    assert 429 in [service.http.get("/nowhere").status_code for _ in range(200)]
    assert service.http.get("/readyz").status_code == 200


def test_a_clients_address_is_taken_from_a_trusted_proxy_only(start_service):
    service = start_service(rate_limit=0.005, trusted_proxies="127.0.0.0/8")

    def create(forwarded):
        return service.http.post("/v1/games", json=TERMS, headers={"X-Forwarded-For": forwarded}).status_code

    assert [create("192.0.2.1"), create("192.0.2.2"), create("192.0.2.3, 192.0.2.1")] == [201, 201, 429]


def test_an_ipv6_subscriber_is_one_client():
    assert client_of("2001:db8::1") == client_of("2001:db8::ffff") != client_of("2001:db8:0:1::1")
    assert client_of("::ffff:192.0.2.1") == client_of("192.0.2.1")


@pytest.mark.parametrize(("setting", "status"), [({"max_streams": 2}, 503), ({"rate_limit": 0.002}, 429)])
def test_streams_are_counted_for_the_process_and_for_each_client(start_service, setting, status):
    table = start_service(**setting).create(3)
    with ExitStack() as stack:
        replies = [
            stack.enter_context(
                table.service.http.stream("GET", f"{table.path}/stream", headers=bearer(table.watch))
            )
            for _ in range(3)
        ]
        assert [reply.status_code for reply in replies] == [200, 200, status]
        assert "retry-after" in replies[2].headers


def test_under_overload_readers_are_shed_but_no_move_and_then_they_are_served_again(start_service):
    service = start_service(max_requests=3)
    table = service.create(3)
    move = table.next_move()
    with ThreadPoolExecutor() as pool, psycopg.connect(service.database_url) as sql:
        sql.execute("LOCK TABLE score_lines")
        held = [pool.submit(table.get, "/scores") for _ in range(3)]
        waiting = "SELECT count(*) FROM pg_locks WHERE relation = 'score_lines'::regclass AND NOT granted"
        eventually(lambda: sql.execute(waiting).fetchone() == (3,))
        problem(table.get(), 503, "unavailable")
        assert service.http.get("/healthz").status_code == 200
        assert table.send(*move).status_code == 200
        sql.rollback()
        assert [reply.result().status_code for reply in held] == [200] * 3
    assert table.get().status_code == 200


def test_games_past_the_caches_size_are_loaded_again_and_play_on(start_service):
    service = start_service(cache_games=2)
    tables = [service.create(3, rules=SHORT) for _ in range(20)]
    for move in range(1, 4):
        assert {table.play(1)["move"] for table in tables} == {move}
    assert 'raspisnoy_cache_lookups_total{result="miss"} 60.0' in service.http.get("/metrics").text


def slow_client(stack, service, request):
    connection = stack.enter_context(socket.socket())
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.settimeout(60)
    connection.connect(("127.0.0.1", service.port))
    connection.sendall(request.encode())
    return connection


def dropped(connection):
    try:
        connection.send(b"\r\n")
    except OSError:
        return True
    return bool(connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR))


def test_clients_that_stall_are_dropped_while_a_quiet_stream_gets_its_heartbeat(service):
    """One test, since each of these takes the same quarter of a minute."""
    table, big = service.create(3), service.create([{"bot": "random"}] * 4)
    eventually(lambda: big.view()["status"] == "finished", 90)

    with ExitStack() as stack:
        connect = partial(slow_client, stack, service)
        deaf = connect(f"GET {big.path}/stream HTTP/1.1\r\nAuthorization: Bearer {big.watch}\r\n\r\n" * 30)
        mute, halting = connect(""), connect("GET /healthz HTTP/1.1\r\nX")
        with service.http.stream("GET", f"{table.path}/stream?after=6", headers=bearer(table.watch)) as quiet:
            assert ": still here" in quiet.iter_lines()
        assert mute.recv(1) == halting.recv(1) == b""
        eventually(lambda: dropped(deaf), 45)


def test_too_many_clients_that_do_not_read_are_dropped_before_their_time(start_service):
    service = start_service(max_requests=1)
    with ExitStack() as stack:
        earlier = slow_client(stack, service, "")
        large = "GET /static/docs/vendor/swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\n\r\n"
        deaf = [slow_client(stack, service, large * 30) for _ in range(3)]
        eventually(lambda: sum(map(dropped, deaf)) == 2)
        earlier.sendall(b"GET /healthz HTTP/1.1\r\n\r\n")
        assert earlier.recv(12) == b"HTTP/1.1 200"
    service.stop()
    assert [line for line in service.log() if line["level"] == "error"] == []
