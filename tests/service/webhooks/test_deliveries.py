"""What a receiver is sent."""

import json
import threading
from contextlib import ExitStack

from standardwebhooks import Webhook

from raspisnoy_service.webhooks.errand import MOST_FAILURES, pause_after
from tests.clubs import Club
from tests.service.checks import sound
from tests.serving import SHORT, eventually

BOT = {"bot": "random"}


def feed(table, token, after, **headers):
    reply = table.request("GET", "/events", token, params={"after": after, "text": True}, headers=headers)
    return reply.json()["events"]


def state(table, token):
    [hook] = table.read("/webhooks", token)["webhooks"]
    return hook["state"], hook["last_failure"] and (
        hook["last_failure"]["cause"],
        hook["last_failure"]["status"],
    )


def test_each_token_gets_every_later_event_as_its_own_feed_has_it_also_after_the_end(calling, receiver):
    table = calling.create(3, rules=SHORT)
    start = table.play(2)["seq"]
    inboxes = {token: receiver.hook(table, token, language="ru") for token in (table.tokens[1], table.watch)}
    table.play()
    table.request(
        "POST", "/adjustments", table.host, json={"round": 1, "seat": 0, "points": 1, "reason": "r"}
    )
    for token, inbox in inboxes.items():
        expected = feed(table, token, start, **{"accept-language": "ru"})
        assert expected[-1]["type"] == "score_adjusted"
        assert inbox.wait_for(expected[-1]["seq"]) == expected
        for data in inbox.deliveries():
            view, own = data["view"], 1 if token == table.tokens[1] else None
            assert [seat["hand"] is not None for seat in view["seats"]] == [seat == own for seat in range(3)]
            assert all(
                event["seq"] <= view["seq"] and event["text"] in data["text"] for event in data["events"]
            )


def test_a_receiver_that_keeps_no_state_and_opens_no_connection_plays_whole_games(calling, receiver):
    secrets, tables = (
        {},
        [calling.create([{"name": "Аня"}, BOT, {"name": "Вера"}], rules=SHORT) for _ in "12"],
    )
    confirm = receiver.take

    def play(path, headers, body):
        if path not in secrets:
            return confirm(path, headers, body) if b"webhook.confirm" in body else (503, b"")
        legal = Webhook(secrets[path]).verify(body, headers)["data"]["view"]["legal"]
        return 200, json.dumps(legal[-1]).encode() if legal else b"OK"

    receiver.take = play
    for table in tables:
        for seat in (0, 2):
            inbox = receiver.hook(table, table.tokens[seat], only="waiting", plays=True)
            secrets[inbox.url.removeprefix(receiver.url)] = inbox.secret
    for table in tables:
        eventually(lambda table=table: table.view()["status"] == "finished", 90)
        assert sound(table)
        assert {event["by"] for event in table.events() if event.get("seat") == 0 and "move" in event} == {
            "player"
        }


def test_a_reply_is_a_move_only_if_that_was_asked_for_and_a_wrong_one_shows_as_the_failure(calling, receiver):
    table = calling.create(3)
    seat, move = table.next_move()
    silent = receiver.hook(table, table.tokens[seat], lambda data: (200, json.dumps(move).encode()))
    watcher = receiver.hook(table, table.watch, lambda data: (200, json.dumps(move).encode()), plays=True)
    eventually(silent.deliveries)
    table.request("DELETE", f"/webhooks/{silent.id}", table.tokens[seat])
    wrong = json.dumps(move | {"tricks": 7}).encode()
    receiver.hook(table, table.tokens[seat], lambda data: (200, wrong), plays=True)
    table.propose(1, "pause").raise_for_status()
    for token in (table.tokens[seat], table.watch):
        eventually(lambda token=token: state(table, token) == ("failing", ("move_refused", None)))
    assert watcher.attempts and table.view()["move"] == 0


def test_only_waiting_comes_for_a_move_a_vote_and_the_end_and_leaves_no_event_out(calling, receiver):
    table = calling.create(3, rules=SHORT)
    start, first = table.view()["seq"], table.view()["turn"]
    last = (first + 2) % 3
    inbox = receiver.hook(table, table.tokens[last], only="waiting")
    motion = table.propose(first, "pause").json()["motion"]
    [vote] = eventually(inbox.deliveries)
    assert vote["waiting"] == ["vote"] and vote["text"].endswith("The table waits for your vote.")
    assert {"agree": True} in [action["body"] for action in vote["view"]["actions"]]

    table.vote(last, motion, False)
    inbox.wait_for(table.play(2)["seq"])
    move = inbox.deliveries()[-1]
    assert move["waiting"] == ["move"] and move["text"].endswith(move["view"]["turn_text"])
    assert len(inbox.deliveries()) == 2

    assert inbox.wait_for(table.play()["seq"]) == feed(table, table.tokens[last], start)
    assert all(data["waiting"] or data["view"]["status"] == "finished" for data in inbox.deliveries())


