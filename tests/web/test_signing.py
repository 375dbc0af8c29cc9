"""The page signs what it sends, on plain http too, and says so when the log has what it did not sign."""

import pytest
from playwright.sync_api import expect

from tests.serving import eventually
from tests.web.browsing import LAN_HOST, PHONE, button, check_screen, in_words, take_turn

BRIEF = {"schedule": [{"kind": "simple", "cards": 1, "times": 2}]}


@pytest.fixture
def device(visit, service):
    return lambda **options: visit(url=f"http://{LAN_HOST}:{service.port}", **options)


def sit_down(visitor, table):
    page = visitor.open(f"game/{table.id}?invite={table.invite}")
    page.get_by_label("Your name").fill("Boris")
    button(page, "Take a seat").click()
    return page


def own_link(page):
    button(page, "This table").click()
    link = page.get_by_label("Your own link").input_value()
    page.keyboard.press("Escape")
    return link


def called(page, module, function, *arguments):
    script = "async ([module, name, args]) => (await import(`/static/app/${module}`))[name](...args)"
    return page.evaluate(script, [module, function, list(arguments)])


def post(page, path, token, body):
    """As any screen would."""
    return called(page, "core/api.js", "request", "POST", path.lstrip("/"), {"token": token, "body": body})


def moves_of(events, seat):
    return [event for event in events if (event.get("by"), event.get("seat")) == ("player", seat)]


def test_a_guest_signs_on_two_devices_and_in_the_rematch_and_keeps_two_seals(device, service):
    table = service.create([{"bot": "random"}, {}], rules=BRIEF)
    laptop, phone = device(), device(**PHONE)
    page = sit_down(laptop, table)
    expect(page.locator(".stage .playable").first).to_be_visible()
    phone.page.goto(eventually(lambda: (link := own_link(page)).count(".") > 3 and link))
    assert take_turn(phone.page) and "key=" not in phone.page.url
    expect(page.locator(".stage")).to_have_attribute(
        "data-move", phone.page.locator(".stage").get_attribute("data-move")
    )
    while take_turn(page):
        pass

    events = table.events()
    (own,) = called(page, "core/wallet.js", "ownKeys", table.id)
    assert own == {"seat": 1, "key": events[2]["key"]}
    assert [("signature" in each, "cut" in each) for each in moves_of(events, 1)] == [(True, True)] * 2 + [
        (True, False)
    ] * 2
    eventually(lambda: [seal["seq"] for seal in laptop.kept()["seals"]] == [2, len(events)])

    claims = table.read("/audit", player=own["key"])["claims"]
    assert [each["status"] for each in claims if each["claim"] == "own_acts"] == ["proved"]

    button(page, "Play again").click()
    expect(page.locator(".finale")).to_have_count(0)
    assert take_turn(page)
    again = table.on(service)
    again.path = f"/v1/games/{table.view()['next_game']}"
    seating = [event for event in again.events() if event.get("key")][-1]
    assert seating["key"] == own["key"] and seating["pledge"] != events[2]["pledge"]
    assert "cut" in moves_of(again.events(), 1)[0]
    for each in page, phone.page:
        expect(each.locator(".alarm, .banner")).to_have_count(0)


def test_the_creator_signs_and_cuts(device, service):
    anya = device()
    page = anya.open()
    button(page, "Play against bots").click()
    assert take_turn(page)
    game = anya.kept()
    events = service.request("GET", f"/v1/games/{game['id']}/events", game["tokens"]["watch"]).json()[
        "events"
    ]
    assert {"signature", "cut"} <= moves_of(events, 0)[0].keys()


def test_a_link_from_the_lobby_carries_the_key_and_not_the_cut(device, service):
    table = service.create([{}, {}], rules=BRIEF)
    laptop, phone = device(), device()
    page = sit_down(laptop, table)
    expect(page.get_by_label("Invitation link")).to_be_visible()
    phone.page.goto(own_link(page))
    table.join("Vera")
    if table.view()["turn"] == 1:
        table.play(1)
    assert take_turn(phone.page)
    (move,) = moves_of(table.events(), 0)
    assert ("signature" in move, "cut" in move) == (True, False)


def test_a_reload_before_the_seats_reply_loses_neither_the_key_nor_the_first_seal(device, service):
    table = service.create([{"bot": "random"}, {}], rules=BRIEF)
    boris = device()
    boris.page.route(
        "**/seats", lambda route: (route.fetch(url=f"{service.url}{table.path}/seats"), route.abort())
    )
    page = sit_down(boris, table)
    expect(page.locator(".banner")).to_contain_text("No answer")
    page.goto("about:blank")
    page.unroute("**/seats")
    boris.open(f"game/{table.id}")
    assert take_turn(page) and "cut" in moves_of(table.events(), 1)[0]
    assert [seal["seq"] for seal in boris.kept()["seals"]] == [2]
    boris.tolerate_failed_requests()


