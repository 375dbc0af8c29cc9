"""The page that checks a sheet kept at a real table."""

import re

import pytest
from playwright.sync_api import expect

from raspisnoy_projections.sheets.checking import check_sheet
from tests.projections.sheets.paper import as_workbook, saved
from tests.transcripts import EXAMPLE
from tests.web.browsing import PHONE, button, check_screen, downloaded, unfold

HOSTILE = "<img src=x onerror=alert(1)>"


def sheet(*last_round, separator=","):
    """Two rounds for three players. The first is sound."""
    rows = [
        ["Round", "Anya", "", "", HOSTILE, "", "", "Vera", "", ""],
        ["", *["bid", "taken", "points"] * 3],
        [1, 1, 1, 10, 0, 0, 5, 1, 0, -10],
        [2, *last_round],
    ]
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


SOUND = (1, 1, 10, 2, 1, -20, 0, 0, 5)
SLIP = (1, 1, 10, 2, 1, -20, 0, 0, 50)
UNDOUBLED = (1, 1, 10, 2, 1, -10, 0, 0, 5)


@pytest.fixture
def anya(visit):
    anya = visit()
    expect(anya.open("sheet").locator(".drop")).to_be_visible()
    return anya


def choose(page, content):
    page.locator("input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
    )


def test_a_dropped_sheet_has_its_wrong_cell_marked_and_the_score_corrected(visit):
    page = visit(**PHONE).open("sheet")
    dropped = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.csv')); return data }",
        sheet(*SLIP),
    )
    page.locator("h1").dispatch_event("drop", {"dataTransfer": dropped})

    expect(page.locator(".verdict h2")).to_have_text("The sheet has 1 mistake")
    expect(page.locator(".wrong del")).to_have_text(["50"])
    expect(page.locator(".wrong ins")).to_have_text(["5"])
    expect(page.locator(".findings p")).to_contain_text("Round 2. Vera")
    button(page, "J4").click()
    expect(page.locator(".grid tbody tr").nth(3).locator("td").nth(9)).to_be_focused()
    expect(page.locator(".standings tbody tr")).to_contain_text(["Anya20", "Vera−5", f"{HOSTILE}−15"])
    expect(page.locator(".grid")).to_contain_text(HOSTILE)
    expect(page.locator("img[src=x]")).to_have_count(0)
    check_screen(page)


def test_pasted_cells_are_checked_and_a_house_rule_that_explains_them_can_be_adopted(anya):
    page = anya.page
    page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        sheet(*UNDOUBLED, separator="\t"),
    )
    expect(page.locator(".suggestion")).to_contain_text("A bid of the whole hand: Counts as any other")
    button(page, "We play it this way").click()
    expect(page.locator(".verdict h2")).to_have_text("The sheet is sound")
    assert page.evaluate("import('./static/app/rules/remembered.js').then((each) => each.lastRules())") == {
        "double_all_tricks": False
    }
    button(page, "Reset the rules").click()
    expect(page.locator(".wrong mark")).to_have_text("-10 !")
    button(page, "We have no other house rule").click()
    expect(page.locator(".wrong ins")).to_have_text("−20")


def test_a_file_that_cannot_be_read_says_why_and_the_next_one_is_checked(anya):
    page = anya.page
    choose(page, sheet(*SOUND[:-1], "many").encode())
    expect(page.get_by_role("alert")).to_contain_text("J4")
    expect(page.locator(".grid .wrong")).to_have_text("many !")
    choose(page, b"1" * (2**20 + 1))
    expect(page.get_by_role("alert")).to_contain_text("over 1 MB")
    choose(page, sheet(*SOUND, separator=";").encode("utf-16"))
    expect(page.locator(".verdict h2")).to_have_text("The sheet is sound")
    anya.tolerate_failed_requests()


def test_the_example_is_kept_over_a_look_at_the_rules_and_saved_as_a_game_to_play_on(visit):
    page = visit(**PHONE).open("sheet")
    button(page, "Try an example").click()
    expect(page.locator(".wrong ins")).to_have_text(["15"])
    expect(page.locator(".grid thead th").nth(3)).to_have_text("DBobbid and tricks")
    page.evaluate("location.hash = '#/rules'")
    expect(page.locator(".grid")).to_have_count(0)
    page.go_back()
    expect(page.locator(".wrong ins")).to_have_text(["15"])
    check_screen(page)
    button(page, "Save as a game and play on").click()
    page.wait_for_url("**/game/*")
    page.evaluate("location.hash += '/scores'")
    expect(page.locator(".standings tbody tr")).to_contain_text(["Bob27", "Ann15", "Eve−5"])


