import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.api_spec.contract import OPERATIONS, SPEC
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


def unfold(page, name):
    operation = page.locator(f".opblock[id$='-{name}']")
    operation.locator(".opblock-summary-control").dispatch_event("click")
    return operation


def execute(operation, status, shown):
    """The reply's body, once the page shows its status and this much of it."""
    with operation.page.expect_response(re.compile("/v1/")) as reply:
        operation.locator("button.execute").dispatch_event("click")
    row = operation.locator(".live-responses-table .response")
    expect(row.locator(".response-col_status")).to_have_text(status, timeout=PATIENCE_MS)
    expect(row.locator("pre").first).to_contain_text(shown, timeout=PATIENCE_MS)
    return reply.value.json()


def test_the_docs_show_every_operation_and_call_the_service_without_asking_another_host(page, service):
    origin, addresses, complaints = f"http://cards.test:{service.port}/", [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    table = service.create(3)

    page.goto(origin + "docs")

    described = len(OPERATIONS) + len(SPEC["webhooks"])
    expect(page.locator(".opblock-summary-operation-id")).to_have_count(described, timeout=PATIENCE_MS)
    execute(unfold(page, "ask_referee"), "200", "You may play 6♠, JK.")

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
    get_game = unfold(page, "get_game")
    field = get_game.locator("[data-param-name=id] input")
    sample_id = field.input_value()
    field.fill(table.id)
    field.blur()  # or Swagger UI takes the value only after a pause
    execute(get_game, "200", '"you": 2')

    # The samples, as they stand, start a game, show the seat's view and play a first bid.
    field.fill(sample_id)
    field.blur()
    created = execute(unfold(page, "create_game"), "201", '"seat_tokens"')
    authorised = page.evaluate("() => Object.keys(ui.authSelectors.authorized().toJS())")
    assert {"seatToken", "hostToken", "watchToken"} <= set(authorised)
    view = execute(get_game, "200", created["id"])
    assert (view["id"], view["status"], view["turn"]) == (created["id"], "running", view["you"])
    assert view["seats"][view["you"]]["hand"]
    after = execute(unfold(page, "send_command"), "200", '"bid_placed"')["view"]
    assert after["seats"][view["you"]]["bid"] is not None

    assert complaints == []
    assert [address for address in addresses if not address.startswith((origin, "data:"))] == []
