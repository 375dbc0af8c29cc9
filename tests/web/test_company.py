"""Invitations, running the table, and connections that fail."""

import re

from playwright.sync_api import expect

from tests.serving import SHORT, Table
from tests.web.browsing import (
    LAN_HOST,
    at_move,
    button,
    cards,
    check_screen,
    link,
    play_until,
    scanned,
    take_turn,
    unfold,
)

CREATED = ("id", "host_token", "invite_token", "watch_token", "seat_tokens")


def table_of(service, host, *guests):
    kept = host.kept()
    seats = [visitor.kept()["tokens"]["seat"] for visitor in (host, *guests)]
    facts = [kept["id"], *(kept["tokens"][kind] for kind in ("host", "invite", "watch")), seats]
    return Table(service, dict(zip(CREATED, facts, strict=True)))


def test_two_browsers_meet_by_invitation_over_plain_http_and_one_reloads_in_mid_trick(visit, service):
    anya, boris = (visit(url=f"http://{LAN_HOST}:{service.port}") for _ in range(2))
    page = anya.open("new")
    assert not page.evaluate("() => isSecureContext")
    page.get_by_label("Your name").fill("Anya")
    page.get_by_role("radio", name="3", exact=True).check()
    check_screen(page)
    button(page, "Create the table").click()
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    invitation = page.get_by_label("Invitation link").input_value()
    assert scanned(page.get_by_role("img", name="The invitation as a QR code")) == invitation

    boris.page.goto(invitation)
    boris.page.get_by_label("Your name").fill("Boris")
    assert "invite=" not in boris.page.url
    check_screen(boris.page)
    button(boris.page, "Take a seat").click()
    expect(page.locator(".roster")).to_contain_text("Boris")
    expect(boris.page.locator("h1")).to_have_text("Waiting for players")
    table = table_of(service, anya, boris)
    table.tokens.append(None)
    table.join("Vera")

    entropies = [event["entropy"] for event in table.events() if event["type"] == "seat_taken"]
    assert len(entropies[1]) == 64 and entropies[0] != entropies[1]
    view = play_until(table, lambda view: view["you"] == 1 and view["trick"] and view["round"]["cards"] > 1)
    at_move(boris.page, view["move"])
    boris.page.reload()
    expect(boris.page.locator(".trick li")).to_have_count(len(view["trick"]))
    assert sorted(cards(boris.page, ".hand button")) == sorted(view["seats"][1]["hand"])
    take_turn(boris.page)
    at_move(page, view["move"] + 1)
    assert boris.kept()["seals"][0]["hash"] == table.events()[1]["hash"], "none from just before joining"


def test_a_restart_of_the_service_is_told_and_loses_no_move(start_service, visit):
    service = start_service()
    table = service.create(3, rules=SHORT)
    seat = table.play(4)["turn"]
    visitor = visit(url=service.url)
    page = visitor.sit(table, seat)
    at_move(page, 4)

    service.kill()
    expect(page.locator(".banner")).to_contain_text("Nothing is lost")
    page.locator(".stage .playable").dispatch_event("click")
    if page.locator("[data-card=JK]").count():
        page.locator(".joker-call button").first.click()
    service.start()

    at_move(page, 5)
    expect(page.locator(".banner")).to_have_count(0)
    table.play(1)
    at_move(page, 6)
    visitor.tolerate_failed_requests()


def test_a_request_is_repeated_with_its_key_until_it_is_answered(visit, service):
    table = service.create([{"name": "Anya"}, {}, {}])
    keys = []

    def unreliable(route):
        keys.append(route.request.headers["idempotency-key"])
        if len(keys) == 1:
            route.fetch()
            route.abort()
        elif len(keys) < 4:
            route.fulfill(status=503 if len(keys) == 2 else 429, headers={"Retry-After": "0"})
        else:
            route.continue_()

    boris = visit()
    boris.page.route("**/seats", unreliable)
    page = boris.open(f"game/{table.id}?invite={table.invite}")
    page.get_by_label("Your name").fill("Boris")
    button(page, "Take a seat").click()
    expect(page.locator(".roster li").nth(1)).to_contain_text("Borisyou")
    assert len(keys) == 4 and len(set(keys)) == 1
    assert [seat["name"] for seat in table.view()["seats"]] == ["Anya", "Boris", None]
    boris.tolerate_failed_requests()


