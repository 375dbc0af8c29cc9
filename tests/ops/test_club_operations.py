"""A club under the operator's commands, and under the restricted role."""

import csv
import io
import re
import secrets
from urllib.parse import urlsplit

import psycopg
import pytest

from raspisnoy_service.admin.connection import connect
from raspisnoy_service.admin.schema import CLUB_GAME_TABLES, CLUB_TABLES
from tests.clubs import Club, events_of
from tests.databases import new_database
from tests.ops.test_backup import contents, load, taken
from tests.serving import SHORT, Service, eventually, raspisnoy


@pytest.fixture(scope="module")
def owners_url(postgres_url):
    with new_database(postgres_url) as url:
        yield url


@pytest.fixture(scope="module")
def service(owners_url, tmp_path_factory):
    """Under the restricted role."""
    role, parts = f"service_{secrets.token_hex(4)}", urlsplit(owners_url)
    with connect(owners_url) as owner:
        owner.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'secret'")
    assert raspisnoy("migrate", "--grant", role, database_url=owners_url).returncode == 0
    url = f"postgresql://{role}:secret@{parts.netloc.rpartition('@')[2]}{parts.path}?{parts.query}".rstrip(
        "?"
    )
    with Service(url, tmp_path_factory.mktemp("clubs")) as running:
        yield running
        assert {line["level"] for line in running.log()} == {"info"}


@pytest.fixture
def club(service):
    """Something of everything that a club can do."""
    club = Club(service, 5, rules=SHORT)
    club.tables = [club.record([0, 1, 2], 1, stake="0.5"), club.record([0, 3], label="a"), club.start([1, 2])]
    club.tables[2].play(5)
    club.tables[1].carry("host", "adjust", changes=[{"round": 1, "seat": 1, "points": 40}], reason="A slip.")
    for reply in (
        club.pay(0, 1, "1"),
        club.mark(club.tables[1], label="b"),
        club.request("POST", "/seasons", json={"name": "c"}),
        own := club.about(1, "POST", "/token", 1),
        club.about(2, "POST", "/token"),
        club.about(0, "PUT", "/name", json={"name": "Анна"}),
        club.about(3, "DELETE", "/name"),
        club.about(4, "DELETE"),
        club.request("POST", "/tokens", json={"kind": "invite"}),
    ):
        reply.raise_for_status()
    club.tables[2].tokens[0] = own.json()["token"]
    return club


def figures(club):
    pages = [club.read(path) for path in ("/standings", "/games", *(f"/members/{each}" for each in club.ids))]
    return [club.read()["members"], *pages, club.request("GET", "/export").text]


def test_the_restricted_role_cannot_alter_a_clubs_log_and_the_owner_cannot_by_a_slip(club, owners_url):
    for url, refusal in (
        (club.service.database_url, "InsufficientPrivilege"),
        (owners_url, "RestrictViolation"),
    ):
        with psycopg.connect(url, autocommit=True) as connection:
            for statement in (
                "DELETE FROM club_events",
                "UPDATE club_events SET type = ''",
                "TRUNCATE club_events",
            ):
                with pytest.raises(getattr(psycopg.errors, refusal)):
                    connection.execute(statement)


def test_a_rebuild_remakes_every_projection_and_an_old_cursor_misses_nothing(club, owners_url):
    cursor = club.read()["cursor"]
    club.tables[2].propose(0, "pause").raise_for_status()
    before = figures(club)
    done = raspisnoy("rebuild", database_url=owners_url)
    assert (done.returncode, done.stdout.count("Mended: 0.")) == (0, 2), done.stdout + done.stderr

    for tables in (("standings", "club_feed"), ("clubs", "members", *CLUB_GAME_TABLES)):
        with connect(owners_url) as connection:
            for table in tables:
                connection.execute(f"DELETE FROM {table} WHERE club_id = %s", [club.id])
        assert "Mended: 3." in raspisnoy("rebuild", database_url=owners_url).stdout
        assert figures(club) == before
        assert events_of(club.drain(cursor)[0], club.tables[2])[-1]["type"] == "motion_made"


