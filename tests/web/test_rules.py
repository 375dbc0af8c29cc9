"""Choosing a table's own rules, reading them before sitting down, and calling the joker by them."""

import itertools
import re
from typing import get_args

import msgspec
from playwright.sync_api import expect

from raspisnoy_domain.rules.joker import CALLS
from raspisnoy_domain.rules.options import DEFAULT_RULES, RoundKind, Rules, most_cards
from raspisnoy_domain.rules.schedule import rows
from raspisnoy_domain.rules.scoring import price
from raspisnoy_projections.presets import presets
from tests.web.browsing import PHONE, button, check_screen, in_words, link, play_until, unfold
from tests.web.test_screens import check_all_in_sight
from tools import page_rulebook


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def view_of(visitor, service):
    expect(visitor.page).to_have_url(re.compile("#/game/"))
    kept = visitor.kept()
    return service.request("GET", f"/v1/games/{kept['id']}", kept["tokens"]["watch"]).json()


def test_the_pages_rulebook_is_what_the_domain_gives():
    assert page_rulebook.FILE.read_text("utf-8") == page_rulebook.module(), "run `make spec`"


def test_what_the_forms_know_of_the_rules_is_what_the_service_knows(visit):
    page = visit().open("rules")
    sets = [DEFAULT_RULES, Rules(max_cards=2, specials=("golden", "blind"), special_multiplier=2)]
    sets.append(msgspec.convert({"prices": {"blind": {"exact": 7}}, "clean_misere_bonus": 9}, Rules))
    tables = list(itertools.product(range(2, 7), sets))
    options, schedules, figures = page.evaluate(
        """async (tables) => {
            const { GROUPS, OPTIONS } = await import("/static/app/rules/options.js");
            const { KINDS, rowsOf } = await import("/static/app/rules/rounds.js");
            const { figuresOf, unlessGiven } = await import("/static/app/rules/prices.js");
            const offered = (name) => [2, 3, 4, 5, 6].map((players) => OPTIONS[name].values?.(players) ?? []);
            const empty = (rules, kind) =>
                figuresOf(kind).filter((name) => name !== "all" && !rules.prices[kind]?.[name]);
            const shown = (rules, kind) =>
                empty(rules, kind).map((name) => [kind, name, unlessGiven(kind, name, rules)]);
            return [
                Object.values(GROUPS).flat().map((name) => [name, OPTIONS[name].usual, offered(name)]),
                tables.map(([players, rules]) => rowsOf(rules, players)),
                tables.map(([, rules]) => KINDS.flatMap((kind) => shown(rules, kind))),
            ];
        }""",
        as_json(tables),
    )
    assert {name: usual for name, usual, _ in options} == as_json(DEFAULT_RULES)
    hints = {field.name: field.type for field in msgspec.structs.fields(Rules)}
    for name, _, offered in options:
        for players, values in enumerate(offered, 2):
            for value in values:
                taken = msgspec.convert({name: value}, Rules).for_table(players)
                assert name != "max_cards" or taken.max_cards == most_cards(players) - values.index(value)
        if offered[0] and isinstance(offered[0][0], str):
            assert set(offered[0]) == set(get_args(hints[name]))
    assert schedules == [as_json(rows(players, rules)) for players, rules in tables]
    for (_, rules), shown in zip(tables, figures, strict=True):
        assert {kind for kind, *_ in shown} == set(get_args(RoundKind))
        for kind, name, points in shown:
            single, factor = price(kind, name, rules)
            assert points == single * factor, (kind, name)
    expect(page.locator(".house-rule")).to_have_count(len(options))
    in_words(page.locator(".rulebook"))
    button(page, "House rules").click()
    expect(page.get_by_role("heading", name="House rules")).to_be_in_viewport()


def test_a_preset_follows_the_tables_size_and_the_next_set_up_starts_from_the_rules_used(visit, service):
    anya = visit()
    page = anya.open("new")
    page.get_by_role("radio", name="Up only").check()
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_role("radio", name="3", exact=True).check()
    expect(page.locator(".in-force")).to_contain_text(re.compile("Up only16 rounds.*up to 12"))
    unfold(page, "Scoring").get_by_label("Too many tricks are paid").select_option(label="Once")
    expect(page.locator(".in-force")).to_contain_text("Your own rules")
    button(page, "Create the table").click()
    up_only = next(preset.rules for preset in presets(3) if preset.id == "up_only")
    wanted = as_json(up_only.for_table(3)) | {"overtrick": "flat"}
    view = view_of(anya, service)
    assert (view["format"], view["rules"]) == (3, wanted)

    anya.open()
    unfold(page, "3 normal bots · full game").get_by_role("radio", name="2", exact=True).check()
    button(page, "Play against bots").click()
    expect(page.locator(".plate")).to_have_count(2)
    page.evaluate("() => sessionStorage.clear()")
    anya.open("new")
    expect(page.get_by_role("radio", name="Used last time")).to_be_checked()
    expect(page.locator(".differences")).to_contain_text(
        re.compile("from 1 to 9 cards.*Too many tricks.*Once")
    )
    page.get_by_role("radio", name="Classic").check()
    expect(page.locator(".fold mark")).to_have_count(0)


