"""The table under house rules: two players, each way of setting the trump, multipliers and the joker's leads."""

from playwright.sync_api import expect

from tests.web.browsing import PHONE, at_move, button, play_until
from tests.web.test_screens import check_all_in_sight

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs", None: "none"}


def test_every_round_of_a_schedule_shows_its_kind_its_multiplier_and_its_trump(visit, service):
    rows = [
        {"kind": "simple", "cards": 1, "trump": "H", "multiplier": 3},
        {"kind": "simple", "cards": 1, "trump": "dealers_last"},
        {"kind": "blind", "cards": 1, "trump": "drawn", "multiplier": 2},
        {"kind": "misere", "cards": 1, "trump": "none"},
        {"kind": "no_trump", "cards": 1, "trump": "S"},
        {"kind": "golden", "cards": 2},
    ]
    marks = [["points ×3"], [], ["Blind", "points ×2"], ["Misère"], ["No trump"], ["Golden"]]
    table = service.create(2, rules={"schedule": rows}, practice_seed="house")
    page = visit().sit(table)
    for number, expected in enumerate(marks, 1):
        view = play_until(table, lambda view, number=number: view["round"]["number"] == number)
        at_move(page, view["move"])
        expect(page.locator(".round .kind")).to_have_text(expected)
        expect(page.locator(".trump p")).to_have_text("Trump" + SUITS[view["round"]["trump"]])
        expect(page.locator(".trump .card")).to_have_count(int(number in (2, 3, 6)))
        expect(page.locator(".trump .fixed")).to_have_count(int(number == 1))
    headings = ["11×3", "21", "3Bld1×2", "4Mis1", "5NT1", "6Gld"]
    expect(page.locator(".paper tbody th")).to_have_text(headings)


def test_two_players_with_twelve_cards_and_an_open_motion_fit_every_screen(visit, service):
    row = {"kind": "simple", "cards": 12, "trump": "D", "multiplier": 10}
    table = service.create(2, rules={"schedule": [row]}, practice_seed="house")
    page = visit(locale="ru-RU", **PHONE).sit(table, 1 - table.view()["turn"])
    table.play(1)
    expect(page.locator(".why")).to_be_visible()
    check_all_in_sight(page, ".bids, .hand, .trump, .plate")
    play_until(table, lambda view: view["move"] > 3 and view["trick"])
    check_all_in_sight(page, ".trick li, .hand, .trump, .plate, .take-back")
    table.propose(0, "pause")
    check_all_in_sight(page, ".strip, .trick li, .hand, .trump, .plate")


def test_each_lead_of_the_joker_is_told_and_the_referee_knows_the_tables_rules(visit, service):
    rules = {"schedule": [{"kind": "misere", "cards": 12}], "joker_leads": ["take", "free", "discard"]}
    table = service.create(3, rules=rules, practice_seed="house")
    view = play_until(table, lambda view: not view["trick"] and "call" in view["legal"][-1])
    leader, follower = view["you"], (view["you"] + 1) % 3
    page = visit().sit(table, follower)
    held = {card[1] for card in table.view(follower)["seats"][follower]["hand"]}
    leads = {
        ("free", None): "The joker takes the trick: play any card",
        ("discard", None): "The joker is thrown away: the next card leads",
        ("take", min(held)): f"{SUITS[min(held)]} and takes the trick",
    }
    for (call, suit), told in leads.items():
        move = table.view()["move"] + 1
        if move > view["move"] + 1:
            table.carry(leader, "take_back", move=move - 1)
            move += 1
        table.send(
            leader, {"type": "declare_joker", "move": move, "call": call, "suit": suit}
        ).raise_for_status()
        expect(page.locator(".demand")).to_contain_text(told)
    page.locator(".hand .barred").first.dispatch_event("click")
    expect(page.locator(".objection")).to_contain_text("You must follow suit")
    table.play(2)
    button(page, "Last trick").click()
    expect(page.locator("dialog")).to_contain_text("takes the trick: the joker, called")
