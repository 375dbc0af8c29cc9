"""Motions over HTTP: what each does to the stored game, and what no one person can do."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.checks import problem, sound
from tests.serving import SHORT, eventually, raspisnoy, shift_clock
from tests.waiting import DAY, wait_at

CHANGES = [{"round": 1, "seat": 0, "points": 500}, {"round": 1, "seat": 1, "points": -2.5}]
PASSING = ("seq", "move", "now", "legal", "taken_back", "deadline", "motion", "hash", "motions")


def standing(view):
    return {name: value for name, value in view.items() if name not in PASSING}


@pytest.fixture
def table(service):
    """A staked game, so under the table's authority, after its first round."""
    table = service.create(3, stake="0.5", rules={"max_cards": 3, "specials": []})
    table.play(6)
    return table


def test_an_adjustment_needs_everybody_and_an_objection_stays_in_the_log(table):
    before = table.read("/scores")["totals"]
    made = table.propose("host", "adjust", changes=CHANGES, reason=".")
    assert (made.status_code, made.json()["waiting_for"], made.json()["token"]) == (201, [0, 1, 2], None)
    assert table.view()["motion"]["changes"] == CHANGES
    problem(table.propose(1, "pause"), 409, "motion_open")
    assert [table.vote(0, 1).json()["waiting_for"] for _ in range(2)] == [[1, 2]] * 2
    assert table.vote(1, 1, False).json()["status"] == "rejected"
    assert table.vote(1, 1, False).status_code == 200
    problem(table.vote(2, 1), 409, "motion_closed")
    problem(table.vote(2, 2), 404, "not_found")
    assert table.read("/scores")["totals"] == before

    table.play()
    played = table.read("/scores")["totals"]
    table.carry(2, "adjust", changes=CHANGES, reason="Misdeal")
    result = sound(table)
    assert (
        result["totals"] == table.read("/scores")["totals"] == [played[0] + 500, played[1] - 2.5, played[2]]
    )
    assert (result["winners"], result["played_totals"]) == ([0], played)
    assert [(change["by"], change["agreed"]) for change in result["changes"]] == [(2, [0, 1])] * 2
    assert [motion["status"] for motion in table.read("/motions")["motions"]] == ["rejected", "carried"]
    assert table.read("/scores/1/0")["adjustments"][0]["points"] == 500


def test_a_motion_sent_twice_with_one_key_is_made_once(table):
    def send():
        key = {"Idempotency-Key": "k" * 32}
        return table.request("POST", "/motions", table.tokens[0], json={"type": "end"}, headers=key)

    first = send()
    table.vote(1, 1, False)
    assert (send().status_code, send().json()) == (201, first.json())
    assert len(table.read("/motions")["motions"]) == 1


def test_a_move_is_taken_back_and_its_late_retry_does_nothing(table, other_service):
    seat, command = table.next_move()
    before = table.view(seat)
    first = table.send(seat, command).json()
    problem(table.propose((seat + 1) % 3, "take_back", move=command["move"]), 422, "cannot_take_back")
    table.carry(seat, "take_back", move=command["move"])
    after = table.on(other_service).view(seat)
    assert standing(after) == standing(before)
    assert (after["move"], after["taken_back"]) == (before["move"] + 2, command["move"])
    retry = table.send(seat, command).json()
    assert (retry["seq"], retry["by"], retry["view"]["move"]) == (first["seq"], "player", after["move"])
    problem(table.send(seat, command | {"move": after["move"]}), 409, "stale_move")
    assert table.read(f"/replay/{command['move']}")["last_move"]["seq"] == first["seq"]
    table.play()
    sound(table)


