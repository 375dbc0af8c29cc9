"""A table whose players sign all that they do, as a client library does."""

import random
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from raspisnoy_domain import decide, propose, take_seat, vote
from raspisnoy_domain.log.events import RoundStarted
from raspisnoy_domain.log.proposals import Reseat
from raspisnoy_domain.log.signing import Signing
from raspisnoy_projections.proof.audit import PlayerKey, verify
from raspisnoy_projections.proof.export import read_export
from raspisnoy_projections.proof.seal import public_hex, sign
from tests.forgeries import SERVICE_KEY
from tests.random_rules import random_rules
from tests.signers import Signer
from tests.tables import Table, _argue

NAMES = ["Anna", "Boris", "Vera", "Gleb", "Dasha", "Egor"]


class SigningTable(Table):
    """`seatings` has, by seat, what differs from a signer's own. The seats in `no_cut` disclose none."""

    def __init__(self, players, rules=None, seatings=None, no_cut=(), **terms):
        super().__init__("-" * players, rules, **terms)
        self.signers = [Signer(name) for name in NAMES[:players]]
        self.devices, self.no_cut = {signer.key: signer for signer in self.signers}, no_cut
        for seat, signer in enumerate(self.signers):
            own = {"by": "invite", "entropy": sha256(signer.cut.encode()).hexdigest(), **signer.seating}
            self.do(take_seat, seat, **own | (seatings or {}).get(seat, {}))

    def do(self, decision, *args, **named):
        if decision is decide and args[2] == "player" and args[0] != "host":
            seat, command, by = args
            args = seat, replace(command, **self.signature(seat, msgspec.to_builtins(command))), by
        elif decision is propose:
            by, proposal, reason = (*args, None)[:3]
            if isinstance(proposal, Reseat):
                device = Signer(f"device {self.game.seq}")
                self.devices[device.key], proposal = device, replace(proposal, key=device.key)
            act = {"type": "motion", **_asked(len(self.game.motions) + 1, by, proposal, reason)}
            args, named["signing"] = (by, proposal, reason), Signing(**self.signature(by, act))
        elif decision is vote:
            made, by, agree = self.game.motions[args[0] - 1].made, *args[1:]
            act = {"type": "vote", "agree": agree, **_asked(made.motion, made.by, made.proposal, made.reason)}
            named["signing"] = Signing(**self.signature(by, act))
        return super().do(decision, *args, **named)

    def signature(self, seat, act):
        """The fields that this seat's device adds to an act."""
        game = self.game
        device = isinstance(seat, int) and self.devices.get(game.seats[seat].key)
        if not device:
            return {}
        in_round_1 = not (game.rounds_scored or game.over or game.real_cards)
        cut = in_round_1 and device.pledge == game.seats[seat].pledge and seat not in self.no_cut
        return device.sign(game.terms.game_id, self.opening, seat, act, game.seq, self.log[-1].hash, cut)

    @property
    def opening(self):
        return next(self.log[event.seq - 2].hash for event in self.log if isinstance(event, RoundStarted))

    @property
    def names(self):
        return NAMES[: self.game.players]

    def seal(self, seq=None):
        event = self.log[seq - 1 if seq else -1]
        return sign(SERVICE_KEY, self.game.terms.game_id, event.seq, event.hash, self.names)

    def report(self, *keys, names=None, **options):
        """As somebody gets it who has the service's key, and these from players."""
        players = [key if isinstance(key, PlayerKey) else PlayerKey(key) for key in keys]
        export = read_export(self.export(names or self.names))
        return verify(export, keys=[public_hex(SERVICE_KEY)], players=players, **options)


def _asked(motion, by, proposal, reason):
    return {"motion": motion, "by": by, "proposal": msgspec.to_builtins(proposal), "reason": reason}


def claim(report, kind, seat=None, seq=None):
    [found] = [
        each for each in report.claims if (each.claim, each.seat) == (kind, seat) and seq in (None, each.seq)
    ]
    return found


def honest_quarrel(seed):
    """Motions, votes, take-backs, pauses, timeouts, handovers and reseats. One in five is a rematch."""
    chance, players = random.Random(seed), 2 + seed % 5
    terms = {"stake": chance.choice((None, "0.5")), "previous_game": "first" if seed % 5 == 1 else None}
    table = SigningTable(players, random_rules(chance, players), turn_seconds=30, **terms)
    timeouts = chance.choice((0, 0.1))
    while not table.game.over:
        if chance.random() < 0.3 or table.game.paused:
            _argue(table, chance)
        else:
            late = chance.random() < timeouts and not table.game.bot_at(table.game.turn)
            table.move(by="timeout" if late else None, choose=chance.choice)
    return table
