"""The score sheet and the replay."""

import json
import re

import pytest
from playwright.sync_api import expect

from raspisnoy_projections.sheets.checking import check_sheet
from tests.forgeries import signed
from tests.serving import raspisnoy
from tests.web.browsing import PHONE, at_move, button, check_screen, downloaded, link

HOSTILE = "<img src=x onerror=alert(1)>"


def finished(service, seats=3):
    table = service.create(seats, rules={"max_cards": 2, "specials": ["no_trump"]}, practice_seed="scores")
    table.play()
    return table


@pytest.fixture(scope="module")
def table(service):
    """Read it, but leave it as it is."""
    return finished(service)


def test_a_questioned_score_names_the_house_rule_and_leads_to_the_right_trick(visit, table):
    line = table.read("/scores")["rounds"][5]["lines"][1]
    points = line["points"]
    page = visit().sit(table, screen="/scores")
    page.get_by_role("link", name="Round 6, Борис").click()
    for typed, answer in [
        ("lots", "Type a number"),
        (str(points).replace(".", ",").replace("-", "−"), "Yes, the rules give"),
        ("999", "No rule gives that"),
        (str(line["total"]), "What you typed is the running total"),
        (str(points / 1.5 * 2), "at a table where special rounds count"),
    ]:
        page.get_by_label("Points that you expected").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("dialog")).to_contain_text(answer)
    expect(page.locator(".sum small")).to_have_text("No trump · 2 cards")
    check_screen(page)

    shown = page.locator(".moves .trick-row").nth(1).locator(".card")
    spoken = [card.get_attribute("aria-label") for card in shown.all()]
    link(page, "Replay trick 2").click()

    trick = table.read("/scores/6/1")["tricks"][1]
    at_move(page, trick["plays"][-1]["move"])
    expect(page.locator(".stage h1")).to_contain_text("Round 6 of 8")
    assert [card.get_attribute("aria-label") for card in page.locator(".trick .card").all()] == spoken
    expect(page.locator(".trick .winner")).to_contain_text(table.view()["seats"][trick["winner"]]["name"])
    page.go_back()
    expect(page.locator("dialog h2")).to_have_text("Round 6 · Борис")


def test_a_dialog_closes_at_a_click_outside_it_but_not_at_a_selection_dragged_there(visit, table):
    page = visit().sit(table, screen="/scores/1/0")
    field = page.get_by_label("Points that you expected")
    field.fill("20")
    field.hover()
    page.mouse.down()
    page.mouse.move(5, 300)
    page.mouse.up()
    expect(field).to_have_value("20")
    assert page.url.endswith("/scores/1/0")
    page.mouse.click(5, 300)
    expect(page.locator("dialog")).to_have_count(0)


def test_the_sheet_shows_every_total_and_downloads_as_csv_and_xlsx(visit, table):
    rounds = table.read("/scores")["rounds"]
    page = visit().sit(table, screen="/scores")
    totals = [f"{line['total']:g}".replace("-", "−") for row in rounds for line in row["lines"]]
    expect(page.locator(".paper .running")).to_have_text(totals)
    expect(page.locator(".chart polyline")).to_have_count(3)
    check_screen(page)
    assert downloaded(page, "CSV").read_bytes() == table.get("/scores", format="csv").content
    assert (
        check_sheet(downloaded(page, "Excel").read_bytes()).scores.totals == table.read("/scores")["totals"]
    )


def test_the_replay_steps_by_keys_slider_rounds_and_by_itself(visit, table):
    page = visit().sit(table, screen="/replay")
    at_move(page, 0)
    end = table.view()["move"]
    for key, move in [("ArrowRight", 1), ("PageDown", 6), ("PageDown", 7), ("ArrowLeft", 6), ("End", end)]:
        page.keyboard.press(key)
        at_move(page, move)
    expect(page.locator(".round-points li")).to_have_count(3)
    page.get_by_role("slider").fill("20")
    at_move(page, 20)
    expect(page).to_have_url(re.compile("/replay/20$"))
    page.get_by_role("combobox", name="Round").select_option(index=1)
    at_move(page, 7)
    page.get_by_role("combobox", name="Round").press("ArrowRight")
    at_move(page, 8)
    check_screen(page)
    button(page, "Play").click()
    page.wait_for_function("() => document.querySelector('.stage').dataset.move > 8")


def test_a_link_to_a_move_opens_it_through_the_same_eyes_for_a_watcher(visit, table):
    page = visit().sit(table, screen="/replay/7", host=True)
    expect(page.locator(".felt .small-card")).to_have_count(4)
    page.get_by_label("Through whose eyes").select_option(label="Вера")
    expect(page.locator(".felt .small-card")).to_have_count(0)
    address = page.get_by_label("Link to this move").input_value()
    assert table.host not in address and table.tokens[0] not in address

    other = visit(**PHONE).page
    other.goto(address)
    at_move(other, 7)
    expect(other.locator(".dock .name")).to_have_text("Вера")
    expect(other.locator(".hand svg.card")).to_have_count(2)
    expect(other.locator(".felt .small-card")).to_have_count(0)
    check_screen(other)


