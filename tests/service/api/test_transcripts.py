"""Transcripts over HTTP: a game as text, and a game from a text."""

import json

import pytest

from raspisnoy_domain import Rules, ScheduleRow, fold
from raspisnoy_projections.transcript import write_transcript
from tests.playouts import random_log
from tests.service.checks import problem
from tests.serving import SHORT, Table, eventually
from tests.transcripts import EXAMPLE, REVOKE, UNFINISHED

AGAINST_BOTS = [{"name": "Me"}, {"bot": "normal"}, {"bot": "random"}]


def post(service, transcript, language="en", **terms):
    body = json.dumps({"transcript": transcript, **terms})
    return service.http.post("/v1/games", content=body, headers={"Accept-Language": language})


def created(service, transcript, **terms):
    return Table(service, post(service, transcript, **terms).raise_for_status().json())


def test_a_whole_round_gives_a_finished_practice_game_that_is_like_any_other(service):
    table = created(service, EXAMPLE.replace("Boris 2", "Boris 20"))
    (wrong,) = table.created["differences"]
    assert wrong | {"detail": ""} == {
        "round": 1,
        "seat": 1,
        "written": 20,
        "points": 2,
        "line": 13,
        "detail": "",
    }
    view = table.view(0)
    assert (view["status"], view["practice"], view["you"]) == ("finished", True, 0)
    assert [(seat["name"], seat["total"]) for seat in view["seats"]] == [
        ("Anna", -30),
        ("Boris", 2),
        ("Vera", 10),
    ]
    assert table.read("/scores/1/1")["rule"] == "overtrick"
    assert len(table.read("/replay", round=1)["frames"]) == 16
    assert table.read("/audit")["ok"]
    reply = table.get("/transcript")
    assert reply.headers["content-type"] == "text/plain; charset=utf-8"
    assert reply.text == EXAMPLE.replace("Round 4", "Round 1")
    russian = table.request("GET", "/transcript", table.watch, headers={"Accept-Language": "ru"}).text
    assert "Кон 1: простой, сдаёт Boris, козырь K♥" in russian


def test_an_unfinished_round_is_played_on_against_bots_and_stays_secret_until_then(service):
    table = created(service, UNFINISHED, seats=AGAINST_BOTS)
    assert (table.view(0)["move"], table.view(0)["turn"]) == (7, 0)
    problem(table.get("/transcript", round=1), 404, "not_found")
    assert "♠" not in table.get("/transcript", move=7).text
    while (view := eventually(lambda: (seen := table.view(0))["turn"] in (0, None) and seen))["legal"]:
        table.send(0, view["legal"][0]).raise_for_status()
    assert view["status"] == "finished" and table.read("/audit")["ok"]
    assert table.get("/transcript", move=7).text.endswith("1. K♣ K♦ 6♣\n2. 8♥\n")
    problem(table.get("/transcript", move=16), 404, "not_found")


def test_a_deal_without_moves_may_wait_for_its_players(service):
    seats = [{"name": "Me"}, {}, {"bot": "normal"}]
    assert created(service, EXAMPLE.partition("Bids")[0], seats=seats).view()["status"] == "waiting"
    assert post(service, UNFINISHED, seats=seats).json()["line"] == 8


def test_a_refusal_has_its_line_in_the_callers_language(service):
    revoke, unreadable = post(service, REVOKE, "ru"), post(service, EXAMPLE.replace("Vera: A♠", "Vera: 5♠"))
    problem(revoke, 422, "must_follow_suit")
    problem(unreadable, 400, "invalid_request")
    assert (revoke.json()["line"], unreadable.json()["line"], unreadable.json()["field"]) == (
        9,
        7,
        "transcript",
    )
    assert revoke.json()["detail"].startswith("Строка 9: ренонс: Boris")
    problem(post(service, EXAMPLE.replace("Vera 1, ", "")), 422, "not_your_turn")


@pytest.mark.parametrize(
    "terms",
    [{"stake": "1"}, {"rules": {}}, {"practice_seed": ""}, {"cards": "real"}, {"seats": AGAINST_BOTS[:2]}],
)
def test_terms_that_do_not_go_with_a_transcript_are_refused(service, terms):
    reply = post(service, EXAMPLE, **terms)
    problem(reply, 400, "invalid_request")
    assert [reply.json()["field"]] == list(terms)


def test_a_club_takes_no_transcript(service):
    club = service.http.post("/v1/clubs", json={"name": "Fridays"}).json()
    body = {"transcript": EXAMPLE, "seats": AGAINST_BOTS}
    reply = service.request("POST", f"/v1/clubs/{club['id']}/games", club["admin_token"], json=body)
    problem(reply, 400, "invalid_request")


def test_the_longest_game_fits_in_one_request(service):
    log = random_log(1, 6, Rules(schedule=(ScheduleRow("simple", 6, 100),)))
    text = write_transcript(log, ["😀" * 40] * 6, "ru")
    assert tuple(created(service, text).read("/scores")["totals"]) == fold(log).totals
    problem(post(service, " " * 2**21), 413, "too_large")


def test_real_cards_have_no_transcript(service):
    problem(service.create(2, cards="real").get("/transcript"), 404, "not_found")


def test_a_game_that_was_ended_in_mid_round_keeps_that_round(service):
    table = service.create(3, rules=SHORT)
    playing = table.play(10)
    table.carry(0, "end")
    for frame in (table.read("/replay/10"), table.read("/replay", round=2)["frames"][-1]):
        assert (frame["status"], frame["round"]) == ("finished", playing["round"])
    again = created(service, table.get("/transcript").text)
    assert (again.view()["move"], again.view()["result"]) == (10, table.view()["result"])


def test_a_round_with_many_take_backs_is_replayed_in_pages(service):
    table = service.create(3, rules={"schedule": [{"kind": "simple", "cards": 12}]})
    for _ in range(6):
        seat, command = table.next_move()
        table.play(36)
        table.carry(seat, "take_back", move=command["move"])
    first = table.read("/replay", round=1)
    rest = table.read("/replay", round=1, after=first["next"])
    assert [frame["move"] for frame in first["frames"] + rest["frames"]] == list(range(6 * 37 + 1))
    assert (len(first["frames"]), rest["next"]) == (200, None)
