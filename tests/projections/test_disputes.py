"""What the audit, the evidence and the list of actions make of a table's own decisions."""

import pytest

from raspisnoy_domain import (
    Prices,
    Rules,
    ScheduleRow,
    TrickPrices,
    abandon,
    adjust,
    open_seat,
    propose,
    vote,
)
from raspisnoy_domain.log.proposals import Adjust, Correct, End, Pause, ScoreChange, TakeBack
from raspisnoy_domain.play.opening import PlayedRound, record_rounds
from raspisnoy_domain.play.seats import rename
from raspisnoy_projections.presets import presets
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export
from raspisnoy_projections.proof.seal import sign
from raspisnoy_projections.replay.causes import OptionChange
from raspisnoy_projections.replay.evidence import evidence
from raspisnoy_projections.rulings import (
    AskedPlay,
    LegalBidsQuestion,
    ScoreQuestion,
    TrickWinnerQuestion,
    rule,
)
from raspisnoy_projections.scores.table import scores
from raspisnoy_projections.view.actions import actions
from tests.forgeries import SERVICE_KEY, find, opened, resealed
from tests.tables import Table

SHORT = Rules(max_cards=2, specials=())
PLUS_500 = Adjust((ScoreChange(1, 0, 500),))
NAMES = ["Аня", "Борис", "Вера"]


def finished(**terms):
    return Table("PPP", SHORT, **{"stake": "1"} | terms).until(lambda game: game.over)


def first_finding(events, seal):
    found = verify(read_export(resealed(events, seal))).findings[0]
    return found.seq, found.code


def seal_now(table, names):
    return sign(SERVICE_KEY, "game", table.game.seq, table.log[-1].hash, names)


def rejected():
    """The export of a motion to which seat 1 said yes and seat 2 no, and the adjustment that it asked for."""
    table = finished()
    table.do(propose, 0, PLUS_500, ".")
    table.do(vote, 1, 1, True)
    table.do(vote, 1, 2, False)
    events, seal = opened(table.export())
    return (
        events,
        seal,
        {"type": "score_adjusted", "at": table.at, "round": 1, "seat": 0, "points": 500, "reason": "."},
    )


@pytest.mark.parametrize("status", ["rejected", "carried", "lapsed"])
def test_a_forger_who_drops_a_no_is_caught_where_it_stood(status):
    (*events, no, closed), seal, _ = rejected()
    assert first_finding([*events, closed | {"status": status}], seal)[0] == no["seq"]


@pytest.mark.parametrize("voter", [0, 1, 5, "host", "invite"])
def test_a_forger_who_invents_a_yes_of_somebody_who_was_not_asked_is_caught_at_it(voter):
    (*events, no, closed), seal, adjustment = rejected()
    forged = [
        *events,
        no | {"by": voter, "agree": True},
        closed | {"status": "carried"},
        adjustment | {"motion": 1},
    ]
    assert first_finding(forged, seal)[0] == no["seq"]


def test_a_yes_in_the_objectors_own_name_is_caught_by_the_seal_that_they_kept():
    (*events, no, closed), seal, adjustment = rejected()
    kept = sign(SERVICE_KEY, "game", no["seq"], no["hash"], [None] * 3)
    forged = [*events, no | {"agree": True}, closed | {"status": "carried"}, adjustment | {"motion": 1}]
    [found] = verify(read_export(resealed(forged, seal)), kept=[kept]).findings
    assert (found.seq, found.code) == (no["seq"], "rewritten")


@pytest.mark.parametrize("claim", [{}, {"motion": 1}])
def test_an_adjustment_with_no_carried_motion_is_caught_at_a_table_with_the_authority(claim):
    events, seal, adjustment = rejected()
    assert first_finding([*events, adjustment | claim], seal) == (len(events) + 1, "illegal_event")


