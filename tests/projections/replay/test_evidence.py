import pytest

from raspisnoy_domain import Refusal, Rules, adjust, fold
from raspisnoy_projections.replay.evidence import evidence
from raspisnoy_projections.scores.table import scores
from tests.playouts import linked, random_log

LOG = random_log(11, 4, Rules(max_cards=3))


def test_every_score_line_is_backed_by_the_events_that_it_cites():
    for row in scores(LOG).rounds:
        for line in row.lines:
            found = evidence(LOG, row.number, line.seat)
            assert (found.taken, found.rule, found.points) == (line.taken, line.rule, line.points)
            assert found.explanation == line.explanation
            assert found.explanation.endswith(f"{found.arithmetic}.")
            assert LOG[found.seq - 1].round == row.number
            assert (found.bid and found.bid.tricks) == line.bid
            if found.bid:
                bid = LOG[found.bid.seq - 1]
                assert (bid.seat, bid.tricks, bid.move) == (line.seat, line.bid, found.bid.move)
            assert [trick.trick for trick in found.tricks] == list(range(1, row.cards + 1))
            assert sum(trick.won for trick in found.tricks) == line.taken
            for trick in found.tricks:
                verdict = LOG[trick.seq - 1]
                assert (verdict.round, verdict.seat, verdict.hash) == (row.number, trick.winner, trick.hash)
                assert [play.seq for play in trick.plays] == list(range(trick.seq - 4, trick.seq))
                for play in trick.plays:
                    event = LOG[play.seq - 1]
                    assert (event.seat, event.move, event.hash) == (play.seat, play.move, play.hash)
                    assert getattr(event, "card", "JK") == play.card


def test_an_adjustment_stands_beside_the_original_score():
    log = LOG + adjust(fold(LOG), 2, 1, 10, "misheard")
    log += adjust(fold(log), 2, 0, 3, "another line")
    log = linked(log + adjust(fold(log), 2, 1, -2.5, "too much"))
    original = evidence(LOG, 2, 1).points
    found = evidence(log, 2, 1, claimed=original)
    assert (found.points, found.adjustment, found.agrees, found.explained_by) == (original, 7.5, True, [])
    assert evidence(log, 2, 1, claimed=original + 7.5).causes[0].cause == "adjustment"
    assert [(made.points, made.reason) for made in found.adjustments] == [
        (10, "misheard"),
        (-2.5, "too much"),
    ]


def test_without_a_claim_there_is_no_verdict_on_one():
    found = evidence(LOG, 1, 0)
    assert (found.claimed, found.agrees, found.explained_by, found.causes) == (None,) * 4


def test_evidence_speaks_russian():
    found = evidence(LOG, 2, 0, language="ru")
    assert found.explanation == scores(LOG, language="ru").rounds[1].lines[0].explanation
    assert all("а" in trick.explanation for trick in found.tricks)


def test_the_round_in_play_has_no_evidence():
    with pytest.raises(Refusal, match="round_not_scored"):
        evidence(random_log(11, 4, moves=15), 2, 0)


@pytest.mark.parametrize("seat", [-1, 4])
def test_a_seat_that_is_not_at_the_table_has_no_evidence(seat):
    with pytest.raises(ValueError, match="from 0 to 3"):
        evidence(LOG, 1, seat)
