"""The expert, the hint and the review in the page, and replays that are not a plain run of moves."""

import re

from playwright.sync_api import expect

from tests.transcripts import EXAMPLE
from tests.web.browsing import PHONE, at_move, button, check_screen, in_words, link, unfold

RULES = {"schedule": [{"kind": "simple", "cards": 5}, {"kind": "misere", "cards": 4}]}


def test_a_player_chooses_the_expert_and_follows_a_hint(visit, service):
    visitor = visit(**PHONE)
    page = visitor.open()
    unfold(page, "3 normal bots · full game").get_by_role("radio", name="Expert").check()
    page.reload()
    expect(page.locator(".hero summary")).to_have_text("3 expert bots · full game")
    with page.expect_request(
        lambda asked: asked.method == "POST" and asked.url.endswith("/v1/games")
    ) as created:
        button(page, "Play against bots").click()
    assert created.value.post_data_json["seats"][1] == {"bot": "expert"}
    expect(page.locator(".stage")).to_be_visible()
    page = visitor.sit(service.create([{"name": "Аня"}, {"bot": "expert"}], rules=RULES))
    button(page, "Hint").click()
    move = int(page.locator(".stage").get_attribute("data-move"))
    expect(page.locator("dialog .worths tr")).to_have_count(page.locator(".bids .playable").count())
    check_screen(page)
    page.get_by_role("button", name=re.compile("Make the move")).click()
    expect(page.locator(".stage")).not_to_have_attribute("data-move", str(move))
    page.wait_for_selector(".stage .playable")


def test_the_replay_marks_the_slips_and_jumps_between_them(visit, service):
    table = service.create(4, rules=RULES, practice_seed="review")
    table.play()
    moves = [move for number in (1, 2) for move in table.read("/review", round=number)["moves"]]
    slips = [move for move in moves if move["verdict"] != "good"]
    page = visit(**PHONE).sit(table, screen="/replay")
    button(page, "Review the game").click()
    expect(page.locator(".marks span")).to_have_count(len(slips))
    for slip in slips[:2]:
        button(page, "Next slip").click()
        at_move(page, slip["move"])
        expect(page.locator(".remark")).to_contain_text(slip["verdict"], ignore_case=True)
        expect(page.locator(".judged .worths tr")).to_have_count(len(slip["options"]))
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.get_by_role("slider").bounding_box()["width"] > 100
    in_words(page.locator(".review"))
    check_screen(page)
    worst = max(slips, key=lambda slip: slip["lost"])
    page.locator(".losses li").nth(worst["seat"]).locator(".slip").first.click()
    at_move(page, worst["move"])
    page.get_by_label("Through whose eyes").select_option("0")
    expect(page.locator(".marks span")).to_have_count(sum(slip["seat"] == 0 for slip in slips))


def test_the_replay_shows_a_move_that_was_taken_back_and_its_undoing(visit, service):
    table = service.create(2, rules=RULES)
    seat, command = table.next_move()
    table.send(seat, command)
    table.carry(seat, type="take_back", move=1)
    table.play(1)
    page = visit().sit(table, screen="/replay/1")
    expect(page.locator(".prompt")).to_contain_text("taken back later")
    for move in (2, 3):
        page.keyboard.press("ArrowRight")
        at_move(page, move)
        expect(page.locator(".prompt")).not_to_contain_text("taken back later")


def test_the_replay_of_real_cards_shows_each_rounds_tricks_and_offers_no_review(visit, service):
    rounds = [{"bids": [2, 1], "taken": [2, 3]}, {"bids": None, "taken": [4, 0]}]
    table = service.create(2, rules=RULES, cards="real", rounds=rounds)
    page = visit(**PHONE).sit(table, screen="/replay/3")
    expect(page.locator(".round-points b")).to_have_text(["+20", "+3"])
    page.keyboard.press("ArrowRight")
    expect(page.locator(".round-points b")).to_have_text(["−60", "+50"])
    expect(page.locator(".stage h1")).to_contain_text("2")
    expect(page.locator(".review, .hand")).to_have_count(0)


def test_a_games_end_leads_to_its_review_which_outlasts_a_reload_and_shows_the_table(visit, service):
    table = service.create(4, rules=RULES, practice_seed="review")
    table.play()
    page = visit(**PHONE).sit(table)
    link(page, "Review").click()
    expect(page.locator(".review h2")).to_be_in_viewport()
    expect(page).to_have_url(re.compile(r"/replay/0\?review=1"))
    page.reload()
    expect(page.locator(".losses")).to_be_visible()
    expect(page.locator(".review progress")).to_have_count(0)
    page.locator(".slip").last.click()
    expect(page.locator(".remark")).to_be_in_viewport()
    expect(page.locator(".round-bar")).to_be_in_viewport()

    page.keyboard.press("Home")
    at_move(page, 0)
    page.locator("body").dispatch_event("keydown", {"key": "ю", "code": "Period"})
    expect(page.locator(".remark")).to_be_visible()


def test_eyes_that_are_chosen_right_after_a_step_stay_chosen(visit, service):
    table = service.create(2, rules=RULES)
    table.play()
    page = visit().sit(table, screen="/replay/3")
    at_move(page, 3)
    page.evaluate(
        """() => {
            document.querySelector("[aria-label='Next move']").click();
            const eyes = [...document.querySelectorAll("select")].at(-1);
            eyes.value = "1";
            eyes.dispatchEvent(new Event("change"));
        }"""
    )
    expect(page).to_have_url(re.compile(r"/replay/4\?seat=1$"))
    expect(page.get_by_label("Through whose eyes")).to_have_value("1")


def test_a_game_that_was_ended_by_vote_keeps_its_last_round_in_the_replay(visit, service):
    table = service.create(2, rules={"schedule": [{"kind": "simple", "cards": 2, "times": 3, "trump": "H"}]})
    table.play(9)
    table.carry(0, type="end")
    page = visit(**PHONE).sit(table, screen="/replay/9")
    expect(page.locator(".round-bar")).to_contain_text(re.compile("Round 2 of 3.*hearts", re.IGNORECASE))
    expect(page.locator(".tally")).to_have_count(2)
    rounds = page.get_by_role("combobox", name="Round").locator("option")
    expect(rounds).to_have_text(["1. Simple, 2 cards", "2. Simple, 2 cards · unfinished"])


def test_a_pasted_transcript_is_reviewed(visit):
    page = visit().open("open")
    page.locator("textarea").evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        EXAMPLE,
    )
    button(page, "Review the game").click()
    expect(page.locator(".losses .name")).to_have_text(["Anna", "Boris", "Vera"])
    expect(page.locator(".slip").first).to_contain_text("Round 1")
