"""A club's books over HTTP: payments, entries about games, merges, seasons, admins and the record."""

import csv
import io
import secrets
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from raspisnoy_service.admin.connection import connect
from tests.clubs import ONE_ROUND, Club, crowd_sql
from tests.serving import SHORT, Table, eventually

GUEST = {"name": "Guest"}


@pytest.fixture
def club(service):
    return Club(service, 4, rules=SHORT)


def code(reply):
    return reply.status_code, reply.json().get("code")


def wants(club, who):
    return [(each["game"]["id"], each["want"]) for each in club.read("/waiting", who)["waiting"]]


def test_after_a_payment_the_balances_say_what_is_owed_now_line_by_line(club):
    first = club.record([0, 1], stake="1")
    key = {"Idempotency-Key": secrets.token_hex(16)}
    body = {"from": club.ids[1], "to": club.ids[0], "amount": "20"}
    paid, again = (
        club.request("POST", "/payments", 0, json=body, headers=key).json()["id"] for _ in range(2)
    )
    second = club.record([0, 1], winner=1, stake="0.5")
    assert (paid, club.balances()) == (again, [-10, 10, 0, 0])
    assert club.read("/standings")["transfers"] == [
        {"from": club.ids[0], "to": club.ids[1], "amount": "10.00"}
    ]

    assert code(club.request("DELETE", f"/payments/{paid}", 0)) == (403, "forbidden")
    club.request("DELETE", f"/payments/{paid}").raise_for_status()
    page = club.read(f"/members/{club.ids[1]}/ledger", limit=3)
    lines = page["lines"] + club.read(f"/members/{club.ids[1]}/ledger", cursor=page["cursor"])["lines"]
    assert [
        (each["game"] or each["payment"], each["amount"], each["balance"], each["by"]) for each in lines
    ] == [
        (paid, "-20.00", "-10.00", "admin"),
        (second.id, "10.00", "10.00", None),
        (paid, "20.00", "0.00", "member"),
        (first.id, "-20.00", "-20.00", None),
    ]


@pytest.mark.parametrize(
    ("who", "amount", "refusal"),
    [
        (1, "5", (403, "forbidden")),
        (0, "20.01", (422, "more_than_owed")),
        (0, "0.00", (422, "cannot_pay")),
        *((0, amount, (400, "invalid_request")) for amount in ("-1", "1.005", "1,5", "1e1", 5)),
    ],
)
def test_a_wrong_payment_is_refused_and_changes_nothing(club, who, amount, refusal):
    club.record([0, 1], stake="1")
    assert (code(club.pay(1, 0, amount, who)), club.balances()) == (refusal, [20, -20, 0, 0])


def test_a_debt_is_paid_once_however_many_enter_it_at_once(club, other_service):
    club.record([0, 1], stake="1")
    body = {"from": club.ids[1], "to": club.ids[0], "amount": "20"}

    def pay(service):
        return service.request("POST", f"{club.path}/payments", club.admin, json=body).status_code

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(pay, [club.service, other_service] * 3)) == [201] + [422] * 5
    assert club.balances() == [0, 0, 0, 0]


def test_a_game_entered_twice_is_taken_out_and_last_years_is_dated(club):
    once, twice = (club.record([0, 1], stake="1") for _ in range(2))
    old = club.record([1, 0], played_at="2020-03-01")
    assert code(club.mark(twice, 0, counts=False)) == (403, "forbidden")
    listed = club.mark(twice, counts=False).json()
    assert (listed["counts"], listed["voided"], club.balances()[0]) == (False, True, 20)
    assert [each["game"] for each in club.read(f"/members/{club.ids[0]}")["ratings"]] == [old.id, once.id]

    club.mark(once, played_at="2019-01-01", label="Old").raise_for_status()
    assert [each["game"] for each in club.read(f"/members/{club.ids[0]}")["ratings"]] == [once.id, old.id]
    assert club.standings("games", until="2020-01-01") == club.standings("games", label="old") == [1, 1, 0, 0]
    assert club.mark(twice, counts=True).json()["counts"] and club.balances()[0] == 40
    for table, date in ((once, "2999-01-01"), (once, "Friday"), (club.start([0, 1]), "2020-01-01")):
        assert club.mark(table, played_at=date).json()["field"] == "played_at"
    assert club.mark(Club(club.service).record([0, 1]), counts=False).status_code == 404


