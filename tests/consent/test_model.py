"""One honest person plays, or goes away. Everybody else sends any request, with every token that they ever held.

A seed fixes the choices; the deals are the service's own. Set CONSENT_RUNS for more runs at each table than one.
"""

import os
import random
import sys
from pathlib import Path

import psycopg
import pytest

from raspisnoy_service.admin import backup
from raspisnoy_service.admin.restored import Paused
from tests import serving
from tests.consent.ending import she_comes_back
from tests.consent.model import CHECKS, STEPS
from tests.consent.tables import TABLES
from tests.consent.world import Broken, World
from tests.databases import new_database

RUNS = int(os.environ.get("CONSENT_RUNS", 1))
MOST_RUNS_TO_FIND = 200


@pytest.fixture(scope="module")
def stand(postgres_url, tmp_path_factory):
    """A service of its own, since a run restores its database, and the switch of its planted faults."""
    folder = tmp_path_factory.mktemp("consent")
    (switch := folder / "planted").touch()
    with pytest.MonkeyPatch.context() as patch, new_database(postgres_url, distribute=False) as url:
        patch.setattr(serving, "RASPISNOY", [sys.executable, "-m", "tests.consent.planted"])
        patch.setenv("PLANTED", str(switch))
        patch.chdir(Path(__file__).parents[2])
        with serving.Service(url, folder) as service, psycopg.connect(url, autocommit=True) as sql:
            patch.undo()
            yield service, sql, switch


def run(stand, table, seed, steps=STEPS, length=45):
    service, sql, _ = stand
    with World(service, sql, random.Random(f"{table} {seed}")) as world:
        world.checks = CHECKS
        TABLES[table](world)
        for step in world.chance.choices(list(steps), steps.values(), k=length):
            step(world)
        for game in world.games:
            she_comes_back(world, game)
        return world


@pytest.mark.parametrize("seed", range(RUNS))
@pytest.mark.parametrize("table", TABLES)
def test_the_three_rules_hold_after_every_step(stand, table, seed):
    world = run(stand, table, seed)
    assert not any(world.watch(f"{game.path}/audit")["findings"] for game in world.games)
    assert {"honest", "other"} <= {step.by for step in world.steps}


@pytest.mark.parametrize(
    ("fault", "table", "rule", "kinds"),
    [
        ("the host decides alone", "two", 1, "they_try_anything they_change_the_score"),
        (
            "a host token outlives its maker",
            "real cards, kept by the admin",
            1,
            "they_run_the_club they_change_the_score",
        ),
        ("late after two minutes", "two and a bot, timed", 1, "they_use_a_wait"),
        ("one witness is enough", "two", 2, "they_use_a_wait"),
        ("a restored game runs on", "two", 2, "the_operator_backs_up_or_restores"),
        ("bots play on", "two and a bot, timed", 3, "time_passes"),
    ],
)
def test_it_finds_a_planted_fault(stand, monkeypatch, fault, table, rule, kinds):
    """The whole model finds each too, but in up to a minute. These runs are short, with play and few other steps."""
    steps = {step: 1 for step in STEPS if step.__name__ in ("she_acts", "they_play", *kinds.split())}
    switch = stand[2]
    switch.write_text(fault)
    if fault == "a restored game runs on":
        monkeypatch.setattr(backup, "pause_games", lambda _: Paused([], []))
    try:
        with pytest.raises(Broken) as broken:
            for seed in range(MOST_RUNS_TO_FIND):
                run(stand, table, seed, steps, length=10)
    finally:
        switch.write_text("")
    assert broken.value.rule == rule, str(broken.value)
