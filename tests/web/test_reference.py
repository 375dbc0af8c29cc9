"""The API's reference at /docs, used as a newcomer would."""

import json

from playwright.sync_api import expect


def test_the_samples_as_they_stand_start_a_game_show_the_seats_view_and_play_a_first_bid(visit, service):
    page = visit().page
    # Swagger UI draws every operation again at each step, so it is given only those that are used.
    spec = service.request("GET", "/openapi.json").json()
    used = {path: spec["paths"][path] for path in ("/v1/games", "/v1/games/{id}", "/v1/games/{id}/commands")}
    page.route("**/openapi.json", lambda route: route.fulfill(json=spec | {"paths": used}))
    page.goto(f"{service.url}/docs")

    def execute(method, path):
        block = page.locator(f".opblock-{method}", has=page.locator(f"[data-path='{path}']"))
        block.locator(".opblock-summary-control").dispatch_event("click")
        with page.expect_response(lambda reply: "/v1/games" in reply.url) as reply:
            block.locator("button.execute").dispatch_event("click")
        expect(block.locator(".live-responses-table")).to_be_visible()
        assert reply.value.ok, reply.value.text()
        return json.loads(reply.value.text())

    created = execute("post", "/v1/games")
    authorised = page.evaluate("() => Object.keys(ui.authSelectors.authorized().toJS())")
    assert {"seatToken", "hostToken", "watchToken"} <= set(authorised)
    view = execute("get", "/v1/games/{id}")
    assert (view["id"], view["status"], view["turn"]) == (created["id"], "running", view["you"])
    assert view["seats"][view["you"]]["hand"]
    after = execute("post", "/v1/games/{id}/commands")["view"]
    assert after["seats"][view["you"]]["bid"] is not None
