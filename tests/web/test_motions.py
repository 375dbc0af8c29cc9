"""A table settles things among itself: motions, take-backs, lost seats and the record of them."""

import re

from playwright.sync_api import expect

from tests.serving import SHORT
from tests.waiting import wait_at
from tests.web.browsing import PHONE, at_move, button, cards, check_screen, in_words, link, take_turn

PEOPLE = [{"name": "Anya"}, {"name": "Boris"}, {"name": "Vera"}]
TWO_ROUNDS = {"schedule": [{"kind": "simple", "cards": 1, "times": 2}]}


def test_against_bots_a_move_is_taken_back_at_once(visit, service):
    table = service.create(
        [{"name": "Anya"}, {"bot": "normal"}, {"bot": "normal"}],
        rules={"schedule": [{"kind": "misere", "cards": 5}]},
    )
    page = visit(**PHONE).sit(table)
    expect(page.locator(".hand .playable").first).to_be_visible()
    expect(button(page, "Take back")).to_have_count(0)
    before = cards(page, ".hand button"), page.locator(".trick li").count()
    take_turn(page)
    expect(page.locator(".hand .playable").first).to_be_visible()
    expect(page.locator(".hand button")).to_have_count(4)
    button(page, "Take back").click()
    expect(page.locator(".hand button")).to_have_count(5)
    assert (cards(page, ".hand button"), page.locator(".trick li").count()) == before
    expect(button(page, "Take back")).to_have_count(0)

    link(page, "Score").click()
    expect(page.locator(".record li")).to_contain_text(["Anya asks to take back move"])
    expect(page.locator(".record li")).to_contain_text(["Nobody was asked."])


def test_everybody_sees_a_motion_and_the_record_says_who_agreed_and_why(visit, service):
    table = service.create(PEOPLE, rules=TWO_ROUNDS, stake="1")
    table.play(6)
    played = table.view()["seats"][0]["total"]
    anya = visit(**PHONE).sit(table, 0, "/scores/1/0", host=True)
    boris = visit().sit(table, 1)
    watcher = visit().open(f"game/{table.id}?watch={table.watch}")

    def ask(points, reason):
        anya.get_by_label("Points to add").fill(points)
        anya.get_by_label("Reason").fill(reason)
        button(anya, "Ask the table").click()
        expect(anya.get_by_text("The others have been asked.")).to_be_visible()

    anya.get_by_text("Adjust this score").click()
    ask("500", "<b>mine</b>")
    for page in boris, watcher:
        expect(page.locator(".strip.motion")).to_contain_text("Anya +500 in round 1 (“<b>mine</b>”)")
    expect(watcher.locator(".strip button")).to_have_count(0)
    totals = [seat["total"] + 500 * (number == 0) for number, seat in enumerate(table.view()["seats"])]
    expect(boris.locator(".strip.motion")).to_contain_text(f" to −{totals[0] - totals[1]:.2f}.")
    button(boris, "No").click()
    expect(watcher.locator(".strip.decided")).to_contain_text("Refused: Boris")

    ask("5", "A misdeal")
    button(boris, "Agree").click()
    expect(watcher.locator(".strip.motion")).to_contain_text("Waiting for Vera")
    table.vote(2, 2)
    button(anya.locator("dialog"), "Close").click()
    refused, granted = (anya.locator(".record li").nth(place) for place in range(2))
    expect(refused).to_contain_text("Refused: Boris")
    expect(granted).to_contain_text(re.compile("Granted.*A misdeal.*a yes from Boris.* and Vera"))
    figures = [str(total).replace("-", "−") for total in (played, played + 5)]
    expect(anya.locator(".record tbody tr").first.locator("td")).to_have_text(figures)
    in_words(anya.locator(".record"))
    check_screen(anya)


def test_a_pause_a_withdrawn_request_an_early_end_and_one_tap_to_play_again(visit, service):
    table = service.create([*PEOPLE[:2], {"bot": "normal"}], rules=TWO_ROUNDS, stake="1")
    anya, boris = visit(**PHONE).sit(table, 0, host=True), visit().sit(table, 1)

    def ask(label):
        button(anya, "This table").click()
        expect(button(anya, "Abandon the game")).to_have_count(0)
        button(anya, label).click()

    take_turn(boris if table.view()["turn"] == 1 else anya)
    ask("Pause the game")
    button(anya, "Withdraw").click()
    expect(boris.locator(".strip.decided")).to_contain_text("Withdrawn")
    ask("Pause the game")
    button(boris, "Agree").click()
    for page in anya, boris:
        expect(page.locator(".asking")).to_contain_text("The game is paused.")
        expect(page.locator(".stage .playable")).to_have_count(0)
    button(anya, "Resume").click()
    expect(button(boris, "Resume")).to_have_count(0)

    while not (view := table.view())["last_round"]:
        if view["turn"] != 2:
            table.send(view["turn"], table.view(view["turn"])["legal"][0])
    ask("End on this score")
    button(anya, "End on this score").click()
    button(boris, "Agree").click()
    expect(boris.locator(".finale .payments")).to_be_visible()
    expect(boris.locator(".finale")).to_contain_text(
        "Ended early, after round 1 of 2. The players agreed to stop."
    )

    button(anya, "Play again").click()
    expect(anya.locator(".roster li").first).to_contain_text("Anya")
    expect(anya.locator(".roster li").nth(1)).to_contain_text("Boriskept for its player")
    expect(boris.locator(".finale")).to_contain_text("The table is set for another game.")
    button(boris, "Play again").click()
    for page, name in (anya, "Anya"), (boris, "Boris"):
        expect(page.locator(".dock .name")).to_have_text(name)
        expect(page.locator(".hand button")).to_have_count(1)
        assert page.url.endswith(table.view()["next_game"])