def test_a_worksheet_is_chosen_by_its_button_and_a_reading_is_corrected_on_the_grid(visit):
    anya = visit(**PHONE)
    page = anya.open("sheet")
    rows = [line.split(",") for line in sheet(*SOUND).splitlines()]
    choose(page, saved(as_workbook([*rows, ["Beer", *["7"] * 9]], as_workbook(rows), "Friday")))
    page.get_by_role("radio", name="Friday").check()
    expect(page.locator(".grid .wrong")).to_have_text("Beer !")
    button(page, "Correct the reading").click()
    page.get_by_label("What 5 holds").select_option(label="pass over")
    expect(page.locator(".verdict h2")).to_have_text("The sheet is sound")
    check_screen(page)
    anya.tolerate_failed_requests()


def test_a_blank_sheet_follows_the_players_and_the_house_rules(anya):
    page = anya.page
    page.get_by_text("House rules").click()
    unfold(page, "Rounds").get_by_label("Largest hand").select_option(label="2 cards")
    page.get_by_role("checkbox", name="Blind").uncheck()
    page.get_by_role("radio", name="5", exact=True).check()
    check_screen(page)
    for name in "Excel", "CSV":
        scores = check_sheet(downloaded(page, name).read_bytes()).scores
        assert len(scores.names) == 5
        assert (scores.rules.max_cards, scores.rules.specials) == (2, ("no_trump", "misere", "golden"))
    choose(page, downloaded(page, "CSV").read_bytes())
    expect(page.locator(".verdict h2")).to_have_text("No round is written yet")


def test_typed_text_in_two_halves_is_checked_with_what_was_passed_over_and_can_stop_there(visit):
    visitor = visit(permissions=["clipboard-read", "clipboard-write"], **PHONE)
    page = visitor.open("sheet")
    page.locator("textarea").focus()
    for half in (
        "Dacha 2025\n1: Ann 5, Bob -10, Eve 10\n",
        "2: Ann 6, Bob 0, Eve 15\n3: Ann -4, Bob 20, Eve 25\n",
    ):
        page.evaluate("text => navigator.clipboard.writeText(text)", half)
        page.keyboard.press("Control+V")
        expect(page.locator("textarea")).to_have_value(re.compile(re.escape(half.strip())))
    button(page, "Check these cells").click()
    expect(page.locator(".verdict")).to_contain_text("not everything could be checkedRounds read: 3 of 37")
    expect(page.locator(".sheet-remark").first).to_contain_text("Little could be checked")
    expect(page.locator(".passed-over li")).to_have_text(["2 Dacha 2025"])
    button(page, "We stopped here").click()
    expect(page.locator(".standings h2")).to_have_text("Eve wins")
    check_screen(page)
    visitor.tolerate_failed_requests()  # the first half alone tells too little


def test_an_export_goes_on_to_the_screen_that_opens_games(anya, service):
    table = service.create(2, rules={"max_cards": 1, "specials": []})
    table.play()
    choose(anya.page, table.get("/export").content)
    expect(anya.page).to_have_url(re.compile("/replay"))
    expect(anya.page.locator(".stage")).to_be_visible()


def test_a_typed_transcript_goes_there_too_but_not_a_sheet_that_notes_the_turn_up(anya):
    page = anya.page
    page.locator("textarea").fill(
        "Trump: K♥\nAnn 1/1 +10, Bob 1/0 -10, Eve 0/0 +5\nTrump: 9♣\nAnn 0/1 +1, Bob 1/1 +10, Eve 2/0 -40"
    )
    with page.expect_response("**/sheets/check*"):
        button(page, "Check these cells").click()
    expect(page.locator(".grid")).to_contain_text("2/0 -40")
    page.locator("textarea").fill(EXAMPLE)
    button(page, "Check these cells").click()
    expect(page).to_have_url(re.compile("/replay"))
    expect(page.locator(".stage")).to_be_visible()
