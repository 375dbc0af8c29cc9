"""One short game in another browser. Playwright drives only its own builds of Firefox, so this is WebDriver."""

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.browsing import PATIENCE_MS, TOOLS

PROGRAMS = TOOLS / "firefox/bin"


@pytest.fixture
def firefox():
    assert (PROGRAMS / "geckodriver").exists(), "Firefox is missing: run `make test-tools`"
    options = webdriver.FirefoxOptions()
    options.binary_location = str(PROGRAMS / "FirefoxApp/firefox")
    options.add_argument("--headless")
    # With no names and no proxy, it can reach nothing but the service's address.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("intl.accept_languages", "en")
    options.set_preference("ui.prefersReducedMotion", 1)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(PROGRAMS / "geckodriver"))) as browser:
        yield browser


def test_a_short_game_is_played_scored_and_checked_in_firefox(firefox, service):
    seats = [{}, {"bot": "normal"}, {"bot": "normal"}]
    table = service.create(seats, rules={"max_cards": 1, "specials": []})
    until = WebDriverWait(firefox, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException]).until

    def found(selector):
        return firefox.find_elements(By.CSS_SELECTOR, selector)

    def press(selector):
        until(lambda _: (targets := found(selector)) and not targets[0].click())

    firefox.get(f"{service.url}/#/game/{table.id}?invite={table.invite}")
    until(lambda _: found(".inline-form input"))[0].send_keys("Anya")
    press(".inline-form .primary")
    until(lambda _: found(".stage"))
    kept = "return JSON.parse(localStorage[arguments[0]]).tokens.seat"
    table.tokens[0] = firefox.execute_script(kept, f"raspisnoy.game.{table.id}")
    press("[aria-label=Settings]")
    press("dialog fieldset:last-child label:last-child input")  # the instant pace
    press("[aria-label=Close]")
    while (view := table.view(0))["status"] == "running":
        if view["legal"]:
            until(lambda _, move=view["move"]: found(f".stage[data-move='{move}']"))
            press(".stage .playable")
            if "call" in view["legal"][0]:
                press(".joker-call button")
            until(lambda _, move=view["move"]: table.view()["move"] > move)

    shown = until(lambda _: found(".finale td"))
    totals = sorted((seat["total"] for seat in view["seats"]), reverse=True)
    assert [float(cell.text.replace("−", "-")) for cell in shown] == totals
    press("nav a[href$=replay]")
    key = until(lambda _: found(".proof .share input"))[0].get_attribute("value")
    until(lambda _: found(".proof .verdict"))
    claims = {each["claim"]: each["status"] for each in table.read("/audit", player=key)["claims"]}
    assert claims["own_acts"] == "proved" and not found(".alarm, .verdict.bad")
