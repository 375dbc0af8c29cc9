"""Nobody alone moves money or sees a hand, and nobody is locked out: one case for each way that it once went wrong."""

from datetime import datetime, timedelta

import pytest

from tests.clubs import ONE_ROUND, Club
from tests.service.checks import problem, sound
from tests.serving import Table, eventually, raspisnoy
from tests.waiting import DAY, wait_at

ROUNDS = {"schedule": [{"kind": "simple", "cards": 1, "times": 3}], "max_passes_in_a_row": None}
CHANGE = {"round": 1, "seat": 0, "points": 10_000}
ADJUSTMENT = CHANGE | {"reason": "."}
BOT = {"bot": "normal"}


def friends(service, guests=1, bots=0, **terms):
    table = service.create([{"name": "Аня"}, *[{}] * guests, *[BOT] * bots], rules=ROUNDS, **terms)
    for name in ("Борис", "Вера", "Глеб")[:guests]:
        table.join(name)
    return table


def play_until(table, reached):
    """Everybody who holds a seat plays, until `reached` likes a watcher's view."""

    def look():
        if reached(view := table.view()):
            return view
        for command in (
            table.view(view["turn"])["legal"][:1] if not view["seats"][view["turn"]]["bot"] else ()
        ):
            table.send(view["turn"], command)
        return None

    return eventually(look)


def on_turn(table, seat):
    return play_until(table, lambda view: view["turn"] == seat)


def finish(table):
    return play_until(table, lambda view: view["status"] == "finished")


def test_the_host_of_a_staked_game_neither_adjusts_nor_abandons(service):
    table = friends(service, stake="1")
    assert not {"adjust", "abandon"} & set(table.read("", table.host, actions=True)["rights"])
    problem(table.request("POST", "/abandon", table.host), 403, "forbidden")
    finish(table)
    problem(table.request("POST", "/adjustments", table.host, json=ADJUSTMENT), 403, "forbidden")


def test_a_host_token_has_no_more_right_than_its_maker_and_nobody_who_left_is_seated(service):
    club = Club(service)
    table = club.record([0, 1], stake="1")
    club.about(1, "DELETE").raise_for_status()
    problem(table.request("POST", "/adjustments", table.host, json=ADJUSTMENT), 409, "member_has_left")
    problem(table.propose("host", "adjust", changes=[CHANGE], reason="."), 409, "member_has_left")
    club.admin = club.request("POST", "/tokens", json={"kind": "admin"}).json()["token"]
    for path, body in ("/rematch", None), ("/adjustments", ADJUSTMENT | {"seat": 1}):
        problem(table.request("POST", path, table.host, json=body), 403, "forbidden")
    assert table.read("", table.host, actions=True)["rights"] == ["read", "subscribe"]
    again = Table(service, table.created | table.request("POST", "/rematch", club.admin).json())
    assert [(seat["member"], seat["open"]) for seat in again.view()["seats"]] == [
        (club.ids[0], False),
        (None, True),
    ]
    problem(again.get("", table.host), 404, "not_found")


def test_a_member_who_makes_a_game_cannot_swap_ratings_with_its_host_token(service):
    club = Club(service)
    table = club.start([1, 2], by=0, rules=ONE_ROUND, authority="host")
    assert finish(table)["authority"] == "table"
    problem(table.request("POST", "/adjustments", table.host, json=ADJUSTMENT), 403, "forbidden")
    club.about(0, "DELETE")
    problem(table.propose("host", "adjust", changes=[CHANGE], reason="."), 403, "forbidden")


@pytest.mark.parametrize("terms", [{}, {"turn_seconds": DAY}])
def test_at_a_staked_table_a_rival_cannot_hand_my_seat_to_a_bot_before_my_time_is_up(service, sql, terms):
    table = friends(service, stake="1", **terms)
    on_turn(table, 0)
    view = wait_at(table, sql, DAY - 600)
    assert view["deadline"] in (None, view["late_at"])
    problem(table.request("PUT", "/seats/0/bot", table.tokens[1], json=BOT), 403, "forbidden")
    problem(table.propose("invite", "reseat", seat=0), 403, "forbidden")
    wait_at(table, sql, 601)
    table.request("PUT", "/seats/0/bot", table.tokens[1], json=BOT).raise_for_status()


def test_an_empty_table_waits_and_its_result_counts_the_moves_that_were_made_for_people(
    service, other_service, sql
):
    table = friends(service, stake="1", turn_seconds=3600)
    view = eventually(lambda: (view := wait_at(table, sql, 3601))["paused"] and view)
    assert (view["pause"]["cause"], view["result"]) == ("nobody_left", None)
    problem(table.request("POST", "/resume", table.host), 409, "game_paused")
    assert not table.request("DELETE", "/seats/0/bot", table.tokens[0]).json()["paused"]
    finish(table)
    moves = [event for event in table.events() if "move" in event]
    for seat, seen in enumerate(table.on(other_service).view()["seats"]):
        made = [move["by"] for move in moves if move["seat"] == seat]
        counts = seen["moves"], seen["moves_by_timer"], seen["moves_by_bot"]
        assert counts == (len(made), made.count("timeout"), made.count("bot"))
    sound(table)


