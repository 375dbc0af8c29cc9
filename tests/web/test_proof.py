"""What the page says of a record that somebody has tampered with."""

import json
import re
import shlex
import shutil

import psycopg
from playwright.sync_api import expect

from tests.forgeries import SERVICE_KEY, find, opened, resealed, signed, written
from tests.serving import SHORT, raspisnoy
from tests.tampering import append, bots_game, rewrite, tamper
from tests.web.browsing import LAN_HOST, PHONE, button, check_screen, downloaded, in_words, link, take_turn


def watch(visitor, table, screen):
    return visitor.open(f"game/{table.id}/{screen}?watch={table.watch}")


def run_shown_command(page, folder):
    """As a user would: the files saved under their own names, and the command as it stands."""
    for name in "Export", "My seals":
        with page.expect_download() as download:
            button(page, name).click()
        shutil.copy(download.value.path(), folder / download.value.suggested_filename)
    _, *words = shlex.split(page.locator(".proof code").inner_text())
    return raspisnoy(*(folder / word if word.endswith(".jsonl") else word for word in words))


def test_the_page_itself_finds_an_edited_event_on_plain_http(visit, service, sql, tmp_path):
    table = service.create(3, rules=SHORT)
    table.play(8)
    anya = visit(url=f"http://{LAN_HOST}:{service.port}")
    page = watch(anya, table, "replay")
    expect(page.locator(".proof .verdict.open")).to_contain_text("had kept no seal")
    page.reload()
    expect(page.locator(".proof .verdict")).to_contain_text("A seal of the round in play")
    assert run_shown_command(page, tmp_path).returncode == 0
    table.play()
    expect(page.locator(".proof .verdict.open")).to_contain_text("matches every seal")

    clean = table.read("/audit")
    page.route("**/audit", lambda route: route.fulfill(json=clean))
    tamper(sql, table, """UPDATE events SET body = replace(body, '"at":"2', '"at":"1') WHERE seq = 7""")
    page.reload()
    expect(page.locator(".proof .verdict")).to_have_class("verdict bad")
    expect(page.locator(".proof .verdict")).to_contain_text("The log was edited")
    expect(page.locator(".proof .verdict")).to_contain_text("round 1, event 7")
    expect(page.locator(".proof")).not_to_contain_text("matches")


def test_the_pages_check_catches_each_kind_of_forgery(visit, service):
    table = service.create(3, rules=SHORT)
    table.play()
    events, seal = opened(table.get("/export").content)
    seal = signed(seal, SERVICE_KEY)
    kept = signed(seal | {"seq": 10, "hash": events[9]["hash"]}, SERVICE_KEY)
    sound = written(events, seal)
    bid = find(events, "bid_placed")
    edited = [event | {"tricks": 9} if event is bid else event for event in events]
    renamed = seal | {"names": ["Mallory", *seal["names"][1:]]}
    newer = {"type": "something_newer", "seat": 0, "note": 'счёт "5"\n😀'}
    cases = [
        (sound, kept, []),
        (written(edited, seal), kept, ["altered", "rewritten"]),
        (resealed(edited, seal, SERVICE_KEY), kept, ["rewritten"]),
        (written(events[:-1], seal), kept, ["unsigned"]),
        (written(events, renamed), kept, ["unsigned", "renamed"]),
        (resealed(events, renamed), kept, ["renamed"]),
        (resealed([*events, newer], renamed), kept, []),
        (resealed(events, seal | {"game_id": "another"}), kept, ["unsigned"]),
        (sound.replace(b'{"at"', b'{"seq": 5, "at"', 1), kept, ["altered", "unsigned", "rewritten"]),
        (sound, kept | {"seq": 9}, ["worthless_seal"]),
        (b"<html>", kept, ["unsigned"]),
    ]
    page = visit().page
    page.goto(f"{service.url}/healthz")  # any address that may import the module
    found = page.evaluate(
        """async ([id, cases]) => {
            const { checkExport } = await import("/static/app/proof/export.js");
            return cases.map(([text, kept]) => checkExport(text, id, [kept]).faults.map(({ kind }) => kind));
        }""",
        [table.id, [(export.decode(), kept) for export, kept, _ in cases]],
    )
    assert found == [faults for *_, faults in cases]


