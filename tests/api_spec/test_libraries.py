"""The two client libraries, by the same tests."""

import json
import socket
from hashlib import sha256
from itertools import islice

import pytest
import rfc8785

import raspisnoy_sdk
from raspisnoy_sdk import Alarm, Refusal, Unreachable
from tests.api_spec.lossy import proxy_to
from tests.api_spec.remote import javascript
from tests.serving import eventually

BRIEF = {"schedule": [{"kind": "simple", "cards": 2, "times": 2}]}
WITH_THE_JOKER = {"schedule": [{"kind": "misere", "cards": 12}]}  # three seats get the whole deck
BOT = {"bot": "random"}


@pytest.fixture(scope="module")
def in_javascript():
    with javascript() as connect:
        yield connect


@pytest.fixture(params=["python", "javascript"])
def connect(request):
    return raspisnoy_sdk.Client if request.param == "python" else request.getfixturevalue("in_javascript")


def play(seats, moves=None):
    made = 0
    while made != moves and (turn := seats[0].view()["turn"]) is not None:
        seats[turn].play(seats[turn].view()["legal"][-1])
        made += 1


def unsigned(events):
    acts = (
        each for each in events if each.get("by") == "player" or each["type"] in ("motion_made", "vote_cast")
    )
    return [each["seq"] for each in acts if "signature" not in each]


def alarm(call, *arguments):
    with pytest.raises(Alarm) as raised:
        call(*arguments)
    return raised.value.code


def on_turn(table):
    """Lets the other of two named seats move until it is seat 1's turn."""
    if table.view()["turn"] == 0:
        table.play(1)


def forging(events, change):
    """A lie that gives the log with its opening changed, and hashed anew."""
    forged, previous = {}, ""
    for event in events:
        body = change({name: value for name, value in event.items() if name != "hash"})
        previous = sha256(previous.encode() + rfc8785.dumps(body)).hexdigest()
        forged[event["seq"]] = body | {"hash": previous}

    def lie(each):
        if "seq" not in each or "hash" not in each:
            return each
        return forged[each["seq"]] if "type" in each else each | {"hash": forged[each["seq"]]["hash"]}

    return lie


def test_the_creator_and_a_guest_sign_every_act_and_both_cut(connect, service):
    client = connect(service.url)
    rules = {
        "schedule": [{"kind": "simple", "cards": cards} for cards in (1, 3, 3)],
        "undertrick": "whole_bid",
    }
    game = client.create([{"name": "Аня"}, {}], rules=rules, stake="0.10")
    anya, boris = seats = game.seats[0], client.join(game.id, game.invite_token, name="Boris")
    play(seats)
    changes = [{"round": 1, "seat": 0, "points": 10.0}, {"round": 2, "seat": 1, "points": -7.5}]
    motion = anya.propose({"type": "adjust", "changes": changes, "reason": 'счёт "5"\n\x7f😀'})
    assert boris.vote(motion["motion"], True)["status"] == "carried"

    events = list(client.game(game.id, game.watch_token).events())
    assert [event["seq"] for event in events] == list(range(1, anya.view()["seq"] + 1))
    assert unsigned(events) == [] and boris.view()["status"] == "finished"
    seatings = [event for event in events if event["type"] == "seat_taken"]
    assert [(each["key"], len(each["entropy"])) for each in seatings] == [(anya.key, 64), (boris.key, 64)]
    assert all(next(event for event in events if event["type"] == "round_scored")["cuts"])

    claims = anya.request("GET", f"/audit?player={anya.key}")["claims"]
    assert {(each["claim"], each["seat"]): each["status"] for each in claims if each["seat"] is not None} == {
        (claim, seat): status
        for claim in ("own_acts", "fair_deal", "consent")
        for seat, status in enumerate(["proved", "signed"])
    }

    again = anya.rematch(), boris.rematch()
    play(again, 2)
    assert [seat.key for seat in again] == [anya.key, boris.key]
    assert [seat["name"] for seat in again[0].view()["seats"]] == ["Аня", "Boris"]
    assert len({json.loads(seat.save())["identity"]["cut"] for seat in (*seats, *again)}) == 4