def test_a_pause_stops_the_moves_the_timer_and_the_bots(service, sql):
    seats = [{"name": "Аня"}, {"name": "Борис"}, {"name": "Вера"}]
    table = service.create(seats, turn_seconds=600, rules=SHORT)
    seat, command = table.next_move()
    table.carry(0, "pause")
    view = table.view(seat)
    assert (view["paused"], view["legal"], view["deadline"]) == (True, [], None)
    problem(table.send(seat, command), 409, "game_paused")
    table.request("PUT", f"/seats/{seat}/bot", table.tokens[seat], json={"bot": "normal"}).raise_for_status()
    assert sql.execute("SELECT due_at FROM games WHERE game_id = %s", [table.id]).fetchone() == (None,)
    assert table.read("/events", after=table.view()["seq"], wait=0.5)["events"] == []
    sound(table)
    resumed = table.request("POST", "/resume", table.tokens[2]).json()
    assert not resumed["paused"] and resumed["deadline"]
    eventually(lambda: table.view()["move"] == 1)


def test_an_early_end_gives_a_result_and_discloses_the_round_in_play(table):
    table.play(1)
    assert table.read("/replay/7")["seats"][0]["hand"] is None
    table.carry(0, "end")
    view = table.view()
    assert view["status"] == "finished" and view["result"]["settlement"] == sound(table)["settlement"]
    assert all(seat["hand"] for seat in table.read("/replay/7")["seats"])
    assert json.loads(table.get("/export").text.splitlines()[-2])["seed"]


def test_a_lost_seat_goes_to_the_new_token_only_when_the_table_agrees(table, other_service):
    old = table.tokens[0]
    problem(table.propose("invite", "reseat", seat=0), 403, "forbidden")
    table.request("PUT", "/seats/0/bot", old, json={"bot": "normal"})
    refused = table.propose("invite", "reseat", seat=0).json()
    table.vote(0, 1, False)
    asked = table.propose("invite", "reseat", seat=0).json()
    assert asked["waiting_for"] == [1, 2] and asked["token"] not in table.get("/motions").text
    table.vote(1, 2)
    problem(table.get("", asked["token"]), 403, "forbidden")
    table.vote(2, 2)
    there = table.on(other_service)
    assert there.read("", asked["token"])["you"] == 0
    for dead in (old, refused["token"]):
        problem(there.get("", dead), 404, "not_found")
    sound(table)


@pytest.mark.parametrize("who", ["host", 0, "invite"])
def test_under_the_tables_authority_no_one_person_changes_a_score_or_sees_a_hand(table, who):
    token, before = table.token(who), table.view()
    adjustment = CHANGES[0] | {"reason": "."}
    for method, path, body in [
        ("POST", "/adjustments", adjustment),
        ("POST", "/abandon", None),
        ("PUT", "/seats/1/bot", {"bot": "random"}),
        ("PUT", "/seats/1/bot", {"bot": "normal"}),
        ("POST", "/motions", {"type": "reseat", "seat": 1}),
    ]:
        problem(table.request(method, path, token, json=body), 403, "forbidden")
    for type, fields in [("adjust", {"changes": CHANGES, "reason": "."}), ("end", {}), ("pause", {})]:
        if (made := table.propose(who, type, **fields)).status_code == 201:
            number = made.json()["motion"]
            assert table.vote(who, number).json()["status"] == "open"
            assert table.vote(2, number, False).json()["status"] == "rejected"
    assert standing(table.view()) == standing(before)
    for path in ("", f"/replay/{before['move']}"):
        assert [seat["hand"] for seat in table.read(path, token)["seats"][1:]] == [None, None]


def test_a_player_who_stays_away_cannot_keep_a_game_from_ending(service, sql):
    table = service.create(2, stake="1", rules=SHORT)
    if table.view()["turn"] == 0:
        table.play(1)
    wait_at(table, sql, DAY + 1)
    table.request("PUT", "/seats/1/bot", table.tokens[0], json={"bot": "normal"}).raise_for_status()

    def play_on():
        for command in (view := table.view(0))["legal"][:1]:
            table.send(0, command)
        return view["status"] == "finished"

    eventually(play_on)
    assert sound(table)["settlement"]


