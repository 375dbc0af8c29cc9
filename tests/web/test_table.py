"""Playing at the table."""

import re

from playwright.sync_api import expect

from tests.serving import SHORT, eventually
from tests.web.browsing import (
    PHONE,
    at_move,
    button,
    cards,
    check_screen,
    link,
    play_until,
    take_turn,
    unfold,
)

# Notes each thing that lies on the table, and when, so that a slow test cannot miss one.
RECORD_SCENES = """() => {
    window.scenes = [];
    const text = (selector) => document.querySelector(selector)?.textContent ?? "";
    new MutationObserver(() => {
        const scene = {
            move: Number(document.querySelector(".stage").dataset.move),
            cards: document.querySelectorAll(".trick li").length,
            round: text(".stage h1"), caption: text(".caption"), summary: text(".summary"),
            scored: document.querySelectorAll(".margin a").length,
        };
        if (JSON.stringify(scene) !== JSON.stringify(scenes.at(-1)?.[0])) scenes.push([scene, Date.now()]);
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


FIRST_IN_ROUND_2 = 1
"""The seat that opens the second round of three players' practice game "pace"."""


def hand_of(view):
    return view["seats"][view["you"]]["hand"]


def test_one_click_starts_a_game_that_is_offered_again(visit):
    anya = visit()
    page = anya.open()
    button(page, "Play against bots").click()
    expect(page.locator(".plate")).to_have_count(4)
    assert take_turn(page).startswith("Round 1 of 36")
    address = page.url

    link(page, "Raspisnoy").click()
    page.reload()
    page.get_by_role("link", name="Player, Bot 2, Bot 3, Bot 4").click()
    expect(page).to_have_url(address)
    expect(page.locator(".stage .playable").first).to_be_visible()


def test_a_person_and_bots_finish_a_short_game_with_all_four_special_rounds(visit, service):
    anya = visit()
    addresses = anya.note_addresses()
    page = anya.open("new")
    page.get_by_label("Your name").fill("Anya")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("Seat 2").select_option(label="A bot")
    page.get_by_label("Seat 3").select_option(label="A bot that plays at random")
    unfold(page, "Rounds").get_by_label("Largest hand").select_option(label="2 cards")
    page.get_by_label("Price of a point").first.fill("0,10")
    button(page, "Create the table").click()

    headings = set(iter(lambda: take_turn(page), None))

    assert len(headings) == 17
    kinds = {re.sub(r"Round \d+ of 17", "", heading) for heading in headings}
    assert kinds == {"", "No trump", "Blind", "Misère", "Golden"}
    kept = anya.kept()
    view = service.request("GET", f"/v1/games/{kept['id']}", kept["tokens"]["watch"]).json()
    expect(page.locator(".finale")).to_contain_text("Settlement")
    for seat, name in enumerate(["Anya", "Bot 2", "Bot 3"]):
        total, money = page.locator(".finale tbody tr", has_text=name).locator("td").all_inner_texts()
        assert float(total.replace("−", "-")) == view["seats"][seat]["total"]
        assert money.replace("−", "-").lstrip("+") == view["result"]["settlement"][seat]
        assert (name in page.locator(".finale h2").inner_text()) == (seat in view["result"]["winners"])
    check_screen(page)
    assert any("/commands" in url for url in addresses)
    assert not [url for url in addresses for token in kept["tokens"].values() if token in url]