def test_each_attempt_to_sit_down_has_new_entropy_and_no_later_seal_passes_for_an_earlier_one(
    device, service
):
    table, boris, sent = service.create([{}] * 4, rules=BRIEF), device(), []
    stale = table.read("/seal")
    table.join("Vera")

    def refuse_the_first(route):
        sent.append(route.request.post_data_json["entropy"])
        return route.fallback() if sent[1:] else route.fulfill(status=403, json={"detail": "Not now."})

    boris.page.route("**/seats", refuse_the_first)
    page = sit_down(boris, table)
    eventually(lambda: button(page, "Take a seat").is_enabled() and sent)
    button(page, "Take a seat").click()
    expect(page.get_by_label("Invitation link")).to_be_visible()
    assert len(set(sent)) == 2

    page.route("**/seal", lambda route: route.fulfill(json=stale), times=1)
    called(page, "core/wallet.js", "keepTokens", table.id, {"seat": None})  # as a watcher it keeps seals
    with page.expect_response("**/seal"):
        page.reload()
    table.join("Gleb")
    eventually(lambda: boris.kept()["seals"][-1]["seq"] == 4)
    assert [seal["seq"] for seal in boris.kept()["seals"]] == [2, 4]
    boris.tolerate_failed_requests()


def test_a_member_and_a_new_device_after_a_reseat_sign_their_motions_and_votes(device, service):
    club = service.request("POST", "/v1/clubs", json={"name": "Friday", "rules": BRIEF}).json()
    path, admin = f"/v1/clubs/{club['id']}", club["admin_token"]
    member = service.request("POST", f"{path}/members", admin, json={"name": "Anya"}).json()
    seats = [{"member": member["id"]}, {"name": "Boris"}, {"name": "Vera"}]
    made = service.request("POST", f"{path}/games", admin, json={"seats": seats}).json()
    game, page = f"/v1/games/{made['id']}", device().open()
    expect(page.locator(".hero")).to_be_visible()

    post(page, f"{game}/seats", member["token"], {})
    service.request("PUT", f"{game}/seats/1/bot", made["seat_tokens"][1], json={"bot": "normal"})
    token = post(page, f"{game}/motions", made["invite_token"], {"type": "reseat", "seat": 1})["token"]
    post(page, f"{game}/motions/1/votes", member["token"], {"agree": True})
    service.request("POST", f"{game}/motions/1/votes", made["seat_tokens"][2], json={"agree": True})
    post(page, f"{game}/motions", token, {"type": "pause", "reason": "Чай"})

    events = service.request("GET", f"{game}/events", admin).json()["events"]
    assert [(each["type"], each["by"]) for each in events if "signature" in each] == [
        ("vote_cast", 0),
        ("motion_made", 1),
    ]
    assert len({own["key"] for own in called(page, "core/wallet.js", "ownKeys", made["id"])}) == 2
    assert called(page, "core/wallet.js", "alarmsOf", made["id"]) == []


def test_a_yes_that_was_forged_while_the_page_was_closed_raises_the_alarm_for_good(device, service):
    table = service.create([{"name": "Anya"}, {}], rules=BRIEF, stake="1")
    boris = device(**PHONE)
    page = sit_down(boris, table)
    expect(page.locator(".stage")).to_be_visible()
    table.tokens[1], seals = boris.kept()["tokens"]["seat"], boris.kept()["seals"]
    page.goto("about:blank")
    table.carry(0, "pause")
    (vote,) = [event["seq"] for event in table.events() if event["type"] == "vote_cast"]

    alarm = boris.open(f"game/{table.id}").get_by_role("alert")
    expect(alarm).to_contain_text("You did not sign this")
    expect(alarm).to_contain_text(f"Event {vote}.")
    in_words(alarm)
    check_screen(page)
    button(page, "Fold").click()
    expect(alarm.get_by_text(f"Event {vote}.")).to_be_hidden()
    table.request("POST", "/resume", table.tokens[0])
    table.play()
    page.reload()
    expect(page.locator(".finale")).to_be_visible()
    expect(alarm.first).to_contain_text(f"Events {vote}, ")
    assert boris.kept()["seals"] == seals


def test_a_page_on_another_origin_plays_with_the_library_that_the_service_serves(device, service):
    table = service.create([{"bot": "random"}, {}], rules=BRIEF)
    page = device().page
    page.goto(f"http://{LAN_HOST}:{service.port}/healthz")
    status = page.evaluate(
        """async ([url, game, invite]) => {
            const { Client } = await import(`${url}/static/sdk/index.js`);
            const seat = await new Client(url).join(game, invite, { name: "Boris" });
            for await (const view of seat.turns()) await seat.play(view.legal[0]);
            return (await seat.view()).status;
        }""",
        [service.url, table.id, table.invite],
    )
    assert (
        status == "finished" and ["signature" in move for move in moves_of(table.events(), 1)] == [True] * 4
    )
