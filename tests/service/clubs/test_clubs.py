"""A club, its members, and what their tokens are good for in its games."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clubs import Club
from tests.serving import NAMES, SHORT, Table, bearer

BOT = {"bot": "normal"}


@pytest.fixture
def club(service):
    return Club(service, rules=SHORT)


def code(reply):
    return reply.status_code, reply.json().get("code")


def hands(view):
    return [seat for seat, each in enumerate(view["seats"]) if each["hand"] is not None]


def test_a_club_lists_its_members_a_page_at_a_time_and_two_may_share_a_name(club):
    club.join(NAMES[0])
    first = club.read(who=1, limit=3)
    rest = club.read(members_after=first["more_members"])
    assert (first["name"], first["role"], first["you"]) == ("Пятница", "member", club.ids[1])
    assert [each["id"] for each in first["members"] + rest["members"]] == club.ids
    assert (rest["members"][0]["name"], rest["more_members"]) == (NAMES[0], None)


def test_a_games_rules_go_over_the_clubs_option_by_option(service):
    club = Club(service, rules={"max_cards": 2, "undertrick": "whole_bid", "clean_misere_bonus": 100})
    rules = club.create([0, 1], rules={"max_cards": 3, "undertrick": "missing"}).view()["rules"]
    assert (rules["max_cards"], rules["undertrick"], rules["clean_misere_bonus"]) == (3, "missing", 100)


def test_a_kept_seat_waits_for_its_member_whose_one_token_then_plays_it(club):
    table = club.create([0, 1, {}], by=0, label="Friday")
    assert code(club.sit(table, 0, name="Another")) == (400, "invalid_request")
    waiting = table.read("", club.tokens[1], actions=True)
    assert (waiting["status"], waiting["you"], waiting["kept_for_you"]) == ("waiting", None, 1)
    assert waiting["actions"] == [{"method": "POST", "path": f"{table.path}/seats", "body": {}}]

    assert club.sit(table, 1).json() == {"seat": 1, "token": club.tokens[1]}
    assert code(club.sit(table, 1, seat=2)) == (409, "already_seated")
    assert code(club.sit(table, 2, seat=0)) == (409, "seat_taken")
    assert [table.request("POST", "/seats", club.tokens[each]).json()["seat"] for each in (2, 0)] == [2, 0]
    table.tokens[2] = club.tokens[2]
    view = table.play()
    assert [(seat["member"], seat["name"]) for seat in view["seats"]] == list(
        zip(club.ids, NAMES, strict=False)
    )
    assert (view["status"], view["club"], view["label"]) == ("finished", club.id, "Friday")
    assert table.read("/audit")["ok"]


@pytest.mark.parametrize(
    ("seats", "field"),
    [
        ([{"member": "00000000000"}, {}], "seats[0].member"),
        ([0, 0], "seats[1].member"),
        ([{}, 2], "seats[1].member"),
        ([{"member": "x"}, {}], "seats[0].member"),
    ],
)
def test_a_seat_is_kept_only_for_a_present_member_and_once(club, seats, field):
    club.about(2, "DELETE")
    seats = [{"member": club.ids[seat]} if isinstance(seat, int) else seat for seat in seats]
    reply = club.request("POST", "/games", json={"seats": seats})
    assert (reply.status_code, reply.json()["field"]) == (400, field)


def test_the_clubs_other_tokens_watch_and_the_admins_hosts(club):
    table = club.start([0, 1])
    seat, command = table.next_move()
    for who in ("admin", "invite", "watch", 2):
        token = club.token(who)
        assert hands(table.read("", token)) == []
        assert [event["hands"] for event in table.events(token) if "hands" in event] == [[None, None]]
        assert code(table.request("POST", "/commands", token, json=command)) == (403, "forbidden")
    assert hands(table.view(seat)) == [seat]
    assert code(club.sit(club.create([0, {}]), "invite", name="Guest")) == (403, "forbidden")
    waiting = club.create([0, {}])
    assert [waiting.request("POST", "/abandon", club.token(who)).status_code for who in (2, "admin")] == [
        403,
        200,
    ]


def test_the_admin_keeps_the_score_with_real_cards(club):
    table = club.create([0, 1], cards="real")
    command = table.read("", club.admin)["legal"][0]
    assert table.request("POST", "/commands", club.admin, json=command).json()["move"] == 1


def test_no_token_reaches_another_club_or_a_game_outside_its_own(service, club):
    other, table = Club(service), club.start([0, 1])
    for token in (other.admin, other.watch, other.tokens[0]):
        assert table.get("", token).status_code == 404
        assert table.request("POST", "/commands", token, json=table.next_move()[1]).status_code == 404
    assert service.create(3).get("", club.admin).status_code == 404
    assert other.request("POST", "/games", json={"seats": [{"member": club.ids[0]}, {}]}).status_code == 400
    assert other.request("GET", f"/members/{club.ids[0]}").status_code == 404
    assert other.read("/games", member=club.ids[0])["games"] == other.read("/feed")["items"] == []
    assert other.drain(f"0-{2**32}")[0] == []


def test_a_token_that_its_member_replaces_keeps_their_seats_on_every_process(club, other_service):
    table, old = club.start([0, 1]), club.tokens[0]
    elsewhere, key = table.on(other_service), {"Idempotency-Key": secrets.token_hex(16)}
    while elsewhere.view()["turn"] != 0:
        elsewhere.play(1)
    command = elsewhere.view(0)["legal"][0]

    new, again = (club.about(0, "POST", "/token", old, headers=key).json() for _ in range(2))

    assert new == again
    assert club.about(0, "POST", "/token", old).status_code == elsewhere.send(0, command).status_code == 404
    table.tokens[0] = new["token"]
    assert elsewhere.send(0, command).status_code == 200
    assert club.read()["members"][0]["token_replaced_at"] is None


def test_a_token_that_the_admin_issues_sees_no_hand_until_the_table_agrees(club):
    table = club.start([0, 1, 2])
    table.request("PUT", "/seats/0/bot", table.tokens[0], json=BOT).raise_for_status()
    table.request("PUT", "/seats/1/bot", table.tokens[1], json=BOT).raise_for_status()
    cursor, old = club.read()["cursor"], club.tokens[0]
    table.tokens[0] = club.tokens[0] = club.about(0, "POST", "/token").json()["token"]

    assert table.get("", old).status_code == 404
    assert club.read()["members"][0]["token_replaced_at"]
    assert code(club.sit(table, 0)) == (409, "already_seated")
    assert code(table.propose(0, "reseat", seat=1)) == code(table.propose(0, "pause")) == (403, "forbidden")
    motion = table.propose(0, "reseat", seat=0).json()
    assert motion["token"] == club.tokens[0]
    assert hands(table.view(0)) == [] == hands(club.drain(cursor, 0)[0][0]["view"])
    assert table.vote(2, motion["motion"]).json()["status"] == "carried"
    table.request("DELETE", "/seats/1/bot", table.tokens[1])
    # One witness may be a rival, so the cards come with the next deal.
    while (seen := table.view(0))["round"]["number"] == 1:
        assert hands(seen) == []
        if (turn := table.view()["turn"]) and (legal := table.view(turn)["legal"]):
            table.send(turn, legal[0])
    assert hands(seen) == [0]


def test_a_token_that_dies_while_it_takes_a_seat_is_dead_there_too(club):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            table, old = club.create([0, 1]), club.tokens[0]
            sitting = pool.submit(club.sit, table, old)
            club.tokens[0] = pool.submit(club.about, 0, "POST", "/token").result().json()["token"]
            assert sitting.result().status_code in (201, 404, 503)
            assert table.get("", old).status_code == 404


def test_a_member_who_leaves_loses_their_token_and_keeps_their_figures(club):
    table = club.record([0, 1])
    club.sit(table, 0).raise_for_status()
    assert club.about(0, "DELETE", who=0).json()["left_at"]
    assert table.get("", club.tokens[0]).status_code == club.request("GET", "", 0).status_code == 404
    assert [each["id"] for each in club.read()["members"]] == club.ids[1:]
    assert club.standings("wins") == [1, 0, 0]
    assert [club.about(0, *asked).status_code for asked in (["DELETE"], ["POST", "/token"])] == [200, 404]


def test_a_new_name_is_for_seats_taken_later(club):
    before, kept = club.start([0, 1]), club.create([0, 1])
    club.about(0, "PUT", "/name", 0, json={"name": "Анна"}).raise_for_status()
    club.sit(kept, 0).raise_for_status()
    assert [table.view()["seats"][0]["name"] for table in (before, kept)] == [NAMES[0], "Анна"]
    assert kept.events()[-1]["type"] == "seat_renamed"


def test_an_erased_name_is_gone_from_everything(club, other_service, sql):
    club.join(name := f"Erased {secrets.token_hex(4)}")
    cursor = club.read()["cursor"]
    tables = [club.start([3, 1]), club.record([0, 3]), club.create([3, {}], visibility="public")]
    tables[0].play(6)

    def everything():
        for service in (club.service, other_service):
            paths = [
                f"{club.path}{path}"
                for path in ("", "/games", "/standings", "/export", "/export?format=jsonl")
            ]
            paths += [f"{club.path}/members/{club.ids[3]}", f"{club.path}/feed?after={cursor}&text=true"]
            paths += [f"{tables[0].path}{path}" for path in ("/scores", "/seal", "/events?text=true")]
            yield from (
                service.request("GET", path, club.watch).text for path in [*paths, *(t.path for t in tables)]
            )

    assert all(name in text for text in everything())
    club.about(3, "DELETE", "/name", 3).raise_for_status()
    club.sit(tables[2], 3).raise_for_status()
    assert not any(name in text for text in everything())
    for table in ("names", "club_names", "club_events", "club_games", "events"):
        assert not sql.execute(f"SELECT FROM {table} t WHERE strpos(t::text, %s) > 0", [name]).rowcount


def test_a_replaced_token_ends_the_streams_that_it_opened(club, other_service):
    table = club.start([0, 1])
    headers = bearer(club.watch)
    with (
        other_service.http.stream("GET", f"{club.path}/stream", headers=headers) as feed,
        other_service.http.stream("GET", f"{table.path}/stream", headers=headers) as game,
    ):
        new = club.request("POST", "/tokens", json={"kind": "watch"}).json()["token"]
        assert feed.read().startswith(b": open") and game.read().startswith(b": open")
    assert [club.request("GET", "", token).status_code for token in (club.watch, new)] == [404, 200]


def test_a_staked_game_that_a_member_makes_is_the_tables(club):
    assert club.create([0, 1], by=0, stake="1", cards="real").view()["authority"] == "table"
    terms = {"seats": [{}, {}], "stake": "1", "authority": "host"}
    assert club.request("POST", "/games", 0, json=terms).status_code == 400


def test_a_rematch_stays_in_the_club_and_a_players_one_needs_everybodys_word(club):
    first = club.record([0, 1], label="Friday")
    club.sit(first, 0).raise_for_status()
    second = Table(club.service, first.created | first.request("POST", "/rematch", club.tokens[0]).json())
    while (view := second.read("", club.admin))["legal"]:
        second.request("POST", "/commands", club.admin, json=view["legal"][0]).raise_for_status()

    assert (view["club"], view["label"], view["seats"][1]["name"]) == (club.id, "Friday", NAMES[1])
    assert [game["counts"] for game in club.read("/games", member=club.ids[1])["games"]] == [False, True]
    assert [club.sit(second, member).status_code for member in (0, 1)] == [201, 201]
    assert club.standings("games") == [2, 2, 0]


def test_each_new_post_is_safe_to_retry(service, club):
    posts = [
        ("/v1/clubs", None, {"name": "Twice"}),
        (f"{club.path}/members", club.invite, {"name": "Twice"}),
        (f"{club.path}/games", club.admin, {"seats": [{}, {}]}),
        (f"{club.path}/tokens", club.admin, {"kind": "admin"}),
    ]
    for path, token, body in posts:
        key = {"Idempotency-Key": secrets.token_hex(16)}
        first, second = (service.request("POST", path, token, json=body, headers=key) for _ in range(2))
        assert first.is_success and first.json() == second.json(), path
    assert service.request("POST", path, token, json={"kind": "watch"}, headers=key).status_code == 422
    assert (len(club.read()["members"]), len(club.read("/games")["games"])) == (4, 1)


def test_a_full_club_says_so(club, sql):
    sql.execute("UPDATE clubs SET members = 100000 WHERE club_id = %s", [club.id])
    assert code(club.request("POST", "/members", json={"name": "One more"})) == (422, "too_many_members")
    club.about(0, "DELETE")
    club.join("One more")
    sql.execute(
        "INSERT INTO club_games SELECT %s, n::text, now(), NULL, 0, 'waiting', '' FROM generate_series(1, 50000) n",
        [club.id],
    )
    assert code(club.request("POST", "/games", json={"seats": [{}, {}]})) == (422, "too_many_games")
    sql.execute("DELETE FROM club_games WHERE club_id = %s", [club.id])
