"""Opening a file, playing on from a replay, and taking a game away."""

import re

import pytest
from playwright.sync_api import expect

from tests.forgeries import find, opened, resealed
from tests.serving import SHORT, raspisnoy
from tests.transcripts import EXAMPLE, REVOKE
from tests.web.browsing import PHONE, at_move, button, check_screen, downloaded, link, number, take_turn


@pytest.fixture(scope="module")
def table(service):
    table = service.create(3, rules=SHORT, stake="1")
    table.play()
    return table


def typed(page, text):
    page.get_by_label("Paste or type a transcript").fill(text)
    button(page, "Open").click()


def chosen(page, data):
    page.locator("input[type=file]").set_input_files(
        {"name": "game", "mimeType": "text/plain", "buffer": data}
    )


def test_a_typed_round_is_refereed_replayed_and_played_on_from_a_move(visit):
    visitor = visit(**PHONE)
    page = visitor.open()
    page.get_by_role("link", name="Open a game").click()
    typed(page, REVOKE)
    expect(page.get_by_role("alert")).to_contain_text("Line 9: Boris revokes")
    expect(page.locator("textarea")).to_be_focused()
    assert page.evaluate(
        "(field = document.activeElement).value.slice(field.selectionStart, field.selectionEnd)"
    ) == ("1. K♣ K♦ 8♠")
    visitor.tolerate_failed_requests()
    check_screen(page)
    typed(page, EXAMPLE.replace("Boris 2", "Boris 20"))
    at_move(page, 0)
    expect(page.locator(".banner")).to_contain_text("1 wrong score.")
    link(page, "Score").click()
    expect(page.locator(".verdict")).to_contain_text("Line 13: Boris scores 2, not 20.")
    page.locator("a.line").first.click()
    page.get_by_role("link", name="trick 2").click()
    at_move(page, 9)
    page.reload()
    at_move(page, 9)

    button(page, "Play on from here").click()
    page.get_by_label("In whose seat").select_option(label="Boris")
    check_screen(page)
    button(page, "Sit down").click()
    expect(page.locator(".hand button")).to_have_count(2)
    while take_turn(page):
        pass
    now, then = map(number, page.locator(".new-and-old dd").all_inner_texts())
    assert then == 2 and now in (2, 3, 10)
    check_screen(page)
    link(page, "Back to the replay").click()
    at_move(page, 9)


def test_an_export_gives_its_replay_scores_and_verdict_and_an_unsound_one_as_far_as_it_is_right(visit, table):
    export, page = table.get("/export").content, visit(**PHONE).open("open")
    chosen(page, export)
    at_move(page, 0)
    page.keyboard.press("End")
    at_move(page, table.view()["move"])
    link(page, "Score").click()
    expect(page.locator(".payments")).to_be_visible()
    link(page, "Verdict").click()
    expect(page.locator(".report [data-claim=rules]")).to_be_visible()
    check_screen(page)

    events, seal = opened(export)
    find(events, "bid_placed", move=9)["seat"] = 99
    link(page, "Open another game").click()
    chosen(page, resealed(events, seal))
    expect(page.locator(".banner")).to_contain_text("not sound")
    expect(page.locator(".count")).to_have_text("0 / 8")


def test_a_stored_round_is_copied_saved_and_dealt_again(visit, table):
    page = visit(permissions=["clipboard-read", "clipboard-write"]).sit(table, screen="/replay/10")
    button(page, "Copy as text").click()
    page.get_by_role("radio", name="Up to here").check()
    text = table.get("/transcript", round=2, move=10).text
    expect(page.get_by_label("The transcript")).to_have_value(text)
    page.locator("dialog .primary").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == text
    button(page, "Close").click()

    button(page, "Save as a page").click()
    file = downloaded(page, "Save the file")
    assert raspisnoy("verify", file).returncode == 0
    assert not any(
        token in file.read_text() for token in (*table.tokens, table.host, table.watch, table.invite)
    )
    button(page, "Close").click()

    hand = table.read("/replay/6")["seats"][0]["hand"]
    button(page, "Deal this again").click()
    button(page, "Sit down").click()
    expect(page).not_to_have_url(re.compile(table.id))
    for card in hand:
        expect(page.locator(f".hand [data-card='{card}']")).to_be_visible()


def test_a_round_in_play_can_be_neither_played_on_nor_copied(visit, service):
    running = service.create(3, rules=SHORT)
    running.play(8)
    page = visit().sit(running, screen="/replay/8")
    button(page, "Copy as text").click()
    expect(page.locator("dialog [type=radio]")).to_have_count(1)
    expect(page.get_by_label("The transcript")).to_have_value(running.get("/transcript", round=1).text)
    expect(button(page, "Deal this again")).to_have_count(0)


def test_a_game_is_told_from_a_score_sheet_by_its_start(visit, service, table):
    export = table.get("/export").text
    games = [
        export,
        service.http.post("/v1/files/page", content=export).text,
        EXAMPLE,
        "Игроки: А, Б\nКон 1: сдаёт А, козырь нет\n1) тп 10б",
    ]
    sheets = [
        table.get("/scores", format="csv").text,
        "Players: Ann, Bob\nRound 1: Ann 1/1, Bob 0/0\n1. 10 5",
    ]
    page = visit().open()
    expect(page.locator(".hero")).to_be_visible()
    told = page.evaluate(
        "async (texts) => texts.map((await import('./static/app/opened/handover.js')).isGame)",
        [text[:2000] for text in games + sheets],
    )
    assert told == [True] * len(games) + [False] * len(sheets)
