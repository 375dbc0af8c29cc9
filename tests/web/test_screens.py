"""The table on screens of every shape."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, at_move, button, check_screen, play_until

# What a browser leaves of a phone, upright and on its side, of a tablet likewise, and of a small laptop.
SCREENS = [(360, 553), (640, 300), (844, 340), (768, 950), (1210, 750), (1280, 585)]

# The things that lie outside the window, or over one another.
MISPLACED = """selector => {
    const name = (element) => element.className + " " + element.textContent;
    const things = [...document.querySelectorAll(selector)]
        .map((element) => [name(element), element.getBoundingClientRect()])
        .filter(([, box]) => box.width);
    const outside = (a) => a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1;
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return things.flatMap(([one, box], index) => [
        ...(outside(box) ? [[one, "outside"]] : []),
        ...things.slice(0, index).filter(([, other]) => overlap(box, other)).map(([other]) => [one, other]),
    ]);
}"""


@pytest.fixture
def anya(visit):
    return visit(locale="ru-RU", **PHONE)


def check_all_in_sight(page, selector):
    for part in selector.split(", "):
        expect(page.locator(part).first).to_be_visible()
    page.evaluate("async () => { await document.fonts.ready }")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISPLACED, selector) == [], (width, height)


def test_a_bid_is_made_in_sight_of_the_hand_the_trump_and_every_other_bid(anya, service):
    for players, cards in (3, 12), (5, 7), (6, 6):
        table = service.create(players, practice_seed="screens")
        view = play_until(
            table,
            lambda view, cards=cards: (
                view["round"]["cards"] == cards
                and view["round"]["phase"] == "bidding"
                and len(view["legal"]) <= cards
            ),
        )
        page = anya.sit(table, view["you"])
        at_move(page, view["move"])
        expect(page.locator(".why").first).to_be_visible()
        check_all_in_sight(page, ".bids, .hand, .trump, .plate")
    page.set_viewport_size({"width": 640, "height": 300})
    check_screen(page)


def test_a_trick_and_its_replay_are_in_sight_with_the_hand(anya, service):
    table = service.create(6, practice_seed="screens")
    view = play_until(table, lambda view: view["round"]["cards"] == 2 and len(view["trick"]) == 5)
    page = anya.sit(table, view["you"])
    check_all_in_sight(page, ".trick li, .hand, .trump, .plate")

    anya.open(f"game/{table.id}/replay/11")
    at_move(page, 11)
    check_all_in_sight(page, ".trick li, .hand, .plate, .transport")


def test_a_joker_that_follows_is_called_in_sight_of_the_trick(anya, service):
    table = service.create(3, practice_seed="joker")
    view = play_until(table, lambda view: len(view["trick"]) == 2 and "call" in view["legal"][-1])
    page = anya.sit(table, view["you"])
    button(page, "джокер").tap()
    check_all_in_sight(page, "dialog, .trick li")
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate(MISPLACED, "dialog, .hand") == []


def test_the_longest_names_leave_the_result_and_its_buttons_in_sight(anya, service):
    seats = [{"name": letter * 40} for letter in "ШЩЖЮМЫ"]
    table = service.create(seats, rules={"max_cards": 1, "specials": []}, stake="0.5")
    table.request("POST", "/abandon", table.host)
    check_all_in_sight(anya.sit(table), ".finale > h2, .finale tbody tr, .finale .button")
