import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice

import pytest

from tests.service.checks import problem
from tests.serving import SHORT, bearer, eventually, server_sent


@contextmanager
def stream(table, token=None, headers=None, **params):
    headers = bearer(token or table.watch) | (headers or {})
    with table.service.http.stream("GET", f"{table.path}/stream", headers=headers, params=params) as reply:
        yield reply


def open_streams(service):
    return float(service.http.get("/metrics").text.split("\nraspisnoy_open_streams ")[1].split()[0])


def test_the_feed_pages_by_seq(service):
    table = service.create(3)
    page = table.read("/events", after=2, limit=3)
    assert ([event["seq"] for event in page["events"]], page["next"], page["seq"]) == ([3, 4, 5], 5, 6)
    assert table.read("/events", after=6) == {"events": [], "next": 6, "seq": 6}
    assert table.read("/events", after=6, wait=0.1) == {"events": [], "next": 6, "seq": 6}


def test_a_long_poll_holds_until_another_process_has_a_move(service, other_service):
    table = service.create(3)
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(table.on(other_service).read, "/events", after=6, wait=30)
        eventually(lambda: open_streams(other_service) == 1)
        table.play(1)
        assert poll.result() == {"events": table.events()[6:], "next": 7, "seq": 7}


def test_a_stream_gives_each_seat_its_feed_and_closes_when_the_game_is_over(service):
    table = service.create(3, rules=SHORT)
    with ExitStack() as stack:
        replies = {token: stack.enter_context(stream(table, token)) for token in (*table.tokens, table.host)}
        table.play()
        for token, reply in replies.items():
            assert reply.headers["content-type"] == "text/event-stream"
            expected = [{"id": str(e["seq"]), "event": e["type"], "data": e} for e in table.events(token)]
            assert list(server_sent(reply.iter_lines())) == expected


def test_a_stream_resumes_and_answers_204_when_nothing_is_left(service):
    table = service.create(3, rules=SHORT)
    last = table.play()["seq"]
    with stream(table, headers={"Last-Event-ID": str(last - 2)}, after=1) as reply:
        assert [event["id"] for event in server_sent(reply.iter_lines())] == [str(last - 1), str(last)]
    with stream(table, after=last) as reply:
        assert reply.status_code == 204
    table.request(
        "POST", "/adjustments", table.host, json={"round": 1, "seat": 0, "points": 1, "reason": "a\n\nb"}
    )
    with stream(table, after=last) as reply:
        assert [event["data"]["reason"] for event in server_sent(reply.iter_lines())] == ["a\n\nb"]
    problem(
        table.request("GET", "/stream", table.watch, headers={"Last-Event-ID": "x"}), 400, "invalid_request"
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_a_listener_cut_off_at_random_and_moved_between_processes_gets_every_event_once(
    service, other_service, seed
):
    table, chance, heard = (
        service.create(3, rules={"max_cards": 4, "specials": ["blind"]}),
        random.Random(seed),
        [],
    )
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(table.play)
        while not heard or heard[-1]["type"] != "game_finished":
            through = table.on(chance.choice([service, other_service]))
            with stream(through, table.tokens[0], {"Last-Event-ID": str(len(heard))}) as reply:
                heard += [
                    event["data"] for event in islice(server_sent(reply.iter_lines()), chance.randrange(12))
                ]
        playing.result()
    assert heard == table.events(table.tokens[0])


def test_a_move_on_one_process_is_announced_to_the_others(service, other_service, sql):
    table = service.create(3)
    sql.execute("LISTEN raspisnoy")
    table.play(1)
    assert any(f"{table.id}:7" in hint.payload for hint in sql.notifies(timeout=20))


def test_a_replaced_token_loses_its_streams_on_every_process(service, other_service):
    table = service.create(3)
    with stream(table, after=6) as here, stream(table.on(other_service), after=6) as there, \
            stream(table, table.invite, after=6) as spared:  # fmt: skip
        table.watch = table.request("POST", "/tokens", table.host, json={"kind": "watch"}).json()["token"]
        assert list(server_sent(here.iter_lines())) == list(server_sent(there.iter_lines())) == []
        table.play(1)
        assert next(server_sent(spared.iter_lines()))["id"] == "7"


def test_listeners_hold_no_database_connection_and_are_forgotten_when_they_leave(start_service):
    service = start_service(pool_size=1)
    table = service.create(3)
    with ExitStack() as stack:
        replies = [stack.enter_context(stream(table, after=6)) for _ in range(40)]
        assert open_streams(service) == 40
        table.play(1)
        assert {next(server_sent(reply.iter_lines()))["id"] for reply in replies} == {"7"}
    eventually(lambda: open_streams(service) == 0)


def test_shutdown_ends_streams_and_long_polls_cleanly(start_service):
    service = start_service()
    table = service.create(3)
    with ThreadPoolExecutor() as pool, stream(table, after=6) as reply:
        poll = pool.submit(table.read, "/events", after=6, wait=30)
        eventually(lambda: open_streams(service) == 2)
        service.process.terminate()
        assert list(server_sent(reply.iter_lines())) == []
        assert poll.result()["events"] == []
    assert service.process.wait(20) == 0
    assert {line["level"] for line in service.log()} == {"info"}
