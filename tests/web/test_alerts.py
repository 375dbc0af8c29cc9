"""How the page calls a player: while it is open, and by a notification when it is closed."""

import json

import pytest
from playwright.sync_api import expect

from tests.clubs import Club
from tests.receivers import LOOPBACK, PushService
from tests.serving import eventually
from tests.web.browsing import LAN_HOST, PHONE, button, check_screen, link

A_DAY = 86_400
HIDDEN = """
    Object.defineProperty(document, "hidden", { get: () => true });
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
"""
# The headless shell shows no notifications, and a browser's own `subscribe` would ask its maker's push service.
SHOWING = "() => { self.shown = []; registration.showNotification = async (...given) => shown.push(given); }"
SUBSCRIBING = """(({ url, push }) => {
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
    Notification.requestPermission = async () => (localStorage.permission = "granted");
    const subscription = (key) => ({
        endpoint: url,
        options: { applicationServerKey: new Uint8Array(JSON.parse(key)).buffer },
        toJSON: () => ({ endpoint: url, keys: push }),
        unsubscribe: async () => delete localStorage.pushKey,
    });
    PushManager.prototype.getSubscription = async () => localStorage.pushKey && subscription(localStorage.pushKey);
    PushManager.prototype.subscribe = async ({ applicationServerKey: key }) =>
        subscription((localStorage.pushKey = JSON.stringify([...key])));
})"""


def second_to_bid(table):
    return (table.view()["turn"] + 1) % 3


def test_on_plain_http_a_hidden_page_on_another_screen_signals_a_turn_and_then_a_vote(visit, service):
    table = service.create(3, turn_seconds=A_DAY)
    seat = second_to_bid(table)
    visitor = visit(f"http://{LAN_HOST}:{service.port}", **PHONE)
    page = visitor.sit(table, seat)
    expect(page.locator(".strip.notifying")).to_contain_text("Notifications need an https address")
    button(page.locator(".strip.notifying"), "Close").click()
    visitor.open("rules")
    page.evaluate(f"() => {{ {HIDDEN} }}")

    table.play(1)
    line = page.locator(".banner.calling")
    expect(line).to_contain_text("Your turn")
    expect(page).to_have_title("● Your turn · Raspisnoy")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "static/icon-calling.svg")
    assert page.evaluate("notes") > 0
    check_screen(page)

    table.play(1)
    table.propose((seat + 1) % 3, "pause").raise_for_status()
    expect(page).to_have_title("● Your vote is awaited · Raspisnoy")
    line.get_by_role("link").click()
    expect(page.locator(".strip.motion")).to_be_visible()
    expect(line).to_have_count(0)
    expect(page.locator(".strip.notifying")).to_have_count(0)


def test_a_kept_seat_and_a_result_to_confirm_are_signalled_and_a_game_of_bots_calls_nobody(visit, service):
    club, visitor = Club(service), visit(locale="ru-RU")
    page = visitor.sit(service.create([{"name": "Аня"}, {"bot": "random"}, {"bot": "random"}]))
    expect(page).to_have_title("● Ваш ход · Расписной")
    visitor.open(f"club/{club.id}?member={club.tokens[0]}")
    expect(page.get_by_role("heading", name="Пятница")).to_be_visible()
    link(page, "Расписной").click()
    table = club.create([0, 1, 2])
    expect(page.locator(".banner.calling")).to_contain_text("Вас ждут за столом")
    page.locator(".banner.calling a").click()
    page.wait_for_url(f"**/#/game/{table.id}")
    club.record([1, 0], by=1)
    expect(page.locator(".banner.calling")).to_contain_text("Подтвердите итог")
    page.locator(".banner.calling a").click()
    expect(button(page, "Подтвердить итог")).to_be_visible()


@pytest.fixture
def pushes():
    with PushService() as server:
        yield server


def test_a_closed_page_shows_the_notification_that_was_pushed(start_service, pushes, visit):
    service = start_service(**LOOPBACK)
    quick, table = (service.create(3, turn_seconds=seconds) for seconds in (60, A_DAY))
    phone = pushes.subscribe(service)
    visitor = visit(service.url, **PHONE)
    visitor.page.context.add_init_script(f"{SUBSCRIBING}({json.dumps(phone.webhook)})")
    page = visitor.sit(quick)
    expect(page.locator(".stage")).to_be_visible()
    expect(page.locator(".strip.notifying")).to_have_count(0)
    visitor.sit(table, seat := second_to_bid(table))
    expect(button(page, "Notify me")).to_be_visible()
    check_screen(page)
    button(page, "Notify me").click()
    expect(page.locator(".strip.notifying")).to_have_count(0)
    assert [each["push"] for each in table.read("/webhooks", table.tokens[seat])["webhooks"]] == [True]

    page.goto(f"{service.url}/healthz")
    table.play(1)
    [pushed] = phone.wait_for(1)
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda told: workers.extend(told["registrations"]))
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and workers)
    message = {
        "origin": service.url,
        "registrationId": workers[0]["registrationId"],
        "data": json.dumps(pushed),
    }
    [worker] = page.context.service_workers
    worker.evaluate(SHOWING)
    devtools.send("ServiceWorker.deliverPushMessage", message)
    [(title, shown)] = eventually(lambda: worker.evaluate("shown"))
    assert (title, shown["body"], shown["tag"]) == ("Your turn", pushed["body"], table.id)

    page.goto(shown["data"]["address"])
    expect(page.locator(".stage .playable").first).to_be_visible()
    button(page, "This table").click()
    button(page, "Turn notifications off").click()
    expect(button(page, "Notify me of my turns")).to_be_visible()
    assert page.evaluate("localStorage.pushKey") is None
