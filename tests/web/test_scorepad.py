"""Keeping the score of a game with real cards, on a phone."""

from itertools import product

from playwright.sync_api import expect

from raspisnoy_domain import Rules
from raspisnoy_domain.rules.bidding import legal_bids
from tests.clubs import Club
from tests.serving import eventually, raspisnoy
from tests.web.browsing import LAN_HOST, PHONE, button, check_screen, in_words, link, scanned

PEOPLE = [{"name": "Anya"}, {"name": "Boris"}, {"name": "Vera"}]
WATCH_THE_SCREEN = """
    window.locks = [];
    if (navigator.wakeLock) {
        const request = navigator.wakeLock.request.bind(navigator.wakeLock);
        navigator.wakeLock.request = (kind) => (locks.push(kind), request(kind));
    }
"""


def real_game(service, *rows, **terms):
    schedule = [{"kind": "simple", "cards": row} if isinstance(row, int) else row for row in rows]
    return service.create(PEOPLE, cards="real", rules={"schedule": schedule}, **terms)


def keep(visitor, table):
    return visitor.open(f"game/{table.id}?host={table.host}&watch={table.watch}")


def enter(page, **answers):
    """`Boris_bids=0` taps Pass once the pad says "Boris bids"."""
    for question, count in answers.items():
        keys = page.get_by_role("group", name=question.replace("_", " "), exact=True)
        button(keys, "Pass" if count == 0 and "bids" in question else str(count)).tap()


def score(page, **answers):
    enter(page, **answers)
    button(page, "Score the round").tap()


def written(table):
    return [
        ([line["bid"] for line in row["lines"]], [line["taken"] for line in row["lines"]])
        for row in table.read("/scores")["rounds"]
    ]


def step(page, label, way):
    button(page.get_by_role("group", name=label), way).tap()


def test_a_whole_game_with_a_correction_is_followed_live_and_its_export_verifies(visit, service, tmp_path):
    keeper = visit(url=f"http://{LAN_HOST}:{service.port}", **PHONE)
    page = keeper.open()
    rules = {"max_cards": 2, "specials": [], "dealer_restriction_from": 2}
    page.evaluate(
        "rules => import('/static/app/rules/remembered.js').then((kept) => kept.rememberRules(rules))", rules
    )
    link(page, "Keep score for real cards").tap()
    page.get_by_role("radio", name="3", exact=True).check()
    for number, person in enumerate(PEOPLE, 1):
        page.get_by_label(f"Player {number}", exact=True).fill(person["name"])
    page.get_by_label("Deals first").select_option(label="Vera")
    page.get_by_label("Price of a point").fill("0,5")
    expect(page.get_by_text("does not let the page keep the screen on")).to_be_visible()
    check_screen(page)
    button(page, "Start the sheet").tap()

    expect(page.locator(".pad-head")).to_contain_text("Round 1 of 5Vera deals 1 card")
    button(page, "Follow on another phone").tap()
    follower = visit(url=keeper.url, **PHONE).page
    follower.goto(scanned(page.get_by_role("img", name="The link as a QR code")))
    button(page, "Close").tap()
    expect(follower.locator(".pad-status")).to_have_text("Anya is bidding")
    expect(follower.locator(".keys")).to_have_count(0)

    enter(page, Anya_bids=0)
    expect(follower.locator(".pad-status")).to_have_text("Boris is bidding")
    button(page, "Undo").tap()
    expect(follower.locator(".pad-status")).to_have_text("Anya is bidding")
    enter(page, Anya_bids=1, Boris_bids=0, Vera_bids=0, Anya_took=0)
    button(page, "Undo").tap()
    enter(page, Anya_took=1)
    expect(page.locator(".pad-players b")).to_have_text(["1/1", "0/0", "0/0"])
    score(page)
    expect(follower.locator(".pad-players .total")).to_have_text(["Total 10", "Total 5", "Total 5"])

    enter(page, Boris_bids=1, Vera_bids=0)
    expect(page.locator(".pad-note")).to_contain_text("The dealer may not bid 1")
    expect(page.locator(".keys .barred")).to_have_text(["1"])
    for part in ".chart", ".paper .playing", ".keys":
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    check_screen(page)
    score(page, Anya_bids=0, Boris_took=1, Vera_took=0)

    link(page, "Correct round 2").tap()
    step(page, "Vera, Took", "One more")
    button(page, "Save the correction").tap()
    expect(page.get_by_role("alert")).to_have_text("The tricks must add up to the hand size, 2.")
    check_screen(page)
    step(page, "Anya, Took", "One fewer")
    button(page, "Save the correction").tap()
    expect(follower.locator(".paper tbody tr").nth(1).locator(".bid")).to_have_text(["0/0", "1/1", "0/1"])

    score(page, Vera_bids=2, Anya_bids=1, Boris_bids=0, Vera_took=2)
    score(page, Anya_bids=1, Boris_bids=1, Vera_bids=1, Anya_took=1, Boris_took=1)
    score(page, Boris_bids=0, Vera_bids=1, Anya_bids=0, Boris_took=0, Vera_took=1)
    for each in page, follower:
        expect(each.locator(".pad-ending h2")).to_have_text("Vera wins")
        expect(each.locator(".payments")).to_contain_text("At 0.5 a point")

    kept = keeper.kept()
    export = tmp_path / "export.jsonl"
    path = f"/v1/games/{kept['id']}/export"
    export.write_bytes(service.request("GET", path, kept["tokens"]["watch"]).content)
    verified = raspisnoy("verify", export)
    assert verified.returncode == 0 and "Vera" in verified.stdout, verified
    link(follower, "Replay").tap()
    expect(follower.locator(".verdict.open")).to_contain_text("nothing is found wrong")
    follower.keyboard.press("End")
    expect(follower.locator(".stage h1")).to_have_text("Round 5 of 5")
    expect(follower.locator(".round-points li")).to_have_count(3)
    link(follower, "Score").tap()
    expect(follower.locator(".record")).to_contain_text("to correct round 2")
    in_words(follower.locator("main"))

    button(page, "Play again").tap()
    expect(page.locator(".pad-players .name")).to_have_text(["Anya", "Boris", "Vera"])
    follower.reload()  # a shared link opens only its own game
    expect(follower.locator(".record")).to_be_visible()
    expect(button(follower, "Watch the next game")).to_have_count(0)
    keeper.tolerate_failed_requests()


