"""The manual's Python runs, and the names that it promises keep their arguments."""

import inspect
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

import raspisnoy_domain
from raspisnoy_projections.bots import choose
from raspisnoy_projections.view.table import view

HERE = Path(__file__).parent
RELEASED = (HERE / "released_arguments.txt").read_text().splitlines()
ROOT = Path(__file__).parents[2]
LIBRARY = (ROOT / "docs/library.md").read_text(encoding="utf-8")


def promised(owner_pattern):
    rows = re.findall(rf"^\| `({owner_pattern})` \| ([^|]+) \|", LIBRARY, re.MULTILINE)
    assert rows
    return [(owner, name) for owner, names in rows for name in re.findall(r"`(\w+)`", names)]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_every_python_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8")
    examples, names = re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL), {}
    assert examples, f"{page} shows no Python"
    for number, example in enumerate(examples, 1):
        exec(compile(example, f"{page}, example {number}", "exec"), names)


def test_every_promised_name_exists_and_every_exported_one_is_promised():
    names = promised(r"raspisnoy_[\w.]+")
    assert [name for module, name in names if not hasattr(import_module(module), name)] == []
    assert {name for module, name in names if module == "raspisnoy_domain"} == set(raspisnoy_domain.__all__)


def test_every_promised_attribute_exists():
    game = raspisnoy_domain.new_game(3, "seed")
    owners = {"game": game, "game.round": game.round}
    assert [name for owner, name in promised(r"game[\w.]*") if not hasattr(owners[owner], name)] == []


def arguments(thing):
    """Each as `name`, `name=` if it has a default, and `*name` if it is given only by name."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(thing).parameters.values()
    ]


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line.split()[0])
def test_a_call_written_for_the_first_release_still_binds(line):
    name, *then = line.split()
    module, _, name = name.rpartition(".")
    now = arguments(getattr(import_module(module), name))
    in_order = [each for each in then if not each.startswith("*")]
    assert now[: len(in_order)] == in_order
    assert set(then) <= set(now)
    built_by_users = name not in ("Game", "View", "Scores", "Ruling")
    assert not built_by_users or all(each.endswith("=") for each in set(now) - set(then))


def test_the_first_releases_examples_run():
    exec(compile((HERE / "released_examples.txt").read_text("utf-8"), "the first release", "exec"), {})


def test_the_random_bot_plays_a_practice_game_as_in_the_first_release():
    game = raspisnoy_domain.new_game(4, "released")
    while game.turn is not None:
        command = choose("random", view(game, game.turn), game.round.tricks)
        game = reduce(raspisnoy_domain.evolve, raspisnoy_domain.decide(game, game.turn, command), game)
    assert game.totals == (-783.5, -583.5, -992.5, -697)
