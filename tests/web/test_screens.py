"""The table on screens of every shape."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, at_move, button, check_screen, play_until

# What a browser leaves of a phone, upright and on its side, of a tablet likewise, and of a laptop.
SCREENS = [(320, 568), (360, 553), (375, 667), (640, 300), (844, 340), (768, 950), (1210, 750), (1280, 585),
           (1536, 730)]  # fmt: skip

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
    check_all_in_sight(page, "dialog, .trick li, .trump, .plate, .hand")
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate(MISPLACED, "dialog, .hand") == []


def test_a_led_joker_is_called_and_obeyed_in_sight_of_the_trump_the_bids_and_a_banner(anya, service):
    table = service.create(6, practice_seed="screens")
    view = play_until(table, lambda view: view["legal"][-1].get("suit"))
    page = anya.sit(table, view["you"])
    button(page, "джокер").tap()
    check_all_in_sight(page, "dialog, .trump, .plate, .hand")
    page.set_viewport_size(PHONE["viewport"])
    page.locator(".joker-call button").first.tap()
    expect(page.locator(".demand")).to_be_visible()

    page.route(f"**{table.path}?*", lambda route: route.abort())
    table.play(1)
    check_all_in_sight(page, ".banner, .trump, .demand, .hand, .top")
    anya.tolerate_failed_requests()


def test_no_played_card_covers_an_open_hand_in_the_replay(anya, service):
    table = service.create(4, rules={"specials": []}, practice_seed="screens")
    view = play_until(table, lambda view: view["round"]["cards"] == 9 and len(view["trick"]) == 3)
    table.play(33)
    page = anya.sit(table, screen=f"/replay/{view['move'] + 1}")
    expect(page.locator(".small-card")).to_have_count(24)
    check_all_in_sight(page, ".trick li, .held, .plate, .caption p, .trump, .transport")


# The letters of each name that its boxes leave in sight.
LEGIBLE = """names => names.map((name) => [...name.children].map((part) => {
    const cut = part.scrollWidth > part.clientWidth;
    const edge = part.getBoundingClientRect().right - (cut ? 0.8 * parseFloat(getComputedStyle(part).fontSize) : -1);
    return [...part.textContent].filter((_, index) => {
        const letter = new Range();
        letter.setStart(part.firstChild, index);
        letter.setEnd(part.firstChild, index + 1);
        return letter.getBoundingClientRect().right <= edge;
    }).join("");
}).join("…"))"""


def test_the_narrowest_phone_tells_like_names_apart_and_has_room_for_its_navigation(anya, service):
    names = ["Алексей", "Александр", "Александра", "Алексия", "Вера", "Егор"]
    table = service.create([{"name": name} for name in names], rules={"max_cards": 1, "specials": []})
    table.play(12)
    page = anya.page
    page.set_viewport_size({"width": 320, "height": 568})
    for screen, selector in ("", ".plate"), ("/scores", ".paper"), ("/scores/1/0", ".trick-row"):
        anya.sit(table, screen=screen)
        expect(page.locator(f"main > :not(.margin) {selector} .name")).to_have_count(6)
        legible = page.locator(f"main > :not(.margin) {selector} .name").evaluate_all(LEGIBLE)
        assert len(set(legible)) == 6, legible
    assert len(set(page.locator(".series text").all_text_contents())) == 6
    for screen in f"game/{table.id}", "rules":
        anya.open(screen)
        expect(page.locator("nav a[aria-current]")).to_have_attribute("href", f"#/{screen}")
        assert page.evaluate(MISPLACED, ".top a, .top button") == []
    button(page, "Настройки").tap()
    expect(page.locator(".segments")).to_have_count(4)
    assert page.locator(".segments").evaluate_all(
        "all => all.every(row => row.scrollWidth <= row.clientWidth)"
    )


def test_the_longest_names_leave_the_result_and_its_buttons_in_sight(anya, service):
    seats = [{"name": letter * 40} for letter in "ШЩЖЮМЫ"]
    table = service.create(seats, rules={"max_cards": 1, "specials": []}, stake="0.5", authority="host")
    table.request("POST", "/abandon", table.host)
    check_all_in_sight(anya.sit(table), ".finale > h2, .finale tbody tr, .finale .button")


# For each card of the trick: the name on it, the name on the nearest plate, its width, and whether it was led.
WHOSE = """() => [...document.querySelectorAll(".trick li")].map((card) => {
    const a = card.getBoundingClientRect();
    const gap = (plate) => {
        const b = plate.getBoundingClientRect();
        const across = Math.max(0, a.left - b.right, b.left - a.right);
        return Math.hypot(across, Math.max(0, a.top - b.bottom, b.top - a.bottom));
    };
    const [nearest] = [...document.querySelectorAll(".plate")].sort((one, other) => gap(one) - gap(other));
    const name = (holder, part) => holder.querySelector(part).textContent;
    return [name(card, ".player"), name(nearest, ".name"), a.width, Boolean(card.querySelector(".led"))];
})"""


@pytest.mark.parametrize("players", [5, 6])
def test_at_a_full_table_one_sees_who_played_which_card_and_which_was_led(anya, service, players):
    table = service.create(
        players, practice_seed="screens", rules={"schedule": [{"kind": "simple", "cards": 6}]}
    )
    view = play_until(table, lambda view: len(view["trick"]) == players - 1)
    table.request("POST", "/motions", table.tokens[view["you"] - 1], json={"type": "pause"})
    page = anya.sit(table, view["you"])
    at_move(page, view["move"])
    expect(page.locator(".strip.motion")).to_be_visible()
    names = [view["seats"][play["seat"]]["name"] for play in view["trick"]]
    for height in (553, 640):
        page.set_viewport_size({"width": 360, "height": height})
        tags, plates, widths, led = zip(*page.evaluate(WHOSE), strict=True)
        assert list(tags) == list(plates) == names
        assert min(widths) > 44 and led == (True, *[False] * (players - 2))
        assert page.evaluate(MISPLACED, ".trick .card, .plate") == []
    check_screen(page)