def test_a_forged_score_table_crowns_nobody_and_is_told_in_words(visit, service, sql):
    table = bots_game(service, practice_seed="forged")
    view = table.view()
    last = min(range(3), key=lambda seat: view["seats"][seat]["total"])
    tamper(sql, table, f"UPDATE score_lines SET points = 500 WHERE round = 2 AND seat = {last}")

    page = watch(visit(), table, "scores")
    expect(page.locator(".verdict.bad")).to_contain_text(re.compile("Do not rely on this sheet.*round 2"))
    expect(page.locator(".standings h2")).to_have_text(f"Bot {view['result']['winners'][0] + 1} wins")
    expect(page.locator(".paper")).not_to_contain_text("500")
    link(page, "Replay").click()
    expect(page.locator(".proof .verdict.bad")).to_contain_text("The stored score sheet differs")
    in_words(page.locator(".proof"))


def test_a_game_that_cannot_be_shown_leaves_its_verdict_export_and_seals_at_hand(start_service, visit):
    service = start_service()
    table = bots_game(service)
    end = table.view()["seq"]
    anya = visit(url=service.url, **PHONE)
    page = watch(anya, table, "replay")
    expect(page.locator(".proof")).to_contain_text("had kept no seal")

    service.kill()
    with psycopg.connect(service.database_url, autocommit=True) as sql:
        tamper(sql, table, f"DELETE FROM events WHERE seq = {end}")
    service.start()
    page.reload()

    expect(page.locator("h1")).to_have_text("This game cannot be shown")
    expect(page.locator(".verdict.bad")).to_contain_text("The log has lost its end")
    assert json.loads(downloaded(page, "My seals").read_text())["seq"] == end
    assert len(opened(downloaded(page, "Export").read_bytes())[0]) == end - 1
    in_words(page.locator("main"))
    check_screen(page)
    page.evaluate("() => localStorage.clear()")
    watch(anya, table, "")
    expect(page.locator(".verdict.bad")).to_contain_text("An event is missing")
    anya.tolerate_failed_requests()


def played_and_signed(service, visitor):
    """Boris joins by the invitation and plays on the page, against a bot and Anya's unsigned seat."""
    table = service.create([{"name": "Anya"}, {"bot": "normal"}, {}], rules=SHORT, stake="1")
    page = visitor.open(f"game/{table.id}?invite={table.invite}")
    page.get_by_label("Your name").fill("Boris")
    button(page, "Take a seat").click()
    while (view := table.view(0))["status"] != "finished":
        if view["legal"]:
            table.send(0, view["legal"][0])
        elif view["turn"] == 2:
            take_turn(page)
    return table, page