def test_an_admin_who_reissues_a_rivals_token_sees_no_hand_and_the_old_token_is_heard(service, sql):
    club = Club(service)
    table = club.start([0, 1], rules=ROUNDS)
    on_turn(table, 1)
    old, new = club.tokens[1], club.about(1, "POST", "/token").json()["token"]
    problem(table.get("", old), 404, "not_found")
    wait_at(table, sql, 125)

    def ask():
        return table.request("POST", "/motions", new, json={"type": "reseat", "seat": 1}).json()["motion"]

    assert table.vote(1, ask(), False).json()["status"] == "rejected"
    table.request("POST", "/motions", table.tokens[0], json={"type": "pause"})
    assert table.vote(0, ask()).json()["status"] == "carried"
    view = table.read("", new)
    assert (view["you"], view["coming_to_you"], [seat["hand"] for seat in view["seats"]]) == (
        None,
        1,
        [None, None],
    )
    assert [event["hands"] for event in table.events(new) if "hands" in event] == [[None, None]]
    table.vote(1, 3, False).raise_for_status()
    assert (table.view(1)["you"], table.view()["disputed"], table.read("", new)["coming_to_you"]) == (
        1,
        [],
        None,
    )
    sound(table)


def test_a_seat_that_one_rival_vouched_for_plays_from_the_next_deal_until_the_old_token_objects(
    service, other_service, sql, tmp_path
):
    table = friends(service, bots=1, stake="1")
    on_turn(table, 1)
    wait_at(table, sql, DAY + 1)
    old = table.tokens[1]
    with service.http.stream(
        "GET", f"{table.path}/stream", headers={"Authorization": f"Bearer {old}"}
    ) as stream:
        table.tokens[1] = table.carry("invite", "reseat", seat=1)["token"]
        assert b"seat_reclaimed" not in stream.read(), (
            "the old token's stream ends, or it would get the next hand"
        )
    play_until(table, lambda view: view["last_round"])
    assert (table.on(other_service).view(1)["you"], table.read("", old)["you"]) == (1, None)
    finish(table)
    table.propose(0, "adjust", changes=[CHANGE], reason=".")
    problem(table.vote(1, 2), 403, "forbidden")

    before = table.view()
    assert (before["disputable"], "with_disputed" in before["result"]) == ([2, 3], False)
    assert "Can still be disputed: rounds 2, 3" in table.get("/scores", format="csv").text

    [objection] = table.read("", old, actions=True)["actions"]
    service.request("POST", objection["path"], old, json=objection["body"]).raise_for_status()
    view = table.read("", old)
    assert (view["you"], view["disputed"]) == (1, [2, 3])
    points = next(event["points"] for event in table.events() if event["type"] == "round_scored")
    assert view["result"]["winners"] == [seat for seat in range(3) if points[seat] == max(points)]
    assert view["result"]["with_disputed"] | {"as_played": None} == before["result"]
    assert (view["transfers"], view["disputable"], table.read("/scores")["transfers"]) == (None, [], None)
    problem(table.get("", table.tokens[1]), 404, "not_found")
    sound(table)

    (export := tmp_path / "game.jsonl").write_bytes(table.get("/export").content)
    for text in (raspisnoy("verify", export).stdout, table.get("/scores", format="csv").text):
        assert all(f"{words} the disputed rounds: first place" in text for words in ("With", "Without")), text
        assert "Not settled" in text and not any(words in text for words in ("First place:", "Payment:"))


def test_in_a_club_the_admins_entry_undoes_a_losers_objection(service, sql):
    club = Club(service, 2)
    table = club.start([0, 1], rules=ROUNDS, stake="1")
    on_turn(table, 1)
    wait_at(table, sql, DAY + 1)
    old, table.tokens[1] = table.tokens[1], club.about(1, "POST", "/token").json()["token"]
    table.propose(1, "reseat", seat=1).raise_for_status()
    table.vote(0, 1).raise_for_status()
    whole = finish(table)["result"]["settlement"]
    table.request("POST", "/motions/1/votes", old, json={"agree": False}).raise_for_status()
    result = table.view()["result"]
    assert result["with_disputed"]["settlement"] == whole
    assert club.balances() == [*map(float, result["settlement"])]
    assert club.read("/games")["games"][0]["unsettled"]
    club.mark(table, counts=True).raise_for_status()
    assert club.balances() == [*map(float, whole)]


def test_a_shared_token_only_reads_this_game_and_ends_with_the_watch_token(service):
    club = Club(service)
    table = club.create([0, {}], rules=ONE_ROUND)
    [token] = {table.read("/share", each)["token"] for each in (table.invite, table.host, club.tokens[2])}
    assert table.read("", token, actions=True)["rights"] == ["read"]
    problem(table.request("POST", "/seats", token, json={"name": "Гость"}), 403, "forbidden")
    table.request("POST", "/abandon", table.host)
    again = table.request("POST", "/rematch", table.host).json()["id"]
    for path in f"/v1/games/{again}", club.path:
        problem(service.request("GET", path, token), 404, "not_found")
    table.watch = table.request("POST", "/tokens", table.host, json={"kind": "watch"}).json()["token"]
    problem(table.get("", token), 404, "not_found")
    assert table.get("", table.read("/share")["token"]).status_code == 200


