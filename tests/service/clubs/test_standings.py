"""A club's standings, its members' figures, its list of games and its export."""

import csv
import io
import json
import random
import re
import sqlite3
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest
from openskill.models import BradleyTerryFull

from tests.clubs import Club
from tests.serving import NAMES, SHORT, eventually

BLIND = {
    "schedule": [
        {"kind": "simple", "cards": 2},
        {"kind": "blind", "cards": 3},
        {"kind": "misere", "cards": 1},
    ]
}
BLIND_ROUNDS = [
    {"bids": [1, 0], "taken": [1, 1]},
    {"bids": [3, 1], "taken": [1, 2]},
    {"bids": None, "taken": [0, 1]},
]


@pytest.fixture
def club(service):
    return Club(service, 4, rules=SHORT)


def ratings_by_hand(club, games):
    """`games` are pairs of the members and their totals."""
    model = BradleyTerryFull(mu=1500, sigma=180, beta=300, tau=5)
    skills = [model.rating() for _ in club.ids]
    for members, totals in games:
        after = model.rate([[skills[each]] for each in members], ranks=[-total for total in totals])
        for member, (skill,) in zip(members, after, strict=True):
            skills[member] = skill
    return [round(skill.mu) for skill in skills]


def test_only_finished_games_of_two_members_count_and_money_only_among_members(club):
    club.record([0, 1], stake="1")
    club.record([0, 1, {"name": "Guest"}], winner=2, stake="1")
    club.record([0, {"name": "Guest"}])
    club.start([0, 1], practice_seed="x").play()
    club.start([0, 1]).request("POST", "/abandon", club.admin)

    assert club.standings("games") == [2, 2, 0, 0]
    assert club.standings("wins") == [1, 0, 0, 0]
    assert club.standings("points") == [0, -20, 0, 0]
    assert club.standings("balance") == ["20.00", "-20.00", "0.00", "0.00"]
    assert club.read("/standings")["transfers"] == [
        {"from": club.ids[1], "to": club.ids[0], "amount": "20.00"}
    ]


def test_a_members_game_with_real_cards_counts_once_all_have_taken_their_seats(club):
    table = club.record([0, 1], by=0)
    for member, games in ((0, 0), (1, 1)):
        club.sit(table, member).raise_for_status()
        assert club.standings("games")[:2] == [games] * 2


def test_a_change_to_an_old_game_rates_every_later_one_anew(club):
    chance, games, tables = random.Random(1), [], []
    for number in range(90):
        members, winner = chance.sample(range(4), 3), chance.randrange(3)
        tables.append(club.record(members, winner, stake="0.07", label="late" if number >= 20 else "early"))
        games.append((members, [10 if seat == winner else -10 for seat in range(3)]))
    eventually(lambda: club.standings("rating") == ratings_by_hand(club, games))

    loser = games[1][1].index(-10)
    tables[1].carry("host", "adjust", changes=[{"round": 1, "seat": loser, "points": 50}], reason="A slip.")
    games[1][1][loser] += 50
    games[0][1][:] = [10, -10, -10]
    tables[0].carry("host", "correct", round=1, bids=[1, 1, 1], taken=[1, 0, 0])

    eventually(lambda: club.standings("rating") == ratings_by_hand(club, games))
    assert club.standings("points") == [
        sum(totals[members.index(each)] for members, totals in games if each in members) for each in range(4)
    ]
    assert club.standings("rating", label="late") == ratings_by_hand(club, games[20:])
    assert club.standings("rating", label="early") == ratings_by_hand(club, games[:20])
    first = club.read("/standings", limit=3)
    second = club.read("/standings", cursor=first["cursor"])
    owed = Counter({each["id"]: Decimal(each["balance"]) for each in first["members"] + second["members"]})
    transfers = first["transfers"] + second["transfers"]
    assert any(owed.values()) and len(transfers) < 4
    for each in transfers:
        owed[each["from"]] += Decimal(each["amount"])
        owed[each["to"]] -= Decimal(each["amount"])
    assert list(owed.values()) == [0] * 4


