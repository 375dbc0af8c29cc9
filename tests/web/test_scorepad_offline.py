"""An evening at a real table with no network."""

import asyncio
import json
import random
import threading
from pathlib import Path

import msgspec
import pytest
from playwright.sync_api import expect

from raspisnoy_domain import Rules
from raspisnoy_projections.scores.result import payments, result
from tests.faults.proxy import Proxy
from tests.random_rules import random_rules
from tests.serving import eventually
from tests.web.browsing import PHONE, button, check_screen, confirm, link, number
from tests.web.test_scorepad import enter, keep, real_game, score, step, written

NAMES = ["Anya", "Boris", "Vera"]
COPIED_LIST = "async () => (await caches.match('static/files.json'))?.text()"

AN_EVENING = Path(__file__).with_name("an_evening.js").read_text()


class Network:
    """The way to the service. A browser's own offline mode does not reach its service worker."""

    def __init__(self, service):
        self._service, self._loop = ("127.0.0.1", service.port), asyncio.new_event_loop()
        self._proxy, self._thread = Proxy(self._service), threading.Thread(target=self._loop.run_forever)

    def turn(self, on):
        self._proxy.target = self._service if on else None
        if not on:
            self._loop.call_soon_threadsafe(self._proxy.cut)

    def __enter__(self):
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._proxy.listen(), self._loop).result()
        self.url = f"http://127.0.0.1:{self._proxy.port}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._proxy.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


@pytest.fixture
def network(service):
    with Network(service) as running:
        yield running


def figures(scores):
    lines = [
        [(line["bid"], line["taken"], line["points"], line["total"]) for line in row["lines"]]
        for row in scores["rounds"]
    ]
    return lines, scores["result"]["winners"], scores["result"]["settlement"], scores["transfers"]


def shown(page):
    last_row = page.locator(".paper tr:has(.running)").last
    totals = [number(text) for text in last_row.locator(".running").all_inner_texts()]
    return totals, page.locator(".payments li").all_inner_texts()


def play(page, round_number):
    """One card. The first to bid takes it, and the dealer bids it too."""
    first, second, dealer = (NAMES[(round_number + place) % 3] for place in range(3))
    score(page, **{f"{first}_bids": 1, f"{second}_bids": 0, f"{dealer}_bids": 1, f"{first}_took": 1})


def test_ten_rounds_with_a_reload_two_corrections_and_an_early_end_come_out_as_the_service_has_them(
    visit, service, network
):
    table = real_game(service, {"kind": "simple", "cards": 1, "times": 12}, stake="0.35")
    keeper = visit(url=network.url, **PHONE)
    page = keep(keeper, table)
    eventually(
        lambda: page.evaluate(COPIED_LIST) and page.evaluate("() => !!navigator.serviceWorker.controller")
    )
    network.turn(on=False)
    for round_number in range(1, 6):
        play(page, round_number)
    assert "content-security-policy" in page.reload().headers
    link(page, "Score").tap()
    expect(page.locator("main")).to_contain_text("20 entries are only on this device")
    expect(page.locator(".paper .running")).to_have_count(15)
    page.go_back()
    for round_number in range(6, 11):
        play(page, round_number)

    page.locator(".paper tbody tr").nth(1).locator("a").first.tap()
    step(page, "Anya, Took", "One more")
    button(page, "Save the correction").tap()
    expect(page.get_by_role("alert")).to_have_text("The tricks must add up to the hand size, 1.")
    step(page, "Vera, Took", "One fewer")
    button(page, "Save the correction").tap()
    enter(page, Vera_bids=0)
    button(page, "This table").tap()
    confirm(page, "End on this score")
    link(page, "Correct round 10").tap()
    step(page, "Anya, Took", "One more")
    step(page, "Boris, Took", "One fewer")
    button(page, "Save the correction").tap()
    expect(page.locator(".unsent")).to_contain_text("44 entries")
    check_screen(page)
    offline = shown(page)
    assert table.view()["move"] == 0 and len(offline[1]) == 2

    network.turn(on=True)
    expect(button(page, "Play again")).to_be_visible()
    expect(page.locator(".payments li")).to_have_count(2)
    scores = table.read("/scores")
    assert (scores["status"], len(scores["rounds"]), scores["totals"]) == ("finished", 10, offline[0])
    assert [written(table)[at][1] for at in (1, 9)] == [[1, 0, 0]] * 2
    assert shown(page) == offline
    assert [text.split()[-1] for text in offline[1]] == [each["amount"] for each in scores["transfers"]]
    expect(page.locator(".banner")).to_have_count(0)
    keeper.tolerate_failed_requests()