def test_a_staked_game_cannot_be_passed_off_as_idle_or_abandoned_by_the_host():
    table = Table("PPP", SHORT, stake="1")
    table.do(abandon, "idle")
    events, seal = opened(table.export())
    for by in ("idle", "host"):
        assert first_finding([*events[:-1], events[-1] | {"by": by}], seal) == (len(events), "illegal_event")
    assert verify(read_export(resealed([*events[:-1], events[-1] | {"at": "2026-02-01T00:00:00Z"}], seal))).ok


def test_only_a_log_of_format_1_may_lack_the_tricks_of_a_score():
    events, seal = opened(finished().export())
    del find(events, "round_scored")["taken"]
    assert first_finding(events, seal) == (find(events, "round_scored")["seq"], "wrong_score")
    events[0]["format"] = 1
    assert verify(read_export(resealed(events, seal))).ok


def test_a_timeout_needs_its_deadline_and_one_that_came_early_is_a_doubt():
    table = Table("PPP", SHORT, turn_seconds=60)
    table.move(by="timeout")
    events, seal = opened(table.until(lambda game: game.over).export())
    timeout = find(events, "bid_placed")
    timeout["deadline"] = events[0]["at"]
    report = verify(read_export(resealed(events, seal)))
    assert report.ok and any(f"first at event {timeout['seq']}" in note for note in report.notes)
    del timeout["deadline"]
    assert first_finding(events, seal) == (timeout["seq"], "illegal_event")


def test_the_report_states_the_result_and_marks_what_came_after_the_kept_seal():
    table = Table("PPP", SHORT, stake="1").until(lambda game: game.rounds_scored)
    mover = table.game.turn
    table.move()
    table.do(propose, mover, TakeBack(table.game.move))
    table.agree()
    kept = seal_now(table.until(lambda game: game.over), NAMES)
    table.do(propose, 1, PLUS_500, "as agreed")
    table.agree()
    result = verify(read_export(table.export(NAMES)), kept=[kept]).result
    assert (result.winners, result.totals[0] - result.played_totals[0]) == ((0,), 500)
    assert [(paid.payer, paid.payee, f"-{paid.amount}") for paid in result.transfers] == [
        (seat, 0, result.settlement[seat]) for seat in (1, 2)
    ]
    assert [(change.type, change.after_seal) for change in result.changes] == [
        ("move_taken_back", False),
        ("score_adjusted", True),
    ]
    assert "Аня +500 in round 1 (“as agreed”). Asked by: Борис" in result.changes[1].text
    assert result.changes[1].text.count("(the game's creator was given this token)") == 3


def test_a_kept_name_is_not_compared_for_a_seat_that_was_renamed_or_opened_since():
    table = Table("PP-", SHORT)
    kept = [seal_now(table, ["Anna", "Bob", None])]
    table.do(rename, 0)
    assert [
        found.code for found in verify(read_export(table.export(["Аня", "Борис", None])), kept=kept).findings
    ] == ["rewritten"]
    table.do(open_seat, 1)
    assert verify(read_export(table.export(["Аня", "Борис", None])), kept=kept).ok


def test_a_renaming_that_a_running_games_export_cannot_show_is_a_doubt():
    table = Table("PPP", SHORT)
    kept = sign(SERVICE_KEY, "game", 4, table.log[3].hash, ["Anna", None, None])
    table.do(rename, 0)
    report = verify(read_export(table.export(NAMES)), kept=[kept])
    assert report.ok and any("“Anna”" in note for note in report.notes)


def test_evidence_of_a_corrected_round_shows_each_record_and_rests_on_the_last():
    table = Table("PP", Rules(schedule=(ScheduleRow("simple", 3, multiplier=2, bonus=40),)), cards="real")
    table.do(record_rounds, [PlayedRound((1, 1), (2, 1))])
    table.do(propose, "host", Correct(1, (2, 0), (2, 1)))
    shown = evidence(table.log, 1, 0)
    assert [(record.bid, record.points, record.motion) for record in shown.records] == [
        (1, 4, None),
        (2, 80, 1),
    ]
    assert (shown.bid.seq, shown.arithmetic) == (table.game.seq, "2 × 10 × 2 + 40 = 80")