def test_a_guests_seat_becomes_a_members_but_gives_their_token_nothing(club):
    table = club.record([0, 1, GUEST], stake="1")
    assert club.balances() == [20, -20, 0, 0]
    refusals = [code(club.link(table, seat, member))[1] for seat, member in ((1, 2), (2, 0), (3, 2))]
    assert refusals == ["seat_taken", "already_seated", "invalid_request"]
    assert code(club.link(club.create([0, GUEST]), 1, 2)) == (409, "game_not_over")

    assert club.link(table, 2, 2).json()["seats"][2]["member"] == club.ids[2]
    assert (club.balances(), table.read("", club.tokens[2])["you"]) == ([40, -20, -20, 0], None)
    assert [each["id"] for each in club.read("/games", member=club.ids[2])["games"]] == [table.id]
    assert code(club.merge(2, 0)) == (409, "cannot_merge")
    club.link(table, 2, None).raise_for_status()
    assert club.balances() == [20, -20, 0, 0]


def test_a_merge_makes_two_members_one_gives_no_token_a_hand_and_is_undone(club):
    club.record([0, 1], stake="1"), club.record([0, 2], stake="2")
    running = club.start([0, 2])
    club.pay(2, 0, "5").raise_for_status()
    before = club.read("/standings")
    assert code(club.merge(1, 0)) == (409, "cannot_merge")

    assert club.merge(2, 1).json()["merged_into"] == club.ids[1]
    assert (club.balances(), club.standings("games")) == ([55, -55, 0, 0], [2, 2, None, 0])
    assert club.read(f"/members/{club.ids[1]}/ledger")["lines"][0]["balance"] == "-55.00"
    assert len(club.read("/games", member=club.ids[1])["games"]) == 3
    assert [seat["hand"] for seat in running.read("", club.tokens[1])["seats"]] == [None, None]
    assert club.request("GET", "", 2).status_code == 404
    assert club.request("POST", "/games", json={"seats": [{"member": club.ids[2]}, {}]}).status_code == 400

    club.merge(2, None).raise_for_status()
    assert club.read("/standings", 2) == before


def test_a_season_labels_new_games_and_rematches_and_its_table_goes_by_results(club):
    club.record([0, 1], label="winter")
    assert club.request("POST", "/seasons", json={"name": " Winter "}).status_code == 201
    assert club.request("POST", "/seasons", json={"name": "WINTER"}).json() == {"name": "Winter"}
    last = club.record([0, 1], winner=1)
    last.carry("host", "adjust", changes=[{"round": 1, "seat": 0, "points": 15}], reason="A slip.")
    club.request("POST", "/seasons", json={"name": "Spring"}).raise_for_status()
    rematch = Table(club.service, last.created | last.request("POST", "/rematch", club.admin).json())

    assert (last.view()["label"], rematch.view()["label"], club.read()["season"]) == (
        "Winter",
        "Spring",
        "Spring",
    )
    table = club.read("/standings", label="WINTER ")["members"][:2]
    assert [(each["id"], each["points"]) for each in table] == [(club.ids[0], 15), (club.ids[1], 0)]
    assert table[0]["rating"] < table[1]["rating"]
    page = club.read("/seasons", limit=1)
    seasons = page["seasons"] + club.read("/seasons", cursor=page["cursor"])["seasons"]
    assert [(each["name"], each["current"], each["winner"]) for each in seasons] == [
        ("Spring", True, None),
        ("Winter", False, club.ids[0]),
    ]


