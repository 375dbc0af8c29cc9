"""The page's sentences: a folder for each language, and none in the code."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import raspisnoy_service
from raspisnoy_domain.words.phrasebook import sentences
from tests.web.browsing import button

WEB = Path(raspisnoy_service.__file__).parent / "web"
BOOKS = sentences("raspisnoy_service.web.words")
CODE = {path: path.read_text() for path in [WEB / "index.html", *WEB.glob("app/**/*.*"), *WEB.glob("css/*")]}
SCRIPTS = "\n".join(text for path, text in CODE.items() if path.suffix == ".js")
TOPICS = "|".join({key.split(".")[0] for key in BOOKS["en"]})


def shape(written):
    """What a translation must keep: a sentence's facts, and a document's outline."""
    if isinstance(written, str):
        return set(re.findall(r"\{(\w+)", written))
    if isinstance(written, list):
        return [shape(each) for each in written]
    return {key: shape(each) for key, each in written.items()}


@pytest.mark.parametrize("language", sorted(set(BOOKS) - {"en"}))
def test_each_language_has_the_keys_and_the_facts_of_english(language):
    assert shape(BOOKS[language]) == shape(BOOKS["en"])


def test_every_key_is_used_and_every_key_that_is_used_exists():
    named = set(re.findall(rf'"((?:{TOPICS})\.[\w.]+)"', SCRIPTS))
    # `topic.group.${value}` uses its whole group.
    templates = re.findall(rf"(?:say|written)\(`((?:{TOPICS})\.[^`]+)`", SCRIPTS)
    groups = [re.compile(re.sub(r"\$\{.+?\}", r"\\w+", template)) for template in templates]
    keys = set(BOOKS["en"])
    assert named | set(re.findall(r'(?:say|written)\("([^"]*)"', SCRIPTS)) <= keys
    assert [group.pattern for group in groups if not any(map(group.fullmatch, keys))] == []
    assert {key for key in keys - named if not any(group.fullmatch(key) for group in groups)} == set()


def test_no_russian_stands_in_the_code():
    assert [path.name for path, text in CODE.items() if re.search("[\u0400-\u04ff]", text)] == []


def test_the_service_finds_the_languages_by_their_folders(service):
    assert set(service.request("GET", "/static/words.json").json()) == {
        folder.name for folder in (WEB / "words").iterdir()
    }


def test_a_third_language_needs_only_its_sentences(visit, service):
    polish = {"common.language": "Polski", "terms.rounds": "{count} {count:runda|rundy|rund}"}
    visitor = visit(locale="pl-PL")
    visitor.page.route("**/words.json", lambda route: route.fulfill(json=BOOKS | {"pl": polish}))
    rules = {"max_cards": 4, "specials": ["blind", "misere", "golden"]}
    page = visitor.sit(
        service.create([{"name": "Ola"}, {}, {}, {}], rules=rules, stake="0.10", turn_seconds=120)
    )
    expect(page.locator(".terms dd")).to_contain_text(["22 rundy", "2 minuty", "0,10"])
    expect(page.locator("h1")).to_have_text("Waiting for players")
    button(page, "Settings").click()
    expect(page.get_by_role("radio", name="Polski")).to_be_checked()
    page.get_by_role("radio", name="Русский").check()
    expect(page.locator(".terms dd")).to_contain_text(["22 кона", "2 минуты", "0,10"])