def test_the_replay_of_a_round_in_play_opens_no_other_hand_and_follows_the_game(visit, service):
    running = service.create(3)
    running.play(2)
    page = visit().sit(running, screen="/replay/2")
    expect(page.locator("main")).to_contain_text("The hands open once this round is scored")
    expect(page.locator(".small-card")).to_have_count(0)
    running.play(1)
    expect(page.locator(".count")).to_have_text("2 / 3")
    page.keyboard.press("ArrowRight")
    at_move(page, 3)
    running.play(3)
    expect(page.locator(".small-card")).to_have_count(2)


def test_the_export_verifies_against_the_kept_seal_and_another_log_is_noticed(visit, table):
    anya = visit()
    page = anya.sit(table, screen="/replay")
    expect(page.locator(".claims.proved")).to_contain_text("Every deal, move, trick and score follows")
    expect(page.locator(".proof")).to_contain_text("had kept no seal")
    page.reload()
    expect(page.locator(".proof")).to_contain_text("matches every seal")
    verified = raspisnoy("verify", downloaded(page, "Export"), "--seal", downloaded(page, "My seals"))
    assert verified.returncode == 0, verified.stdout + verified.stderr

    kept = anya.kept()
    kept["seals"][0] = signed(kept["seals"][0] | {"hash": "0" * 64})
    page.evaluate(
        "([key, kept]) => localStorage[key] = kept", [f"raspisnoy.game.{table.id}", json.dumps(kept)]
    )
    page.reload()
    expect(page.locator(".proof")).to_contain_text("The log has changed since")


def test_the_host_adjusts_a_score_and_markup_in_names_and_reasons_stays_text(visit, service):
    table = finished(service, [{"name": HOSTILE}, {"name": "Boris"}, {"name": "Vera"}])
    before = table.view()["seats"][0]["total"]
    anya = visit()

    def shows_as_text(selector):
        expect(page.locator(selector).filter(has_text=HOSTILE).first).to_be_visible()
        expect(page.locator("img[src=x], [onerror]")).to_have_count(0)

    page = anya.sit(table, screen="/scores/1/0", host=True)
    shows_as_text("dialog h2")
    shows_as_text(".trick-row")
    page.get_by_text("Adjust this score").click()
    expect(page.locator("dialog")).to_contain_text("stays in the game’s log for good")
    page.get_by_label("Points to add").fill("500,5")
    page.get_by_label("Reason").fill(HOSTILE)
    button(page, "Record the adjustment").click()
    shows_as_text(".adjustment")
    assert table.view()["seats"][0]["total"] == before + 500.5
    button(page, "Close").click()
    for selector in ".paper th", ".standings h2", ".standings tbody":
        shows_as_text(selector)
    expect(page.locator(".standings")).to_contain_text("Without the adjustments")
    link(page, "Replay").click()
    shows_as_text(".plate")
    link(page, "Table").click()
    shows_as_text(".finale")
    button(page, "This table").click()
    shows_as_text(".roster")
    anya.open()
    shows_as_text(".games")


def test_the_evidence_shows_the_vote_on_its_own_cell_and_how_that_ended(visit, service):
    table = service.create(2, rules={"max_cards": 1, "specials": []}, stake="1")
    table.play()
    anya, boris = (visit(**PHONE).sit(table, seat, "/scores/1/1") for seat in (0, 1))
    anya.get_by_text("Adjust this score").click()
    anya.get_by_label("Points to add").fill("20")
    expect(anya.locator("dialog")).to_contain_text(
        re.compile("This gives Борис 20 more.*For a penalty, type −20")
    )
    anya.get_by_label("Points to add").fill("-20")
    expect(anya.locator("dialog")).to_contain_text("This takes 20 from Борис")
    anya.get_by_label("Reason").fill("  ")
    expect(anya.locator("dialog .fault")).to_contain_text("Say why")
    anya.get_by_label("Reason").fill("revoke")
    button(anya, "Ask the table").click()
    expect(anya.locator("dialog")).to_contain_text("The others have been asked")
    check_screen(boris)
    button(boris.locator("dialog"), "No").click()
    expect(anya.locator("dialog form [role=status]")).to_contain_text("Борис")
    expect(anya.locator("dialog")).not_to_contain_text("The others have been asked")


def test_a_result_says_that_it_came_early_and_which_moves_were_made_for_a_player(visit, service):
    table = service.create(2, rules={"max_cards": 3, "specials": []}, authority="host")
    table.request("PUT", "/seats/1/bot", table.tokens[1], json={"bot": "normal"}).raise_for_status()
    while not (view := table.view(0))["last_round"]:
        if view["legal"]:
            table.send(0, view["legal"][0])
    table.carry("host", "end")
    page = visit().sit(table, screen="/scores")
    expect(page.locator(".ended-early")).to_contain_text("host")
    expect(page.locator(".caveat")).to_contain_text("moves of Борис")
    csv = downloaded(page, "CSV").read_text()
    assert "Ended early: after 1 of 6 rounds, by the host" in csv and "Moves made for a player: Борис" in csv
