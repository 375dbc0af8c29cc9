"""One seat's key at work: it gives a key and a pledge, checks the log, and signs moves, motions and votes."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from nacl.signing import SigningKey

from .errors import Alarm
from .http import Json
from .witness import Identity, Reading, Witness, message, pledge_of

_PAGE = 100
"""A longer page would wait among the service's slow jobs."""
_BROKEN_OPENING = ("pledge", "terms", "opening")
"""After one of these the seat signs nothing more, since every signature covers the opening."""
_DEFAULTS: dict[str | None, Json] = {
    "declare_joker": {"suit": None},
    "amend": {"stake": None, "dealer": None},
}
"""What a request may leave out, and a signature spells."""


def new_identity(secret: str | None = None) -> Identity:
    secret = secret or secrets.token_hex(32)
    return Identity(secret, SigningKey(bytes.fromhex(secret)).verify_key.encode().hex())


def _seating(body: Json, terms: Json | None, secret: str | None = None) -> tuple[Identity, Json]:
    """A request for a seat, with the key. `terms` are given where the service deals in secret: it then pledges."""
    identity = new_identity(secret)
    if terms is None:
        return identity, body | {"key": identity.key}
    identity.cut, identity.terms = secrets.token_hex(32), terms
    identity.entropy = body.get("entropy") or secrets.token_hex(32)
    return identity, body | {
        "key": identity.key,
        "entropy": identity.entropy,
        "pledge": pledge_of(identity.cut),
    }


def _terms_of(view: Json) -> Json:
    names = ["rules", "stake", "turn_seconds", "practice", "commitment", "format"]
    names += ["authority"] if view["format"] >= 3 else []  # an older log may not name it
    return {"players": len(view["seats"]), **{name: view[name] for name in names}}


def joining(view: Json, body: Json, secret: str | None = None) -> tuple[Identity | None, Json]:
    """A token that sits already brings no new key: with real cards it sits down again to confirm the result."""
    if view["you"] is not None and not view["seats"][view["you"]]["kept"]:
        return None, body
    return _seating(body, None if view["practice"] or view["cards"] == "real" else _terms_of(view), secret)


def creating(body: Json) -> tuple[dict[int, Identity], Json]:
    """A request for a game, with an identity for each seat that has a name.

    Whoever keeps the score of real cards speaks for no seat, and gets none.
    """
    if body.get("cards") == "real" or not isinstance(body.get("seats"), list):
        return {}, body
    identities, seats = {}, list(body["seats"])
    asked = {name: body.get(name) for name in ("stake", "turn_seconds", "rules")}
    asked |= {"players": len(seats), "practice": False}
    asked |= {"authority": "table"} if body.get("authority") == "table" else {}  # "host" may be overruled
    practice = body.get("practice_seed") is not None or body.get("transcript") is not None
    for number, seat in enumerate(seats):
        if isinstance(seat, dict) and seat.get("name"):
            identities[number], seats[number] = _seating(seat, None if practice else asked)
    return identities, body | {"seats": seats}


def _completed(asked: Json, view: Json) -> Json:
    """A creator agreed to what they asked for, and for the rest to what the first view shows.

    The service puts a list among the rules in its own order, so only the other rules are held to the letter.
    """
    rules = (asked.get("rules") or {}).items()
    plain = {
        name: rule for name, rule in rules if name in view["rules"] and isinstance(rule, str | int | float)
    }
    return _terms_of(view) | asked | {"rules": view["rules"] | plain}


class Signer:
    def __init__(self, game: str, seat: int, identity: Identity, get: Callable[[str], Any]) -> None:
        """`identity` is changed in place. `get` reads a path under the game's, as this seat."""
        self._game, self._seat, self._identity, self._get = game, seat, identity, get

    def check(self, view: Json) -> None:
        """Reads the log to its end, unless the view shows nothing new."""
        identity = self._identity
        if identity.terms and "commitment" not in identity.terms:
            identity.terms = _completed(identity.terms, view)
        if view["hash"] != identity.read.hash:
            self._read_on()

    def _read_on(self) -> None:
        """Each page begins with the last event that was read, which must still be there."""
        identity = self._identity
        while True:
            seq = identity.read.seq
            page = self._get(f"/events?after={max(seq - 1, 0)}&limit={_PAGE}")["events"]
            if seq and [event["hash"] for event in page[:1]] != [identity.read.hash]:
                identity.raise_alarm("rewritten", seq)
                identity.read = Reading()
                continue
            witness = Witness(self._game, self._seat, identity, partial(self._hash_of, page))
            for event in page[1:] if seq else page:
                witness.read(event)
            if len(page) < _PAGE:
                return witness.check_seating()

    def may_sign_anew(self, path: str) -> bool:
        """Reads on after a refusal. A motion that was made in play is not the player's word after the end."""
        was_over = self._identity.read.stage == "over"
        self._read_on()
        return path != "/motions" or was_over or self._identity.read.stage != "over"

    def signed(self, path: str, body: Json, shown: Json | None = None) -> Json:
        """The body of a move, a motion or a vote, signed. With a vote, `shown` is the motion as the player saw it."""
        identity, read = self._identity, self._identity.read
        if read.key != identity.key or any(alarm["code"] in _BROKEN_OPENING for alarm in identity.alarms):
            return body
        act = self._act(path, body)
        if shown and shown["motion"] == act.get("motion"):
            logged = {"by": act["by"], "reason": act["reason"], **act["proposal"]}
            if any(shown.get(name) != value for name, value in logged.items()):
                identity.raise_alarm("motion", read.seq)
                raise Alarm("motion", read.seq)
        cut = identity.cut if read.stage == "first_round" else None
        covered = message(self._game, read.opening, self._seat, read.hash, act, cut)
        signature = SigningKey(bytes.fromhex(identity.secret)).sign(covered).signature.hex()
        return body | {"signature": signature, "seen": read.seq} | ({"cut": cut} if cut else {})

    def _act(self, path: str, body: Json) -> Json:
        read = self._identity.read
        if path.endswith("/votes"):
            return {"type": "vote", "agree": body["agree"], **read.motion(int(path.split("/")[2]))}
        asked = _DEFAULTS.get(body.get("type"), {}) | body
        if path != "/motions":
            return asked
        made = {"motion": len(read.motions) + 1, "by": self._seat, "reason": asked.pop("reason", None)}
        return {"type": "motion", "proposal": asked, **made}

    def _hash_of(self, page: list[Json], seq: int) -> str:
        found = [event for event in page if event["seq"] == seq]
        found = found or self._get(f"/events?after={seq - 1}&limit=1")["events"]
        return str(found[0]["hash"]) if found else ""