def test_a_practice_game_keeps_its_deals_and_signs_the_joker(connect, service):
    terms = {"rules": WITH_THE_JOKER, "practice_seed": "joker"}
    game = connect(service.url).create([{"name": name} for name in ("Anya", "Boris", "Vera")], **terms)
    assert game.seats[0].view()["seats"][0]["hand"] == service.create(3, **terms).view(0)["seats"][0]["hand"]
    play(game.seats)
    events = list(game.seats[1].events())
    assert unsigned(events) == [] and "joker_declared" in {event["type"] for event in events}


def test_no_preset_looks_to_its_creator_like_other_terms(connect, service):
    client = connect(service.url)
    for preset in service.request("GET", "/v1/presets?players=3").json()["presets"]:
        terms = {"rules": preset["rules"], "stake": "01.50", "turn_seconds": 600, "authority": "host"}
        assert client.create([{"name": "Anya"}, {}, {}], **terms).seats[0].alarms == []


def test_a_seat_saved_by_one_library_plays_on_in_the_other(service, in_javascript):
    game = raspisnoy_sdk.Client(service.url).create([{"name": "Anya"}, BOT], rules=BRIEF)
    saved = game.seats[0].save()
    for connect, turns in (in_javascript, 1), (raspisnoy_sdk.Client, 2), (in_javascript, None):
        seat = connect(service.url).resume(saved)
        for view in islice(seat.turns(), turns):
            seat.play(view["legal"][0])
        saved = seat.save()
    assert seat.view()["status"] == "finished" and unsigned(seat.events()) == []


def test_a_refusal_has_its_code_and_bad_input_is_named(connect, service):
    client, table = connect(service.url + "/", language="ru"), service.create([{"name": "Anya"}, {}])
    seat = client.join(table.id, table.invite, name="Boris")
    on_turn(table)
    with pytest.raises(Refusal) as refused:
        seat.play(seat.view()["legal"][0] | {"tricks": 9})
    assert (refused.value.status, refused.value.code) == (422, "bid_out_of_range")
    assert refused.value.problem["legal"] and not refused.value.detail.isascii()
    for token, code in (table.invite, "table_full"), ("invite_x", "not_found"), ("пароль\n", "unauthorized"):
        with pytest.raises(Refusal, match=code):
            client.join(table.id, token, name="Vera")
    with pytest.raises(ValueError, match="not the whole text"):
        client.resume(seat.save()[:-9])
    with pytest.raises(ValueError, match="must begin with http"):
        connect("localhost:8000")
    with socket.socket() as nobody_listens, pytest.raises(Unreachable):
        nobody_listens.bind(("127.0.0.1", 0))
        connect(f"http://127.0.0.1:{nobody_listens.getsockname()[1]}", patience=0.1).game("id").view()


def test_a_seat_is_not_lost_when_the_client_dies_before_the_reply(connect, service):
    table, kept = service.create([{"name": "Anya"}, {}, {}]), []
    first = connect(service.url).join(table.id, table.invite, name="Boris", keep=kept.append)
    again = connect(service.url).resume(kept[0])
    assert json.loads(kept[0])["seat"] is None
    assert (again.token, again.key, table.view()["status"]) == (first.token, first.key, "waiting")


def test_take_backs_timeouts_bots_and_a_reseat_raise_no_alarm(connect, service):
    client = connect(service.url)
    game = client.create([{"name": name} for name in ("Anya", "Boris", "Vera")], rules=BRIEF)
    seats = list(game.seats)
    play(seats, 1)
    mover = seats[seats[0].view()["last_move"]["seat"]]
    motion = mover.propose({"type": "take_back", "move": 1})
    for number in motion["waiting_for"]:
        seats[number].vote(motion, True)
    mover.request("PUT", f"/seats/{mover.number}/bot", {"bot": "normal"})
    eventually(lambda: mover.view()["turn"] != mover.number)
    lost, seats[mover.number] = mover, client.reseat(game.id, game.invite_token, mover.number)
    for number in seats[mover.number - 1].view()["motion"]["waiting_for"]:
        seats[number].vote(2, True)
    seats[mover.number].view()
    seats[mover.number].request("DELETE", f"/seats/{mover.number}/bot")
    play(seats)
    assert (
        seats[lost.number].key != lost.key and [seat.view()["status"] for seat in seats] == ["finished"] * 3
    )
    assert [event["seq"] for event in seats[0].events() if event.get("by") == "invite"] == unsigned(
        seats[0].events()
    )

    (timed, _) = client.create([{"name": "Anya"}, BOT], rules=BRIEF, turn_seconds=1).seats
    assert any(event.get("by") == "timeout" for event in timed.events())
    assert timed.view()["seats"][0]["timed_out"] and timed.alarms == []


