"""A club's books on a phone."""

import re

from playwright.sync_api import expect

from tests.clubs import ONE_ROUND, Club
from tests.web.browsing import PHONE, button, check_screen, confirm, in_words, link, unfold
from tests.web.test_scorepad import score


def debts(page, *lines):
    link(page, "Standings").tap()
    expect(page.locator(".transfers li")).to_have_text([re.compile(re.escape(line)) for line in lines])


def test_three_evenings_with_cash_a_double_member_a_mistaken_game_and_a_new_season(visit, service):
    club = Club(service, 0)
    for name in ("Anya", "Boris", "Vera"):
        club.join(name)
    page = visit(**PHONE).open(f"club/{club.id}/standings?admin={club.admin}&member={club.tokens[0]}")
    page.get_by_label("A new season’s name").fill("Winter")
    button(page, "Start the season").tap()
    expect(page.locator(".seasons li")).to_contain_text("the present season")

    club.record([0, 1, 2], stake="1")
    page.reload()
    debts(page, "Boris pays Anya 20.00", "Vera pays Anya 20.00")
    button(page.locator(".transfers li", has_text="Boris"), "Paid").tap()
    check_screen(page)
    button(page, "Enter the payment").tap()
    button(page.locator(".transfers li:only-child"), "Paid").tap()
    page.get_by_label("Amount").fill("7,5")
    button(page, "Enter the payment").tap()
    debts(page, "Vera pays Anya 12.50")

    # The second evening: Boris comes with another phone, and one game is entered twice.
    other_phone = visit(**PHONE)
    boris = other_phone.open(f"club/{club.id}?invite={club.invite}")
    boris.get_by_label("Your name").fill(" boris")
    button(boris, "Join the club").tap()
    expect(boris.get_by_role("alert")).to_have_text("The club already has Boris. Is this you?")
    button(boris, "Yes, that is me").tap()
    check_screen(boris)
    button(boris, "Join again anyway").tap()
    expect(boris.locator(".club-head")).to_contain_text("4 members")
    club.ids.append(club.read()["members"][3]["id"])
    club.tokens.append(None)
    for _ in range(2):
        club.record([0, 3, {"name": "Veronika"}], stake="0.5")
    link(page, "Games").tap()
    expect(page.locator(".played-games li")).to_have_count(3)
    for number in (0, 1):
        button(page, "This game in the books").nth(number).tap()
        if number == 0:
            confirm(page, "Take it out")
            expect(page.locator("dialog [role=status]")).to_have_text("An admin has taken it out.")
        else:
            page.get_by_label("Who was Veronika?").select_option(label="Vera")
            check_screen(page)
            confirm(page, "Count it for this member")
            expect(page.locator("dialog")).to_contain_text("Veronika counts as Vera.")
        button(page.locator("dialog"), "Close").tap()
    link(page, "Members").tap()
    page.get_by_role("link", name=re.compile("^boris")).tap()
    unfold(page, "Manage this member").get_by_label("The same person as").select_option(label="Boris")
    confirm(page, "Make them one")
    expect(page.locator("h1")).to_have_text("Boris")
    boris.reload()
    expect(boris.locator("main")).to_contain_text("Already a member? Open your own link")
    boris.close()
    other_phone.tolerate_failed_requests()
    expect(page.locator(".ledger .amount")).to_have_text(
        ["−10.00 balance −10.00", "+20.00 balance 0.00", "−20.00 balance −20.00"], use_inner_text=True
    )
    unfold(page, "Manage this member")
    check_screen(page)
    page.locator(".ledger button").tap()
    expect(page.locator("dialog")).to_contain_text("entered by an admin")
    button(page.locator("dialog"), "Close").tap()
    debts(page, "Boris pays Anya 10.00", "Vera pays Anya 22.50")

    # The third, in a new season. Its game starts from the last stake, and the old table stays within reach.
    page.get_by_label("A new season’s name").fill("Spring")
    button(page, "Start the season").tap()
    expect(page.locator(".seasons li")).to_contain_text(["Spring", "won by Anya"])
    page.goto(f"{service.url}/#/club/{club.id}/new")
    expect(page.get_by_label("Season or event")).to_have_value("Spring")
    expect(page.get_by_role("textbox", name="Price of a point")).to_have_value("0.5")
    expect(page.locator(".in-force")).to_contain_text("1 round")
    club.record([1, 0], stake="0.5")
    debts(page, "Vera pays Anya 22.50")
    expect(page.locator(".ranking bdi")).to_have_text(["Boris", "Anya"])
    page.locator(".seasons button", has_text="Winter").tap()
    expect(page.locator(".ranking bdi").first).to_have_text("Anya")
    link(page, "The club’s record").tap()
    expect(page.locator(".entries li")).to_have_count(12)
    in_words(page.locator(".entries li").nth(1))
    check_screen(page)
    button(page, "RU").tap()
    expect(page.locator(".entries li").first).to_contain_text("Начался сезон Spring")