def test_a_schedule_and_prices_are_set_on_a_phone_and_a_stranger_reads_them_and_sits_down(visit, service):
    anya, boris = visit(**PHONE), visit(locale="ru-RU", **PHONE)
    page = anya.open("new")
    page.get_by_label("Your name").fill("Anya of the open table")
    page.get_by_role("radio", name="2", exact=True).check()
    rounds = unfold(page, "Rounds")
    button(rounds, "Write out the rounds").tap()
    expect(page.locator(".schedule-row")).to_have_count(21)
    for _ in range(2):
        button(rounds, "Start afresh").tap()
    rounds.get_by_label(re.compile("^Cards")).select_option("12")
    rounds.get_by_label(re.compile("^Rounds")).select_option("100")
    expect(button(rounds, "Add a round")).to_be_disabled()
    rounds.get_by_label(re.compile("^Rounds")).select_option("3")
    rounds.get_by_label(re.compile("^Bonus")).fill("40")
    button(rounds, "Add a round").tap()
    rounds.get_by_label(re.compile("^Kind")).select_option(label="Misère")
    rounds.get_by_label(re.compile("^Points")).select_option(label="× 3")
    rounds.get_by_label(re.compile("^Trump")).select_option(label="Always hearts")
    button(rounds, "Move earlier").tap()

    prices = unfold(page, "Points for each kind of round")
    trick = unfold(prices, "Misère").get_by_label(re.compile("^Each trick"))
    expect(trick).to_have_attribute("placeholder", "−15")
    trick.fill("-7.3")
    prices.locator("summary").first.tap()
    button(page, "Create the table").tap()
    expect(trick).to_be_focused()
    trick.fill("20")
    expect(prices.locator(".doubt")).to_have_text("This pays +20. For a penalty, type −20.")
    trick.fill("−7,5")
    page.get_by_label("Who may come").select_option(label="Anybody may sit down")
    page.get_by_label("Disputes are settled by").select_option(label="All the players")
    check_screen(page)
    button(page, "Create the table").tap()

    view = view_of(anya, service)
    assert (view["join"], view["authority"], view["rounds"]) == ("open", "table", 4)
    assert view["rules"]["prices"] == {"misere": {"trick": -7.5}}
    assert view["rules"]["schedule"] == [
        {"kind": "misere", "cards": 12, "times": 1, "multiplier": 3, "trump": "H", "bonus": 0},
        {"kind": "simple", "cards": 12, "times": 3, "multiplier": 1, "trump": None, "bonus": 40},
    ]

    page = boris.open()
    link(page.locator(".games li", has_text="Anya of the open table"), "Сесть").tap()
    lines = [
        "Мизер, 12 карт, очки × 3, козырь: всегда червы",
        "Простой, 12 карт, 3 кона, премия 40 за все сыгранные заказы",
        "Мизер, каждая взятка: −7,5",
    ]
    expect(page.locator(".differences dd > span")).to_have_text(lines)
    check_screen(page)
    page.get_by_label("Ваше имя").fill("Борис")
    page.locator("form .button.primary").tap()
    expect(page.locator(".hand button")).to_have_count(12)
    button(page, "Этот стол").tap()
    expect(page.locator(".differences dd > span")).to_have_text(lines)


def test_a_questioned_score_names_no_price_that_was_solved_to_fit(visit, service):
    table = service.create(2, rules={"schedule": [{"kind": "golden", "cards": 1}]})
    taker = table.play()["result"]["winners"][0]
    page = visit().sit(table, screen=f"/scores/1/{taker}")
    page.get_by_label("Points that you expected").fill("777")
    button(page, "Compare").click()
    expect(page.locator("dialog .verdict")).to_contain_text(re.compile("no rule", re.IGNORECASE))


def test_the_jokers_dialog_offers_this_tables_calls_and_says_what_each_does_here(visit, service):
    rules = {"joker_leads": CALLS, "joker_void": "top_trump", "trump_beats_led_joker": True, "trump": "H"}
    table = service.create(6, rules=rules | {"low_joker": "seven_of_spades"}, practice_seed="screens")
    anya = visit(locale="ru-RU", **PHONE)
    view = play_until(table, lambda view: "call" in view["legal"][-1] and view["trick"])
    page = anya.sit(table, view["you"])
    button(page, "джокер").tap()
    expect(page.get_by_role("group", name="Младший")).to_contain_text("может взять")

    view = play_until(table, lambda view: "call" in view["legal"][-1] and not view["trick"])
    page.evaluate("() => localStorage.clear()")
    anya.open("rules")
    page = anya.sit(table, view["you"])
    button(page, "джокер").tap()
    expect(page.locator(".joker-tabs button")).to_have_text(
        ["Старший", "Берущий", "Вольный", "Младший", "Сброс"]
    )
    expect(page.locator(".joker-call")).to_contain_text(re.compile("старший козырь.*не побьют козырем"))
    check_screen(page)
    check_all_in_sight(page, "dialog, .trump, .plate, .hand")
    button(page, "Сброс").tap()
    button(page, "Сыграть").tap()
    expect(page.locator(".trick .call")).to_have_text("Сброс")
    assert table.view()["trick"] == [{"seat": view["you"], "card": "JK", "call": "discard", "suit": None}]
