"""A primary with a synchronous standby, and a URL that lists both."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import SHORT, Service, eventually, raspisnoy

from .postgres import Postgres
from .test_outages import answered, assert_the_move_is_made_once, assert_the_turn_is_fresh

BACKENDS = "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend'"
WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    directory = tmp_path_factory.mktemp("pair")
    with Postgres(directory / "a") as primary, Postgres(directory / "b").follow(primary) as standby:
        yield primary, standby


@pytest.fixture(scope="module")
def service(pair, tmp_path_factory):
    sockets = ",".join(postgres.url.split("host=")[1].split("&")[0] for postgres in pair)
    url = f"postgresql://raspisnoy@/postgres?host={sockets}"
    with Service(url, tmp_path_factory.mktemp("service"), pool_size=2) as service:
        yield service


def test_without_its_standby_the_service_is_not_ready_shows_no_unsafe_move_and_leaks_no_connection(
    pair, service
):
    primary, standby = pair
    table = service.create(3, rules=SHORT, turn_seconds=600)
    seat, command = table.next_move()
    standby.stop()
    try:
        with ThreadPoolExecutor(8) as clients:
            creations = [
                clients.submit(service.http.post, "/v1/games", json={"seats": [{}] * 3}) for _ in range(6)
            ]
            assert table.send(seat, command).status_code == 503
            assert {creation.result().status_code for creation in creations} == {503}
        eventually(lambda: any(line["event"] == "database_away" for line in service.log()))
        [(waiting,)] = primary.sql(WAITING)
        for _ in range(20):
            assert table.send(seat, command).status_code == service.http.get("/readyz").status_code == 503
        assert primary.sql(WAITING)[0][0] == waiting >= 2
        assert primary.sql(BACKENDS)[0][0] <= 12
        assert primary.sql(f"SELECT move FROM games WHERE game_id = '{table.id}'") == [(0,)]
    finally:
        standby.start()
    assert_the_move_is_made_once(table, seat, command)


def test_when_the_primary_freezes_and_the_standby_is_promoted_play_goes_on_there(pair, service):
    old, new = pair
    table = answered(lambda: service.http.get("/readyz")) and service.create(3, rules=SHORT, turn_seconds=600)
    before = table.play(5)
    seat, command = table.next_move()
    frozen = old.freeze()
    try:
        new.sql("ALTER SYSTEM SET synchronous_standby_names = ''")
        new.sql("SELECT pg_reload_conf()")
        new.promote()
        with ThreadPoolExecutor(1) as operator:
            migration = operator.submit(raspisnoy, "migrate", database_url=service.database_url)
            with Service(service.database_url, service.log_file.parent) as restarted:
                assert table.on(restarted).view()["move"] == 5
            assert migration.result().returncode == 0
        assert_the_turn_is_fresh(table, before)
        assert_the_move_is_made_once(table, seat, command)
    finally:
        for process in frozen:
            process.resume()
    # The old primary wakes, and takes itself for the primary still.
    assert table.play()["status"] == "finished"
    assert old.sql(f"SELECT move FROM games WHERE game_id = '{table.id}'") == [(5,)]