def test_the_operator_ends_a_game_that_its_host_may_not(table):
    ended = raspisnoy("abandon", table.id, database_url=table.service.database_url)
    assert ended.returncode == 0, ended.stderr
    assert table.events()[-1]["by"] == "operator"
    assert any("runs the service abandoned" in note for note in table.read("/audit")["notes"])
    sound(table)


def test_only_a_move_starts_the_idle_days_anew(table, sql):
    def active_at():
        return sql.execute("SELECT active_at FROM games WHERE game_id = %s", [table.id]).fetchone()

    before = active_at()
    table.propose(0, "pause")
    table.request("PUT", "/seats/0/name", table.tokens[0], json={"name": "Анна"})
    assert active_at() == before
    table.play(1)
    assert active_at() > before


def test_a_motion_lapses_after_a_day(start_service, monkeypatch):
    first = start_service()
    table = first.create(3)
    table.propose(0, "pause")
    first.stop()
    shift_clock(monkeypatch, "+25h")
    table = table.on(start_service())
    eventually(lambda: table.read("/motions")["motions"][0]["status"] == "lapsed")
    sound(table)


@pytest.mark.parametrize("rival", ["a move", "a round's end"])
def test_a_vote_races_on_another_process_and_one_of_them_is_first(service, other_service, rival):
    for _ in range(6):
        table = service.create(2, rules=SHORT)
        table.play(2 if rival == "a round's end" else 0)
        seat, command = table.next_move()
        table.send(seat, command)
        table.propose(seat, "take_back", move=command["move"]).raise_for_status()
        other, reply = table.next_move()
        there = table.on(other_service)
        with ThreadPoolExecutor() as pool:
            moved = pool.submit(table.send, other, reply)
            voted = pool.submit(there.vote, other, 1).result()
        status = table.read("/motions")["motions"][0]["status"]
        numbered = next(event for event in table.events() if event.get("move") == reply["move"])
        assert (voted.status_code, status, numbered["type"] == "move_taken_back") in (
            (200, "carried", True),
            (409, "lapsed", False),
        )
        assert moved.result().status_code == (409 if status == "carried" else 200)
        table.request("POST", "/abandon", table.host)
        sound(table)


@pytest.mark.parametrize("seed", (0, 2))
def test_a_client_that_follows_legal_and_actions_is_never_refused_and_sees_no_other_hand(
    service, other_service, seed
):
    chance = random.Random(seed)
    table = service.create(
        3, authority="table", rules={"max_cards": 3, "specials": ["blind"]}, practice_seed="q"
    )
    there, seen = table.on(other_service), {}
    while (view := table.read("", token := table.token(chance.choice([0, 1, 2, "host"])), actions=True))[
        "round"
    ]:
        assert [at for at, seat in enumerate(view["seats"]) if seat["hand"]] in ([], [view["you"]])
        assert standing(there.read("", token, actions=True)) == standing(view)
        seen[view["move"]] = view["trick"], view["turn"], [(s["bid"], s["taken"]) for s in view["seats"]]
        if view["taken_back"] and view["taken_back"] - 1 in seen:
            assert seen[view["move"]] == seen[view["taken_back"] - 1]
        wanted = [
            action
            for action in view["actions"]
            if "/bot" not in action["path"] and (action["body"] != {"type": "end"} or view["move"] > 40)
        ]
        if wanted and (view["motion"] or view["paused"] or chance.random() < 0.3):
            action = wanted[0] if chance.random() < 0.8 else chance.choice(wanted)
            other_service.request(
                action["method"], action["path"], token, json=action["body"]
            ).raise_for_status()
        elif view["legal"]:
            table.send(view["you"], chance.choice(view["legal"])).raise_for_status()
    assert "move_taken_back" in {event["type"] for event in table.events()}
    seen.pop(view["move"], None)  # a frame runs up to the next move, so this one has the game's end
    for move, (trick, turn, _) in seen.items():
        frame = there.read(f"/replay/{move}")
        assert (frame["move"], frame["trick"], frame["turn"]) == (move, trick, turn)
    assert sound(table)["totals"] == table.read("/scores")["totals"]