def test_a_player_who_was_away_is_told_that_the_game_has_paused_for_them(calling, receiver):
    table = calling.create([{"name": "Аня"}, BOT], turn_seconds=1)
    inbox = receiver.hook(table, table.tokens[0], only="waiting")
    [missed] = eventually(lambda: [data for data in inbox.deliveries() if data["waiting"] == ["seat"]])
    assert ("DELETE", f"{table.path}/seats/0/bot") in [
        (a["method"], a["path"]) for a in missed["view"]["actions"]
    ]


def test_a_failed_delivery_is_retried_under_its_id_and_holds_back_what_follows(calling, receiver):
    table, statuses = calling.create(3), iter([500])
    start = table.view()["seq"]
    inbox = receiver.hook(table, table.watch, lambda data: (next(statuses, 200), b""))
    inbox.wait_for(table.play(1)["seq"])
    assert len({headers["webhook-id"] for headers, _ in inbox.attempts}) == 1 < len(inbox.attempts)

    statuses = iter([503])
    table.play(1)
    eventually(lambda: len(inbox.attempts) == 3)
    assert inbox.wait_for(table.play(3)["seq"]) == feed(table, table.watch, start)
    eventually(lambda: state(table, table.watch) == ("active", ("status", 503)))


def test_the_pauses_grow_and_last_three_days():
    pauses = [pause_after(failures) for failures in range(1, MOST_FAILURES + 1)]
    assert pauses == sorted(pauses) and (pauses[0], pauses[-1]) == (1, 3600)
    assert 0 <= sum(pauses) - 3 * 86_400 < 3600


def test_a_410_ends_a_webhook(calling, receiver):
    table = calling.create(3)
    gone = receiver.hook(table, table.watch, lambda data: (410, b""))
    table.play(1)
    eventually(lambda: state(table, table.watch) == ("ended", ("status", 410)))
    receiver.hook(table, table.host).wait_for(table.play(1)["seq"])
    assert len(gone.attempts) == 1


def test_the_end_of_its_token_ends_a_webhook_even_in_a_public_game(calling, receiver):
    table = calling.create(3, visibility="public")
    old, witness = receiver.hook(table, table.invite), receiver.hook(table, table.host)
    table.request("POST", "/tokens", table.host, json={"kind": "invite"}).raise_for_status()
    for _ in range(2):
        witness.wait_for(table.play(1)["seq"])
    assert old.attempts == []


def test_receivers_that_hang_delay_nobody_else_on_their_server(calling, receiver):
    table, release = calling.create(3), threading.Event()
    with ExitStack() as stack:
        stack.callback(release.set)
        hanging = [
            receiver.hook(table, table.watch, lambda data: (release.wait(), (200, b""))[1]) for _ in range(8)
        ]
        prompt = receiver.hook(table, table.host)
        table.play(1)
        eventually(lambda: all(inbox.attempts for inbox in hanging))
        prompt.wait_for(seq := table.play(3)["seq"])
        assert not any(inbox.taken for inbox in hanging)
    assert all(inbox.wait_for(seq) for inbox in hanging)


def test_a_member_gets_their_own_games_and_kept_seats_and_a_watcher_all(calling, receiver):
    club = Club(calling, members=4)
    earlier = club.create([0, 1, 2], rules=SHORT)
    member, watcher = receiver.hook(club, 0, only="waiting"), receiver.hook(club, "watch")
    [kept] = eventually(member.deliveries)
    assert (kept["game"], kept["events"], kept["waiting"]) == (earlier.id, [], ["seat"])

    own, others = club.start([0, 1, 2], rules=SHORT), club.start([1, 2, 3], rules=SHORT)
    for table in (own, others):
        assert watcher.wait_for(table.play()["seq"], table.id) == feed(table, table.watch, 0)
    assert member.wait_for(own.view()["seq"], own.id)[3:] == feed(own, club.tokens[0], 0)[3:]
    assert {data["game"] for data in member.deliveries()} == {earlier.id, own.id}

    club.about(0, "DELETE").raise_for_status()
    told = len(member.attempts)
    earlier.request("POST", "/abandon", club.admin).raise_for_status()
    watcher.wait_for(earlier.view()["seq"], earlier.id)
    assert len(member.attempts) == told