def test_entries_made_without_a_network_outlive_a_reload_and_are_all_written(visit, service):
    table = real_game(service, 1, {"kind": "misere", "cards": 3, "multiplier": 2}, 2)
    keeper = visit(**PHONE)
    keeper.page.add_init_script(WATCH_THE_SCREEN)
    keeper.page.clock.install()
    page = keep(keeper, table)
    enter(page, Boris_bids=1)
    expect(page.locator(".pad")).to_have_attribute("data-move", "1")
    assert page.evaluate("() => locks") == ["screen"]

    page.context.set_offline(True)
    enter(page, Vera_bids=1)
    page.clock.run_for(2000)
    button(page, "Undo").tap()
    enter(page, Vera_bids=0, Anya_bids=1)
    button(page, "Undo").tap()
    score(page, Anya_bids=1, Boris_took=1)
    expect(page.locator(".pad-head")).to_contain_text("Round 2 of 3Misèrepoints ×2Boris deals 3 cards")
    score(page, Vera_took=1, Anya_took=0)
    link(page, "Correct round 2").tap()
    step(page, "Boris, Took", "One fewer")
    step(page, "Anya, Took", "One more")
    button(page, "Save the correction").tap()
    enter(page, Anya_bids=2, Boris_bids=1, Vera_bids=0, Anya_took=1)
    page.clock.run_for(60_000)
    expect(page.locator(".pad-note")).to_contain_text("10 entries are only on this device")
    assert table.view()["move"] == 1

    page.goto("about:blank")
    page.context.set_offline(False)
    keeper.open(f"game/{table.id}")
    expect(page.locator(".pad")).to_have_attribute("data-move", "10")
    score(page, Boris_took=1)
    eventually(lambda: table.view()["status"] == "finished")
    assert written(table) == [([1, 1, 0], [0, 1, 0]), ([None] * 3, [1, 1, 1]), ([2, 1, 0], [1, 1, 0])]
    expect(page.locator(".banner")).to_have_count(0)
    keeper.tolerate_failed_requests()


def test_without_a_network_the_pad_bars_just_the_bids_that_the_rules_do(visit):
    page = visit().open()
    cases = list(product((1, 2), (None, 1, 2), (None, 2), (1, 2), ([], [0], [0, 0], [1, 0], [1, 1], [2, 1])))
    barred = page.evaluate(
        """async (cases) => {
            const { Position } = await import("/static/app/scorepad/position.js");
            return cases.map(([cards, from, limit, passes, earlier]) => {
                const round = { kind: "simple", cards, dealer: 2, passes: [passes, passes, passes] };
                const position = new Position(round, [...earlier, null, null, null].slice(0, 3));
                return [...position.barred({ dealer_restriction_from: from, max_passes_in_a_row: limit }).keys()];
            });
        }""",
        cases,
    )
    for (cards, start, limit, passes, earlier), bids in zip(cases, barred, strict=True):
        rules = Rules(dealer_restriction_from=start, max_passes_in_a_row=limit)
        assert set(range(cards + 1)) - set(bids) == set(legal_bids(3, cards, earlier, passes, rules))