def test_a_repeated_motion_does_not_bring_an_erased_name_back(service):
    table = friends(service)

    def ask():
        key = {"Idempotency-Key": "k" * 32}
        return table.request("POST", "/motions", table.tokens[1], json={"type": "pause"}, headers=key).json()

    assert "Борис" in ask()["text"]
    table.request("DELETE", "/seats/1/name", table.tokens[1])
    assert (ask()["motion"], ask()["text"]) == (1, "Player 2 asks for a pause.")


def test_the_timer_spares_whoever_asked_for_the_pause_and_everybody_is_told_who_resumed(service):
    table = friends(service, turn_seconds=300)
    on_turn(table, 0)
    table.carry(0, "pause")
    view = table.request("POST", "/resume", table.tokens[1]).json()
    paused_at = next(event["at"] for event in table.events() if event["type"] == "game_paused")
    assert datetime.fromisoformat(view["deadline"]) == datetime.fromisoformat(paused_at) + timedelta(
        seconds=900
    )
    assert table.view(0)["resumed_by"] == 1
    table.propose(0, "pause")
    view = table.view()
    assert datetime.fromisoformat(view["deadline"]) <= datetime.fromisoformat(view["now"]) + timedelta(
        seconds=300
    )


@pytest.mark.parametrize("lost_by", ["leaving", "a reissue"])
def test_the_admin_decides_a_correction_for_a_member_who_cannot_vote(service, lost_by):
    club = Club(service)
    table = club.start([0, 1, 2], rules=ONE_ROUND, stake="1")
    finish(table)
    club.about(2, *(["DELETE"] if lost_by == "leaving" else ["POST", "/token"])).raise_for_status()
    if lost_by == "leaving":
        problem(table.propose(0, "adjust", changes=[CHANGE], reason="."), 409, "member_has_left")
    table.propose(0, "adjust", changes=[CHANGE | {"seat": 2}], reason=".").raise_for_status()
    problem(table.vote("host", 1), 403, "forbidden")
    table.host = club.admin
    assert table.vote("host", 1).json()["waiting_for"] == [1]
    assert table.vote(1, 1).json()["status"] == "carried"
    assert table.events()[-1]["by"] == "admin"
    sound(table)


def test_a_member_confirms_the_result_that_they_saw_and_a_later_change_needs_them_or_the_admin(service):
    club = Club(service)
    table = club.create([0, 1], by=0, cards="real", rules=ONE_ROUND, stake="1")
    for member in 0, 1:
        club.sit(table, member).raise_for_status()
    while legal := table.view(0)["legal"]:  # the keeper's own token keeps the score
        table.send(0, legal[-1]).raise_for_status()
    assert (table.view()["unconfirmed"], club.standings("games")) == ([1], [0, 0, 0])
    problem(club.sit(table, 1, totals=[0, 0]), 409, "result_changed")
    [confirm] = [
        each for each in table.read("", club.tokens[1], actions=True)["actions"] if "seats" in each["path"]
    ]
    club.sit(table, 1, **confirm["body"]).raise_for_status()
    assert club.standings("games") == [1, 1, 0]
    problem(table.request("POST", "/adjustments", table.host, json=ADJUSTMENT), 403, "forbidden")
    assert table.propose("host", "adjust", changes=[CHANGE], reason=".").json()["waiting_for"] == [1]
    assert table.request("POST", "/adjustments", club.admin, json=ADJUSTMENT).json()["by"] == "admin"
    sound(table)


def test_the_players_of_a_rematch_free_the_seat_of_a_host_who_does_not_come(service):
    table = friends(service, guests=2)
    table.request("POST", "/abandon", table.host)
    again = Table(service, table.created | table.request("POST", "/rematch", table.tokens[1]).json())
    problem(again.request("DELETE", "/seats/0", table.tokens[1]), 403, "forbidden")
    for seat in 1, 2:
        again.request("POST", "/seats", table.tokens[seat], json={"name": "Гость"})
    problem(again.request("DELETE", "/seats/2", table.tokens[1]), 403, "forbidden")
    assert again.request("DELETE", "/seats/0", table.tokens[1]).json()["seats"][0]["open"]
    assert again.request("PUT", "/seats/0/bot", table.tokens[1], json=BOT).json()["status"] == "running"


def test_the_operator_issues_a_token_and_the_record_shows_it(service):
    club, table = Club(service), friends(service)

    def issued(id):
        return raspisnoy("token", id, database_url=service.database_url).stdout.strip()

    old, table.host = table.host, issued(table.id)
    problem(table.get("", old), 404, "not_found")
    assert table.events(table.host)[-1]["type"] == "host_token_issued"
    assert table.request("POST", "/abandon", table.host).status_code == 200
    sound(table)
    old, club.admin = club.admin, issued(club.id)
    problem(club.request("GET", "", old), 404, "not_found")
    assert "operator" in club.request("GET", "/record").text
