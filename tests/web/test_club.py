"""A company's club: starting it, joining it, playing in it, and its figures."""

import csv
import re

from playwright.sync_api import expect

from tests.clubs import Club
from tests.serving import eventually
from tests.web.browsing import (
    LAN_HOST,
    PHONE,
    button,
    cards,
    check_screen,
    confirm,
    downloaded,
    in_words,
    link,
    number,
    scanned,
    take_turn,
    unfold,
)

TWO_ROUNDS = {"schedule": [{"kind": "simple", "cards": 2}, {"kind": "golden", "cards": 1}]}
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_company_starts_a_club_after_a_game_and_plays_in_it_from_two_devices(visit, service):
    url = f"http://{LAN_HOST}:{service.port}"
    anya, boris, laptop = visit(url=url, **PHONE), visit(url=url, **PHONE), visit(url=url)
    asked = [each.note_addresses() for each in (anya, boris, laptop)]
    first = service.create([{"name": "Anya"}, {"name": "Boris"}], rules=TWO_ROUNDS)
    totals = [seat["total"] for seat in first.play()["seats"]]
    page = anya.sit(first)
    link(page, "Play together often? Start a club").tap()
    page.get_by_label("The club’s name").fill(MARKUP)
    expect(page.get_by_label("Your name")).to_have_value("Anya")
    button(page, "Start the club").tap()

    expect(page.get_by_label("The link that runs the club")).to_have_value(re.compile("admin=admin_"))
    button(page, "I have saved it").tap()
    invitation = scanned(page.get_by_role("img", name="The invitation as a QR code"))
    check_screen(page)
    boris.page.goto(invitation)
    expect(boris.page.locator("h1")).to_have_text(MARKUP)
    boris.page.get_by_label("Your name").fill("Boris")
    button(boris.page, "Join the club").tap()
    expect(boris.page.locator(".club-head")).to_contain_text("2 members")

    copy = boris.page.locator(".played-games li")
    expect(copy.locator("i")).to_have_text(
        [str(total).replace("-", "−") for total in sorted(totals, reverse=True)]
    )
    link(boris.page, "New game").tap()
    button(boris.page, "Create the table").tap()
    expect(boris.page.get_by_role("alert")).to_have_text("Pick at least two players.")
    boris.page.get_by_role("checkbox", name="Anya").check()
    expect(boris.page.locator(".in-force")).to_contain_text("The club’s rules2 rounds")
    check_screen(boris.page)
    link(page, "Games").tap()
    button(boris.page, "Create the table").tap()

    page.locator(".waiting a", has_text="A seat is kept for you").tap()
    button(page, "Take a seat").tap()
    for each in page, boris.page:
        expect(each.locator(".hand button")).to_have_count(2)
    if not anya.kept()["summary"]["yourTurn"]:
        take_turn(boris.page)
    hand = cards(page, ".hand button")
    link(page, "Raspisnoy").tap()
    expect(page.locator(".waiting mark")).to_have_text("Your turn")
    link(page, MARKUP).tap()
    link(page, "Members").tap()

    laptop.page.goto(page.get_by_label("Your own link").input_value())
    expect(laptop.page).to_have_title("● Your turn · Raspisnoy")
    assert "member_" not in laptop.page.url
    laptop.page.locator(".waiting a", has_text="Your turn").click()
    expect(laptop.page.locator(".hand button")).to_have_count(2)
    assert cards(laptop.page, ".hand button") == hand
    assert all(asked) and not [url for addresses in asked for url in addresses if "member_" in url]


