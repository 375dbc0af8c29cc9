import pytest
from playwright.sync_api import sync_playwright

from tests.web.browsing import LAN_HOST, Visitor, launch


# Not for the session: while Playwright runs, its event loop keeps other tests from starting their own.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # No other host has an address, so asking one is an error in the console.
        browser = launch(playwright, f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, service):
    """Makes visitors, and fails the test if one met a console error or the page asked another host."""
    visitors = []

    def visitor(url=service.url, pace="instant", **options):
        context = browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce"} | options)
        visitors.append(Visitor(context, url, pace))
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.page.context.close()
    for each in visitors:
        assert each.faults == []
