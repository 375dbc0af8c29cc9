"""Keeping the score of a game with real cards, over HTTP."""

import pytest

from tests.service.checks import problem, sound
from tests.serving import raspisnoy

RULES = {
    "dealer_restriction_from": None,
    "schedule": [{"kind": "simple", "cards": 2, "times": 2, "bonus": 50}, {"kind": "misere", "cards": 3}],
}
ROUNDS = [{"bids": [1, 0, 1], "taken": [1, 0, 1]}, {"bids": [1, 1, 0], "taken": [2, 0, 0]}]


@pytest.fixture
def table(service):
    return service.create(3, cards="real", rules=RULES, first_dealer=2, stake="1")


def test_the_host_writes_down_a_round_and_a_seat_may_send_its_own_bid(table):
    view = table.read("", table.host)
    assert (view["turn"], view["round"]["dealer"], view["commitment"]) == (0, 2, None)
    first = table.send("host", view["legal"][1]).json()
    assert (first["by"], table.send("host", view["legal"][1]).json()["seq"]) == ("host", first["seq"])
    assert table.send(1, {"type": "bid", "move": 2, "tricks": 0}).json()["by"] == "player"
    playing = table.send("host", {"type": "bid", "move": 3, "tricks": 0}).json()["view"]
    assert (playing["turn"], playing["round"]["phase"]) == (None, "playing")
    tricks = {"type": "record_tricks", "move": 4, "taken": [1, 0, 1]}
    problem(table.send("host", tricks | {"taken": [1, 0, 0]}), 422, "tricks_do_not_add_up")
    problem(table.send(0, tricks), 403, "forbidden")
    assert table.carry("host", "take_back", move=3)["status"] == "carried"
    table.send("host", {"type": "bid", "move": 5, "tricks": 2}).raise_for_status()
    scored = table.send("host", tricks | {"move": 6}).json()["view"]["last_round"]
    assert [line["points"] for line in scored["lines"]] == [10, 5, -20]
    assert table.read("/scores/1/2")["points"] == -20
    assert len(table.read("/replay", round=1)["frames"]) == 7
    sound(table)


def test_a_correction_works_out_the_rows_bonus_anew_and_keeps_adjustments(service):
    table = service.create(3, cards="real", rules=RULES, rounds=[*ROUNDS, {"bids": None, "taken": [3, 0, 0]}])
    assert table.view()["status"] == "finished"
    table.carry("host", "adjust", changes=[{"round": 1, "seat": 2, "points": 7}], reason="Tea")

    def last_seat():
        lines = [row["lines"][2] for row in table.read("/scores")["rounds"][:2]]
        return [(line["points"], line["adjustment"]) for line in lines]

    assert last_seat() == [(10, 7), (55, 0)]
    table.carry("host", "correct", round=1, bids=[1, 0, 1], taken=[2, 0, 0])
    assert last_seat() == [(-10, 7), (5, 0)]
    assert table.read("/scores/2/2")["points"] == 5
    assert (
        sound(table)["totals"]
        == [seat["total"] for seat in table.view()["seats"]]
        == table.read("/scores")["totals"]
    )
    rebuilt = raspisnoy("rebuild", table.id, database_url=service.database_url)
    assert rebuilt.returncode == 0 and last_seat() == [(-10, 7), (5, 0)], rebuilt.stderr


@pytest.mark.parametrize(
    ("terms", "status", "code", "field"),
    [
        ({"seats": [{"name": "Аня"}, {}]}, 400, "invalid_request", "seats[1].name"),
        ({"seats": [{"name": "Аня"}, {"bot": "normal"}]}, 400, "invalid_request", "seats[1].name"),
        ({"turn_seconds": 30}, 400, "invalid_request", "turn_seconds"),
        ({"first_dealer": 3}, 400, "invalid_request", "first_dealer"),
        ({"rounds": ROUNDS * 2}, 400, "invalid_request", "rounds"),
        ({"rounds": [{"bids": None, "taken": [2, 0, 0]}]}, 400, "invalid_request", "rounds[0].bids"),
        ({"rounds": ROUNDS, "cards": "dealt"}, 400, "invalid_request", "rounds"),
        ({"rounds": [{"bids": [0, 0, 0], "taken": [2, 1, 0]}]}, 422, "tricks_do_not_add_up", None),
        ({"rounds": [{"bids": [3, 0, 0], "taken": [2, 0, 0]}]}, 422, "bid_out_of_range", None),
    ],
)
def test_what_cannot_be_a_game_with_real_cards_is_refused(service, terms, status, code, field):
    request = {"seats": [{"name": name} for name in "АБВ"], "cards": "real", "rules": RULES} | terms
    assert problem(service.http.post("/v1/games", json=request), status, code)["field"] == field