def test_the_standings_the_debts_and_a_members_page_have_the_services_figures(visit, service):
    club = Club(service, 2, rules=TWO_ROUNDS)
    club.join("Аня")
    for seed, label in enumerate(["Осень", "Осень", "Зима"]):
        club.start(range(3 - seed // 2), stake="0.5", label=label).play(seed=seed)
    eventually(lambda: club.standings("games") == [3, 3, 2])
    standings = club.read("/standings")
    names = dict(zip(club.ids, ["Аня", "Борис", "Аня (2)"], strict=True))

    unconfirmed, waiting = club.record([0, 1], by=1), club.start([0, 1])
    club.sit(unconfirmed, 1).raise_for_status()
    if waiting.view()["turn"] != 0:
        waiting.play(1)

    page = visit(locale="ru-RU", **PHONE).open(f"club/{club.id}?member={club.tokens[0]}")
    expect(page.locator(".played-games li")).to_have_count(5)
    check_screen(page)
    link(page, "Таблица").tap()
    expect(page.locator(".ranking bdi")).to_have_text([names[each["id"]] for each in standings["members"]])
    shown = [
        [number(figure.replace(",", ".")) for figure in " ".join(row.locator("td").all_inner_texts()).split()]
        for row in page.locator(".ranking tbody tr").all()
    ]
    in_debt = any(float(each["balance"]) for each in standings["members"])
    order = [(each["rating"], each["points"]) for each in standings["members"]]
    assert shown == [
        [order.index(key) + 1, each["points"], *[float(each["balance"])] * in_debt, each["rating"]]
        for key, each in zip(order, standings["members"], strict=True)
    ]
    expect(page.locator(".transfers li")).to_have_text(
        [
            f"{names[t['from']]} → {names[t['to']]} {t['amount'].replace('.', ',')}"
            + "Оплачено" * (t["to"] == club.ids[0])
            for t in standings["transfers"]
        ]
    )
    check_screen(page)
    lines = downloaded(page, "Все очки в CSV").read_text("utf-8-sig").splitlines()
    assert len(list(csv.DictReader(lines))) == 8 * 2 + 2
    page.get_by_role("radio", name="Зима").check()
    expect(page.locator(".ranking tbody tr")).to_have_count(2)
    page.get_by_role("radio", name="Этот вечер").check()
    expect(page.locator(".ranking tbody tr")).to_have_count(3)
    page.clock.set_fixed_time("2099-06-01")
    page.reload()
    expect(page.locator("main")).to_contain_text("Здесь пока нет ни одной игры в зачёт")

    page.get_by_role("radio", name="Всё время").check()
    page.locator(".ranking .you a").tap()
    figures = club.read(f"/members/{club.ids[0]}")
    expect(page.locator(".chart svg")).to_have_accessible_name(
        f"За 3 игры рейтинг изменился с 1500 до {figures['rating']}"
    )
    simple = next(kind for kind in figures["kinds"] if kind["kind"] == "simple")
    expect(page.locator(".habits b")).to_have_text(["Простой", "Золотая"])
    expect(page.locator(".shares .share-made")).to_have_text(f"ровно {round(100 * simple['made'] / 3)}%")
    in_words(page.locator("main"))
    check_screen(page)

    link(page, "Игры Ждут вас").tap()
    expect(page.locator(".waiting mark")).to_have_text(["Ваш ход", "Подтвердите счёт"])
    page.locator(".waiting a", has_text="Подтвердите счёт").tap()
    page.locator(".strip .primary").tap()
    expect(page.locator(".strip")).to_have_count(0)
    assert club.read("/games")["games"][1]["id"] == unconfirmed.id and club.standings("games") == [4, 4, 2]


def test_an_admin_adds_a_member_keeps_a_real_game_and_replaces_links(visit, service):
    club = Club(service, 2, rules=TWO_ROUNDS)
    admin, vera = visit(), visit()
    page = admin.open(f"club/{club.id}/members?admin={club.admin}&invite={club.invite}")
    page.get_by_label("Add a member by name").fill("Vera")
    button(page, "Add").click()
    vera.page.goto(page.get_by_label("The member’s link").input_value())
    expect(vera.page.locator(".club-head")).to_contain_text("3 members")
    vera.open(f"club/{club.id}?member={club.tokens[0]}")
    button(vera.page, "Stay as Vera").click()

    club.request("POST", "/tokens", json={"kind": "invite"}).raise_for_status()
    button(page.locator(".share", has_text="Invitation link"), "Copy").click()
    expect(page.locator(".no-link").first).to_contain_text(
        "Invitation link. This browser has none that works"
    )

    page.get_by_role("link", name="Vera").click()
    controls = unfold(page, "Manage this member")
    confirm(controls, "Issue a new link")
    expect(page.locator(".club-head")).to_contain_text("issued a new link")
    vera.page.reload()
    expect(vera.page.locator("h1")).to_have_text("This club cannot be opened")
    vera.page.goto(page.get_by_label("The member’s link").input_value())
    expect(vera.page.locator("h1")).to_have_text("Пятница")

    admin.open(f"club/{club.id}/new")
    page.get_by_role("radio", name="With real cards").check()
    for name in "Vera", "Аня":
        page.get_by_role("checkbox", name=name).check()
    button(page, "A guest").click()
    page.get_by_label("The guest’s name").fill("Gleb")
    page.get_by_label("Who deals first").select_option(label="Аня")
    page.get_by_role("radio", name="Short").check()
    button(page, "Create the table").click()
    expect(page).to_have_url(re.compile("#/game/"))
    view = service.request("GET", f"/v1/games/{admin.kept()['id']}", club.admin).json()
    assert [seat["name"] for seat in view["seats"]] == ["Vera", "Аня", "Gleb"]
    assert (view["cards"], view["round"]["dealer"], view["rules"]["schedule"]) == ("real", 1, None)
    admin.tolerate_failed_requests()
    vera.tolerate_failed_requests()


def test_a_member_changes_name_and_link_erases_the_name_and_leaves_and_links_are_replaced(visit, service):
    club = Club(service, 2)
    anya = visit()
    page = anya.open(f"club/{club.id}/member/{club.ids[0]}?member={club.tokens[0]}")
    controls = unfold(page, "Your name and your link")
    controls.get_by_label("Name, for games").fill("Anna")
    button(controls, "Rename").click()
    expect(page.locator("h1")).to_have_text("Anna")
    confirm(controls, "Issue a new link")
    expect(button(controls, "Issue a new link")).to_have_attribute("aria-busy", "false")
    assert club.request("GET", "", 0).status_code == 404
    confirm(controls, "Erase the name")
    expect(page.locator("h1")).to_have_text("Member no. 2")
    expect(controls.get_by_label("Name, for games")).to_have_value("")
    expect(page.locator(".banner")).to_have_count(0)
    confirm(controls, "Leave the club")
    expect(button(page, "Play against bots")).to_be_visible()
    expect(page.get_by_role("heading", name="Your clubs")).to_have_count(0)
    assert [member["id"] for member in club.read()["members"]] == club.ids[1:]

    anya.open(f"club/{club.id}/members?admin={club.admin}&invite={club.invite}&watch={club.watch}")
    more = unfold(page, "More")
    for act, labels in (
        ("Replace the shared links", {"invite": "Invitation link", "watch": "Link for watchers"}),
        ("Replace the link that runs the club", {"admin": "Your own link"}),
    ):
        confirm(more, act)
        for kind, label in labels.items():
            field = page.get_by_label(label)
            expect(field).to_have_value(re.compile(f"{kind}=(?!{club.token(kind)})"))
            assert club.read("", re.search(f"{kind}=([^&]+)", field.input_value())[1])["role"] == kind
            assert club.request("GET", "", kind).status_code == 404
    anya.tolerate_failed_requests()


def test_members_standings_games_and_ratings_come_a_page_at_a_time(visit, service):
    club = Club(service, 5)
    # The two best ratings are of players who lose money, to one whom only the second page has.
    club.record([0, 2], winner=1, stake="10")
    for seats in [0, 2], [0, 2], [1, 2], [1, 3]:
        club.record(seats)
    standings = club.read("/standings", limit=2)
    assert [(each["from"], each["to"]) for each in standings["transfers"]] == [(club.ids[0], club.ids[2])]

    page = visit().page

    def by_twos(route):
        url = route.request.url
        route.continue_(url=url if "limit=" in url else f"{url}{'&' if '?' in url else '?'}limit=2")

    def read_on(panel, items, *counts):
        for count in counts:
            expect(panel.locator(items)).to_have_count(count)
            if count != counts[-1]:
                button(panel, "Show more").click()
        expect(button(panel, "Show more")).to_have_count(0)

    page.route(re.compile(rf"{club.path}(/standings|/games|/members/[\w-]+)?(\?|$)"), by_twos)
    page.goto(f"{service.url}/#/club/{club.id}/standings?watch={club.watch}")
    expect(page.locator(".transfers li")).to_have_text(["Аня pays Вера 200.00"])
    expect(page.locator(".ranking tbody tr")).to_have_count(2)
    button(page.locator(".panel:has(.ranking)"), "Show more").click()
    ranked = club.read("/standings")["members"][:4]
    expect(page.locator(".ranking bdi")).to_have_text([each["name"] for each in ranked])

    link(page, "Members").click()
    read_on(page.locator("main"), ".list li", 2, 4, 5)
    page.get_by_role("link", name="Вера").click()
    read_on(page.locator(".played-games"), "li", 2, 4)
    read_on(page.locator(".panel:has(.chart)"), "circle", 2, 5)
    ratings = [1500, *(each["rating"] for each in club.read(f"/members/{club.ids[2]}")["ratings"])]
    heights = page.locator(".chart circle").evaluate_all("dots => dots.map(dot => -dot.cy.baseVal.value)")
    assert sorted(range(5), key=heights.__getitem__) == sorted(range(5), key=ratings.__getitem__)
