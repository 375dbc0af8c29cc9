import json
from itertools import count

import pytest
from click.testing import CliRunner

from raspisnoy_domain import Rules
from raspisnoy_projections.bots.arena import Outing, play_deal, report, rotations, student, wilson
from raspisnoy_service.cli import main

SHORT = '{"max_cards": 2, "specials": ["misere"]}'


def arena(*arguments):
    return CliRunner().invoke(main, ["arena", *arguments])


def results(*arguments):
    run = arena(*arguments, "--json")
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout)


def test_each_bot_sits_in_every_seat():
    assert [seating.index("normal") for seating in rotations(["normal", "random", "random"])] == [0, 2, 1]


def test_a_seating_is_not_played_twice():
    assert len(rotations(["normal"] * 4)) == 1
    assert len(rotations(["normal", "random"] * 2)) == 2


def test_only_rounds_with_bids_count_towards_the_exact_rate():
    rules = Rules(max_cards=1, specials=("blind", "misere"))
    outings = play_deal(["normal"] * 3, rules, "seed", count(step=7).__next__)
    assert [(outing.bids, outing.thinking_ns) for outing in outings] == [(6, [7] * 15)] * 3
    assert 0 < sum(outing.exact for outing in outings) <= 12  # the dealer's limit fails one a round
    assert sum(outing.win for outing in outings) == 1


def test_a_deal_is_one_sample_however_many_seats_played_it():
    def deal(points):
        return [Outing("normal", [1000], bids=10, exact=6, points=points, win=1 / 3)] * 3

    [standing] = report(["normal"] * 3, Rules(), "", [deal(10), deal(20)]).standings
    assert standing.points == student([10, 20])
    assert (standing.exact_bids.value, standing.thinking_us.mean) == pytest.approx((0.6, 1))


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (200, 1.972)])
def test_a_means_interval_is_students(size, t):
    assert student([-1, 1] * (size // 2)).high == pytest.approx(t / (size - 1) ** 0.5, rel=0.01)


@pytest.mark.parametrize(("won", "of", "low", "high"), [(50, 50, 0.9287, 1), (8, 10, 0.4902, 0.9433)])
def test_a_shares_interval_is_wilsons(won, of, low, high):
    interval = wilson([1] * won + [0] * (of - won))
    assert (interval.low, interval.high) == pytest.approx((low, high), abs=0.0001)


def test_normal_beats_three_random_bots():
    normal, random = results("--games", "4")["standings"]
    assert (normal["wins"]["value"], random["wins"]["value"]) == (1, 0)


def test_four_normal_bots_make_most_of_their_bids():
    [normal] = results("--games", "8", *["normal"] * 4)["standings"]
    assert normal["exact_bids"]["value"] >= 0.6


def test_the_expert_plays_in_the_arena_and_a_schedule_without_bids_has_no_exact_rate():
    rules = '{"schedule": [{"kind": "misere", "cards": 3}]}'
    expert, normal = results("expert", "normal", "--games", "4", "--rules", rules)["standings"]
    assert expert["lead"]["value"] == expert["points"]["value"] - normal["points"]["value"]
    assert (expert["level"], expert["exact_bids"]) == ("expert", None)


def test_the_seed_fixes_the_results():
    def points(seed):
        return results("--games", "5", "--rules", SHORT, "--seed", seed)["standings"][0]["points"]

    assert points("a") == points("a") != points("b")


def test_games_are_rounded_up_to_whole_rotations():
    run = arena("--games", "4", "--rules", SHORT, "normal", "random", "random")
    assert "Games: 6. Deals: 2." in run.stdout
    assert all(word in run.stdout for word in ("normal", "random", "exact bids", "95%", "µs"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["normal"], "2 to 6 bots"),
        (["normal", "random", "wise"], "wise"),
        (["--games", "0"], "--games"),
        (["--rules", "{"], "--rules"),
        (["--rules", "\udcff"], "--rules"),
        (["--rules", '{"max_cards": 10}'], "at most 9"),
        (["--rules", '{"\\u001b[2J": 1}'], "\\x1b[2J"),
        (["--seed", "\udcff"], "--seed"),
    ],
    ids=ascii,
)
def test_bad_arguments_are_named(arguments, cause):
    run = arena(*arguments)
    assert run.exit_code == 2 and cause in run.stderr


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(
        """
def first(view):
    print("thinking")
    assert [seat["hand"] is not None for seat in view["seats"]] == [each == view["you"] for each in range(3)]
    return view["legal"][0]

def cheat(view):
    view["legal"].append({"type": "bid", "move": view["move"] + 1, "tricks": 99})
    return view["legal"][-1]

def crash(view):
    return view["nothing"]
"""
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "elsewhere")  # so that the path is restored


@pytest.mark.parametrize("name", ["own_bots:first", "./own_bots.py:first"])
def test_a_users_bot_gets_the_apis_view_and_may_print(own_bots, name):
    own, normal = results(name, "normal", "normal", "--games", "3", "--rules", SHORT)["standings"]
    assert (own["level"], own["seats"], normal["seats"]) == (name, 1, 2)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("own_bots:cheat", "not in its view's legal"),
        ("own_bots:crash", "raised KeyError on move"),
        ("own_bots:missing", "no attribute 'missing'"),
        ("own_bots:__name__", "not a function"),
        ("nowhere:first", "No module named 'nowhere'"),
    ],
)
def test_a_users_bot_that_cannot_play_is_told_why(own_bots, name, cause):
    run = arena(name, "normal", "--rules", SHORT)
    assert run.exit_code != 0 and cause in run.stderr