def test_a_second_admin_runs_the_club_until_the_rights_are_taken_and_the_record_says_who_did_what(club):
    assert code(club.about(1, "PUT", "/admin", 1)) == (403, "forbidden")
    assert club.about(1, "PUT", "/admin").json()["admin"] and club.read(who=1)["admin"]
    pad = club.create([0, 2], by=1, cards="real", stake="1")
    changed = club.request("PATCH", "", 1, json={"name": "Суббота", "rules": {"max_cards": 2}}).json()
    assert (changed["name"], club.create([0, 1]).view()["rules"]["max_cards"]) == ("Суббота", 2)
    club.admin = club.request("POST", "/tokens", 1, json={"kind": "admin"}).json()["token"]
    club.about(1, "DELETE", "/admin").raise_for_status()

    assert code(club.request("POST", "/seasons", 1, json={"name": "Mine"})) == (403, "forbidden")
    move = pad.read("", club.admin)["legal"][0]
    assert pad.request("POST", "/commands", pad.host, json=move).status_code == 403
    page = club.read("/record", 3, limit=4)
    assert [(each["type"], each["by"], each["by_member"]) for each in page["entries"]] == [
        ("admin_taken", "admin", None),
        ("token_replaced", "admin", club.ids[1]),
        ("club_changed", "admin", club.ids[1]),
        ("admin_given", "admin", None),
    ]
    rest = club.read("/record", cursor=page["cursor"])
    assert ([each["seq"] for each in rest["entries"]], rest["cursor"]) == ([5, 4, 3, 2, 1], None)


def test_a_member_confirms_the_result_and_the_admin_can_for_one_with_no_phone(club):
    table = club.create([0, 1, 2], by=0, cards="real", stake="1", rules=ONE_ROUND)
    for early in (0, 1):
        club.sit(table, early).raise_for_status()
    while legal := table.read("", club.tokens[0])["legal"]:
        table.request("POST", "/commands", club.tokens[0], json=legal[-1]).raise_for_status()
    expected = [[], [(table.id, "confirm")], [(table.id, "confirm")], [(table.id, "settle")]]
    assert [wants(club, who) for who in (0, 1, 2, "admin")] == expected

    club.sit(table, 1).raise_for_status()
    assert (club.read("/games")["games"][0]["unconfirmed"], club.standings("games")) == ([2], [0] * 4)
    assert code(club.mark(table, counts=True, totals=[1, 2, 3])) == (409, "result_changed")
    club.mark(table, counts=True).raise_for_status()
    assert (club.standings("games"), wants(club, 2), wants(club, "admin")) == ([1, 1, 1, 0], [], [])


def test_one_list_has_a_members_move_seat_and_vote(club):
    kept, running, over = club.create([0, 1]), club.start([0, 1]), club.start([0, 1])
    over.play()
    over.propose(
        1, "adjust", changes=[{"round": 1, "seat": 0, "points": 5}], reason="A slip."
    ).raise_for_status()
    while running.view()["turn"] != 0:
        running.play(1)
    assert wants(club, 0) == [(over.id, "vote"), (running.id, "move"), (kept.id, "seat")]
    assert wants(club, 1) == [(kept.id, "seat")]


def test_a_score_written_after_a_member_left_does_not_charge_them(club):
    table = club.create([0, 1, 2], cards="real", stake="1", rules=ONE_ROUND | {"double_all_tricks": False})
    confirmed = club.record([0, 1, 2], by=0, stake="1")
    for member in (0, 1):
        club.sit(confirmed, member).raise_for_status()
    club.about(1, "DELETE", who=1).raise_for_status()

    club.sit(confirmed, 2).raise_for_status()
    while legal := table.read("", club.admin)["legal"]:
        move = next((each for each in legal if each.get("taken") == [1, 0, 0]), legal[-1])
        table.request("POST", "/commands", club.admin, json=move).raise_for_status()
    assert (
        table.view()["result"]["settlement"]
        == confirmed.view()["result"]["settlement"]
        == ["40.00", "-20.00", "-20.00"]
    )
    assert (club.balances(), club.standings("games")) == ([40, 0, -40, 0], [2, None, 2, 0])