def test_the_copy_of_an_earlier_release_opens_offline_and_is_renewed_once_the_network_is_back(
    visit, service, network
):
    keeper = visit(url=network.url, **PHONE)
    page = keep(keeper, real_game(service, 1))
    eventually(
        lambda: page.evaluate(COPIED_LIST) and page.evaluate("() => !!navigator.serviceWorker.controller")
    )
    page.evaluate(
        """async () => {
            const copy = await caches.open("raspisnoy-page");
            const words = await (await copy.match("static/words.json")).text();
            await copy.put("static/words.json", new Response(words.replaceAll("{name} bids", "{name} used to bid")));
            await copy.put("static/files.json", new Response("{}"));
        }"""
    )
    network.turn(on=False)
    page.reload()
    expect(page.locator(".pad-question h2")).to_have_text("Boris used to bid")
    expect(page.locator(".banner")).to_be_visible()
    network.turn(on=True)
    eventually(lambda: page.evaluate(COPIED_LIST) != "{}")
    network.turn(on=False)
    page.reload()
    expect(page.locator(".pad-question h2")).to_have_text("Boris bids")
    page.close()  # or it goes on asking, and failing
    keeper.tolerate_failed_requests()


def test_rounds_that_release_1_1_left_unsent_in_the_browser_are_all_written(visit, service):
    table = real_game(service, 1, 2)
    bids = [{"type": "bid", "seat": seat, "tricks": 1, "round": 1} for seat in (1, 2, 0)]
    entries = [
        bids[0] | {"tricks": 0, "tried": True},
        {"type": "undo", "seat": 1, "round": 1},
        *bids,
        {"type": "tricks", "taken": [0, 1, 0], "taps": [1], "round": 1},
        {"type": "correct", "round": 1, "bids": [1, 1, 0], "taken": [1, 0, 0]},
        *({"type": "bid", "seat": seat, "tricks": 1, "round": 2} for seat in (2, 0, 1)),
    ]
    stored = {
        "game": {"id": table.id, "tokens": {"host": table.host}, "seats": {}, "seals": [], "club": None},
        "scorepad": {
            "entries": [entry | {"key": f"{at:048x}"} for at, entry in enumerate(entries)],
            "tally": {"round": 2, "taps": [1]},
        },
    }
    keeper = visit(**PHONE)
    page = keeper.open()
    texts = {f"raspisnoy.{kind}.{table.id}": json.dumps(value) for kind, value in stored.items()}
    page.evaluate("texts => void Object.assign(localStorage, texts)", texts)
    page.reload()
    eventually(lambda: written(table) == [([1, 1, 0], [1, 0, 0])])
    keeper.open(f"game/{table.id}")
    score(page, Anya_took=1)
    eventually(lambda: written(table)[1:] == [([1, 1, 1], [1, 0, 1])])


def test_forgetting_a_game_warns_of_its_unsent_entries(visit, service, network):
    keeper = visit(url=network.url, **PHONE)
    page = keep(keeper, real_game(service, 1))
    expect(page.locator(".keys")).to_be_visible()
    network.turn(on=False)
    enter(page, Boris_bids=1, Vera_bids=1)
    expect(page.get_by_role("group", name="Anya bids")).to_be_visible()
    keeper.open()
    button(page, "Forget the game").tap()
    expect(page.get_by_text("The scorepad has 2 unsent entries")).to_be_visible()
    page.close()
    keeper.tolerate_failed_requests()


def test_random_entries_and_outages_under_house_rules_leave_the_pad_and_the_service_agreed(visit, service):
    page = visit().open()
    for seed in range(1, 6):
        players = 2 + seed % 5
        rules = msgspec.to_builtins(random_rules(random.Random(seed), players))
        seats = [{"name": f"P{seat}"} for seat in range(players)]
        table = service.create(seats, cards="real", rules=rules, stake="0.125")
        pad = page.evaluate(AN_EVENING, {"id": table.id, "token": table.host, "seed": seed * 7919})
        assert (pad["left"], pad["refused"]) == ([], None), seed
        assert figures(pad["scores"]) == figures(table.read("/scores")), seed


def test_the_pad_works_out_the_payments_that_the_service_does(visit):
    chance = random.Random(1)
    cases = [
        (
            [chance.randint(-3, 3) * chance.choice((0.5, 0.5, 333.5)) for _ in range(chance.randint(2, 6))],
            chance.choice(("0", "1", "0.01", "0.333333", "12.5", "999999.999999")),
            chance.choice(("winner_takes", "pairwise")),
        )
        for _ in range(500)
    ]
    page = visit().open()
    worked_out = page.evaluate(
        """async (cases) => {
            const { outcomeOf } = await import("/static/app/scorepad/payments.js");
            return cases.map((each) => outcomeOf(...each));
        }""",
        cases,
    )
    for (totals, stake, method), ours in zip(cases, worked_out, strict=True):
        theirs = result(totals, None, stake, Rules(settlement=method))
        assert ours["result"] == {"winners": list(theirs.winners), "settlement": list(theirs.settlement)}
        assert ours["transfers"] == msgspec.to_builtins(payments(theirs))
