"""The service takes a right signature, refuses a wrong one, and shuffles the cuts in."""

import pytest

from tests.service.checks import problem, sound
from tests.signers import Signer

SIGNERS = [Signer("Аня"), Signer("Борис")]
RULES = {"schedule": [{"kind": "misere", "cards": 2}, {"kind": "simple", "cards": 3, "times": 3}]}


def signing_table(service, **terms):
    seats = [{"name": name} | signer.seating for name, signer in zip(("Аня", "Борис"), SIGNERS, strict=True)]
    table = service.create(seats, rules=RULES, **terms)
    table.opening = [event for event in table.events() if event["type"] == "seat_taken"][-1]["hash"]
    return table


def seen_by(table, seat):
    return table.request("GET", "", table.tokens[seat]).json()


def next_move(table):
    view = seen_by(table, table.view()["turn"])
    cut = view["round"]["number"] == 1
    return view["you"], view["legal"][0] | SIGNERS[view["you"]].at(view, table.opening, view["legal"][0], cut)


def send(table, seat, body, path="/commands"):
    return table.request("POST", path, table.tokens[seat], json=body)


def test_a_signed_game_is_sound_also_on_a_process_that_loads_it_late(service, other_service):
    table = signing_table(service)
    while (view := table.view())["status"] == "running":
        table.service = other_service if view["round"]["number"] == 4 else service
        seat, move = next_move(table)
        first, again = (send(table, seat, move).json() for _ in range(2))
        assert (first["hash"], first["by"]) == (again["hash"], "player")
    scored = [event.get("cuts") for event in table.events() if event["type"] == "round_scored"]
    assert scored == [[signer.cut for signer in SIGNERS], None, None, None]
    sound(table)


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ({"signature": "0" * 128}, 422, "wrong_signature"),
        ({"cut": "0" * 64}, 422, "wrong_signature"),
        ({"seen": 3}, 409, "stale_signature"),
        ({"seen": 2**70}, 409, "stale_signature"),
        ({"signature": "0" * 127 + "\n"}, 400, "invalid_request"),
        ({"seen": None}, 400, "invalid_request"),
    ],
)
def test_a_wrong_signature_is_refused_and_nothing_is_stored(service, change, status, code):
    table = signing_table(service)
    before, (seat, move) = table.events(), next_move(table)
    problem(send(table, seat, move | change), status, code)
    assert table.events() == before


def test_a_signature_is_good_for_one_act_in_one_game_with_one_opening(service):
    table, other = signing_table(service, practice_seed="x"), signing_table(service, practice_seed="x")
    seat, move = next_move(table)
    view = seen_by(table, seat)
    problem(send(other, seat, move), 422, "wrong_signature")
    problem(
        send(table, seat, view["legal"][0] | SIGNERS[seat].at(view, other.opening, view["legal"][0])),
        422,
        "wrong_signature",
    )
    problem(
        send(table, seat, view["legal"][0] | SIGNERS[1 - seat].at(view, table.opening, view["legal"][0])),
        422,
        "wrong_signature",
    )
    assert send(table, seat, move).status_code == 200


def test_a_motion_and_a_vote_are_signed_and_a_move_outlives_them(service):
    table = signing_table(service)
    seat, move = next_move(table)
    asked = {"motion": 1, "by": 0, "proposal": {"type": "pause"}, "reason": "Чай"}
    signed = SIGNERS[0].at(seen_by(table, 0), table.opening, {"type": "motion"} | asked)
    problem(send(table, 0, {"type": "end", "reason": "Чай"} | signed, "/motions"), 422, "round_not_scored")
    problem(send(table, 0, {"type": "pause"} | signed, "/motions"), 422, "wrong_signature")
    assert send(table, 0, {"type": "pause", "reason": "Чай"} | signed, "/motions").status_code == 201
    no = SIGNERS[1].at(seen_by(table, 1), table.opening, {"type": "vote", "agree": False} | asked)
    problem(send(table, 1, {"agree": True} | no, "/motions/1/votes"), 422, "wrong_signature")
    assert send(table, 1, {"agree": False} | no, "/motions/1/votes").json()["status"] == "rejected"
    problem(send(table, 0, {"type": "pause", "reason": "Чай"} | signed, "/motions"), 409, "stale_signature")
    assert send(table, seat, move).status_code == 200
    sound(table)


def test_a_motion_that_was_signed_during_the_game_cannot_be_put_after_its_end(service):
    """Or the operator could hold back a player's request until the result shows whom it helps."""
    table = signing_table(service)
    while (view := seen_by(table, 0))["status"] == "running":
        last_running = view
        send(table, *next_move(table))
    proposal = {"type": "adjust", "changes": [{"round": 1, "seat": 1, "points": 5}]}
    act = {"type": "motion", "motion": 1, "by": 0, "proposal": proposal, "reason": "."}

    def put(seen):
        return send(
            table, 0, proposal | {"reason": "."} | SIGNERS[0].at(seen, table.opening, act), "/motions"
        )

    before_the_end = table.events()[-2]
    for seen in (last_running, view | {"seq": before_the_end["seq"], "hash": before_the_end["hash"]}):
        problem(put(seen), 409, "stale_signature")
    assert put(view).status_code == 201
    sound(table)
