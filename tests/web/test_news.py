"""The page keeps up with the game: after its end, days later, in a hidden tab and over a bad connection."""

import asyncio
import json
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.faults.proxy import Proxy
from tests.serving import SHORT, eventually
from tests.web.browsing import PHONE, at_move, button, link, number, take_turn


def adjust(table, seat, points):
    body = {"round": 1, "seat": seat, "points": points, "reason": "Agreed"}
    assert table.request("POST", "/adjustments", table.host, json=body).status_code == 201


def check_payments(page, view):
    gains = dict.fromkeys((seat["name"] for seat in view["seats"]), 0)
    for line in page.locator(".payments li").all_text_contents():
        payer, payee, amount = re.fullmatch(r"(\w+) pays (\w+) (\d+\.\d\d)", line).groups()
        gains[payer] -= float(amount)
        gains[payee] += float(amount)
    assert list(gains.values()) == pytest.approx([float(amount) for amount in view["result"]["settlement"]])


def test_an_adjustment_after_the_end_reaches_an_open_page_and_adds_up_on_a_phone(visit, service):
    rules = {"max_cards": 1, "specials": [], "settlement": "pairwise"}
    table = service.create(4, rules=rules, stake="0.10", authority="host")
    table.play()
    page = visit(**PHONE).sit(table, 1)
    expect(page.locator(".payments")).to_contain_text("0.10 a point")
    adjust(table, 2, 300)
    expect(page.locator(".finale")).to_contain_text(re.compile("Вера wins.*Without the adjustments"))
    check_payments(page, table.view())

    link(page, "Score").click()
    expect(page.locator(".adjusted")).to_have_count(1)
    adjust(table, 3, 700.5)
    expect(page.locator(".standings h2")).to_have_text("Глеб wins")
    check_payments(page, table.view())
    expect(page.locator(".adjusted")).to_have_count(2)
    _, points, adjustment, total = page.get_by_role("link", name="Round 1, Глеб").inner_text().split()[-4:]
    assert (number(points) + number(adjustment), adjustment) == (number(total), "+700.5*")


def test_your_games_have_the_date_played_and_the_state_now(visit, service):
    waiting = service.create([{"name": "Anya"}, {"name": "Boris"}, {}], rules=SHORT)
    ending = service.create(3, rules=SHORT, practice_seed="later")
    anya = visit(timezone_id="UTC")
    for table in waiting, ending:
        expect(anya.sit(table).locator(".roster, .stage")).to_be_visible()
    page = anya.open("rules")
    waiting.join("Vera")
    end = ending.play()
    page.clock.set_fixed_time("2099-06-01")
    expect(anya.sit(ending).locator(".finale")).to_be_visible()

    anya.open()
    entry = page.locator(f".own a[href$='{ending.id}']")
    expect(entry).to_contain_text(f"{end['seats'][end['result']['winners'][0]]['name']} wins")
    year, _, day, hour, minute = re.split("[-T:]", end["last_move"]["at"])[:5]
    expect(entry).to_contain_text(re.compile(rf"{int(day)}\s\w+\s{year},\s0?{int(hour)}:{minute}"))
    expect(page.locator(f".own a[href$='{waiting.id}']")).to_contain_text(
        re.compile("Vera.*In play · round 1 of 5")
    )


def test_an_abandoned_game_says_so_and_its_last_round_can_be_replayed(visit, service):
    anya = visit()
    for moves in 10, 6:  # in the second round's first trick, and before its first bid
        table = service.create(3, rules=SHORT)
        table.play(moves)
        table.request("POST", "/abandon", table.host)
        page = anya.sit(table, screen="/scores")
        expect(page.locator("main")).to_contain_text("This game was abandoned")
        link(page, "Replay").click()
        expect(page.locator(".replay-notes")).to_contain_text("This game was abandoned")
        page.get_by_role("combobox", name="Round").select_option(label="2. Simple, 2 cards · unfinished")
        expect(page.locator(".stage h1")).to_have_text("Round 2 of 5")
        expect(page.locator(".small-card")).to_have_count(4)
        if moves == 10:
            page.get_by_role("slider").press("End")
        at_move(page, moves)
        expect(page.locator(".round")).to_contain_text(re.compile("Round 2 of 5.*Abandoned"))


