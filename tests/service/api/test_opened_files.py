"""A game in a file: the routes that open an export, a saved page or a transcript."""

import pytest

from tests.forgeries import find, opened, resealed
from tests.service.checks import problem
from tests.serving import SHORT
from tests.transcripts import EXAMPLE, REVOKE


@pytest.fixture(scope="module")
def table(service):
    table = service.create(3, rules=SHORT, stake="1")
    table.play()
    return table


def post(service, path, file, **query):
    return service.http.post(f"/v1/files/{path}", content=file, params=query)


def test_an_export_answers_as_its_stored_game_does_and_nothing_is_stored(service, table, sql):
    export, stored = table.get("/export").content, sql.execute("SELECT count(*) FROM games").fetchone()
    for file in (export, post(service, "page", export).content):
        recorded = post(service, "replay", file).json()
        assert (recorded["exported"], recorded["findings"]) == (True, [])
        assert (recorded["scores"], len(recorded["changes"])) == (table.read("/scores"), table.view()["move"])
        line = post(service, "evidence", file, round=2, seat=1, claimed=7)
        assert line.json() == table.read("/scores/2/1", claimed=7)
        text = post(service, "transcript", file, round=2, move=9).text
        assert text == table.get("/transcript", round=2, move=9).text
    assert sql.execute("SELECT count(*) FROM games").fetchone() == stored


def test_an_unsound_export_is_given_as_far_as_it_follows_the_rules(service, table):
    events, seal = opened(table.get("/export").content)
    find(events, "bid_placed", move=9)["seat"] = 99
    recorded = post(service, "replay", resealed(events, seal)).json()
    assert (len(recorded["changes"]), len(recorded["scores"]["rounds"])) == (8, 1)
    assert recorded["findings"]


@pytest.mark.parametrize("path", ["replay", "page", "transcript", "evidence"])
def test_a_file_that_gives_no_game_is_refused_with_its_line(service, table, path):
    cut = b"\n".join(table.get("/export").content.split(b"\n")[:5])
    for file, status, code, line in [
        (REVOKE, 422, "must_follow_suit", 9),
        (b"\n\xff\xfa junk", 400, "invalid_request", 2),
        (cut, 400, "unreadable_export", 5),
    ]:
        reply = post(service, path, file, round=1, seat=0)
        problem(reply, status, code)
        assert reply.json()["line"] == line


def test_a_round_or_a_seat_that_the_file_lacks_is_not_found(service):
    for path, query in [
        ("page", {"round": 2}),
        ("transcript", {"round": 0}),
        ("evidence", {"round": 1, "seat": 3}),
    ]:
        problem(post(service, path, EXAMPLE, **query), 404, "not_found")
