"""The terms of a new game: its format and its rules."""

import pytest

from tests.service.checks import problem, sound

NAMED = [{"name": "Аня"}, {"name": "Борис"}, {"name": "Вера"}]


def create(service, **terms):
    return service.http.post("/v1/games", json={"seats": NAMED} | terms)


def test_a_format_that_is_asked_for_is_the_least(service):
    assert [service.create(3, format=asked).view()["format"] for asked in (None, 1, 2, 3)] == [3] * 4
    assert problem(create(service, format=4), 400, "invalid_request")["field"] == "format"


def test_the_readmes_game_takes_a_pause(service):
    table = service.create([{"name": "Anna"}, {"bot": "normal"}, {"bot": "normal"}])
    assert (
        table.request("POST", "/motions", table.tokens[0], json={"type": "pause"}).json()["status"]
        == "carried"
    )


def test_an_open_table_is_listed(start_service):
    service = start_service()
    table = service.create([{}, {}], visibility="public", join="open")
    assert [game["id"] for game in service.http.get("/v1/games").json()["games"]] == [table.id]


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"schedule": [{"kind": "simple", "cards": 13}]}, "rules.schedule[0].cards"),
        ({"schedule": [{"kind": "misere", "cards": 3, "bonus": 50}]}, "rules.schedule[0].bonus"),
        ({"schedule": [{"kind": "simple", "cards": 1}] * 101}, "rules.schedule"),
        ({"prices": {"golden": {"trick": 10.25}}}, "rules.prices.golden.trick"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_their_path(service, rules, field):
    assert problem(create(service, rules=rules), 400, "invalid_request")["field"] == field


@pytest.mark.parametrize("players", range(2, 7))
def test_every_preset_is_ready_to_send(service, players):
    reply = service.request("GET", f"/v1/presets?players={players}", headers={"Accept-Language": "ru"})
    presets = reply.json()["presets"]
    assert len(presets) == 6 and not any(preset["description"].isascii() for preset in presets)
    views = [service.create(players, rules=preset["rules"]).view() for preset in presets]
    assert [view["rounds"] for view in views] == [preset["rounds"] for preset in presets]


def test_a_game_under_its_own_rules_is_scored_replayed_and_audited(service):
    rows = [
        {"kind": "simple", "cards": 2, "times": 2, "bonus": 40},
        {"kind": "golden", "cards": 3, "multiplier": 2},
    ]
    rules = {"schedule": rows, "trump": "dealers_last", "prices": {"golden": {"trick": 20}}}
    table = service.create(2, rules=rules, practice_seed="own")
    end = table.play()
    golden = table.read("/scores")["rounds"][2]["lines"]
    assert sum(line["points"] for line in golden) == 3 * 20 * 2
    assert table.read("/scores/3/0")["points"] == golden[0]["points"]
    assert table.read(f"/replay/{end['move']}")["result"] == end["result"]
    assert sound(table)["totals"] == [seat["total"] for seat in end["seats"]]
