"""One feed for all of a club's games."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from raspisnoy_service.clubs.feed.reader import ITEMS_A_PAGE
from tests.api_spec.contract import faults
from tests.clubs import Club, events_of
from tests.serving import SHORT, bearer, eventually, raspisnoy, server_sent


@pytest.fixture
def club(service):
    return Club(service, 4, rules=SHORT)


def test_the_feed_has_every_event_in_order_on_any_process_also_after_a_games_end(club, other_service):
    cursor, items = club.read()["cursor"], []
    tables = [club.start([0, 1]), club.start([2, 3]).on(other_service)]
    for service in (other_service, club.service) * 2:
        for table in tables:
            table.play(7)
        club.service = service
        more, cursor = club.drain(cursor)
        items += more
    for table in tables:
        table.play()
        table.carry("host", "adjust", changes=[{"round": 1, "seat": 0, "points": 5}], reason="A slip.")
    items += club.drain(cursor)[0]

    for table in tables:
        assert events_of(items, table) == table.events()
    for item in items:
        assert item["view"]["seq"] >= item["events"][-1]["seq"]
    assert faults(items[0], "FeedItem") == []


def test_a_member_gets_their_own_games_and_hand_and_the_others_get_no_hand(club):
    cursor = club.read()["cursor"]
    own, kept, _ = club.start([1, 0]), club.create([0, 2]), club.start([1, 2])
    own.play(3)

    items, _ = club.drain(cursor, 0, text=True)
    assert {item["game"] for item in items} == {own.id, kept.id}
    assert events_of(items, own) == own.read("/events", club.tokens[0], text=True)["events"]
    view = next(item["view"] for item in items if item["game"] == own.id)
    assert view | {"now": ""} == own.read("", club.tokens[0], text=True) | {"now": ""}
    assert [seat["hand"] is not None for seat in view["seats"]] == [False, True]
    for who in ("admin", "invite", "watch"):
        items, _ = club.drain(cursor, who)
        assert len(items) == 3 and events_of(items, own) == own.events()
        assert not any(seat["hand"] for item in items for seat in item["view"]["seats"])


def test_without_a_cursor_it_starts_now_with_every_unfinished_game_in_pages(club):
    club.record([0, 1])
    tables = [club.create([0, 1]) for _ in range(ITEMS_A_PAGE + 2)]
    first = club.read("/feed")
    club.sit(tables[0], 0)
    rest, _ = club.drain(first["next"])

    assert len(first["items"]) == ITEMS_A_PAGE
    opening = [item["game"] for item in first["items"] + rest if not item["events"]]
    assert sorted(opening) == sorted(table.id for table in tables)
    assert [event["type"] for item in rest for event in item["events"]] == ["seat_taken"]
    assert len(club.drain(f"0-{2**32}", 1)[0]) > len(tables)
    assert club.read("/feed", 2)["items"] == []


@pytest.mark.parametrize("who", ["watch", 0])
def test_a_long_poll_hears_a_move_on_another_process(club, other_service, who):
    table = club.start([0, 1]).on(other_service)
    cursor = club.read()["cursor"]
    assert club.read("/feed", who, after=cursor, wait=0.1)["items"] == []
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(club.read, "/feed", who, after=cursor, wait=30)
        table.play(1)
        assert waiting.result()["items"][0]["events"][0]["type"] == "bid_placed"


def test_a_stream_resumes_from_any_of_its_ids(club, other_service):
    def listen(service, count, last_id, meanwhile=lambda: None):
        headers = bearer(club.watch) | {"Last-Event-ID": last_id}
        with service.http.stream("GET", f"{club.path}/stream", headers=headers) as stream:
            meanwhile()
            return list(islice(server_sent(stream.iter_lines()), count))

    cursor = club.read()["cursor"]
    first, second = club.start([0, 1]), club.start([2, 3])
    club.read()
    (heard,) = listen(club.service, 1, cursor)
    items = [heard["data"]]
    with other_service.http.stream(
        "GET", f"{club.path}/stream", headers=bearer(club.watch) | {"Last-Event-ID": heard["id"]}
    ) as stream:
        last = first.play(2)
        for message in server_sent(stream.iter_lines()):
            items.append(message["data"])
            if message["data"]["game"] == first.id and message["data"]["events"][-1]["seq"] == last["seq"]:
                break

    assert heard["event"] == "item"
    for table in (first, second):
        assert list({event["seq"]: event for event in events_of(items, table)}.values()) == table.events()


def test_a_cursor_is_good_for_thirty_days(club):
    def after(days):
        return club.request("GET", "/feed", params={"after": f"1-{int(time.time()) - days * 86_400}"})

    assert after(29).status_code == 200
    assert (after(31).status_code, after(31).json()["code"]) == (410, "cursor_expired")
    assert club.request("GET", "/feed", params={"after": "7"}).json()["field"] == "after"


def test_news_that_its_own_process_never_carried_is_found_by_the_flag(club, sql):
    table = club.start([0, 1])
    cursor = club.read()["cursor"]
    assert raspisnoy("abandon", table.id, database_url=club.service.database_url).returncode == 0
    assert club.read("/feed", after=cursor, wait=30)["items"][0]["events"][0]["type"] == "game_abandoned"
    eventually(lambda: sql.execute("SELECT FROM games WHERE game_id = %s AND NOT news", [table.id]).rowcount)