def test_a_slip_of_the_thumb_leaves_no_trace_and_a_double_tap_is_one_entry(visit, service):
    table = real_game(service, 3)
    keeper = visit(**PHONE)
    keeper.page.clock.install(time=0)
    page = keep(keeper, table)
    expect(page.locator(".keys")).to_be_visible()
    page.clock.pause_at(3600)
    enter(page, Boris_bids=3)
    button(page, "Undo").tap()
    button(page, "Pass").evaluate(
        "(key) => { key.click(); return Promise.resolve().then(() => key.click()) }"
    )
    page.clock.run_for(120)
    button(page, "Pass").dispatch_event("click")
    page.clock.run_for(2000)
    eventually(lambda: [seat["bid"] for seat in table.view()["seats"]] == [None, 0, None])
    expect(page.locator(".pad-question h2")).to_have_text("Vera bids")
    assert table.read("/motions")["motions"] == []


def test_a_bid_from_a_players_own_phone_stands_and_the_keeper_is_asked_again_for_what_it_bars(visit, service):
    table = real_game(service, 4, 1)
    keeper = visit(**PHONE)
    page = keep(keeper, table)
    boris = visit(**PHONE).sit(table, 1)
    expect(page.locator(".keys")).to_be_visible()
    page.context.set_offline(True)
    enter(page, Boris_bids=1, Vera_bids=1)
    expect(page.locator(".keys .barred")).to_have_text(["2"])
    expect(page.locator(".pad-note")).to_contain_text("The dealer may not bid 2")
    score(page, Anya_bids=1, Boris_took=2, Vera_took=2)
    enter(page, Vera_bids=1)
    button(boris, "2").tap()
    expect(boris.locator(".pad-status")).to_contain_text("Vera is bidding")
    page.context.set_offline(False)
    refused = page.locator(".pad-refused")
    expect(refused).to_contain_text("the bid of 1 for Boris cannot be written downThe sheet was changed")
    page.reload()
    expect(refused).to_contain_text("4 more entries wait behind it")
    check_screen(page)
    button(page, "Drop this entry").tap()
    expect(refused).to_contain_text("the bid of 1 for Anya cannot be written downThe dealer may not")
    button(page, "Drop this entry").tap()
    enter(page, Anya_bids=0)
    expect(page.locator(".pad")).to_have_attribute("data-move", "5")
    assert written(table) == [([0, 2, 1], [0, 2, 2])] and table.view()["seats"][2]["bid"] == 1
    keeper.tolerate_failed_requests()


def test_in_a_club_a_member_confirms_the_result_and_votes_on_the_keepers_correction(visit, service):
    club = Club(service, 2)
    table = club.record([0, 1], by=0, stake="1")
    keeper = visit(**PHONE).open(f"game/{table.id}?player={club.tokens[0]}&host={table.host}")
    visitor = visit(**PHONE)
    expect(visitor.open(f"club/{club.id}?member={club.tokens[1]}").locator("h1")).to_have_text("Пятница")
    member = visitor.open(f"game/{table.id}")
    for page in keeper, member:
        button(page, "Confirm the result").tap()
        expect(button(page, "Confirm the result")).to_have_count(0)
    eventually(lambda: club.standings("wins") == [1, 0])

    link(keeper, "Correct round 1").tap()
    step(keeper, "Аня, Took", "One fewer")
    step(keeper, "Борис, Took", "One more")
    button(keeper, "Save the correction").tap()
    expect(member.locator(".pad-ending h2")).to_have_text("Аня wins")
    button(member, "Agree").tap()
    expect(member.locator(".pad-ending h2")).to_have_text("Борис wins")


def test_the_stake_and_the_dealer_are_set_later_and_the_deal_moves_on_in_a_rematch(visit, service):
    table = real_game(service, 1)
    page = keep(visit(**PHONE), table)
    button(page, "This table").tap()
    button(page, "Stake and dealer").tap()
    page.get_by_label("Price of a point").fill("2")
    page.get_by_label("Deals round 1").select_option(label="Boris")
    check_screen(page)
    button(page, "Save").tap()
    score(page, Vera_bids=1, Anya_bids=1, Boris_bids=0, Vera_took=1)
    expect(page.locator(".payments b")).to_have_text(["40.00", "10.00"])
    button(page, "Play again").tap()
    expect(page.locator(".pad-players li").nth(2).locator(".dealer")).to_be_visible()


def test_a_member_keeps_the_score_of_their_game_from_a_new_phone(visit, service):
    club = Club(service, 2)
    table = club.create([0, 1], by=0, cards="real")
    visitor = visit(**PHONE)
    expect(visitor.open(f"club/{club.id}?member={club.tokens[0]}").locator("h1")).to_have_text("Пятница")
    page = visitor.open(f"game/{table.id}")
    enter(page, Борис_bids=0)
    expect(page.locator(".pad")).to_have_attribute("data-move", "1")
    button(page, "Undo").tap()
    score(page, Борис_bids=1, Аня_bids=1, Борис_took=1)
    expect(page.locator(".pad")).to_have_attribute("data-move", "5")