def test_a_seat_that_was_given_away_is_told_so_objects_and_signs_again(connect, service):
    client = connect(service.url)
    game = client.create([{"name": "Anya"}, {"name": "Boris"}], rules=BRIEF)
    boris, anya = sorted(game.seats, key=lambda seat: seat.number != seat.view()["turn"])
    anya.request("PUT", f"/seats/{anya.number}/bot", {"bot": "normal"})
    newcomer = client.reseat(game.id, game.invite_token, anya.number)
    assert boris.vote(1, True)["status"] == "carried"
    assert newcomer.view()["coming_to_you"] == anya.number
    assert alarm(anya.view) == "key"
    anya.vote(1, False)
    anya.propose({"type": "pause"})
    events = anya.request("GET", "/events")["events"]
    assert "signature" in next(
        event for event in events if (event["type"], event.get("motion")) == ("motion_made", 2)
    )
    assert anya.view() and [each.code for each in anya.alarms] == ["key"]


def test_with_real_cards_a_member_signs_motions_and_keeps_the_key_on_confirming(connect, service):
    client = connect(service.url)
    made = service.request("POST", "/v1/clubs", json={"name": "Friday", "rules": BRIEF}).json()
    club = client.club(made["id"], made["admin_token"])
    anya, boris = (club.request("POST", "/members", {"name": name}) for name in ("Anya", "Boris"))
    seats = [{"member": anya["id"]}, {"member": boris["id"]}]
    game = client.club(made["id"], anya["token"]).create(seats, cards="real")
    keeper, other = (client.join(game.id, member["token"]) for member in (anya, boris))
    assert (
        other.vote(keeper.propose({"type": "amend", "stake": None, "dealer": 1}), True)["status"] == "carried"
    )
    while (view := keeper.view())["legal"]:
        keeper.play(view["legal"][-1])
    client.join(game.id, boris["token"])
    assert other.view()["status"] == "finished" and unsigned(other.events()) == []


def test_a_member_sits_down_with_a_key_and_the_clubs_feed_resumes(connect, service):
    client = connect(service.url)
    made = service.request("POST", "/v1/clubs", json={"name": "Friday", "rules": BRIEF}).json()
    club = client.club(made["id"], made["admin_token"])
    member, cursor = club.request("POST", "/members", {"name": "Anya"}), next(club.feed())["next"]
    game = club.create([{"member": member["id"]}, BOT])
    seat = client.join(game.id, member["token"])
    for view in seat.turns():
        seat.play(view["legal"][0])
    seen = {}
    for page in club.feed(cursor):
        seen |= {event["seq"]: event for item in page["items"] for event in item["events"]}
        if len(seen) == seat.view()["seq"]:
            break
    assert unsigned(seen.values()) == [] and any("cut" in event for event in seen.values())


@pytest.mark.parametrize("act", ["move", "motion", "vote"])
def test_an_act_that_the_seat_did_not_sign_raises_the_alarm_once(connect, service, act):
    table = service.create([{"name": "Anya"}, {}])
    seat = connect(service.url).join(table.id, table.invite, name="Boris")
    table.tokens[1] = seat.token
    on_turn(table)
    if act == "move":
        table.play(1)
    else:
        table.carry(int(act == "motion"), "pause")
    (forged,) = [
        event["seq"]
        for event in table.events()
        if event.get("by") == 1 or (event.get("by"), event.get("seat")) == ("player", 1)
    ]
    assert alarm(seat.view) == "not_mine"
    assert seat.view() and [(each.code, each.seq) for each in seat.alarms] == [("not_mine", forged)]
    assert alarm(connect(service.url).resume(seat.save()).view) == "not_mine"


def test_a_signed_move_that_was_changed_raises_the_alarm(connect, service):
    table = service.create([{"name": "Anya"}, {}])
    with proxy_to(service) as proxy:
        seat = connect(proxy.url).join(table.id, table.invite, name="Boris")
        on_turn(table)
        seat.play(seat.view()["legal"][0])
        proxy.lie = lambda each: each | {"tricks": 5} if "signature" in each else each
        assert alarm(seat.view) == "not_mine"


