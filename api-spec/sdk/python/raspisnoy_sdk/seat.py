"""A seat at a table: it moves, proposes and votes, signs all that, and watches the log for what it did not do."""

import json
import secrets
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from threading import RLock
from typing import Self, TypeAlias, cast

from .errors import Alarm, Refusal
from .game import Game, is_over
from .http import Http, Json
from .signer import Signer, joining
from .witness import Identity, Reading

Keep: TypeAlias = Callable[[str], object]
"""Stores what `Seat.save` gives. It is called whenever that changes."""

_TRIES = 3
_SIGN_ANEW = ("stale_signature", "wrong_signature")


@dataclass(repr=False)
class Saved:
    """What `Seat.save` gives, as JSON. The JavaScript library reads and writes the same."""

    game: str
    token: str | None
    identity: Identity | None
    """None for a seat that does not sign."""
    seat: int | None = None
    asking: Json | None = None
    """The request for the seat, until it is answered."""
    claim: Json | None = None
    """A `reseat`, until the table has decided."""
    raspisnoy_seat: int = 1

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            fields = json.loads(text)
            if identity := fields["identity"]:
                fields["identity"] = Identity(**identity | {"read": Reading(**identity["read"])})
            if fields["raspisnoy_seat"] == 1:
                return cls(**fields)
        except (ValueError, KeyError, TypeError):
            pass
        raise ValueError("This is not the whole text that a seat's save() gave.")


def asking(path: str, body: Json) -> Json:
    return {"path": path, "body": body, "key": secrets.token_hex(24)}


class Seat(Game):
    """Reading a view checks the log, and raises an `Alarm` when that finds something new."""

    def __init__(self, http: Http, saved: Saved, keep: Keep | None = None) -> None:
        """Sends the request for the seat, if it is unanswered. It is kept first, so that a crash loses no seat."""
        super().__init__(http, saved.game, saved.token)
        self.keep, self._saved, self._lock = keep, saved, RLock()
        self._kept, self._told = "", 0
        self._shown: Json | None = None
        self._after_move: Json | None = None
        if asked := saved.asking:
            self._keep()
            reply = self.request("POST", asked["path"], asked["body"], key=asked["key"])
            saved.asking, saved.seat = None, reply["seat"]
            if "motion" in reply:
                saved.claim = {"motion": reply["motion"], "token": reply["token"]}
            else:
                self.token = saved.token = reply["token"]
            self._keep()
            if not saved.claim:
                self._check(super().view())

    @classmethod
    def take(cls, game: Game, body: Json, keep: Keep | None, secret: str | None = None) -> Self:
        identity, body = joining(game.view(), body, secret)
        return cls(game._http, Saved(game.id, game.token, identity, asking=asking("/seats", body)), keep)

    @property
    def number(self) -> int:
        return cast(int, self._saved.seat)

    @property
    def key(self) -> str | None:
        """The public key, for `raspisnoy verify --player`."""
        return self._saved.identity.key if self._saved.identity else None

    @property
    def alarms(self) -> list[Alarm]:
        return [Alarm(**each) for each in self._saved.identity.alarms] if self._saved.identity else []

    def save(self) -> str:
        """All that the seat needs, secrets included."""
        with self._lock:
            return json.dumps(asdict(self._saved))

    def view(self) -> Json:
        if self._saved.claim:
            self._await_vote(**self._saved.claim)
        return self._show(super().view())

    def turns(self) -> Iterator[Json]:
        """The view each time this seat is to move, until the game is over. It takes the seat back from a bot."""
        self._after_move = None
        while True:
            view = self._show(self._after_move) if self._after_move else self.view()
            self._after_move = None
            if is_over(view):
                return
            if view["you"] is not None and view["seats"][self.number]["bot"]:
                self.request("DELETE", f"/seats/{self.number}/bot")
            elif view["legal"]:
                yield view
            else:
                self._news_after(view["seq"])

    def play(self, command: Json) -> Json:
        """Sends one item of a view's `legal`."""
        if not self._shown or self._shown["move"] + 1 != command.get("move"):
            self.view()
        self._after_move = None
        made = self._act("/commands?text=true", command)
        self._after_move = made["view"]
        return made

    def propose(self, proposal: Json) -> Json:
        self.view()
        return self._act("/motions", proposal)

    def vote(self, motion: int | Json, agree: bool) -> Json:
        """The vote covers the motion as given or, for a number, as the last view showed it."""
        number = motion if isinstance(motion, int) else motion["motion"]
        earlier = (self._shown or {}).get("motion") if isinstance(motion, int) else motion
        now = self.view()["motion"]
        shown = earlier if earlier and earlier["motion"] == number else now
        return self._act(f"/motions/{number}/votes", {"agree": agree}, shown)

    def rematch(self, name: str | None = None, *, keep: Keep | None = None) -> Self:
        """Makes the rematch unless somebody has, and sits down in it with the same key."""
        own, identity = self.view()["seats"][self.number], self._saved.identity
        game = Game(self._http, self.request("POST", "/rematch")["id"], self.token)
        body = {} if str(self.token).startswith("member_") else {"name": name or own["name"]}
        return self.take(game, body, keep, identity.secret if identity else None)

    def _act(self, path: str, body: Json, shown: Json | None = None, tries: int = _TRIES) -> Json:
        is_entry = (self._shown or {}).get("cards") == "real" and path.startswith("/commands")
        signer = None if is_entry else self._signer()  # such an entry is the keeper's, and no seat's
        with self._lock:
            try:
                signed = signer.signed(path, body, shown) if signer else body
            finally:
                self._keep()  # the opening must be stored before the cut leaves
        try:
            reply: Json = self.request("POST", path, signed)
            return reply
        except Refusal as refusal:
            if not signer or tries == 1 or refusal.code not in _SIGN_ANEW:
                raise
            with self._lock:
                if not signer.may_sign_anew(path):
                    raise
        return self._act(path, body, shown, tries - 1)

    def _show(self, view: Json) -> Json:
        with self._lock:
            self._check(view)
            alarms = self.alarms
            untold, self._told = alarms[self._told :], len(alarms)
        if untold:
            raise untold[0]
        self._shown = view
        return view

    def _check(self, view: Json) -> None:
        if signer := self._signer():
            signer.check(view)
        self._keep()

    def _signer(self) -> Signer | None:
        identity = self._saved.identity
        return Signer(self.id, self.number, identity, partial(self.request, "GET")) if identity else None

    def _await_vote(self, motion: int, token: str) -> None:
        while ((view := super().view())["motion"] or {}).get("motion") == motion:
            self._news_after(view["seq"])
        status = self.request("GET", "/motions")["motions"][motion - 1]["status"]
        if status != "carried":
            raise Refusal(
                403, {"code": f"reseat_{status}", "detail": "The table did not give this seat back."}
            )
        self.token = self._saved.token = token
        self._saved.claim = None

    def _keep(self) -> None:
        if self.keep and (saved := self.save()) != self._kept:
            self.keep(saved)
            self._kept = saved