def test_when_an_admin_loses_their_phone_a_second_admin_runs_the_club_and_brings_them_back(visit, service):
    lost, boris, new = (visit(**PHONE) for _ in range(3))
    page = lost.open("club/new")
    page.get_by_label("The club’s name").fill("Fridays")
    page.get_by_label("Your name").fill("Anya")
    button(page, "Start the club").tap()
    expect(page.locator(".reminder")).to_contain_text("Save your link first")
    boris.page.goto(page.get_by_label("Invitation link").input_value())
    boris.page.get_by_label("Your name").fill("Boris")
    button(boris.page, "Join the club").tap()
    expect(boris.page.locator(".club-head")).to_contain_text("2 members")
    page.reload()
    expect(page.locator("main")).to_contain_text("Only one link runs this club")
    page.get_by_role("link", name="Boris").tap()
    confirm(unfold(page, "Manage this member"), "Make an admin")
    expect(page.locator(".club-head")).to_contain_text("admin")

    boris.page.reload()
    link(boris.page, "Members").tap()
    confirm(unfold(boris.page, "More"), "Replace the link that runs the club")
    expect(boris.page.get_by_label("Your own link")).to_have_value(re.compile("admin="))
    boris.page.get_by_role("link", name="Anya").tap()
    controls = unfold(boris.page, "Manage this member")
    confirm(controls, "Issue a new link")
    confirm(controls, "Make an admin")
    expect(button(controls, "Take the admin’s rights")).to_be_visible()
    new.page.goto(boris.page.get_by_label("The member’s link").input_value())
    link(new.page, "Members").tap()
    expect(new.page.get_by_label("Add a member by name")).to_be_visible()
    page.reload()
    expect(page.locator(".banner")).to_contain_text(["Your link to this club no longer works"])
    expect(page.locator(".controls")).to_have_count(0)
    lost.tolerate_failed_requests()


def test_one_who_leaves_in_debt_is_warned_and_the_admin_replaces_the_invitation_and_writes_it_off(
    visit, service
):
    club = Club(service, 2)
    club.record([0, 1], stake="1")
    club.start([0, 1])
    leaver = visit(**PHONE)
    page = leaver.open(f"club/{club.id}/member/{club.ids[1]}?member={club.tokens[1]}")
    controls = unfold(page, "Your name and your link")
    button(controls, "Leave the club").tap()
    expect(controls.get_by_role("alert")).to_contain_text(
        re.compile("A debt of 20.00 is unpaid.*in 1 unfinished game")
    )
    button(controls, "Leave the club").tap()
    expect(button(page, "Play against bots")).to_be_visible()
    leaver.tolerate_failed_requests()

    page = visit(**PHONE).open(f"club/{club.id}?admin={club.admin}")
    expect(page.locator(".reminder")).to_contain_text("Борис has left the club owing 20.00")
    button(page, "Replace the invitation").tap()
    expect(page.locator(".reminder")).to_have_count(0)
    assert club.request("GET", "", "invite").status_code == 404
    debts(page, "Борис (left) pays Аня 20.00")
    button(page, "Paid").tap()
    confirm(page, "Write it off instead")
    expect(page.locator(".transfers")).to_have_count(0)
    assert club.balances() == [0, 0] and club.read("/record")["entries"][0]["forgiven"]


def test_what_waits_shows_on_the_start_screen_and_no_tab_is_cut_off_by_large_text(visit, service):
    club = Club(service, 2)
    club.record([0, 1], by=1), club.create([0, 1])
    page = visit(**PHONE).open(f"club/{club.id}?member={club.tokens[0]}")
    expect(page.locator(".waiting mark")).to_have_text(["A seat is kept for you", "Confirm the score"])
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for tab in page.locator(".top nav a").all():
        expect(tab).to_be_in_viewport(ratio=1)
    page.evaluate("document.documentElement.style.fontSize = ''")
    link(page, "Raspisnoy").tap()
    expect(page.locator(".waiting li")).to_contain_text(
        ["A seat is kept for you Пятница", "Confirm the score Пятница"]
    )
    check_screen(page)


def test_a_members_link_brings_the_pad_to_a_new_phone_and_the_admin_confirms_for_one_with_none(
    visit, service
):
    club = Club(service, 2)
    table = club.create([0, 1], by=0, cards="real", stake="1", rules=ONE_ROUND | {"double_all_tricks": False})
    club.sit(table, 0).raise_for_status()
    page = visit(**PHONE).open(f"club/{club.id}?member={club.tokens[0]}")
    page.locator(".own a").tap()
    score(page, Борис_bids=1, Аня_bids=1, Борис_took=0)
    expect(page.locator(".strip")).to_contain_text("once its result is confirmed by Борис")

    page = visit(**PHONE).open(f"club/{club.id}?admin={club.admin}")
    expect(page.locator(".waiting mark")).to_have_text("Decide whether it counts")
    button(page.locator(".waiting"), "This game in the books").tap()
    expect(page.locator("dialog [role=status]")).to_contain_text("This score waits for: Борис.")
    confirm(page, "Count it")
    expect(page.locator("dialog [role=status]")).to_have_text("It counts.")
    assert club.balances() == [20, -20]


def test_erased_members_are_told_apart_and_equal_results_share_a_place(visit, service):
    club = Club(service, 2)
    club.request("POST", "/seasons", json={"name": "Winter"}).raise_for_status()
    club.record([0, 1], stake="1"), club.record([1, 0])
    for member in (0, 1):
        club.about(member, "DELETE").raise_for_status()
        club.about(member, "DELETE", "/name").raise_for_status()
    page = visit(**PHONE).open(f"club/{club.id}?watch={club.watch}")
    debts(page, "Former member no. 3 pays Former member no. 2 20.00")
    expect(page.locator(".ranking .place")).to_have_text(["1", "1"])
    page.locator(".ranking a").first.tap()
    page.locator(".ledger a").tap()
    expect(page.locator("main")).to_contain_text("Erased name, seat 2 pays Erased name, seat 1")
