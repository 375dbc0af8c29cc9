"""A forger has the service's key, the database, and every other seat. He never gets the victim's claim proved.

He plays the evening anew through the real rules, so the log is legal and its chain and seal are perfect.
"""

import random
from contextlib import suppress
from functools import cache

import pytest

from raspisnoy_domain import Rules, ScheduleRow, lapse, legal, propose, vote
from raspisnoy_domain.log.proposals import Adjust, Reseat, ScoreChange
from raspisnoy_domain.play.motions import contest
from raspisnoy_projections.proof.audit import NeedsLaterExport, PlayerKey
from tests.projections.proof.signing import NAMES, SigningTable, claim
from tests.signers import Signer

SEEDS = range(6)
RULES = Rules(
    schedule=(ScheduleRow("simple", 1), ScheduleRow("simple", 2, 3)),
    dealer_restriction_from=None,
    max_passes_in_a_row=None,
)
FORGER = Signer("forger")


class Evening(SigningTable):
    """With `stolen`, the victim is not there: an act that she never signed gets what `fill` says."""

    def __init__(self, seed, stolen=None, fill=None, rules=RULES, seating=None, **changes):
        self.chance, self.stolen, self.fill, self.sent = random.Random(seed), stolen, fill, {}
        players = 3 + seed % 2
        self.victim = seed % players
        self.rival = (self.victim + 1) % players
        self.late_move = self.chance.randrange(2, 8)
        seatings = {self.rival: seating or {}, self.victim: {"key": FORGER.key} if fill == "own_key" else {}}
        terms = {"stake": "1", "turn_seconds": 30} | changes
        super().__init__(players, rules, seatings, **terms)
        hers, his = self.signers[self.victim], Signer("forger")
        his.cut, his.pledge = hers.cut, hers.pledge  # he has read her cut
        self.devices[his.key], self.key = his, hers.key

    def signature(self, seat, act):
        fields = super().signature(seat, act)
        if seat != self.victim:
            return fields
        covered = self.opening, self.log[-1].hash, str(act)
        if self.stolen is None:
            self.sent[covered] = fields
        elif self.fill != "own_key" and covered not in self.stolen:
            if self.fill == "unsigned":
                return {}
            alike = [each for (*_, other), each in self.stolen.items() if other == str(act)]
            return fields | {"signature": (alike or list(self.stolen.values()))[-1]["signature"]}
        return fields

    def play(self, twist=None):
        """`twist` makes one of the victim's later moves."""
        while not self.game.over:
            mine = self.game.turn == self.victim and self.game.rounds_scored
            self.late_move -= bool(mine)
            if twist and mine and self.late_move <= 0 and twist(self):
                twist = None
            else:
                self.move(choose=self.chance.choice)
        assert twist is None
        return self

    def ask(self, points, answer):
        """The rival asks for points, and all the others agree. Returns the motion's `seq`."""
        self.do(propose, self.rival, Adjust((ScoreChange(1, self.rival, points),)), "owed")
        made = self.game.motion.made
        for seat in set(self.game.motion.waiting_for) - {self.victim}:
            self.do(vote, made.motion, seat, True)
        if answer is None:
            self.wait(hours=24)
            self.do(lapse)
        else:
            self.do(vote, made.motion, self.victim, answer)
        return made.seq

    def settle(self, answer=False):
        self.ask(500, answer)
        self.ask(5, True)
        return self

    def proved(self, **options):
        report = self.report(options.pop("key", self.key), **options)
        return {each.claim for each in report.claims if each.status == "proved" and each.seat is not None}


@cache
def honest(seed):
    return Evening(seed).play().settle()


def forged(seed, fill, **changes):
    return Evening(seed, honest(seed).sent, fill, **changes)


def another_move(table):
    """Whatever she did not choose, if she had a choice."""
    if len(options := legal(table.game, table.victim)) < 2:
        return False
    chosen = table.chance.choice(options)
    return table.move(choose=lambda _: next(each for each in options if each != chosen))


def a_timeout(table):
    return table.move(by="timeout", choose=table.chance.choice)


by_seed = pytest.mark.parametrize("seed", SEEDS)
by_fill = pytest.mark.parametrize("fill", ["reused", "unsigned", "own_key"])


@by_seed
def test_a_forger_who_changes_nothing_gets_every_claim_proved(seed):
    table = forged(seed, "unsigned").play().settle()
    assert table.log == honest(seed).log
    assert table.proved() == {"own_acts", "fair_deal", "consent"}


@by_seed
@by_fill
def test_an_invented_yes(seed, fill):
    turned, added = forged(seed, fill).play(), forged(seed, fill).play().settle()
    for table, seq in (turned, turned.ask(500, True)), (added, added.ask(5, True)):
        report = table.report(table.key)
        assert table.game.motions[-1].status == "carried"
        assert claim(report, "consent", table.victim, seq).status != "proved"
        assert "own_acts" not in table.proved()
        assert report.ok == (fill != "reused")


