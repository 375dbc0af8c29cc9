"""A person at a browser, and games brought to a chosen position through the API."""

import base64
import json
import os
import random
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

TOOLS = Path(__file__).parents[2] / ".tools"
AXE = TOOLS / "browser/node_modules/axe-core/axe.min.js"
QR_READER = TOOLS / "browser/node_modules/jsqr/dist/jsQR.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAN_HOST = "table.test"
"""The browser maps this name to loopback, but trusts it no more than any host on plain http."""

PATIENCE_MS = 30_000
FAILED_REQUEST = re.compile("Failed to load resource(?!.*ERR_NAME_NOT_RESOLVED)")

expect.set_options(timeout=PATIENCE_MS)


def launch(playwright, hosts):
    """`hosts` are rules for its resolver. The shell is Chromium without its own interface, and far cheaper a tab."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert program, "put `chromium-headless-shell` or `chromium` on PATH, or name the program in CHROMIUM"
    flags = [f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-gpu"]
    return playwright.chromium.launch(executable_path=program, args=flags)


class Visitor:
    """One browser profile. `faults` collects console errors and alerts."""

    def __init__(self, context, url, pace):
        self.url, self.faults, self._tolerant = url, [], False
        chosen = json.dumps(json.dumps({"pace": pace}))
        context.add_init_script(f"try {{ localStorage['raspisnoy.preferences'] ??= {chosen} }} catch {{}}")
        context.set_default_timeout(PATIENCE_MS)
        self.page = page = context.new_page()
        page.on("console", lambda message: self._note(message))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("dialog", lambda dialog: (self.faults.append(f"alert: {dialog.message}"), dialog.dismiss()))

    def note_addresses(self):
        """A list that grows by each address that the page asks. On request, since it slows every load."""
        addresses = []
        self.page.on("request", lambda request: addresses.append(request.url))
        return addresses

    def open(self, fragment=""):
        self.page.goto(f"{self.url}/#/{fragment}")
        return self.page

    def sit(self, table, seat=0, screen="", host=False):
        """Arrives by a player's own link."""
        tokens = f"player={table.tokens[seat]}" + (f"&host={table.host}&watch={table.watch}" if host else "")
        self.open(f"game/{table.id}{screen}?{tokens}")
        expect(self.page).not_to_have_url(re.compile("player="))
        return self.page

    def tolerate_failed_requests(self):
        """Chromium itself logs every refusal and broken connection as an error. Asking another host stays one."""
        self._tolerant = True
        self.faults[:] = [fault for fault in self.faults if not FAILED_REQUEST.match(fault)]

    def _note(self, message):
        if message.type == "error" and not (self._tolerant and FAILED_REQUEST.match(message.text)):
            self.faults.append(message.text)

    def kept(self):
        """What the browser stores of the game that it shows."""
        game = re.search(r"#/game/([\w-]+)", self.page.url)[1]
        return json.loads(self.page.evaluate("key => localStorage[key]", f"raspisnoy.game.{game}"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def confirm(scope, name):
    """Presses a button that asks first, and again to be sure."""
    for _ in range(2):
        button(scope, name).click()


def unfold(scope, title):
    """Opens a fold of a form, and returns it."""
    fold = scope.locator(f"details:has(> summary > span:text-is('{title}'))")
    fold.locator("> summary").click()
    return fold


def at_move(page, move):
    expect(page.locator(".stage")).to_have_attribute("data-move", str(move))


def cards(page, selector):
    return page.locator(selector).evaluate_all("found => found.map(each => each.dataset.card)")


def take_turn(page, press=lambda target: target.dispatch_event("click")):
    """Makes the first move that the page offers. Returns the round's heading, or None at the game's end."""
    page.wait_for_function("() => document.querySelector('.stage .playable, .finale')")
    offer = page.evaluate(
        """() => {
            const offer = document.querySelector(".stage .playable");
            const stage = document.querySelector(".stage");
            return offer && [stage.dataset.move, offer.dataset.card, stage.querySelector("h1").textContent];
        }"""
    )
    if offer is None:
        return None
    move, card, heading = offer
    press(page.locator(".stage .playable").first)
    if card == "JK":
        press(page.locator(".joker-call button").first)
    page.wait_for_function("move => document.querySelector('.stage').dataset.move !== move", arg=move)
    return heading


def play_until(table, wanted):
    """Plays named seats, keeping the joker back, until `wanted` likes the view of the seat on turn."""
    chance, seat = random.Random(0), table.view()["turn"]
    while not wanted(view := table.view(seat)):
        plain = [command for command in view["legal"] if "call" not in command]
        seat = table.send(seat, chance.choice(plain or view["legal"])).json()["view"]["turn"]
        assert seat is not None, "the game ended without the wanted position"
    return view


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path())


def scanned(picture):
    """What a reader of another make finds in a screenshot of a QR code."""
    picture.page.evaluate(f"() => {{ {QR_READER.read_text()} }}")
    return picture.page.evaluate(
        """async (png) => {
            const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
            await image.decode();
            const { width, height } = image;
            const canvas = new OffscreenCanvas(width, height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            return jsQR(canvas.getImageData(0, 0, width, height).data, width, height)?.data;
        }""",
        base64.b64encode(picture.screenshot()).decode(),
    )


def in_words(locator):
    """No name or JSON of the API's stands there."""
    assert not re.search(r"[`{}]|[a-z]_[a-z]", locator.inner_text()), locator.inner_text()


def number(text):
    return float(text.replace("−", "-").rstrip("*"))


def check_screen(page):
    """No serious finding by axe, and nothing wider than the screen."""
    assert AXE.exists(), "axe-core is missing: run `make test-tools`"
    expect(page.locator(".loading")).to_have_count(0)
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate(
        "async () => (await axe.run({ resultTypes: ['violations'], preload: false })).violations"
    )
    serious = [
        (violation["id"], [(node["target"], node["failureSummary"]) for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
    assert not serious, serious
    assert page.evaluate("() => document.documentElement.scrollWidth") <= page.viewport_size["width"]
