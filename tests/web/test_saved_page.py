"""A saved page in two browsers at a phone's size, with no service: from a disk, and inside another origin's page."""

import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from raspisnoy_domain import Rules, fold
from raspisnoy_projections.opened import open_game
from raspisnoy_projections.proof.export import export
from raspisnoy_service.api.saved_page import saved_page
from tests.forgeries import SERVICE_KEY
from tests.playouts import random_log
from tests.web.browsing import PATIENCE_MS, PHONE, at_move, check_screen
from tests.web.test_firefox import firefox  # noqa: F401

LOG = random_log(1, 3, Rules(max_cards=2, specials=("blind",)))
NAMES = ["<img src=x onerror=alert(1)>", "</script><!--", "Аня"]
GAME = open_game(export(LOG, NAMES, SERVICE_KEY))
END = fold(LOG)
STEP_THROUGH = """async () => {
    const stage = () => document.querySelector(".stage");
    const count = () => document.querySelector(".count").textContent.split(" / ");
    const moves = [];
    while (count()[0] !== count()[1]) {
        const before = stage().dataset.move;
        document.querySelector("[aria-label='Next move']").click();
        while (stage().dataset.move === before) await new Promise((wake) => setTimeout(wake));
        moves.push(Number(stage().dataset.move));
    }
    const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
    return {
        moves,
        names: texts(".plate .name").sort(),
        totals: texts(".standings td").map((text) => Number(text.replace("−", "-"))),
        fits: innerWidth <= 360 && document.documentElement.scrollWidth <= innerWidth,
    };
}"""
SEEN = {
    "moves": list(range(1, END.move + 1)),
    "names": sorted(NAMES),
    "totals": sorted(END.totals, reverse=True),
    "fits": True,
}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def site(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def places(tmp_path_factory):
    """The addresses of the file, and of pages that frame it: one on the disk, and a blog on another origin."""
    folder = tmp_path_factory.mktemp("saved")
    (folder / "game.html").write_bytes(saved_page(GAME))
    with ExitStack() as stack:
        files, blog = (stack.enter_context(site(folder)) for _ in range(2))
        head = '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        frame = head + '<body style="margin:0"><iframe width="360" height="640" style="border:0" {}></iframe>'
        (folder / "blog.html").write_text(frame.format(f'sandbox="allow-scripts" src="{files}/game.html"'))
        (folder / "phone.html").write_text(frame.format('src="game.html"'))
        yield {
            "file": (folder / "game.html").as_uri(),
            "phone": (folder / "phone.html").as_uri(),
            "blog": f"{blog}/blog.html",
        }


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        page, faults = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        yield page
    assert faults == []


def test_chromium_steps_through_it_from_the_disk_with_no_network(phone, places):
    phone.context.set_offline(True)
    phone.goto(places["file"])
    at_move(phone, 0)
    assert phone.evaluate(STEP_THROUGH) == SEEN
    check_screen(phone)


def test_chromium_steps_through_it_inside_another_origins_page(phone, places):
    phone.goto(places["blog"])
    at_move(phone.frames[1], 0)
    assert phone.frames[1].evaluate(STEP_THROUGH) == SEEN


def test_firefox_steps_through_it_from_the_disk_and_inside_another_origins_page(firefox, places):  # noqa: F811
    """Its window cannot be as narrow as a phone, so on the disk too the file stands in a frame."""
    for place in ("phone", "blog"):
        firefox.get(places[place])
        firefox.switch_to.frame(0)
        WebDriverWait(firefox, PATIENCE_MS / 1000, 0.05).until(
            lambda _: firefox.find_elements(By.CLASS_NAME, "stage")
        )
        assert firefox.execute_script(f"return ({STEP_THROUGH})()") == SEEN


def test_one_round_in_russian_opens_at_the_move_in_its_address(phone, tmp_path):
    (tmp_path / "round.html").write_bytes(saved_page(GAME, "ru", 2))
    phone.goto((tmp_path / "round.html").as_uri() + "#9")
    at_move(phone, 9)
    for key, move in [("Home", 6), ("End", 15), ("ArrowRight", 15)]:
        phone.keyboard.press(key)
        at_move(phone, move)
        expect(phone.locator(".stage h1")).to_contain_text("Кон 2")