def test_a_player_proves_their_game_with_no_step_of_their_own_and_a_forged_yes_is_not_theirs(
    visit, service, sql, tmp_path
):
    table, page = played_and_signed(service, visit(url=f"http://{LAN_HOST}:{service.port}", **PHONE))
    expect(page.locator(".finale .payments")).to_be_visible()
    link(page, "Replay").click()
    expect(page.locator(".claims.proved")).to_contain_text("Nobody else acted for Boris")
    expect(page.locator(".claims.proved")).to_contain_text("Nobody chose the deals of Boris")
    expect(page.locator(".claims.unproved")).to_contain_text("The deals of Anya could have been chosen")
    expect(page.locator(".report > small").last).to_contain_text("No export proves")
    assert page.get_by_label("Your key").input_value() == find(table.events(), "seat_taken", 2)["key"]
    check_screen(page)
    offline = run_shown_command(page, tmp_path).stdout
    shown = page.locator(".claims li:not([data-claim=signer])").all_inner_texts()
    assert len(shown) == 5 and [text for text in shown if text not in offline] == []

    change = {"round": 1, "seat": 0, "points": 500}
    proposal = {"type": "adjust", "changes": [change]}
    append(
        sql,
        table,
        {"type": "motion_made", "motion": 1, "by": 0, "proposal": proposal, "reason": "."},
        {"type": "vote_cast", "motion": 1, "by": 2, "agree": True},
        {"type": "motion_closed", "motion": 1, "kind": "adjust", "status": "carried"},
        {"type": "score_adjusted", "reason": ".", "motion": 1} | change,
    )  # fmt: skip
    assert table.read("/audit")["ok"]
    page.reload()
    expect(page.locator(".proof .verdict.bad")).to_contain_text("You did not sign this")
    expect(page.locator(".claims.proved")).to_have_count(0)
    link(page, "Table").click()
    expect(page.locator(".finale .verdict.bad")).to_contain_text("Settle no money")
    expect(page.locator(".payments")).to_have_count(0)
    others = watch(visit(**PHONE), table, "scores")
    expect(others.locator(".record")).to_contain_text("The log has a yes from Boris (not proved)")
    expect(others.locator(".unagreed")).to_contain_text("Anya and Boris are not proved to have agreed")
    expect(others.locator(".luck tbody tr")).to_have_count(3)
    check_screen(others)


def test_an_objection_after_the_end_heads_the_verdict_with_both_results(visit, service, tmp_path):
    table = service.create(2, rules=SHORT, stake="1")
    seat = 1 - table.view()["turn"]
    old_token = table.tokens[seat]
    table.request("PUT", f"/seats/{seat}/bot", old_token, json={"bot": "normal"})
    table.tokens[seat] = table.carry("invite", "reseat", seat=seat)["token"]
    while table.view()["status"] == "running":
        for each in 0, 1:
            for command in table.view(each)["legal"][:1]:
                table.send(each, command)
    table.request("POST", "/motions/1/votes", old_token, json={"agree": False}).raise_for_status()

    page = watch(visit(**PHONE), table, "replay")
    expect(page.locator(".proof .verdict.open b")).to_contain_text("This game has two results")
    first = page.locator(".claims.unproved li[data-claim=consent]").first
    expect(first).to_contain_text(re.compile("With every round, .* money .* without the disputed ones"))
    assert first.inner_text() in run_shown_command(page, tmp_path).stdout
    check_screen(page)
    link(page, "Score").click()
    expect(page.locator(".unagreed")).to_contain_text("are not proved to have agreed")


def test_no_screen_states_the_debts_of_a_changed_stake(visit, service, sql):
    table = bots_game(service, stake="1")
    rewrite(sql, table, lambda events: events[0].update(stake="100"))
    page = watch(visit(), table, "scores")
    expect(page.locator(".verdict.bad")).to_contain_text("Do not rely on this sheet")
    for shown in page.locator(".payments"), page.locator(".standings h2"), button(page, "CSV"):
        expect(shown).to_have_count(0)
    link(page, "Table").click()
    expect(page.locator(".finale .verdict.bad")).to_contain_text("The checks contradict")
    expect(page.locator(".payments")).to_have_count(0)
    button(page, "Show the result in doubt").click()
    expect(page.locator(".payments")).to_contain_text("At 100 a point")


def test_the_replay_of_a_log_with_a_gap_still_has_its_verdict_export_and_seals(visit, service, sql):
    table = bots_game(service)
    tamper(sql, table, f"DELETE FROM events WHERE seq = {find(table.events(), 'bid_placed')['seq']}")
    anya = visit()
    page = watch(anya, table, "scores")
    link(page, "The export and your seals are under the replay").click()
    expect(page.locator(".proof .verdict.bad")).to_contain_text("The log was edited")
    for name in "Export", "My seals":
        expect(button(page, name)).to_be_visible()
    anya.tolerate_failed_requests()