def test_a_request_after_the_end_shows_on_the_start_screen(visit, service):
    table = service.create(PEOPLE, rules=TWO_ROUNDS, stake="1")
    table.play()
    page = visit(**PHONE).sit(table, 1)
    expect(page.locator(".finale .payments")).to_be_visible()
    table.propose(0, "adjust", changes=[{"round": 1, "seat": 0, "points": 5}], reason=".")
    link(page, "Raspisnoy").click()
    page.locator(".waiting li", has_text="Your vote").get_by_role("link").click()
    button(page, "No").click()
    expect(page.locator(".strip.decided")).to_contain_text("Refused: Boris")


def test_a_request_for_a_seat_outlasts_a_reload_and_may_be_refused(visit, service):
    table = service.create(PEOPLE, rules=SHORT)
    lost, first, second = ((table.view()["turn"] + place) % 3 for place in (2, 0, 1))
    old_phone, new_phone = visit(), visit(**PHONE)
    old_phone.sit(table, lost)
    table.request("PUT", f"/seats/{lost}/bot", table.tokens[lost], json={"bot": "normal"})
    page = new_phone.open(f"game/{table.id}?invite={table.invite}")
    button(page, "This is my seat").click()
    button(page, "Ask for it").click()
    expect(button(page, "Withdraw")).to_be_visible()
    table.vote(first, 1, False)
    expect(page.locator(".banner")).to_contain_text("The seat was not given to you.")

    page.reload()
    button(page, "This is my seat").click()
    button(page, "Ask for it").click()
    expect(button(page, "Withdraw")).to_be_visible()
    page.reload()
    for seat in first, second:
        table.vote(seat, 2)
    expect(page.locator(".dock .name")).to_have_text(PEOPLE[lost]["name"])
    expect(page.locator(".absence")).to_have_count(0)
    expect(old_phone.page.locator("main")).to_contain_text("moved to another device")
    old_phone.tolerate_failed_requests()


def test_a_move_that_the_timer_beat_says_so_and_the_evidence_has_the_deadline(visit, service):
    table = service.create([PEOPLE[0], {}], rules=TWO_ROUNDS, turn_seconds=3)
    anya = visit()
    page = anya.sit(table)
    held = []
    page.route("**/commands*", lambda route: held.append(route))
    table.join("Boris")
    if table.view()["turn"] == 1:
        table.play(1)
    page.locator(".bids .playable").first.dispatch_event("click")
    expect(page.locator(".dock .absence")).to_have_text("time ran out")
    table.request("POST", "/motions", table.host, json={"type": "pause"}).raise_for_status()
    page.unroute("**/commands*")
    expect(page.locator(".banner").last).to_contain_text("time had run out")
    assert held

    table.request("POST", "/resume", table.host)
    while not (view := table.view())["last_round"]:
        for command in table.view(view["turn"])["legal"][:1]:
            table.send(view["turn"], command)
    bid = table.read("/scores/1/0")["bid"]
    anya.open(f"game/{table.id}/scores/1/0")
    clock = "time => new Date(time).toLocaleTimeString('en-GB')"
    at, deadline = (page.evaluate(clock, bid[field]) for field in ("at", "deadline"))
    expect(page.locator(".moves > li").first).to_contain_text(f"{at} · time ran out at {deadline}")
    expect(page.locator(".moves time")).to_have_count(2)
    anya.tolerate_failed_requests()


def test_a_seat_that_keeps_the_table_waiting_is_shown_away_and_any_player_may_seat_a_bot(visit, service, sql):
    table = service.create(PEOPLE, rules=SHORT)
    late = table.view()["turn"]
    wait_at(table, sql, 116)
    page = visit(**PHONE).sit(table, (late + 2) % 3)
    expect(page.locator(".absence")).to_have_text("away")
    expect(page.locator(".strip")).to_contain_text(f"{PEOPLE[late]['name']} seems to be away.")
    button(page, "Let a bot play").click()
    expect(page.locator(".absence")).to_have_text("a bot plays")
    at_move(page, 1)
