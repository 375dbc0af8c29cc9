"""The start, the rules and the settings."""

import json
import re
import struct

import pytest
from playwright.sync_api import expect

from raspisnoy_domain.rules.options import DEFAULT_RULES
from raspisnoy_domain.rules.schedule import schedule
from tests.web.browsing import PHONE, button, check_screen, link


@pytest.mark.parametrize(
    ("options", "rules", "decided"),
    [
        ({}, "Rules", "our decision"),
        ({"locale": "ru-RU", "color_scheme": "dark", **PHONE}, "Правила", "наше решение"),
    ],
    ids=["desktop", "phone"],
)
def test_the_rules_page_has_the_real_schedule_and_marks_our_decisions(visit, options, rules, decided):
    page = visit(**options).open()
    expect(page.locator(".hero .button.primary")).to_be_in_viewport(ratio=1)
    check_screen(page)
    link(page, rules).click()
    expect(page.get_by_role("img", name=decided)).to_have_count(18)  # 17 rulings and the legend
    figures = [(players, DEFAULT_RULES.full_hand(players), len(schedule(players))) for players in range(2, 7)]
    table = page.locator(".rulebook table").nth(1)
    expect(table.locator("tbody tr > *")).to_have_text([str(figure) for row in figures for figure in row])
    check_screen(page)


def test_the_language_and_the_colours_can_be_switched_and_stay(visit, service):
    page = visit().sit(service.create(3, practice_seed="words"))
    card = page.locator(".hand button")
    expect(card).to_have_accessible_name(re.compile(r"^\w+ of (spades|hearts|diamonds|clubs)$"))
    button(page, "Settings").click()
    page.get_by_role("radio", name="Dark").check()
    page.keyboard.press("Escape")
    button(page, "RU").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(card).to_have_accessible_name(re.compile(r" (пик|червей|бубен|треф)$"))


def test_the_page_can_be_installed_to_a_home_screen(visit, service):
    page = visit().open()
    expect(page.locator(".hero")).to_be_visible()
    devtools = page.context.new_cdp_session(page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["startUrl"], found["manifest"]["display"]) == (f"{service.url}/", "kStandalone")
    for icon in json.loads(found["data"])["icons"][1:]:
        png = service.request("GET", f"/static/{icon['src']}").content
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}  # as every test's profile is


def test_the_policy_stops_a_script_in_markup(visit):
    anya = visit()
    page = anya.open()
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate(
            """() => document.body.insertAdjacentHTML("beforeend", "<img src='data:,' onerror=alert(1)>")"""
        )
    assert not [fault for fault in anya.faults if fault.startswith("alert")]
    anya.faults.clear()
