"""Over plain http a browser has six connections to a host, for all its tabs together."""

from playwright.sync_api import expect

from tests.web.browsing import LAN_HOST, PATIENCE_MS, at_move, take_turn


def test_with_seven_tabs_of_running_games_a_bid_leaves_and_every_tab_keeps_up(visit, service):
    anya = visit(url=f"http://{LAN_HOST}:{service.port}")
    tables, tabs = [service.create(3) for _ in range(7)], []
    for table in tables:
        tab, seat = anya.page.context.new_page(), table.view()["turn"]
        tab.goto(f"{anya.url}/#/game/{table.id}?player={table.tokens[seat]}", timeout=PATIENCE_MS)
        expect(tab.locator(".stage")).to_be_visible()
        tabs.append(tab)

    assert take_turn(tabs[0]) and tables[0].view()["move"] == 1
    for table in tables[1:]:
        table.play(1)
    for tab in tabs:
        at_move(tab, 1)
