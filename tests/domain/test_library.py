"""The manual's Python runs, and the names that it promises exist."""

import re
from importlib import import_module
from pathlib import Path

import pytest

import raspisnoy_domain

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