def test_the_admin_decides_a_correction_for_one_who_left_unless_it_charges_them(club):
    table = club.start([0, 1, 2], stake="1")
    table.play()
    club.about(2, "DELETE").raise_for_status()
    before, table.host = club.balances()[2], club.admin

    def proposed(points):
        changes = [{"round": 1, "seat": 2, "points": points}]
        return table.propose(0, "adjust", changes=changes, reason="A slip.")

    motion = proposed(900).json()["motion"]
    table.vote(1, motion).raise_for_status()
    assert wants(club, "admin") == [(table.id, "vote")]
    assert table.vote("host", motion).json()["status"] == "carried"
    assert (better := club.balances()[2]) > before
    assert (code(proposed(-900)), club.balances()[2]) == ((409, "member_has_left"), better)


def test_members_without_names_are_told_apart_and_marked_as_gone(club):
    club.record([0, 1], stake="1")
    for member in (0, 1):
        club.about(member, "DELETE").raise_for_status()
        club.about(member, "DELETE", "/name").raise_for_status()
    assert (club.standings("number"), club.standings("left")) == ([2, 3, 4, 5], [True, True, False, False])
    assert club.pay(1, 0, "20", forgiven=True).status_code == 201 and not any(club.balances())


def test_the_exported_books_sum_to_the_balances_and_the_record_is_exported_whole(club):
    club.about(0, "PUT", "/name", json={"name": "=A1"})
    club.record([0, 1], stake="1"), club.mark(club.record([0, 2], stake="1", label="=x"), counts=False)
    club.request("DELETE", f"/payments/{club.pay(1, 0, '3').json()['id']}").raise_for_status()
    club.pay(1, 0, "7.5", forgiven=True), club.merge(1, 3)

    def exported(table):
        return list(csv.DictReader(io.StringIO(club.request("GET", f"/export?table={table}").text)))

    sums = Counter()
    for row in exported("books"):
        sums[row["member"], row["name"]] += Decimal(row["amount"])
    assert [*sums.values()] in ([12.5, -12.5], [-12.5, 12.5]) and sums[club.ids[0], "'=A1"] == 12.5
    assert club.balances() == [12.5, 0, 0, -12.5]
    assert [row["counts"] for row in exported("lines")] == ["true", "true", "false", "false"]
    assert [row["type"] for row in exported("record")] == [
        each["type"] for each in club.read("/record")["entries"]
    ][::-1]


def test_a_damaged_game_is_named_in_the_export_and_the_log_and_the_others_come(start_service, database_url):
    club = Club(start_service())
    damaged, sound = club.record([0, 1]), club.record([0, 1])
    club.read("/standings")
    with connect(database_url) as connection:
        connection.execute("UPDATE games SET seats = '{}' WHERE game_id = %s", [damaged.id])
    rows = csv.DictReader(io.StringIO(club.request("GET", "/export").text))
    assert [(row["game"], row["status"]) for row in rows] == [
        (damaged.id, "damaged"),
        *[(sound.id, "finished")] * 2,
    ]
    eventually(
        lambda: any(line.get("game") == damaged.id for line in club.service.log() if line["level"] == "error")
    )


def test_the_pages_of_a_large_club_list_everybody_once_and_together_settle_every_balance(club, sql):
    sql.execute(crowd_sql(club.id, 700))
    members, owed, cursor = [], Counter(), {}
    while True:
        page = club.read("/standings", limit=150, **cursor)
        members += page["members"]
        for each in page["transfers"]:
            assert each["from"] in {member["id"] for member in page["members"]}
            owed.update({each["from"]: -Decimal(each["amount"]), each["to"]: Decimal(each["amount"])})
        if not (cursor := page["cursor"] and {"cursor": page["cursor"]}):
            break
    assert len({each["id"] for each in members}) == len(members) == 704
    assert members == sorted(members, key=lambda each: (not each["games"], -each["rating"], -each["points"]))
    assert [owed[each["id"]] for each in members] == [Decimal(each["balance"]) for each in members] and any(
        owed.values()
    )
