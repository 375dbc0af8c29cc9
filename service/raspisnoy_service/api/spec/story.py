"""The practice game that the examples come from. Only its id, times, tokens and signing key are made up."""

from functools import reduce
from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from raspisnoy_domain import Event, Game, Rules, chain, create, decide, evolve, fold, take_seat
from raspisnoy_domain.deal import practice_secret
from raspisnoy_projections.bots import choose
from raspisnoy_projections.view import View, view

from ..games import NewGame, NewSeat
from ..seats import Joining

GAME_ID = "4fQ9xTz2LmB"
NOW = "2026-03-01T18:30:00.000Z"
KEY = Ed25519PrivateKey.from_private_bytes(sha256(b"an example, not a secret").digest())

SEED = "table"
RULES = Rules(max_cards=3, specials=())
NEW_GAME = NewGame(
    [NewSeat(name="Аня"), NewSeat(bot="random"), NewSeat()], RULES, visibility="public", practice_seed=SEED
)
JOINING = Joining("Борис", "9f2c41d07be3a6588c1e")


class Story:
    """Everybody plays as the `random` bot does: the examples must not change when `normal` gets better."""

    def __init__(self) -> None:
        secret = practice_secret(SEED)
        terms = create(GAME_ID, 3, secret, RULES, visibility="public", practice=True)
        self.log = [link.event for link in chain.link([terms], 0, "", NOW)]
        self.game: Game = fold(self.log, secret)
        self.names: list[str | None] = [seat.name for seat in NEW_GAME.seats]
        self.add(take_seat(self.game, by="creator"))
        self.add(take_seat(self.game, by="bot", bot="random"))

    def add(self, events: list[Event]) -> Event:
        """Returns the first of them, as the log has it."""
        linked = [link.event for link in chain.link(events, self.game.seq, self.log[-1].hash, NOW)]
        self.log += linked
        self.game = reduce(evolve, linked, self.game)
        return linked[0]

    def view(self, you: int | None) -> View:
        return view(self.game, you, tuple(self.names), now=NOW)

    def join(self) -> "Story":
        self.add(take_seat(self.game, entropy=JOINING.entropy or ""))
        self.names[2] = JOINING.name
        return self

    def play(self, until_move: int | None = None) -> "Story":
        while (seat := self.game.turn) is not None and self.game.move != until_move:
            command = choose("random", self.view(seat), ())
            self.add(decide(self.game, seat, command, "bot" if self.game.bot_at(seat) else "player"))
        return self
