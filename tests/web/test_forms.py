"""Forms keep what was typed, and object in a player's words."""

from playwright.sync_api import expect

from tests.serving import SHORT
from tests.web.browsing import button, cards, in_words, link, unfold


def test_the_set_up_form_shows_a_folded_mistake_outlives_back_and_repeats_a_practice_deal(visit, service):
    anya = visit()
    page = anya.open("new")
    for seat in 2, 3, 4:
        page.get_by_label(f"Seat {seat}").select_option(label="A bot")
    bonus, stake = page.get_by_label("Bonus for"), page.get_by_label("Price of a point").first
    unfold(page, "Scoring")
    bonus.fill("600")
    unfold(page, "Practice game").get_by_label("A word for the deals").fill("lesson")
    unfold(page, "Scoring")
    button(page, "Create the table").click()
    expect(bonus).to_be_focused()
    expect(page.locator(".fault")).to_have_text("The bonus is a whole number from 0 to 500.")
    bonus.fill("60")
    stake.fill("1")
    expect(page.locator(".fault")).to_contain_text("A practice game is not played for money")
    stake.fill("")

    deals = []
    for _ in range(2):
        button(page, "Create the table").click()
        expect(page.locator(".hand button")).to_have_count(1)
        kept = anya.kept()
        events = service.request("GET", f"/v1/games/{kept['id']}/events", kept["tokens"]["seat"]).json()[
            "events"
        ]
        assert events[0]["rules"]["clean_misere_bonus"] == 60
        assert {event["entropy"] for event in events if event["type"] == "seat_taken"} == {""}
        deals.append((kept["id"], cards(page, ".hand button"), page.locator(".trump").text_content()))
        page.go_back()
        expect(page.get_by_label("A word for the deals")).to_be_visible()
    assert deals[0][0] != deals[1][0] and deals[0][1:] == deals[1][1:]

    table = service.create([{"name": "Anya"}, {}, {}], practice_seed="lesson")
    anya.open(f"game/{table.id}?invite={table.invite}")
    page.get_by_label("Your name").fill("Boris")
    button(page, "Take a seat").click()
    expect(page.locator(".roster")).to_contain_text("Boris")
    assert table.events()[-1]["entropy"] == ""


def test_no_refusal_names_a_field_of_the_api(visit, service):
    table = service.create(3, rules=SHORT)
    table.play(6)
    anya = visit()
    page = anya.sit(table, screen="/scores/1/0", host=True)
    page.get_by_text("Adjust this score").click()
    page.get_by_label("Points to add").fill("0.3")
    page.get_by_label("Reason").fill("Agreed")
    button(page, "Record the adjustment").click()
    expect(page.locator(".fault")).to_contain_text("Type whole or half points")
    page.get_by_label("Points that you expected").fill("99999999")
    button(page, "Compare").click()
    in_words(page.get_by_role("alert"))
    button(page, "Close").click()

    link(page, "Raspisnoy").click()
    link(page, "Check a sheet").click()
    page.get_by_text("House rules").click()
    unfold(page, "Rounds").get_by_label("Largest hand").select_option(label="11 cards")
    page.locator("textarea").fill("Round,A,B,C,D\n1,1/1,0/0,0/0,1/0\n")
    button(page, "Check these cells").click()
    expect(page.get_by_role("alert")).to_contain_text("“Largest hand”")
    in_words(page.get_by_role("alert"))
    anya.tolerate_failed_requests()