def test_a_led_joker_shows_its_demand_and_bars_all_but_the_highest_card(visit, service):
    table = service.create(3, practice_seed="joker")

    def pair_after(view):
        hand = hand_of(table.view((view["you"] + 1) % 3))
        suited = ([card for card in hand if card[1] == suit] for suit in "SHDC")
        return next((found for found in suited if len(found) > 1), None)

    view = play_until(table, lambda view: view["legal"][-1].get("suit") and pair_after(view))
    lowest, *_, highest = sorted(pair_after(view), key=lambda card: "6789TJQKA".index(card[0]))
    suit = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}[highest[1]]
    leader, follower = visit().sit(table, view["you"]), visit().sit(table, (view["you"] + 1) % 3)

    button(leader, "joker").click()
    check_screen(leader)
    leader.get_by_role("group", name="High").get_by_role("button", name=suit).click()

    for page in leader, follower:
        expect(page.locator(".caption")).to_contain_text(re.compile(f"demands the highest +{suit}"))
    expect(follower.locator(".prompt p")).to_have_text("Your turn")
    assert cards(follower, ".hand .playable") == [highest]
    follower.locator(f"[data-card='{lowest}']").dispatch_event("click")
    expect(follower.locator(".prompt")).to_contain_text("The joker demands your highest")
    check_screen(follower)
    take_turn(follower)
    assert table.play(1)["last_trick"]["plays"][1]["card"] == highest

    at_move(leader, view["move"] + 3)
    button(leader, "Last trick").click()
    expect(leader.locator("dialog .card")).to_have_count(3)
    name = view["seats"][view["you"]]["name"]
    expect(leader.locator("dialog")).to_contain_text(f"{name} takes the trick: the joker, called high")


def test_a_joker_that_follows_is_called_without_a_suit(visit, service):
    table = service.create(3, practice_seed="joker")
    view = play_until(table, lambda view: len(view["trick"]) == 1 and "JK" in hand_of(view))
    page = visit().sit(table, view["you"])
    button(page, "joker").click()
    expect(page.locator(".joker-call button")).to_have_text(["High", "Low"])
    button(page, "Low").click()
    expect(page.locator(".trick .call")).to_have_text("Low")
    assert table.view()["trick"][1] == {"seat": view["you"], "card": "JK", "call": "low", "suit": None}


def test_a_barred_bid_says_why_and_the_keyboard_alone_plays_on(visit, service):
    table = service.create(3, practice_seed="keys")
    view = play_until(table, lambda view: view["round"]["cards"] == 2 and view["legal"][0].get("tricks") is not None
                      and len(view["legal"]) == 2 and view["round"]["dealer"] == view["you"])  # fmt: skip
    page = visit().sit(table, view["you"])
    (barred,) = {0, 1, 2} - {command["tricks"] for command in view["legal"]}
    refusal = table.send(view["you"], {"type": "bid", "move": view["move"] + 1, "tricks": barred}).json()
    expect(page.locator(".bids .barred")).to_have_accessible_description(refusal["detail"])
    check_screen(page)

    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator(".bids .playable:focus").count():
            break
    page.keyboard.press("Enter")
    at_move(page, view["move"] + 1)
    excess = sum(seat["bid"] for seat in table.view()["seats"]) - 2
    expect(page.locator(".round")).to_contain_text(f"{'Over' if excess > 0 else 'Under'}bid by {abs(excess)}")
    table.play(2)
    expect(page.locator(".hand .playable:focus")).to_have_count(1)
    (focused,) = cards(page, ":focus")
    page.keyboard.press("Enter")
    at_move(page, view["move"] + 4)
    assert table.view()["last_move"]["card"] == focused


def test_moves_show_one_by_one_and_a_finished_trick_stays(visit, service):
    table = service.create(3, rules=SHORT, practice_seed="pace")
    table.play(3)
    page = visit(pace="fast").sit(table)
    at_move(page, 3)
    page.evaluate(RECORD_SCENES)
    winner = table.play(4)["last_trick"]["winner"]
    at_move(page, 7)

    scenes = page.evaluate("() => scenes")

    def first(wanted):
        return next((scene, at) for scene, at in scenes if wanted(scene))

    assert {(4, 1), (5, 2), (6, 3)} <= {(scene["move"], scene["cards"]) for scene, _ in scenes}
    won, won_at = first(lambda scene: scene["caption"])
    summary, summary_at = first(lambda scene: scene["summary"])
    assert won["caption"].startswith(f"{table.view()['seats'][winner]['name']} takes the trick: ")
    assert won["round"] == "Round 1 of 5"
    assert summary_at - won_at > 700
    assert all(line["explanation"] in summary["summary"] for line in table.view()["last_round"]["lines"])
    assert not any(scene["scored"] for scene, _ in scenes if scene["move"] < 6)