def test_a_purged_game_changes_no_figure_and_a_purged_club_leaves_nothing(club, owners_url):
    other = Club(club.service, 4)
    other.record([0, 3], winner=1)
    before = club.read("/standings")
    assert raspisnoy("purge", "--yes", club.tables[0].id, database_url=owners_url).returncode == 0
    assert club.read("/standings") == before and before["transfers"]
    assert club.tables[0].id not in [game["id"] for game in club.read("/games")["games"]]
    assert club.read(f"/members/{club.ids[2]}/ledger")["lines"][0]["purged"]
    assert [club.read("/record")["entries"][0][key] for key in ("type", "by")] == ["game_purged", "operator"]

    refusal = raspisnoy("purge", "--yes", "--club", club.id, database_url=owners_url)
    assert refusal.returncode == 1 and "is not over" in refusal.stderr and club.read()
    done = raspisnoy("purge", "--yes", "--unfinished", "--club", club.id, database_url=owners_url)
    assert done.stdout == "Games deleted: 2. Clubs: 1.\n", done.stderr
    left = repr(contents(owners_url))
    assert not any(each in left for each in (club.id, *club.ids, *(table.id for table in club.tables)))
    assert other.standings("games") == [1, 0, 0, 1]


def test_a_purged_rematch_is_said_to_be_gone(club, owners_url):
    rematch = club.tables[0].request("POST", "/rematch", club.admin).json()["id"]
    raspisnoy("purge", "--yes", "--unfinished", rematch, database_url=owners_url).check_returncode()
    again = club.tables[0].request("POST", "/rematch", club.admin)
    assert (again.status_code, again.json()["code"]) == (410, "rematch_purged")


def test_the_operators_export_has_every_game_and_the_clubs_own_rows(club, owners_url):
    outside = club.service.create(3, rules=SHORT)
    outside.play(6)
    done = raspisnoy("export", database_url=owners_url)
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    own = csv.DictReader(io.StringIO(club.request("GET", "/export").text))

    assert (done.returncode, done.stderr) == (0, "")
    assert [row for row in rows if row["club"] == club.id] == sorted(own, key=lambda row: row["game"])
    assert [(row["seat"], row["club"]) for row in rows if row["game"] == outside.id] == [
        (n, "") for n in "012"
    ]


def test_after_a_restore_a_club_goes_on_and_a_later_cursor_misses_nothing(
    postgres_url, start_service, database_url
):
    service = start_service()
    club = Club(service, rules=SHORT)
    club.mark(club.record([0, 1], stake="1"), label="a").raise_for_status()
    club.pay(1, 0, "5").raise_for_status()
    table = club.start([0, 1])
    before = figures(club)
    service.stop()
    with connect(database_url) as connection:
        connection.execute("DELETE FROM pulse")  # or on Citus the backup would wait for it to age
    backup, stored = taken(database_url), contents(database_url)
    service.start()
    table.play(3)
    cursor = club.read()["cursor"]

    with new_database(postgres_url, distribute=False) as url:
        load(url, backup)
        assert contents(url) == stored and all(stored[table] for table in CLUB_TABLES)
        club.service = start_service(url=url)
        assert figures(club) == before
        last = table.on(club.service).play(1, seed=1)
        assert events_of(club.drain(cursor)[0], table)[-1]["seq"] == last["seq"]
        club.service.stop()


def test_the_feed_drops_its_rows_once_no_cursor_can_need_them(start_service, database_url):
    club = Club(start_service())
    club.record([0, 1])
    club.read()
    position = "(extract(epoch FROM now() - %s::interval) * 1e6)::bigint - n"
    old = f"SELECT %s, {position}, 'x', 0, 1 FROM generate_series(1, %s) n"
    with connect(database_url) as connection:
        for age, count in (("32 days", 12_000), ("30 days", 7)):
            connection.execute(f"INSERT INTO club_feed {old}", [club.id, age, count])
        connection.execute("UPDATE pulse SET up_since = up_since - interval '1 hour'")
        eventually(lambda: connection.execute("SELECT FROM club_feed").rowcount == 8)


def test_the_operator_gives_a_club_a_new_admins_token_and_its_record_shows_it(club, owners_url):
    done = raspisnoy("token", "--club", club.id, database_url=owners_url)
    [token] = re.findall(r"admin_[\w-]{43}", done.stdout)
    assert (club.read(who=token)["role"], club.request("GET", "").status_code) == ("admin", 404)
    assert [club.read("/record")["entries"][0][key] for key in ("kind", "by")] == ["admin", "operator"]
