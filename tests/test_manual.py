"""The manual's links lead somewhere, and it names all that an operator can run, set or see."""

import re
from pathlib import Path

import pytest

from raspisnoy_projections.presets import presets
from raspisnoy_service.cli import COMMANDS
from raspisnoy_service.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("api-spec/*.md"))]


def links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [(to, at) for to, at in links(page) if not to.exists() or (at and at not in anchors(to))]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= {to for to, _ in links(PAGES[0])}


def in_the_service(pattern):
    sources = (path.read_text("utf-8") for path in ROOT.glob("service/**/*.py"))
    return {name for source in sources for name in re.findall(pattern, source)}


NAMED = {
    "commands": ("running.md", COMMANDS),
    "settings": ("running.md", [f"RASPISNOY_{name.upper()}" for name in Settings.__struct_fields__]),
    "presets": ("rules.md", [preset.id for preset in presets(4)]),
    "metrics": ("operations.md", in_the_service(r'(?:Counter|Gauge|Histogram)\(\s*"(\w+)"')),
    "logged errors": ("operations.md", in_the_service(r'log\.error\(\s*"(\w+)"')),
}


@pytest.mark.parametrize("kind", NAMED)
def test_the_manual_names_each_of_the(kind):
    page, names = NAMED[kind]
    text = (ROOT / "docs" / page).read_text("utf-8")
    assert names
    assert [name for name in names if not re.search(rf"`{name}(_total)?[` ]", text)] == []
