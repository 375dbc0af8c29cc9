"""Links that have been replaced, that come too late, or that are another seat's."""

import re

from playwright.sync_api import expect

from tests.web.browsing import button, cards, check_screen, link, unfold


def replace(table, kind):
    token = table.request("POST", "/tokens", table.host, json={"kind": kind}).json()["token"]
    setattr(table, kind, token)


def test_a_player_is_offered_a_link_that_only_reads_and_an_invitation_that_works_or_none(visit, service):
    table = service.create([{"name": "Anya"}, {}, {}])
    boris, second_device = visit(), visit()
    page = boris.open(f"game/{table.id}?invite={table.invite}")
    page.get_by_label("Your name").fill("Boris")
    button(page, "Take a seat").click()
    expect(page.get_by_label("Invitation link")).to_be_visible()
    table.join("Vera")
    expect(page.locator(".stage")).to_be_visible()
    button(page, "This table").click()
    second_device.page.goto(page.get_by_label("Your own link").input_value())
    link(second_device.page, "Replay").click()
    to_the_move = second_device.page.get_by_label("Link to this move")
    shared = table.read("/share")["token"]
    expect(to_the_move).to_have_value(re.compile(f"watch={shared}$"))

    replace(table, "watch")
    button(page.locator(".share", has_text="Link for watchers"), "Copy").click()
    expect(page.get_by_label("Link for watchers")).to_have_value(
        re.compile(f"watch={table.read('/share')['token']}$")
    )
    expect(button(page, "Copied")).to_have_count(0)
    watcher = visit().page
    watcher.goto(page.get_by_label("Link for watchers").input_value())
    expect(watcher.locator(".stage")).to_be_visible()
    expect(button(watcher, "This is my seat")).to_have_count(0)

    replace(table, "invite")
    expect(unfold(page, "Has a player lost their device?")).to_contain_text(
        "This browser has none that works"
    )
    boris.tolerate_failed_requests()


def test_an_invitation_is_copied_within_the_click_as_safari_demands(visit, service):
    table = service.create([{"name": "Anya"}, {}])
    page = visit().open(f"game/{table.id}?player={table.tokens[0]}&invite={table.invite}")
    page.evaluate(
        "() => { navigator.clipboard.writeText = async (text) => (self.copied = [event?.type, text]); }"
    )
    button(page.locator(".share", has_text="Invitation link"), "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("copied") == ["click", page.get_by_label("Invitation link").input_value()]


def test_whoever_loses_the_race_for_the_last_seat_is_told(visit, service):
    table = service.create([{"name": "Anya"}, {"name": "Vera"}, {}])
    boris = visit()
    boris.page.route("**/seats", lambda route: (table.join("Gleb"), route.continue_()))
    page = boris.open(f"game/{table.id}?invite={table.invite}")
    page.get_by_label("Your name").fill("Boris")
    with page.expect_response("**/seats") as refusal:
        button(page, "Take a seat").click()
    assert refusal.value.status == 409
    expect(page.locator(".strip")).to_contain_text("The table is full, so you are watching.")
    button(page, "Close").click()
    expect(page.locator(".strip")).to_have_count(0)
    boris.tolerate_failed_requests()


def test_a_link_to_another_seat_asks_which_is_meant_and_loses_neither(visit, service):
    table = service.create(3)
    shared = visit()
    page = shared.sit(table, 0)

    def plays(seat):
        expect(page.locator(".dock .name")).to_have_text(table.view()["seats"][seat]["name"])
        assert cards(page, ".hand button") == table.view(seat)["seats"][seat]["hand"]

    shared.open(f"game/{table.id}?player={table.tokens[1]}")
    expect(page.locator("h1")).to_have_text("Which seat is yours?")
    expect(page.locator(".hand")).to_have_count(0)
    check_screen(page)
    page.get_by_role("button", name="Борис").click()
    plays(1)

    button(page, "This table").click()
    button(page, "Switch to this seat").click()
    page.get_by_role("button", name="Аня").click()
    plays(0)