@by_seed
@by_fill
def test_a_dropped_no(seed, fill):
    assert not forged(seed, fill).play().settle(None).proved() & {"own_acts", "consent"}


@by_seed
def test_a_dropped_last_vote_takes_a_kept_seal(seed):
    table = forged(seed, "unsigned").play()
    table.ask(500, False)
    table.ask(5, None)
    with suppress(NeedsLaterExport):
        assert not table.proved(kept=[honest(seed).seal()])


@by_seed
@by_fill
@pytest.mark.parametrize("twist", [another_move, a_timeout])
def test_a_move_that_is_changed_or_called_a_timeout(seed, fill, twist):
    table = forged(seed, fill)
    table.late_move = min(table.late_move, 5)
    assert not table.play(twist).settle().proved() & {"own_acts", "consent"}


@by_seed
@by_fill
@pytest.mark.parametrize(
    "change",
    [{"stake": "100"}, {"seating": {"entropy": "ff" * 32}}],
    ids=["a changed stake", "opened anew after reading her cut"],
)
def test_another_opening(seed, fill, change):
    assert not forged(seed, fill, **change).play().settle().proved()


@by_seed
def test_stripped_signatures_and_a_swapped_key(seed):
    assert not Evening(seed, {}, "unsigned").play().settle().proved()
    swapped = forged(seed, "own_key").play().settle()
    assert not swapped.proved() and "their key was swapped" in swapped.report(swapped.key).warnings[0]


@by_seed
def test_a_changed_name_takes_her_name_or_a_kept_seal(seed):
    table = honest(seed)
    names = [*table.names[1:], table.names[0]]
    assert not table.proved(names=names, kept=[table.seal(20)])
    assert not table.proved(names=names, key=PlayerKey(table.key, NAMES[table.victim]))


@by_seed
def test_her_seat_given_to_the_forgers_device(seed):
    table = Evening(seed, stake=None, authority="host")
    table.until(lambda game: game.rounds_scored and game.turn == table.victim)
    table.wait(days=2)
    table.do(propose, "invite", Reseat(table.victim), waited=2 * 86400)
    table.agree()
    table.play()
    table.ask(500, True)
    assert table.proved() == {"fair_deal"}
    assert "another key" in claim(table.report(table.key), "own_acts", table.victim).detail


@by_seed
def test_an_objection_forged_after_the_end(seed):
    table = Evening(seed, seating={"by": "member", "member": "rival"}, club="club", made_by="admin")
    table.until(lambda game: game.rounds_scored and game.turn == table.rival).wait(days=2)
    table.do(propose, "invite", Reseat(table.rival), waited=2 * 86400)
    table.agree()
    table.play().do(contest, 1)
    report = table.report(*table.devices)
    assert report.ok and table.game.disputed
    assert claim(report, "consent", table.victim, table.game.seq).status == "unproved"
    assert claim(report, "own_acts", table.rival).status == "unproved"


@by_seed
def test_deals_tried_with_an_accomplice_while_she_signs_in_good_faith(seed):
    rival, victim = honest(seed).rival, honest(seed).victim
    heavy = Rules(schedule=(ScheduleRow("simple", 2, multiplier=10), *RULES.schedule))
    refused = Evening(seed)
    while not refused.game.rounds_scored:  # her moves are refused, so her cut never counts
        refused.move(
            by="timeout" if refused.game.turn == victim and not refused.game.bot_at(victim) else None
        )
    for table in Evening(seed, no_cut=[rival]), Evening(seed, rules=heavy), refused:
        table.until(lambda game: game.over)
        assert table.report(table.key).ok and "fair_deal" not in table.proved()


def test_whatever_the_forger_knows_at_the_opening_her_cut_decides_the_later_deals():
    def second_deal(cut_of):
        table = SigningTable(3, RULES, {0: {"pledge": Signer(cut_of).pledge}})
        table.signers[0].cut, table.signers[0].pledge = Signer(cut_of).cut, Signer(cut_of).pledge
        return table.until(lambda game: game.rounds_scored).game.round.hands

    assert len({second_deal(str(number)) for number in range(10)}) == 10


def test_her_known_key_passed_off_as_the_entropy_of_a_last_joiner():
    key = Signer(NAMES[2]).key
    table = SigningTable(3, RULES, {2: {"key": None, "pledge": None, "entropy": key}})
    report = table.until(lambda game: game.over).report(key, kept=[table.seal(3)])
    assert claim(report, "fair_deal", 2).status == "unproved" and report.warnings
