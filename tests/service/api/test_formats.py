"""Which format a request makes, and what a game of format 1 refuses."""

import pytest

from tests.service.checks import problem, sound
from tests.serving import SHORT

NAMED = [{"name": "Аня"}, {"name": "Борис"}, {"name": "Вера"}]
NEW = {
    "two players": {"seats": NAMED[:2]},
    "an expert": {"seats": [{"name": "Аня"}, {"bot": "expert"}, {}]},
    "an option": {"rules": {"trump": "D"}},
    "the table's authority": {"authority": "table"},
    "an open table": {"join": "open", "visibility": "public"},
    "real cards": {"cards": "real"},
}


def create(service, **terms):
    return service.http.post("/v1/games", json={"seats": NAMED} | terms)


def test_new_terms_at_their_defaults_make_the_first_releases_events(service):
    defaults = {"authority": "host", "join": "invite", "cards": "dealt", "first_dealer": 0, "rounds": []}
    plain, spelled = (
        service.create(3, practice_seed="x", **terms)
        for terms in ({}, defaults | {"rules": {"trump": "turn_up", "prices": {}}})
    )
    drawn = dict.fromkeys(("at", "hash", "game_id"))
    assert [event | drawn for event in plain.events()] == [event | drawn for event in spelled.events()]
    assert spelled.view()["format"] == 1


@pytest.mark.parametrize("terms", NEW.values(), ids=NEW)
def test_anything_new_makes_format_2_and_does_not_fit_format_1(service, terms):
    assert service.create(**{"seats": NAMED} | terms).view()["format"] == 2
    assert problem(create(service, format=1, **terms), 400, "invalid_request")["field"] == "format"


def test_a_game_of_format_1_refuses_what_needs_a_new_event_and_is_read_in_every_way(service):
    table = service.create(3, rules=SHORT)
    before = table.events()
    for method, path, body in [
        ("POST", "/motions", {"type": "pause"}),
        ("POST", "/motions/1/votes", {"agree": True}),
        ("POST", "/resume", None),
        ("POST", "/rematch", None),
        ("DELETE", "/seats/0", None),
        ("PUT", "/seats/0/name", {"name": "Аня"}),
        ("PUT", "/seats/0/bot", {"bot": "expert"}),
        ("POST", "/commands", {"type": "record_tricks", "move": 1, "taken": [1, 0, 0]}),
    ]:
        problem(table.request(method, path, table.tokens[0], json=body), 409, "needs_format_2")
    assert table.events() == before
    assert table.read("/motions") == {"motions": []}
    assert all(event["text"] for event in table.read("/events", text=True)["events"])


def test_the_list_has_format_2_only_for_a_client_that_asks(start_service):
    service = start_service()
    old, new = (service.create(3, visibility="public", format=format).id for format in (1, 2))

    def listed(**query):
        return [game["id"] for game in service.http.get("/v1/games", params=query).json()["games"]]

    assert listed() == listed(status="running") == [old]
    assert listed(max_format=2) == listed(max_format=3, status="running") == [new, old]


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
    assert views[0]["format"] == (2 if players == 2 else 1)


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
