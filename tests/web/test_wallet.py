"""What a browser keeps of its games, and for how long."""

import json

import pytest
from playwright.sync_api import expect

from tests.serving import SHORT
from tests.web.browsing import LAN_HOST, button, cards, take_turn


def store(page, games):
    entries = {f"raspisnoy.game.{game['id']}": json.dumps(game) for game in games}
    page.evaluate("entries => Object.assign(localStorage, entries)", entries)


def test_only_old_games_with_no_stake_and_nobody_else_are_dropped(visit, service):
    anya, bot = {"name": "Anya"}, {"bot": "random"}
    tables = {
        "solo": service.create([anya, bot]),
        "staked": service.create([anya, bot], stake="1"),
        "company": service.create(2),
        "real": service.create(2, cards="real"),
    }
    page = visit().open()
    expect(page.locator(".hero")).to_be_visible()
    views = [
        table.view(0) | {"id": f"{kind}{number}", "status": "finished"}
        for kind, table in tables.items()
        for number in range(52)
    ]
    script = "async (views) => views.forEach((await import('/static/app/core/wallet.js')).keepSummary)"
    page.evaluate(script, views)
    unknown = {"tokens": {"seat": "seat_x"}, "summary": {"status": "finished", "seats": [], "seen": 1}}
    store(page, [unknown | {"id": f"earlier{number}"} for number in range(52)])
    page.evaluate("() => (location.hash = '#/rules')")
    page.reload()
    expect(page.locator("h1")).to_be_visible()
    kinds = page.evaluate("() => Object.keys(localStorage).map((key) => key.replace(/.*\\.|\\d/g, ''))")
    assert {kind: kinds.count(kind) for kind in (*tables, "earlier")} == {
        "solo": 50, "staked": 52, "company": 52, "real": 52, "earlier": 52
    }  # fmt: skip


@pytest.mark.parametrize("release", [1, 2])
def test_what_an_earlier_release_stored_opens_whole(visit, service, release):
    """The first release had no `seats`, `played` or token in `joining`."""
    playing, joining = (
        service.create([{"name": "Anya"}, {"bot": "random"}], rules=SHORT),
        service.create([{}, {}]),
    )
    tokens = {
        "seat": playing.tokens[0],
        "host": playing.host,
        "invite": playing.invite,
        "watch": playing.watch,
    }
    summary = {
        "status": "running",
        "seats": [{"name": "Anya", "bot": None, "open": False}],
        "rounds": 5,
        "seen": 9,
    }
    seal = playing.read("/seal")
    game = {"id": playing.id, "tokens": tokens, "seals": [seal], "summary": summary}
    request = {"key": "k" * 48, "body": {"name": "Anya", "entropy": "ab" * 32}}
    if release == 2:
        game |= {"seats": {}, "club": None, "summary": summary | {"played": 8, "yourTurn": True}}
        request |= {"token": joining.invite}
    anya = visit()
    page = anya.open("rules")
    store(
        page,
        [game, {"id": joining.id, "tokens": {"invite": joining.invite}, "seals": [], "joining": request}],
    )
    page.reload()
    anya.open().locator(f".own a[href$='{playing.id}']").click()
    expect(page.locator(".hand button")).to_have_count(1)
    assert cards(page, ".hand button") == playing.view(0)["seats"][0]["hand"] and take_turn(page)
    assert (anya.kept()["tokens"], anya.kept()["seals"][0]) == (tokens, seal)

    anya.open(f"game/{joining.id}")
    expect(page.locator(".roster")).to_contain_text("Anya")
    expect(page.locator(".alarm, .banner")).to_have_count(0)


def test_persistent_storage_is_asked_for_once_a_game_matters(visit, service):
    anya = visit()
    anya.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0")
    for seats, asked in ([{"name": "Anya"}, {"bot": "random"}], 0), (2, 1), (3, 1):
        page = anya.sit(service.create(seats))
        expect(page.locator(".stage")).to_be_visible()
        assert page.evaluate("() => window.asked") == asked


@pytest.mark.parametrize("host", ["127.0.0.1", LAN_HOST])
def test_a_link_is_copied_inside_the_click(visit, service, host):
    table = service.create([{"name": "Anya"}, {}])
    page = visit(url=f"http://{host}:{service.port}").open(
        f"game/{table.id}?player={table.tokens[0]}&invite={table.invite}"
    )
    invitation = page.locator(".share", has_text="Invitation link")
    copied = button(invitation, "Copy").evaluate(
        """(button) => {
            const copied = [];
            if (navigator.clipboard) navigator.clipboard.writeText = async (text) => copied.push(text);
            addEventListener("copy", (event) => copied.push(event.clipboardData.getData("text/plain")));
            button.click();
            return [...copied];
        }"""
    )
    assert copied == [invitation.locator("input").input_value()]
    expect(button(invitation, "Copied")).to_be_visible()
