import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.api_spec.contract import OPERATIONS
from tests.web.browsing import launch

PATIENCE_MS = 60_000


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        # Swagger UI calls its online validator only from a page that is not on localhost.
        browser = launch(playwright, "MAP cards.test 127.0.0.1, MAP * ~NOTFOUND")
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        yield page
        browser.close()


def execute(page, name):
    """Returns the reply's status and body, as the page shows them."""
    operation = page.locator(f".opblock[id$='-{name}']")
    operation.get_by_role("button", name="Execute").click()
    reply = operation.locator(".live-responses-table .response")
    return reply.locator(".response-col_status").inner_text(), reply.locator("pre").first.inner_text()


def test_the_docs_show_every_operation_and_call_the_service_without_asking_another_host(page, service):
    origin, addresses, complaints = f"http://cards.test:{service.port}/", [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    table = service.create(3)

    page.goto(origin + "docs")

    expect(page.locator(".opblock-summary-operation-id")).to_have_count(len(OPERATIONS), timeout=PATIENCE_MS)
    page.locator(".opblock[id$='-ask_referee'] .opblock-summary-control").click()
    status, body = execute(page, "ask_referee")
    assert status == "200" and "You may play 6♠, JK." in body

    page.get_by_role("button", name="Authorize", exact=True).click()
    for scheme, token in (
        ("seatToken", table.tokens[2]),
        ("hostToken", table.host),
        ("watchToken", table.watch),
    ):
        form = page.locator(".auth-container", has_text=scheme)
        form.get_by_role("textbox").fill(token)
        form.get_by_role("button", name="Apply credentials").click()
    form.get_by_role("button", name="Close").click()
    page.locator(".opblock[id$='-get_game'] .opblock-summary-control").click()
    page.locator(".opblock[id$='-get_game'] [data-param-name=id] input").fill(table.id)
    expect(page.locator(".opblock[id$='-get_game'] [data-param-name=id] input")).to_have_value(table.id)
    status, body = execute(page, "get_game")
    assert status == "200" and re.search(r'"you": 2', body)

    for name, status, shown in (
        ("create_game", "201", '"seat_tokens"'),
        ("send_command", "200", '"bid_placed"'),
    ):
        page.locator(f".opblock[id$='-{name}'] .opblock-summary-control").click()
        answer = execute(page, name)
        assert answer[0] == status and shown in answer[1]

    assert complaints == []
    assert [address for address in addresses if not address.startswith((origin, "data:"))] == []
