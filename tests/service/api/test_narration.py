"""What spares a client its own sentences and rules: `text`, `follow` and the reply's `by`."""

from tests.service.checks import problem
from tests.serving import SHORT, bearer, eventually, server_sent

RUSSIAN = {"Accept-Language": "ru"}


def test_every_event_gets_a_sentence_and_nothing_else_changes(service):
    table = service.create(3, rules={"max_cards": 4})
    table.play()
    plain = table.events()
    for limit in (5, 1000):  # the longer page is made in the pool
        reply = table.request("GET", f"/events?text=true&limit={limit}", table.watch, headers=RUSSIAN)
        told = reply.json()["events"]
        assert not any(event.pop("text").isascii() for event in told)
        assert told == plain[:limit]


def test_a_view_and_a_reply_label_each_legal_move(service):
    table = service.create(3, rules=SHORT)
    seat, command = table.next_move()
    assert table.view(seat)["legal_text"] is None
    assert table.read("", table.tokens[seat], text=True)["legal_text"] == ["Pass", "Bid 1"]
    assert table.send(seat, command, params={"text": True}).json()["view"]["legal_text"] == []


def test_a_followed_stream_outlives_the_game_and_tells_of_it_with_the_present_names(service):
    table = service.create(3, rules=SHORT)
    query = {"after": table.play()["seq"], "follow": True, "text": True}
    with service.http.stream(
        "GET", f"{table.path}/stream", params=query, headers=bearer(table.watch)
    ) as reply:
        heard = server_sent(reply.iter_lines())
        table.request("PUT", "/seats/1/name", table.tokens[1], json={"name": "Боря\u2028data: x"})
        assert "Боря data: x" in next(heard)["data"]["text"]
        table.request("DELETE", "/seats/1/name", table.host)
        table.request("POST", "/rematch", table.tokens[1])
        last = next(heard)
        assert last["event"] == "rematch_made" and "Player 2" in last["data"]["text"]


def test_a_late_move_is_told_that_the_timer_came_first(service):
    table = service.create(3, rules=SHORT, turn_seconds=1)
    made = eventually(lambda: next((event for event in table.events() if event.get("move") == 1), None))
    same = {"type": "bid", "move": 1, "tricks": made["tricks"]}
    assert table.send(made["seat"], same).json()["by"] == "timeout"
    refusal = problem(table.send(made["seat"], same | {"tricks": 1 - made["tricks"]}), 409, "stale_move")
    assert refusal["detail"].startswith("Your time had run out")
    table.request("POST", "/abandon", table.host)
