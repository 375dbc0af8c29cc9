import pytest

from raspisnoy_domain import Rules
from raspisnoy_projections.replay.causes import Line, causes, explained_by


def line(kind, bid, taken, **more):
    return Line(kind=kind, cards=5, bid=bid, taken=taken, **{"rules": Rules()} | more)


@pytest.mark.parametrize(
    ("scored", "claimed", "kind", "words"),
    [
        (line("simple", 3, 2), 30, "tricks", "the score for taking 3"),
        (line("simple", 3, 2), 20, "bid", "for a bid of 2"),
        (line("simple", 1, 0), 5, "bid", "for a pass"),
        (line("simple", 0, 0, bonus=40, row_bonus=40), 5, "bonus", "without the bonus"),
        (line("simple", 0, 0, row_bonus=40), 45, "bonus", "with the bonus"),
        (line("simple", 3, 2, row_bonus=40), 70, "tricks", "for taking 3"),
        (line("simple", 3, 1, multiplier=2), -20, "multiplier", "without the ×2"),
        (line("blind", 2, 2), 20, "multiplier", "without the ×1.5"),
        (line("blind", 2, 2), 40, "rule", "special rounds count ×2"),
        (line("simple", 3, 2), -30, "rule", "for the whole bid"),
        (line("simple", 5, 5), 50, "rule", "does not count double"),
        (line("misere", None, 0), 100, "rule", "earns 100"),
        (line("misere", None, 2), 30, "sign", "opposite sign"),
        (line("golden", None, 1), 60, "tricks", "for taking 4"),
        (line("simple", 2, 2, adjustment=-7.5), 12.5, "adjustment", "−7.5"),
    ],
)
def test_the_likeliest_cause_comes_first(scored, claimed, kind, words):
    first = causes(scored, claimed, "en")[0]
    assert first.cause == kind and words in first.text
    assert causes(scored, claimed, "ru")[0].text != first.text


@pytest.mark.parametrize(
    ("scored", "claimed"),
    [(line("simple", 3, 2), 777), (line("misere", None, 0), 137), (line("simple", 2, 2), 20)],
)
def test_no_price_is_solved_to_fit_and_a_right_figure_has_no_cause(scored, claimed):
    assert causes(scored, claimed, "en") == explained_by(scored, claimed) == []


def test_a_claim_that_two_rules_would_give_names_both():
    found = explained_by(line("blind", 2, 1, rules=Rules(special_multiplier=1)), -20)
    assert [(change.option, change.value) for change in found] == [
        ("special_multiplier", 2),
        ("undertrick", "whole_bid"),
    ]
