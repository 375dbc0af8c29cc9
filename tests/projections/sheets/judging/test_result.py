"""The reply names a winner and payments just as far as the sheet tells, and says how far that is."""

from msgspec.structs import replace

from raspisnoy_domain import Rules
from tests.projections.sheets.paper import check, first, full, game, one_header

THREE_ROUNDS = Rules(max_cards=2, specials=(), dealer_restriction_from=None, max_passes_in_a_row=None)


def doubtful(*lead):
    """In the last round Bob's points are those of a bid of 1, and he wrote 0. That is worth 9 points."""
    rows = ["Round,Ann,Bob,Eve", "1,0/0 5,0/1 1,0/0 5", *lead, "1,0/0 5,0/1 10,0/0 5"]
    return [row.split(",") for row in rows]


def test_a_doubt_that_cannot_unseat_the_leader_leaves_only_its_own_payment_open():
    sheet = doubtful(*["2,2/2 40,0/0 5,0/0 5"] * 3)
    report = check(sheet, THREE_ROUNDS, stake="1")
    assert (report.certain, report.total_ranges) == (False, [(130, 130), (17, 26), (25, 25)])
    assert (report.scores.result.winners, report.scores.result.settlement) == ((0,), None)
    assert [(each.payer, each.payee, each.amount) for each in report.scores.transfers] == [(2, 0, "105.00")]
    assert report.remarks[0] == "The total of Bob is from 17 to 26."
    assert check(sheet, replace(THREE_ROUNDS, settlement="pairwise"), stake="1").scores.transfers is None


def test_a_doubt_that_could_change_the_winner_names_none():
    report = check(doubtful(*["2,0/0 5,0/2 2,0/0 5"] * 2, "2,0/1 1,1/1 10,0/0 5"), THREE_ROUNDS, stake="1")
    assert (report.total_ranges[1], report.scores.result, report.scores.transfers) == ((16, 25), None, None)


def test_a_sheet_that_stops_early_says_so_and_can_be_ended_there():
    sheet, totals = full(first(10)), [line.total for line in first(10).rounds[-1].lines]
    report = check(sheet, stake="1")
    assert (
        report.may_have_stopped
        and report.scores.result is None
        and "after round 10 of 36" in report.remarks[0]
    )
    ended = check(sheet, stake="1", stopped=True).scores
    assert ended.result.winners == (totals.index(max(totals)),) and len(ended.transfers) == 3
    del sheet[5]
    assert check(sheet, stopped=True).scores.result is None


def test_the_reply_says_how_little_could_be_checked():
    whole, bare = check(full(game())), check(one_header(game(), ("total",)))
    assert (whole.checked, whole.remarks) == (["bid", "taken", "points", "total"], [])
    assert bare.checked == [] and bare.remarks[0].startswith("Little could be checked")
    assert check(one_header(game(), ("bid", "taken"))).checked == ["bid", "taken"]