def test_a_rounds_score_stays_readable_under_the_shortest_timer(visit, service):
    table = service.create([{"name": "Anya"}, {"name": "Boris"}, {}], rules=SHORT, turn_seconds=15,
                           practice_seed="pace")  # fmt: skip
    page = visit(pace="normal").sit(table, FIRST_IN_ROUND_2)
    expect(page.locator(".roster")).to_be_visible()
    table.join("Vera")
    at_move(page, 0)
    page.evaluate(RECORD_SCENES)
    assert table.play(6)["turn"] == FIRST_IN_ROUND_2
    expect(page.locator(".stage h1")).to_have_text("Round 2 of 5")

    scenes = page.evaluate("() => scenes")
    shown = next(at for scene, at in scenes if scene["summary"])
    assert next(at for scene, at in scenes if scene["round"] == "Round 2 of 5") - shown > 3500
    button(page, "Last trick").click()
    expect(page.locator("dialog .round-points li")).to_have_count(3)


def test_a_table_far_behind_catches_up_at_once(visit, service):
    table = service.create(3, rules=SHORT)
    page = visit(pace="slow").sit(table)
    at_move(page, 0)
    page.evaluate(RECORD_SCENES)
    # A routed request waits until this test next talks to the browser, so the page learns of all moves at once.
    page.route(f"**{table.path}?*", lambda route: route.continue_())
    end = table.play()
    expect(page.locator(".finale")).to_be_visible()
    assert {scene["move"] for scene, _ in page.evaluate("() => scenes")} - {0} == {end["move"]}


def test_the_clock_shows_and_a_move_made_on_time_out_is_told(visit, service):
    table = service.create([{"name": "Anya"}, {}, {}], turn_seconds=2, rules=SHORT)
    page = visit().sit(table)
    expect(page.locator(".roster")).to_be_visible()
    table.join("Boris")
    table.join("Vera")
    expect(page.locator(".on-turn").get_by_role("timer")).to_have_text(re.compile(r"0:0[012]"))
    expect(page.locator(".stage")).to_contain_text("(time ran out)")
    table.request("POST", "/abandon", table.host)
    expect(page.locator(".finale")).to_contain_text("The game was abandoned")


def test_a_phone_plays_a_game_by_touch_in_russian(visit, service):
    table = service.create(
        [{"name": "Аня"}] + [{"bot": "normal"}] * 5, rules={"max_cards": 1, "specials": []}
    )
    page = visit(locale="ru-RU", color_scheme="dark", **PHONE).sit(table)
    expect(page.locator(".bids")).to_be_visible()
    check_screen(page)
    assert len(set(iter(lambda: take_turn(page, lambda target: target.tap()), None))) == 6
    eventually(lambda: table.view()["status"] == "finished")
    link(page, "Запись игры").tap()
    expect(page.locator(".paper a")).to_have_count(36)
    check_screen(page)


def test_in_a_crowded_hand_the_first_tap_only_raises_a_card(visit, service):
    table = service.create(3, practice_seed="thumb")
    view = play_until(table, lambda view: len(hand_of(view)) == 6 and "card" in view["legal"][0])
    page = visit(**PHONE).sit(table, view["you"])
    card = page.locator(f"[data-card='{view['legal'][0]['card']}']")
    card.tap(position={"x": 10, "y": 30})
    expect(page.locator(".prompt p")).to_have_text("Tap again to play it")
    assert table.view()["move"] == view["move"]
    card.tap(position={"x": 10, "y": 30})
    at_move(page, view["move"] + 1)
