"""At a staked table somebody loses their phone, and opens the invitation on a new one."""

import pytest
from playwright.sync_api import expect

from tests.serving import eventually
from tests.waiting import DAY, wait_at
from tests.web.browsing import PHONE, button, cards, check_screen, confirm, link, take_turn

ROUNDS = {"schedule": [{"kind": "simple", "cards": 1, "times": 4}], "max_passes_in_a_row": None}


def play_until(table, reached, seats):
    """These seats play through the API, until `reached` likes a watcher's view."""

    def look():
        if reached(view := table.view()):
            return view
        if view["turn"] in seats:
            table.send(view["turn"], table.view(view["turn"])["legal"][0])
        return None

    return eventually(look)


def boris_is_awaited(service, others):
    table = service.create([{"name": "Anya"}, {}, *others], rules=ROUNDS, stake="1")
    for name in ("Boris", "Vera", "Gleb")[: 1 + others.count({})]:
        table.join(name)
    persons = [seat for seat, token in enumerate(table.tokens) if token]
    play_until(table, lambda view: view["last_round"] and view["turn"] == 1, persons)
    return table


def ask_for_the_seat(page):
    button(page, "This is my seat").click()
    button(page.locator("dialog li", has_text="Boris"), "Ask for it").click()


@pytest.mark.parametrize("others", [[], [{"bot": "normal"}]], ids=["two", "two and a bot"])
def test_with_one_witness_the_seat_comes_back_at_the_next_deal_and_the_old_phone_can_object(
    visit, service, sql, others
):
    table = boris_is_awaited(service, others)
    anya = visit(**PHONE).sit(table, 0)
    new = visit(**PHONE).open(f"game/{table.id}?invite={table.invite}")
    button(new, "This is my seat").click()
    expect(new.locator("dialog li", has_text="Boris")).to_contain_text("can be asked for from")
    check_screen(new)
    wait_at(table, sql, DAY + 1)
    new.reload()
    ask_for_the_seat(new)
    expect(anya.locator(".strip.motion")).to_contain_text(
        "Agree only if you know that it is Boris who asks. The old device could"
    )
    button(anya, "Agree").click()
    expect(new.locator(".strip.arriving")).to_contain_text("The seat is yours from round 3.")
    expect(new.locator(".hand button")).to_have_count(0)

    play_until(table, lambda view: view["round"]["number"] == 3 and view["turn"] == 1, [0])
    expect(new.locator(".dock .name")).to_have_text("Boris")
    expect(new.locator(".absence")).to_have_count(0)
    expect(new.locator(".strip.save-link")).to_be_visible()
    take_turn(new)

    old = visit(**PHONE).open(f"game/{table.id}?player={table.tokens[1]}")
    expect(old.locator(".strip.displaced")).to_contain_text("Your seat was given to another device.")
    expect(old.locator(".hand button")).to_have_count(0)
    button(old, "That was not me").click()
    check_screen(old)
    new.close()
    button(old, "That was not me").click()
    expect(anya.locator(".strip.disputed")).to_contain_text("Disputed: round 3.")
    expect(old.locator(".strip.arriving")).to_contain_text("The seat is yours from round 4.")
    play_until(table, lambda view: view["result"], [0, 1])
    expect(old.locator(".finale h2")).to_have_text("The result is not settled")


def test_an_objection_after_the_end_leaves_both_results_and_tells_nobody_to_pay(visit, service, sql):
    table = boris_is_awaited(service, [])
    wait_at(table, sql, DAY + 1)
    old, table.tokens[1] = table.tokens[1], table.carry("invite", "reseat", seat=1)["token"]
    play_until(table, lambda view: view["round"]["number"] == 3, [0])
    play_until(table, lambda view: view["result"], [0, 1])
    anya = visit(**PHONE).sit(table, 0)
    expect(anya.locator(".finale .payments")).to_be_visible()
    expect(anya.locator(".finale")).to_contain_text("Rounds 3 and 4 can still be disputed")

    confirm(visit(**PHONE).open(f"game/{table.id}?player={old}"), "That was not me")
    expect(anya.locator(".finale h2")).to_have_text("The result is not settled")
    result = table.view()["result"]
    for line, outcome in zip(anya.locator(".either").all(), (result["with_disputed"], result), strict=True):
        expect(line).to_contain_text(outcome["settlement"][0].replace("-", "−"))
    expect(anya.locator(".finale .payments, .finale .first")).to_have_count(0)
    check_screen(anya)
    link(anya, "Raspisnoy").click()
    expect(anya.locator(".own li")).to_contain_text("The result is not settled")


def test_at_a_table_of_four_the_player_is_back_at_once_also_in_a_pause(visit, service, sql):
    table = boris_is_awaited(service, [{}, {}])
    hand = table.view(1)["seats"][1]["hand"]
    wait_at(table, sql, DAY + 1)
    table.carry(2, "pause")
    anya = visit(**PHONE).sit(table, 0)
    new = visit(**PHONE).open(f"game/{table.id}?invite={table.invite}")
    expect(new.locator(".asking")).to_contain_text("The game is paused.")
    ask_for_the_seat(new)
    button(anya, "Agree").click()
    for seat in 2, 3:
        table.vote(seat, 2).raise_for_status()
    expect(new.locator(".hand button")).to_have_count(1)
    assert cards(new, ".hand button") == hand
    button(new, "Resume").click()
    expect(anya.locator(".strip.resumed")).to_contain_text("Boris ended the pause.")
    expect(anya.locator(".absence")).to_have_count(0)
    expect(button(anya, "Let a bot play")).to_have_count(0)
    take_turn(new)


def test_whoever_sits_down_for_a_stake_is_told_the_terms_and_saves_a_link_that_brings_the_seat_back(
    visit, service
):
    table = service.create([{"name": "Anya"}, {}, {}], stake="1")
    phone = visit(**PHONE).open(f"game/{table.id}?invite={table.invite}")
    expect(phone.locator(".if-absent")).to_contain_text("The table waits a day")
    phone.get_by_label("Your name").fill("Boris")
    button(phone, "Take a seat").click()
    expect(button(phone, "Save your link")).to_be_visible()
    button(phone, "Save your link").click()
    saved = phone.get_by_label("Your own link").input_value()
    check_screen(phone)
    button(phone, "I have saved it").click()
    phone.reload()
    expect(phone.locator(".roster")).to_contain_text("you")
    expect(phone.locator(".strip.save-link")).to_have_count(0)
    table.join("Vera")
    new = visit(**PHONE).page
    new.goto(saved)
    expect(new.locator(".dock .name")).to_have_text("Boris")


def test_a_table_where_nobody_is_left_waits_for_one_tap(visit, service, sql):
    table = service.create(2, rules=ROUNDS, stake="1", turn_seconds=3600)
    eventually(lambda: wait_at(table, sql, 3601)["paused"])
    page = visit(**PHONE, locale="ru-RU").sit(table, 0)
    expect(page.locator(".asking")).to_contain_text("За всех играют боты")
    button(page.locator(".asking"), "Вернуться в игру").click()
    expect(page.locator(".asking .strip")).to_have_count(0)
    assert not table.view()["paused"]
