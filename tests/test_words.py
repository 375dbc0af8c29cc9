"""Every language of every package has the same sentences, and the source has none of them."""

import re
from pathlib import Path

import pytest

from raspisnoy_domain.words.phrasebook import languages, sentences

ROOT = Path(__file__).parents[1]
PACKAGES = ("domain", "projections", "service")


def facts(sentence):
    return set(re.findall(r"\{(\w+)", sentence)) if isinstance(sentence, str) else None


@pytest.mark.parametrize("package", PACKAGES)
def test_each_language_has_the_keys_and_the_facts_of_english(package):
    books = sentences(f"raspisnoy_{package}.words")
    assert sorted(books) == languages()
    for book in books.values():
        assert {key: facts(each) for key, each in book.items()} == {
            key: facts(each) for key, each in books["en"].items()
        }


@pytest.mark.parametrize("package", PACKAGES)
def test_no_russian_stands_in_the_source(package):
    sources = list((ROOT / package).rglob("*.py"))
    assert sources
    assert [path.name for path in sources if re.search("[\u0400-\u04ff]", path.read_text("utf-8"))] == []