def test_standings_take_a_span_of_time(club):
    club.record([0, 1])
    club.record([2, 3])
    between = club.read("/games")["games"][0]["finished_at"]
    assert club.standings("games", since=between) == [0, 0, 1, 1]
    assert club.standings("games", since="2020-01-01", until=between) == [1, 1, 0, 0]
    assert club.request("GET", "/standings?until=Friday").json()["field"] == "until"


def test_a_member_has_figures_by_kind_of_round_and_a_rating_game_by_game(club):
    tables = [club.create([0, 1], cards="real", rules=BLIND, rounds=BLIND_ROUNDS) for _ in range(3)]
    member = club.read(f"/members/{club.ids[0]}", limit=2)
    older = club.read(f"/members/{club.ids[0]}", cursor=member["cursor"])

    figures = {each.pop("kind"): tuple(each.values()) for each in member["kinds"]}
    assert figures == {"simple": (3, 3, 0, 0, 30), "blind": (3, 0, 0, 3, -180), "misere": (3, 0, 0, 0, 150)}
    assert [each["game"] for each in older["ratings"] + member["ratings"]] == [table.id for table in tables]
    assert member["rating"] == member["ratings"][-1]["rating"] > older["ratings"][0]["rating"] > 1500


def test_the_list_of_games_is_filtered_and_paged_newest_first(club, other_service):
    done, running, waiting = (
        club.record([0, 1], label="a"),
        club.start([1, 2], label="a"),
        club.create([0, {}]),
    )
    turn = running.on(other_service).play(1)["turn"]

    def ids(**params):
        return [game["id"] for game in club.read("/games", **params)["games"]]

    page = club.read("/games", limit=2)
    assert (page["games"][1]["turn"], page["games"][1]["seats"][0]["name"]) == (turn, NAMES[1])
    assert ids() == [waiting.id, running.id, done.id]
    assert club.read("/games", cursor=page["cursor"])["games"][0]["result"] == done.view()["result"]
    assert ids(member=club.ids[0]) == [waiting.id, done.id]
    assert ids(member=club.ids[1], status="running") == ids(label="a", limit=1) == [running.id]
    assert ids(since=page["games"][1]["created_at"]) == [waiting.id, running.id]
    waiting.request("DELETE", "/seats/0", club.admin).raise_for_status()
    assert ids(member=club.ids[0]) == [done.id]


def test_the_export_has_every_score_line_and_keeps_text_as_text(club):
    club.join('=1+1;@A1\n"')
    tables = [club.record([4, {"name": "Guest"}], label="+x") for _ in range(7)]
    rows = list(csv.DictReader(io.StringIO(club.request("GET", "/export").text)))
    objects = [json.loads(line) for line in club.request("GET", "/export?format=jsonl").text.splitlines()]

    assert [row["game"] for row in rows] == [table.id for table in tables for _ in range(2)]
    assert (rows[0]["name"], rows[0]["label"], rows[1]["points"]) == ("'=1+1;'@A1 \"", "'+x", "-10")
    assert [(each["member"], each["name"]) for each in objects[:2]] == [
        (club.ids[4], '=1+1;@A1\n"'),
        (None, "Guest"),
    ]
    assert [list(each) for each in objects] == [list(row) for row in rows]


def test_the_manual_has_the_exports_columns_and_its_query_finds_who_overbids(club):
    manual = (Path(__file__).parents[3] / "docs" / "clubs.md").read_text()
    club.create([0, 1], cards="real", rules=BLIND, rounds=BLIND_ROUNDS)
    heading, *rows = csv.reader(io.StringIO(club.request("GET", "/export").text))
    database = sqlite3.connect(":memory:")
    database.execute(f"CREATE TABLE lines ({', '.join(f'{name} TEXT' for name in heading)})")
    database.executemany(f"INSERT INTO lines VALUES ({', '.join('?' * len(heading))})", rows)

    assert [name for name in heading if f"`{name}`" not in manual] == []
    query = re.search(r'"(SELECT .*?)"', manual, re.DOTALL)[1]
    assert database.execute(query).fetchall() == [(NAMES[0], 1, 2.0), (NAMES[1], 1, -1.0)]
