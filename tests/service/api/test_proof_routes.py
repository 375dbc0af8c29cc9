"""Exports, seals, evidence, replays and adjustments, over HTTP."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from raspisnoy_projections.proof.audit import NeedsLaterExport, verify
from raspisnoy_projections.proof.export import read_export, read_seals
from raspisnoy_sdk import Client
from tests.forgeries import find, opened, rechained, resealed
from tests.serving import NAMES, SHORT, raspisnoy
from tests.tampering import bots_game, findings, rewrite, tamper

LIVE_ONLY = {"now": None, "deadline": None, "legal": None}


def verified(table, kept=None):
    keys = table.service.http.get("/v1/keys").json()["keys"]
    return verify(read_export(table.get("/export").content), keys=keys, kept=read_seals(kept) if kept else ())


def adjust(table, **body):
    return table.request("POST", "/adjustments", table.host, json={"reason": "misheard", **body})


@pytest.mark.parametrize(
    ("players", "rules"),
    [(3, {"max_cards": 2, "specials": ["blind", "misere"]}), (4, {"max_cards": 1, "specials": ["no_trump"]})],
)
def test_a_replay_as_a_seat_equals_what_that_seat_was_served_live(service, players, rules):
    table = service.create(players, rules=rules, stake="0.25", turn_seconds=3600)
    chance, live, seats = random.Random(players), [], range(players)
    while True:
        live.append(views := [table.view(seat) for seat in seats])
        if (turn := views[0]["turn"]) is None:
            break
        assert table.send(turn, chance.choice(views[turn]["legal"])).status_code == 200
    for move, views in enumerate(live):
        for seat in seats:
            assert table.read(f"/replay/{move}", as_seat=seat) | LIVE_ONLY == views[seat] | LIVE_ONLY
    frames = [
        table.read("/replay", round=number, as_seat=1)["frames"]
        for number in range(1, views[0]["rounds"] + 1)
    ]
    assert [frame["move"] for of_round in frames for frame in of_round[:-1]] == list(range(len(live) - 1))
    for frame in (frame for of_round in frames for frame in of_round):
        assert frame | LIVE_ONLY == live[frame["move"]][1] | LIVE_ONLY
    assert verified(table).ok


def test_no_route_shows_a_hand_or_a_seed_that_is_still_secret(service, sql):
    table = service.create(3, rules={"max_cards": 2, "specials": ["blind"]}, visibility="public")
    callers = {None: None, "host": table.host, 0: table.tokens[0]}
    # Round 1's last move, after which round 2 is dealt; mid-round; a blind round's first and last bid.
    for move in (0, 6, 11, 39, 42):
        view = table.play(move - table.view()["move"])
        number = view["round"]["number"]
        query = "SELECT body FROM events WHERE game_id = %s AND type = 'cards_dealt' ORDER BY seq"
        deals = [json.loads(body) for (body,) in sql.execute(query, [table.id])]
        paths = ["/export", "/seal", "/audit", f"/scores/{number}/1", f"/scores/{number - 1}/1"]
        for suffix in ("", "as_seat=0", "as_seat=1"):
            paths += [f"/replay/{move}?{suffix}", f"/replay/{move + 1}?{suffix}"]
            paths += [f"/replay?round={round_}&{suffix}" for round_ in (number - 1, number, number + 1)]
        for role, token in callers.items():
            for path in paths:
                reply = table.request("GET", path, token)
                assert reply.status_code in (200, 404), path
                assert not any(deal["seed"] in reply.text for deal in deals[number - 1 :])
                if path == "/export":
                    assert all(event.get("round", 0) < number for event in opened(reply.content)[0])
                elif "/replay" in path and reply.is_success:
                    for frame in reply.json().get("frames", [reply.json()]):
                        shown = [seat for seat, at in enumerate(frame["seats"]) if at["hand"] is not None]
                        if frame["round"]["number"] == number:
                            assert shown == ([0] if role == 0 and "as_seat=1" not in path else []), path
                        elif "as_seat" not in path:
                            assert shown == [0, 1, 2]
                else:
                    assert not re.search('"hands?"', reply.text)
        assert table.get(f"/scores/{number}/1").status_code == 404


def test_an_export_is_sound_at_every_stage_and_holds_every_earlier_seal(service):
    table = service.create([{"name": "Аня"}, {"name": "=1+1\x1b"}, {}], rules=SHORT)
    kept = [table.get("/seal").content]
    assert verified(table).status == "waiting"
    table.join("Вера", entropy="c0ffee")
    table.play(8)
    kept.append(table.get("/seal").content)
    assert (verified(table).ok, verified(table).rounds_checked, findings(table)) == (True, 1, [])
    with pytest.raises(NeedsLaterExport):
        verified(table, kept[-1])
    assert adjust(table, round=1, seat=0, points=-0.5, reason='"\u2028\x1b😀\\').status_code == 201
    assert table.request("DELETE", "/seats/0/name", table.host).status_code == 200
    assert table.request("POST", "/abandon", table.host).status_code == 200
    for seal in kept:
        report = verified(table, seal)
        assert (report.ok, report.status, report.signer_checked) == (True, "abandoned", True)
    reply = table.get("/export")
    events, seal = opened(reply.content)
    assert rechained(events) == events
    assert [event["hash"] for event in events] == [event["hash"] for event in table.events()]
    assert seal == table.read("/seal")
    assert seal["names"] == [None, "=1+1\x1b", "Вера"]
    assert reply.headers["content-disposition"] == f'attachment; filename="raspisnoy-{table.id}.jsonl"'
    assert findings(table) == []
    assert all(seat["hand"] for seat in table.read("/replay/8")["seats"])


def test_moves_by_bots_and_by_the_timer_are_sound(service):
    table = service.create([{"name": "Аня"}, {"bot": "normal"}, {}], rules=SHORT, turn_seconds=1)
    assert table.request("PUT", "/seats/2/bot", table.host, json={"bot": "random"}).status_code == 200
    after = 0
    while "timeout" not in [event.get("by") for event in table.events()]:
        after = table.read("/events", after=after, wait=5)["next"]
    table.request("PUT", "/seats/0/bot", table.tokens[0], json={"bot": "normal"})
    table.get("/stream")
    assert (verified(table).ok, verified(table).status, findings(table)) == (True, "finished", [])


@pytest.mark.parametrize("path", ["/export", "/seal", "/audit", "/scores/1/0", "/replay/0"])
def test_the_proof_of_a_private_game_needs_its_token(service, path):
    table, other = service.create(3), service.create(3)
    assert table.request("GET", path, None).status_code == 401
    assert table.get(path, other.host).status_code == 404


def test_evidence_cites_the_log_for_every_line_of_the_score_table(service):
    table = bots_game(service, rules={"max_cards": 2, "specials": ["misere", "blind"]})
    events = table.events()
    for row in table.read("/scores")["rounds"]:
        for line in row["lines"]:
            found = table.read(f"/scores/{row['number']}/{line['seat']}", claimed=line["points"])
            for name in ("taken", "rule", "points", "adjustment", "explanation"):
                assert found[name] == line[name]
            assert (found["agrees"], (found["bid"] or {}).get("tricks")) == (True, line["bid"])
            assert found["hash"] == find(events, "round_scored", round=row["number"])["hash"]
            assert len(found["tricks"]) == row["cards"]
            for play in (play for trick in found["tricks"] for play in trick["plays"]):
                assert play["hash"] == events[play["seq"] - 1]["hash"]


def test_the_three_checkers_give_one_list_of_claims(service):
    table = service.create([{}, {}], rules=SHORT, stake="1")
    seats = [Client(service.url).join(table.id, table.invite, name=name) for name in NAMES[:2]]
    with ThreadPoolExecutor() as players:
        list(players.map(lambda seat: [seat.play(view["legal"][0]) for view in seat.turns()], seats))
    exported = table.get("/export").content
    key, signer = find(opened(exported)[0], "seat_taken")["key"], opened(exported)[1]["key"]

    posted = service.http.post("/v1/verify", params={"player": key}, content=exported).json()
    offline = json.loads(
        raspisnoy("verify", "-", "--json", "--key", signer, "--player", key, input=exported.decode()).stdout
    )
    for report in posted, offline, table.read("/audit", player=key):
        assert [(each["claim"], each["seat"], each["status"]) for each in report["claims"]] == [
            ("own_acts", 1, "signed"), ("fair_deal", 1, "signed"), ("rules", None, "proved"),
            ("signer", None, "proved"), ("own_acts", 0, "proved"), ("fair_deal", 0, "proved"),
        ]  # fmt: skip
        assert (report["luck"], report["result"]) == (posted["luck"], posted["result"])
    for kept, codes in (f"3:{opened(exported)[0][2]['hash']}", []), (f"3:{'0' * 64}", ["rewritten"]):
        assert [found["code"] for found in table.read("/audit", kept=kept)["findings"]] == codes


def test_the_service_checks_a_strangers_export_and_names_the_cause_of_an_unreadable_one(service):
    foreign = resealed(*opened(bots_game(service).get("/export").content))

    def posted(body, **params):
        return service.http.post("/v1/verify", params=params, content=body, headers={"Accept-Language": "ru"})

    first = posted(foreign).json()["claims"][0]
    assert (first["claim"], first["status"]) == ("signer", "unproved") and "не заверял" in first["detail"]
    assert posted(foreign, key="00" * 32).json()["findings"][0]["code"] == "wrong_signer"
    assert posted(foreign, player="xyz").json()["field"] == "player"
    for body, cause in (foreign[:-40], "обрывается"), (b"", "файл пуст"):
        problem = posted(body).json()
        assert (problem["status"], problem["code"]) == (400, "unreadable_export") and cause in problem[
            "detail"
        ]


def test_the_export_of_given_deals_shows_nobody_anothers_hand_in_play(service):
    transcript = "Players: Anna, Boris\n\nRound 1: simple, dealer Boris, trump none\nAnna: A♠\nBoris: 6♠\n"
    table = service.create(2, transcript=transcript)
    alone = service.create([{"name": "Anna"}, {"bot": "normal"}], transcript=transcript)
    waiting = service.create([{"name": "Anna"}, {}], transcript=transcript)
    asked = [
        (table, 0),
        (table, "watch"),
        (alone, "watch"),
        (waiting, "invite"),
        (waiting, 0),
        (table, "host"),
        (alone, 0),
    ]
    assert [game.get("/export", game.token(who)).status_code for game, who in asked] == [403] * 5 + [200] * 2
    table.play()
    assert verified(table).ok


def test_no_score_table_or_download_states_a_forged_result(service, sql):
    table = bots_game(service, stake="1")
    true = {format: table.get("/scores", format=format).content for format in ("json", "csv")}
    tamper(sql, table, "UPDATE score_lines SET points = 500 WHERE round = 2 AND seat = 0")
    assert {format: table.get("/scores", format=format).content for format in true} == true
    rewrite(sql, table, lambda events: events[0].update(stake="100"))
    for format in "csv", "xlsx":
        assert table.get("/scores", format=format).json()["code"] == "game_damaged"


def test_a_claim_is_answered_with_the_house_rule_that_explains_it(service):
    table = bots_game(service, rules={"max_cards": 1, "specials": ["misere"]})
    lines = table.read("/scores")["rounds"][3]["lines"]
    path = f"/scores/4/{next(line['seat'] for line in lines if line['taken'])}"
    found = table.read(path, claimed="-20.0")
    assert (found["points"], found["claimed"], found["agrees"]) == (-15, -20, False)
    assert found["explained_by"] == [{"option": "special_multiplier", "value": 2}]
    assert [cause["cause"] for cause in found["causes"]] == ["rule"]
    assert [table.read(path, claimed=777)[name] for name in ("explained_by", "causes")] == [[], []]
    russian = table.request("GET", path, table.watch, headers={"Accept-Language": "ru"}).json()
    assert russian["explanation"] == "На мизере взято 1: 1 × −10 × 1,5 = −15."
    for claimed in ("nan", "inf", "1e400", "seven", "7,5"):
        refusal = table.get(path, claimed=claimed).json()
        assert (refusal["code"], refusal["field"]) == ("invalid_request", "claimed")
    for absent in ("0/0", "7/0", "1/3", "1/-1", f"{10**20}/0"):
        assert table.get(f"/scores/{absent}").status_code == 404


def test_totals_winners_and_money_follow_an_adjustment_and_the_original_stays(service):
    table = service.create(3, rules={"max_cards": 1, "specials": []}, stake="1", authority="host")
    assert adjust(table, round=1, seat=0, points=5).json()["code"] == "round_not_scored"
    before = table.play()["result"]
    played, exported = table.read("/scores"), table.get("/export").content
    loser = played["totals"].index(min(played["totals"]))
    made = [adjust(table, round=2, seat=loser, points=points).json() for points in (200, -0.5)]

    scores, view = table.read("/scores"), table.view()
    assert scores["totals"][loser] == view["seats"][loser]["total"] == played["totals"][loser] + 199.5
    assert scores["result"] == view["result"]
    assert view["result"]["winners"] == [loser]
    assert view["result"]["as_played"] == {name: before[name] for name in ("winners", "settlement")}
    gaps = [scores["totals"][loser] - total for total in scores["totals"]]
    assert view["result"]["settlement"] == [f"{-gap if gap else sum(gaps):.2f}" for gap in gaps]
    found = table.read(f"/scores/2/{loser}")
    assert (found["points"], found["adjustment"]) == (played["rounds"][1]["lines"][loser]["points"], 199.5)
    assert [added["hash"] for added in found["adjustments"]] == [event["hash"] for event in made]
    assert table.get("/export").content.splitlines()[:-3] == exported.splitlines()[:-1]
    assert (verified(table, exported).ok, findings(table)) == (True, [])
    assert table.read("/seal")["names"] == NAMES[:3]
    for wrong in ({"points": 0}, {"points": 0.25}, {"seat": 3}, {"round": 4}, {"reason": " "}):
        assert adjust(table, **{"round": 1, "seat": 0, "points": 1} | wrong).status_code == 400
    assert table.request("POST", "/adjustments", table.tokens[0], json={}).status_code == 403
