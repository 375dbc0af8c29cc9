"""The short fault run, and the proof that it can fail."""

import os
from pathlib import Path

import pytest

import raspisnoy_service

from .mutants import MUTANTS
from .nemesis import FAULTS, schedule
from .run import Plan, run, summary

SEED = int(os.environ.get("FAULTS_SEED", 1))


def test_nothing_acknowledged_is_lost_doubled_or_changed_under_every_kind_of_fault():
    sizes = {"nodes": 2, "tables": 13, "longest_hand": 2, "long_share": 0, "brisk_share": 0.05}
    stage = run(Plan(seed=SEED, moves=1200, faults=len(FAULTS), **sizes))

    assert not stage.history.findings, f"{summary(stage)}\n{stage.history.findings[:10]}"
    counts = stage.history.counts
    assert len(stage.struck) == len(FAULTS)
    assert counts["by player"] >= 1200 and counts["heard"] > counts["by player"]
    for exercised in ("by bot", "unanswered", "unavailable", "raced", "repeated", "streams", "polls"):
        assert counts[exercised], exercised
    assert counts["club heard"] and counts["club streams"] and counts["club polls"], summary(stage)
    assert all(counts[each] for each in ("signed", "payments", "claims", "delivered", "deliveries spoilt")), (
        summary(stage)
    )
    assert all(counts[each] for each in ("votes", "take_back", "pause", "adjust")), summary(stage)


@pytest.mark.parametrize("name", ["reply-before-commit", "stale-read"])
def test_the_harness_finds_a_planted_bug(name):
    findings = run(MUTANTS[name].plan(SEED)).history.findings
    assert {finding.rule for finding in findings} & set(MUTANTS[name].breaks), findings


@pytest.mark.parametrize("name", MUTANTS)
def test_every_mutant_still_fits_the_source(name):
    mutant = MUTANTS[name]
    file, mutated = mutant.mutated(Path(raspisnoy_service.__file__).parent)
    assert len(mutated) - len(file.read_text("utf-8")) == len(mutant.broken) - len(mutant.sound)
    if file.suffix == ".py":
        compile(mutated, name, "exec")


def test_a_seed_fixes_the_faults():
    first, again, other = (schedule(Plan(seed=seed, moves=1000, faults=30)) for seed in (1, 1, 2))
    assert first == again != other