@pytest.mark.parametrize(
    ("seq", "change", "code"),
    [
        (1, {"stake": "100"}, "terms"),
        (1, {"commitment": "0" * 64}, "terms"),
        (2, {"key": "1" * 64}, "key"),
        (2, {"pledge": "2" * 64}, "pledge"),
        (2, {"entropy": "03"}, "pledge"),
        (3, {"entropy": "04"}, "opening"),
    ],
)
def test_nothing_is_signed_or_disclosed_in_a_forged_opening(connect, service, seq, change, code):
    table = service.create([{}, {}], stake="1")
    with proxy_to(service) as proxy:
        seat = connect(proxy.url).join(table.id, table.invite, name="Anya")
        table.join("Boris")
        proxy.lie = forging(table.events(), lambda event: event | change if event["seq"] == seq else event)
        if code == "opening":  # here the hashes stay as they were
            proxy.lie = lambda each: each | change if each.get("seq") == seq and "type" in each else each
        alarm(seat.view)
        seat.propose({"type": "pause"})
    assert code in [each.code for each in seat.alarms]
    assert [each.body for each in proxy.sent("motions")] == [{"type": "pause"}]


def test_a_cut_that_was_read_is_never_signed_in_another_opening_even_after_a_restart(connect, service):
    table, kept = service.create([{}, {}]), []
    with proxy_to(service) as proxy:
        seat = connect(proxy.url).join(table.id, table.invite, name="Anya", keep=kept.append)
        table.join("Boris")
        proxy.refused = {"motions"}
        with pytest.raises(Refusal):
            seat.propose({"type": "pause"})
        proxy.refused = set()
        proxy.lie = forging(
            table.events(), lambda event: event | {"entropy": "05"} if event["seq"] == 3 else event
        )
        seat = connect(proxy.url).resume(kept[-1])
        assert alarm(seat.propose, {"type": "pause"}) == "rewritten"
        seat.propose({"type": "pause"})
    assert [each.code for each in seat.alarms] == ["rewritten", "opening"]
    assert [sorted(each.body) for each in proxy.sent("motions")] == [
        ["cut", "seen", "signature", "type"],
        ["type"],
    ]


def test_each_attempt_to_sit_down_has_new_entropy_and_a_new_pledge(connect, service):
    table = service.create([{"name": "Anya"}, {}])
    with proxy_to(service) as proxy:
        client, proxy.refused = connect(proxy.url), {"seats"}
        for _ in range(2):
            with pytest.raises(Refusal):
                client.join(table.id, table.invite, name="Boris")
    assert len({each.body[name] for each in proxy.sent("seats") for name in ("entropy", "pledge")}) == 4


def test_a_motion_that_is_held_back_until_the_end_is_not_signed_anew(connect, service):
    table = service.create([{"name": "Anya"}, {}], rules=BRIEF, stake="1")
    adjustment = {"type": "adjust", "changes": [{"round": 1, "seat": 0, "points": 5}], "reason": "owed"}
    with proxy_to(service) as proxy:
        seat = connect(proxy.url).join(table.id, table.invite, name="Boris")
        seats = [raspisnoy_sdk.Client(service.url).seat(table.id, table.tokens[0])]
        seats.append(raspisnoy_sdk.Client(service.url).resume(seat.save()))
        play(seats, 7)
        proxy.withheld["motions"] = lambda: play(seats)
        with pytest.raises(Refusal) as refused:
            seat.propose(adjustment)
        assert (refused.value.code, len(proxy.sent("motions"))) == ("stale_signature", 1)
        assert seat.propose(adjustment)["status"] == "open" and seat.alarms == []


def test_a_vote_is_not_signed_for_another_motion_than_was_shown(connect, service):
    table = service.create([{"name": "Anya"}, {}])
    with proxy_to(service) as proxy:
        seat = connect(proxy.url).join(table.id, table.invite, name="Boris")
        table.propose(0, "pause", reason="Tea").raise_for_status()
        proxy.lie = lambda each: each | {"reason": "Coffee"} if "waiting_for" in each else each
        assert seat.view()["motion"]["reason"] == "Coffee"
        proxy.lie = None
        assert alarm(seat.vote, 1, True) == "motion"
    assert proxy.sent("votes") == []
