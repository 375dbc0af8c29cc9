"""The database's clock is set wrong for a moment, or for good."""

import pytest

from tests.clubs import Club
from tests.serving import SHORT, Service, eventually

from .postgres import Postgres

HOUR = 3600


@pytest.fixture(scope="module")
def postgres(tmp_path_factory):
    directory = tmp_path_factory.mktemp("jumps")
    with Postgres(directory / "data", clock=directory / "clock") as postgres:
        yield postgres


@pytest.fixture(scope="module")
def service(postgres, tmp_path_factory):
    with Service(postgres.url, tmp_path_factory.mktemp("service")) as service:
        yield service


@pytest.mark.parametrize("jump", [HOUR, -HOUR, 400 * 24 * HOUR])
@pytest.mark.parametrize("pulsed", [True, False], ids=["seen by the pulse", "between two pulses"])
def test_a_jump_and_its_end_cost_no_turn_and_stop_no_timer(postgres, service, jump, pulsed):
    slow, quick = (service.create(3, rules=SHORT, turn_seconds=seconds) for seconds in (600, 1))
    idle = service.create([{}] * 3)
    key = {"json": {"seats": [{}] * 3}, "headers": {"Idempotency-Key": f"{jump}{pulsed}".ljust(32, "k")}}
    created, move = service.http.post("/v1/games", **key).json(), slow.next_move()
    club = Club(service, 0)
    cursor = club.read()["cursor"]
    postgres.set_clock(jump)
    try:
        assert service.http.post("/v1/games", **key).json() == created
        assert club.read("/feed", after=cursor)["items"] == []
        assert slow.send(*move).status_code == 200
        stamped = service.create(3, rules=SHORT, turn_seconds=1)
        if pulsed:
            eventually(
                lambda: postgres.sql("SELECT beat_at BETWEEN now() - '1 min'::interval AND now() FROM pulse")[
                    0
                ][0]
            )
    finally:
        postgres.set_clock(0)
    moves = quick.view()["move"]
    eventually(lambda: quick.view()["move"] > moves and stamped.view()["move"] > 0)
    view = slow.view()
    assert view["move"] == 1
    assert postgres.sql(f"SELECT '{view['deadline']}' - now() BETWEEN '9 min' AND '10 min'") == [(True,)]
    assert idle.view()["status"] == "waiting"
    assert service.http.post("/v1/games", **key).json() == created
    for table in (quick, stamped):
        table.request("POST", "/abandon", table.host)