def test_a_reload_while_joining_does_not_lose_the_seat(visit, service):
    table = service.create([{"name": "Anya"}, {"name": "Vera"}, {}])
    boris = visit()
    boris.page.route("**/seats", lambda route: route.fetch(), times=1)  # the reply never comes
    page = boris.open(f"game/{table.id}?invite={table.invite}")
    page.get_by_label("Your name").fill("Boris")
    button(page, "Take a seat").click()
    expect(page.locator(".stage")).to_be_visible()
    page.reload()
    expect(page.locator(".dock .name")).to_have_text("Boris")
    expect(page.locator(".hand button")).to_have_count(1)


def test_the_host_and_a_seat_run_the_table(visit, service):
    table = service.create([{"name": "Anya"}, {"name": "Boris"}, {}])
    anya, watcher = visit(), visit()
    page = anya.sit(table, host=True)
    button(page, "Seat a bot").click()
    button(page, "This table").click()
    own, boris = page.locator(".roster li").nth(0), page.locator(".roster li").nth(1)

    button(own, "Let a bot play").click()
    expect(button(boris, "Let a bot play")).to_have_count(0)
    button(own, "Take my seat back").click()
    expect(button(own, "Let a bot play")).to_be_visible()
    changes = [event["bot"] for event in table.events() if event["type"] == "seat_control_changed"]
    assert changes == ["normal", None]

    button(unfold(page, "More"), "Erase the name “Boris”").click()
    assert table.view()["seats"][1]["name"] == "Boris"
    check_screen(page)
    button(page, "Erase the name “Boris”").click()
    expect(boris.locator("bdi")).to_have_text("Player 2")

    field = page.get_by_label("Link for watchers")
    old = field.input_value()
    button(page, "Replace the shared links").click()
    expect(page.get_by_role("alert")).to_contain_text("the watchers’ link stop working")
    assert table.get().status_code == 200
    button(page, "Replace the shared links").click()
    expect(field).not_to_have_value(old)
    watcher.page.goto(old)
    expect(watcher.page.locator("main")).to_contain_text("its link has been replaced")
    watcher.page.goto(field.input_value())
    expect(watcher.page.locator(".hand .back")).not_to_have_count(0)
    expect(watcher.page.locator(".prompt")).to_contain_text("You are watching")

    button(page, "Abandon the game").click()
    button(page, "Abandon the game").click()
    expect(watcher.page.locator(".finale")).to_contain_text("The game was abandoned")
    anya.tolerate_failed_requests()
    watcher.tolerate_failed_requests()


def test_a_bad_link_says_so_and_displaces_no_token(visit, service):
    table = service.create(3)
    anya = visit()
    page = anya.open(f"game/{table.id}")
    expect(page.locator("main")).to_contain_text("This game is private")
    anya.open("nowhere")
    expect(page.locator("h1")).to_have_text("There is no such page")
    anya.sit(table)
    anya.open(f"game/{table.id}?player={table.watch}&host=wrong&watch=по%0Aчта")
    expect(page).to_have_url(re.compile(f"{table.id}$"))
    expect(page.locator(".hand button")).to_have_count(1)
    assert anya.kept()["tokens"] == {"seat": table.tokens[0]}
    anya.tolerate_failed_requests()


def test_a_browser_that_stores_nothing_says_so_and_still_plays(visit):
    anya = visit()
    anya.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page = anya.open()
    button(page, "Play against bots").click()
    expect(page.locator(".banner")).to_contain_text("will not store anything")
    assert take_turn(page)


def test_a_service_with_creation_keys_asks_for_one_and_lists_its_public_games(start_service, visit):
    key = "a-key-for-the-friday-game-0123456789"
    service = start_service(create_keys=key)
    anya = visit(url=service.url)
    page = anya.open("new")
    page.get_by_label("Your name").fill("Anya")
    page.get_by_label("Who may come").select_option(index=1)
    button(page, "Create the table").click()
    expect(page.get_by_role("alert")).to_contain_text("needs a valid key")
    page.get_by_label("Key", exact=True).fill(key)
    button(page, "Create the table").click()
    expect(page.locator("h1")).to_have_text("Waiting for players")
    anya.tolerate_failed_requests()

    stranger = visit(url=service.url).open()
    stranger.get_by_role("link", name="Anya, 3 open seats").click()
    expect(stranger.locator(".roster")).to_contain_text("Anya")
    expect(button(stranger, "Take a seat")).to_have_count(0)
    expect(link(stranger, "Score")).to_have_count(0)