def test_a_claim_is_answered_from_the_rounds_own_row():
    rows = (ScheduleRow("simple", 3, multiplier=2), ScheduleRow("simple", 3, bonus=40))
    table = Table("PP", Rules(schedule=rows), cards="real")
    table.do(record_rounds, [PlayedRound((1, 0), (3, 0)), PlayedRound((2, 0), (3, 0))])
    assert evidence(table.log, 1, 0, 4).explained_by == [OptionChange("overtrick", "excess")]
    assert "without the ×2" in evidence(table.log, 1, 0, 3).causes[0].text
    assert "without the bonus of 40" in evidence(table.log, 2, 1, 5).causes[0].text


def test_the_score_table_has_the_totals_as_played_and_who_pays_whom():
    table = finished(authority="host")
    table.do(adjust, 1, 2, 500, ".")
    sheet = scores(table.log)
    assert (sheet.totals[2] - sheet.played_totals[2], [paid.payee for paid in sheet.transfers]) == (
        500,
        [2, 2],
    )


def test_the_referee_follows_the_new_options():
    house = Rules(prices=Prices(golden=TrickPrices(none=-75)), joker_leads=("discard",), max_cards=12)
    ruling = rule(ScoreQuestion(kind="golden", cards=3, taken=0, multiplier=2, rules=house))
    assert (ruling.answer, ruling.explanation) == (-150, "Took none in a golden round: −75 × 2 = −150.")
    trick = (AskedPlay("JK", "discard"), AskedPlay("6H"), AskedPlay("AS"))
    assert rule(TrickWinnerQuestion(trump=None, trick=trick, rules=house)).answer == 1
    assert len(rule(LegalBidsQuestion(players=2, cards=12, rules=house)).answer) == 13
    for impossible, field in (
        (TrickWinnerQuestion(trump=None, trick=trick), "trick[0].call"),
        (LegalBidsQuestion(players=2, cards=10), "cards"),
    ):
        with pytest.raises(ValueError) as error:
            rule(impossible)
        assert error.value.field == field


@pytest.mark.parametrize("players", range(2, 7))
def test_every_preset_can_be_played_and_no_two_are_alike(players):
    listed = presets(players, "ru")
    assert [len(Table("P" * players, preset.rules).game.schedule) for preset in listed] == [
        preset.rounds for preset in listed
    ]
    assert len({preset.rules for preset in listed}) == len({preset.name for preset in listed}) == 6


def offered(table, by, late=False):
    return [
        (action.method, action.path.removeprefix("/v1/games/game"), action.body)
        for action in actions(table.game, by, late)
    ]


def test_the_actions_are_what_the_caller_may_do_now():
    table = Table("PPP", SHORT, stake="1").until(lambda game: game.rounds_scored and game.turn == 0)
    table.move()
    own_bots = [("PUT", "/seats/0/bot", {"bot": level}) for level in ("random", "normal", "expert")]
    motions = [{"type": "take_back", "move": table.game.move}, {"type": "pause"}, {"type": "end"}]
    assert offered(table, 0) == [*(("POST", "/motions", body) for body in motions), *own_bots]
    assert offered(table, 0, late=True)[-1] == ("PUT", "/seats/1/bot", {"bot": "normal"})
    assert (offered(table, "invite"), offered(table, "invite", late=True)) == (
        [],
        [("POST", "/motions", {"type": "reseat", "seat": 1})],
    )
    table.do(propose, 1, Pause())
    assert [body for _, path, body in offered(table, 0) if path == "/motions/1/votes"] == [
        {"agree": True},
        {"agree": False},
    ]
    assert offered(table, "host") == []
    table.agree()
    assert ("POST", "/resume", None) in offered(table, "host")
    table.do(propose, 1, End())
    table.agree()
    assert offered(table, 2) == [("POST", "/rematch", None)]
