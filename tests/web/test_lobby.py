"""Before the start: joining an open table, equal names, leaving, and freeing a seat."""

from playwright.sync_api import expect

from tests.web.browsing import PHONE, button, check_screen, confirm


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def test_anybody_joins_an_open_table_corrects_a_name_leaves_and_is_unseated(visit, service):
    table = service.create([{"name": "Anya"}, {}, {}, {"bot": "normal"}], visibility="public", join="open")
    host, stranger = visit().sit(table, host=True), visit(**PHONE)
    page = stranger.open(f"game/{table.id}")
    names = host.locator(".roster bdi")
    sit_down(page, "Anya")
    expect(names).to_have_text(["Anya (1)", "Anya (2)", "Open seat", "Bot 4"])
    expect(button(page, "Free the seat")).to_have_count(0)

    button(page, "Correct the name").click()
    page.get_by_label("Name", exact=True).fill("Anna")
    check_screen(page)
    button(page, "Save").click()
    expect(names).to_have_text(["Anya", "Anna", "Open seat", "Bot 4"])

    button(page, "Leave").click()
    expect(names.nth(1)).to_have_text("Open seat")
    expect(button(page, "Take a seat")).to_be_visible()
    expect(page.locator(".banner")).to_have_count(0)

    sit_down(page, "Boris")
    expect(names.nth(1)).to_have_text("Boris")
    confirm(host.locator(".roster li").nth(1), "Free the seat")
    expect(page.locator(".banner")).to_contain_text("no longer holds its seat")
    expect(button(page, "Take a seat")).to_be_visible()
    button(host.locator(".roster li").nth(3), "Free the seat").click()
    expect(names).to_have_text(["Anya", "Open seat", "Open seat", "Open seat"])
    stranger.tolerate_failed_requests()


def test_a_player_with_no_other_link_who_leaves_goes_to_the_start(visit, service):
    table = service.create([{"name": "Anya"}, {"name": "Boris"}, {}])
    boris = visit()
    page = boris.sit(table, 1)
    button(page, "Leave").click()
    expect(button(page, "Play against bots")).to_be_visible()
    assert table.view()["seats"][1]["open"]
    expect(page.get_by_role("heading", name="Your games")).to_have_count(0)
    boris.tolerate_failed_requests()


def test_the_timers_field_says_what_becomes_of_a_player_who_is_away(visit):
    page = visit(**PHONE).open("new")
    expect(page.get_by_text("If a player is away for two minutes")).to_be_visible()
    page.get_by_label("Price of a point").first.fill("1")
    expect(page.get_by_text("The table waits a day")).to_be_visible()
    page.get_by_label("Time for a move").select_option(index=1)
    expect(page.get_by_text("When a player’s time runs out, a bot makes that move")).to_be_visible()