def test_a_hidden_tabs_title_says_when_it_is_ones_turn(visit, service):
    table = service.create(3)
    page = visit(pace="slow").sit(table, (table.view()["turn"] + 1) % 3)
    expect(page).to_have_title("Table · Raspisnoy")
    # Playwright keeps every page visible. A hidden one says so, and draws no frames.
    page.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", { value: true });
            window.requestAnimationFrame = () => {};
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    table.play(1)
    expect(page).to_have_title("● Your turn · Raspisnoy")
    table.play(1)
    expect(page).to_have_title("Table · Raspisnoy")


@pytest.fixture
def network(service):
    """A proxy before the service, and a way to call its methods."""
    proxy, loop = Proxy(("127.0.0.1", service.port)), asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    asyncio.run_coroutine_threadsafe(proxy.listen(), loop).result()

    async def called(method):
        method()

    yield proxy, lambda method: asyncio.run_coroutine_threadsafe(called(method), loop).result()
    loop.call_soon_threadsafe(proxy.close)
    loop.call_soon_threadsafe(loop.call_soon, loop.stop)
    thread.join()
    loop.close()


def test_connections_that_die_silently_are_noticed_before_the_timer_plays(network, visit, service):
    proxy, call = network
    table = service.create(3, rules=SHORT, turn_seconds=30)
    seat = (table.view()["turn"] + 2) % 3
    page = visit(url=f"http://127.0.0.1:{proxy.port}").sit(table, seat)
    at_move(page, 0)
    table.play(1)
    at_move(page, 1)

    call(proxy.forget)
    table.play(1)
    at_move(page, 2)
    call(proxy.stall)
    page.locator(".stage .playable").first.click()
    expect(page.locator(".banner:not(.calling)")).to_contain_text("No answer from the service")
    call(proxy.resume)

    at_move(page, 3)
    assert table.view()["last_move"]["by"] == "player"
    expect(page.locator(".banner:not(.calling)")).to_have_count(0)
    table.play(2)
    assert take_turn(page)


def test_an_adjustment_made_offline_is_sent_or_said_to_be_lost(visit, service):
    table = service.create(3, rules=SHORT)
    table.play(6)
    anya = visit()
    page = anya.page

    def adjust_offline_and_leave(points):
        anya.sit(table, screen="/scores/1/0", host=True)
        page.get_by_text("Adjust this score").click()
        page.get_by_label("Points to add").fill(points)
        page.get_by_label("Reason").fill("Agreed")
        page.route("**/motions", lambda route: route.abort())
        button(page, "Record the adjustment").click()
        expect(page.locator(".banner:not(.calling)")).to_contain_text("Nothing is lost")
        anya.open()

    def adjusted():
        page.wait_for_timeout(1)  # lets Playwright answer the routed requests
        return [event["points"] for event in table.events() if event["type"] == "score_adjusted"]

    adjust_offline_and_leave("1")
    page.reload()
    expect(page.locator(".banner:not(.calling)")).to_contain_text("Nothing is lost")
    page.unroute("**/motions")
    eventually(lambda: adjusted() == [1])

    adjust_offline_and_leave("2")
    (stored,) = page.evaluate("() => Object.entries(localStorage).filter(([key]) => key.includes('outbox'))")
    refusal = {"code": "too_many_adjustments", "detail": "A game takes at most 100 adjustments."}
    page.route("**/motions", lambda route: route.fulfill(status=422, json=refusal))
    expect(page.locator(".banner:not(.calling)")).to_contain_text(["was not done. A game takes at most 100"])

    stale = json.dumps(json.loads(stored[1]) | {"at": 0})
    page.evaluate("([key, letter]) => localStorage[key] = letter", [stored[0], stale])
    page.reload()
    expect(page.locator(".banner:not(.calling)")).to_contain_text("got no answer and may be lost")
    assert adjusted() == [1]
    anya.tolerate_failed_requests()
