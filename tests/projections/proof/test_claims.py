"""What the verdict says of honest games, and of those that prove less than they seem to."""

import re

import pytest

from raspisnoy_domain import Rules, ScheduleRow, abandon, adjust, propose
from raspisnoy_domain.log.events import GivenDeal, SeatMove
from raspisnoy_domain.log.proposals import Adjust, Reseat, ScoreChange
from raspisnoy_domain.play.motions import contest
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export
from raspisnoy_projections.scores.remarks import remarks
from raspisnoy_projections.scores.table import scores
from tests.forgeries import SERVICE_KEY, find, opened, resealed
from tests.projections.proof.signing import SigningTable, claim, honest_quarrel
from tests.tables import Table

SHORT = Rules(max_cards=2, specials=())
PLUS_500 = Adjust((ScoreChange(1, 0, 500),))
UNSIGNED = {"key": None, "pledge": None}


def finished(seatings=None, rules=SHORT, **terms):
    return SigningTable(3, rules, seatings, **terms).until(lambda game: game.over)


def adjusted(seatings=None):
    table = finished(seatings, stake="1")
    table.do(propose, 0, PLUS_500, "owed")
    table.agree()
    return table


def test_honest_games_never_get_a_false_alarm():
    met = set()
    for seed in range(30):
        table = honest_quarrel(seed)
        used = {getattr(getattr(event, "proposal", event), "key", None) for event in table.log} - {None}
        report = table.report(*used, kept=[table.seal(seq) for seq in (2, len(table.log) // 2)])
        assert (report.ok, report.warnings) == (True, []), seed
        assert {each.status for each in report.claims} <= {"proved", "unproved"}
        for seat in table.game.persons:
            movers = {move.by for move in table.log if isinstance(move, SeatMove) and move.seat == seat}
            assert (claim(report, "own_acts", seat).status == "proved") == (movers == {"player"}), seed
        for motion in (motion for motion in table.game.motions if motion.status == "carried"):
            for seat in {motion.made.by, *(vote.by for vote in motion.votes)} & set(table.game.persons):
                assert claim(report, "consent", seat, motion.made.seq).status == "proved", seed
        met |= {type(event).__name__ for event in table.log} | {
            (each.claim, each.status) for each in report.claims
        }
    assert met >= {"MoveTakenBack", "SeatReclaimed", "SeatControlChanged", "ScoreAdjusted", "GamePaused"}
    assert met >= {(kind, status) for kind in ("own_acts", "fair_deal") for status in ("proved", "unproved")}


def test_a_claim_is_signed_until_its_key_is_vouched_for_and_the_least_proved_come_first():
    table = adjusted({2: UNSIGNED})
    report = table.report(table.signers[0].key)
    for kind in "own_acts", "fair_deal", "consent":
        assert [claim(report, kind, seat).status for seat in range(3)] == ["proved", "signed", "unproved"]
    assert [each.status for each in report.claims] == ["unproved"] * 3 + ["signed"] * 3 + ["proved"] * 5
    assert report.summary.startswith("Not everything is proved")
    assert "Round 1 is not covered" in claim(report, "fair_deal", 0).detail
    assert report.result.changes[0].text.endswith("a yes from: Boris (signed), Vera (not signed).")


def test_with_every_key_everything_is_proved_but_what_no_export_proves():
    table = adjusted()
    report = table.report(*(signer.key for signer in table.signers))
    assert {each.status for each in report.claims} == {"proved"} and "every claim" in report.summary
    assert all(words in report.notes[-1] for words in ("looked at the hands", "colluded", "the page"))


def test_a_table_that_gave_no_cut_has_no_fair_deal():
    export = read_export(Table("PPP", SHORT).until(lambda game: game.over).export())
    assert {each.status for each in verify(export).claims if each.seat is not None} == {"unproved"}


def test_the_verdict_says_who_held_the_tokens():
    table = adjusted({seat: {"by": "creator"} for seat in (0, 1)})
    report = table.report(*(signer.key for signer in table.signers))
    assert [claim(report, "consent", seat).status for seat in range(3)] == ["unproved", "unproved", "proved"]
    assert "whoever created the game was given that seat's token" in claim(report, "consent", 1).detail
    alone = adjusted({0: {"by": "creator"}, 1: {"by": "creator"} | UNSIGNED})
    assert claim(alone.report(), "consent", 0).status == "signed"


def test_the_hosts_own_adjustment_has_nobodys_consent():
    table = finished(authority="host")
    table.do(adjust, 1, 0, 500, "mine")
    report = table.report(table.signers[1].key)
    assert {claim(report, "consent", seat, table.game.seq).status for seat in range(3)} == {"unproved"}


def test_a_game_that_is_abandoned_with_rounds_scored_has_nobodys_consent():
    table = SigningTable(3, SHORT, stake="1").until(lambda game: game.rounds_scored)
    table.do(abandon, "operator")
    report = table.report(*(signer.key for signer in table.signers))
    assert {claim(report, "consent", seat, table.game.seq).status for seat in range(3)} == {"unproved"}


def test_a_timers_move_leaves_own_acts_unproved_with_the_count():
    table = SigningTable(3, SHORT, turn_seconds=30).until(lambda game: game.rounds_scored)
    seat = table.game.turn
    table.move(by="timeout")
    found = claim(table.until(lambda game: game.over).report(table.signers[seat].key), "own_acts", seat)
    assert found.status == "unproved" and "made 1 move for" in found.detail


def test_a_bad_signature_is_a_finding_that_says_where_the_change_lies():
    events, seal = opened(finished().export())
    changed = find(events, "trick_won", 2)
    changed["at"] = "2030-01-01T00:00:00Z"
    following = next(event for event in events[changed["seq"] :] if "signature" in event)
    report = verify(read_export(resealed(events, seal, SERVICE_KEY)))
    [found] = report.findings
    assert (found.seq, found.code, report.result) == (following["seq"], "bad_signature", None)
    assert f"from {changed['seq'] - 1} on" in found.detail
    assert report.claims[0].status == claim(report, "own_acts", following["seat"]).status == "false"


def test_the_last_to_join_has_a_fair_first_round_too_by_the_seal_kept_before():
    table = finished(rules=Rules(max_cards=1, specials=()))
    keys = [signer.key for signer in table.signers]

    def statuses(*kept):
        report = table.report(*keys, kept=[table.seal(seq) for seq in kept])
        return [claim(report, "fair_deal", seat).status for seat in range(3)]

    assert statuses() == statuses(2) == statuses(4) == ["unproved"] * 3
    assert "it carries 33% of the points" in claim(table.report(), "fair_deal", 0).detail
    assert statuses(3) == ["unproved", "unproved", "proved"]


def test_a_last_joiner_without_a_key_vouches_for_their_entropy():
    entropy = "c0ffee00" * 8
    table = finished({0: UNSIGNED, 1: UNSIGNED, 2: UNSIGNED | {"entropy": entropy}})
    assert claim(table.report(kept=[table.seal(3)]), "fair_deal", 2).status == "unproved"
    assert claim(table.report(entropies=[entropy], kept=[table.seal(3)]), "fair_deal", 2).status == "proved"
    assert claim(table.report(entropies=[entropy]), "fair_deal", 2).status == "unproved"
    assert "entropy of seat 2. If its holder noted it as their entropy" in table.report(entropy).warnings[0]


def test_a_bonus_that_hangs_on_round_1_counts_as_its_weight():
    for bonus, status in (0, "signed"), (500, "unproved"):
        table = finished(rules=Rules(schedule=(ScheduleRow("simple", 1, 6, bonus=bonus),)))
        assert claim(table.report(), "fair_deal", 0).status == status


@pytest.mark.parametrize(
    ("terms", "words"), [({"practice": True}, "practice game"), ({"cards": "real"}, "real table")]
)
def test_no_deal_is_fair_that_the_service_did_not_keep_secret(terms, words):
    table = finished(**terms)
    found = claim(table.report(table.signers[0].key), "fair_deal", 0)
    assert found.status == "unproved" and words in found.detail


def test_a_verdict_on_given_deals_says_so():
    deal = GivenDeal(dealer=0, turn_up=None, trump=None, hands=(("AS",), ("6S",)))
    rules = Rules(schedule=(ScheduleRow("no_trump", 1),))
    report = SigningTable(2, rules, practice=True, deals=[deal]).until(lambda game: game.over).report()
    assert (report.ok, report.luck, claim(report, "fair_deal", 0).status) == (True, None, "unproved")
    assert "given, not shuffled" in claim(report, "rules").detail


def reseated(rules, after):
    """Seat 0 goes to a new device, on seat 1's word, after so many rounds. Then they play to the end."""
    table = SigningTable(2, rules, stake="1")
    table.until(lambda game: game.rounds_scored >= after and game.turn == 0).wait(days=2)
    table.do(propose, "invite", Reseat(0), waited=2 * 86400)
    table.agree()
    return table.until(lambda game: game.over)


def test_an_objection_after_the_end_is_said_first_and_gives_everybody_both_results():
    table = reseated(Rules(max_cards=3, specials=()), 1)
    before = table.report(*table.devices)
    assert {each.status for each in before.claims if each.seat == 1} == {"proved"}
    table.do(contest, 1)
    report = table.report(*table.devices)
    assert report.ok and report.summary.startswith("This game has two results: with rounds 3, 4")
    assert report.result.settlement != before.result.settlement
    for seat, first in enumerate(report.claims[:2]):
        assert first == claim(report, "consent", seat, table.game.seq) and first.status == "unproved"
        shown = re.findall(r"money \+?(−?[\d.]+\d)", first.detail)
        results = (each.result.settlement[seat].replace("-", "−") for each in (before, report))
        assert shown == list(results)


def test_round_1_is_weighed_against_the_rounds_that_count():
    table = reseated(Rules(schedule=(ScheduleRow("simple", 1, 8),)), 1)
    assert claim(table.report(), "fair_deal", 1).status == "signed"
    table.do(contest, 1)
    found = claim(table.report(), "fair_deal", 1)
    assert found.status == "unproved" and "carries 50%" in found.detail


def test_rounds_that_a_seats_own_token_objects_to_are_said_and_not_counted():
    table = SigningTable(2, Rules(max_cards=3, specials=()), stake="1")
    table.until(lambda game: game.rounds_scored and game.turn == 0).wait(days=2)
    table.do(propose, "invite", Reseat(0), waited=2 * 86400)
    table.agree()
    table.until(lambda game: game.over).do(contest, 1)
    result, sheet = table.report().result, scores(table.log, table.names)
    assert result.disputed and sheet.disputed == result.disputed
    counted = [row for row in sheet.rounds if row.number not in result.disputed]
    lead = sum(row.lines[0].points - row.lines[1].points for row in counted)
    assert result.settlement == sheet.result.settlement and float(result.settlement[0]) == lead
    assert any(each.startswith("Not settled") for each in remarks(sheet, table.names, "en"))
