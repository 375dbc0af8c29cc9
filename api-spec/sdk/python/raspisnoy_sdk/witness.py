"""What a seat learns by reading its game's feed, and the alarms that this raises. docs/proof.md defines the bytes."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal

from nacl.exceptions import CryptoError
from nacl.signing import VerifyKey

from .http import Json

_COMMANDS = {
    "bid_placed": ("bid", ("move", "tricks")),
    "card_played": ("play_card", ("move", "card")),
    "joker_declared": ("declare_joker", ("move", "call", "suit")),
}


@dataclass
class Reading:
    """The log as far as it has been read."""

    seq: int = 0
    hash: str = ""
    stage: Literal["seating", "first_round", "later", "over"] = "seating"
    opening: str = ""
    key: str | None = None
    """The one that the log gives the seat, in event `key_seq`."""
    key_seq: int = 1
    pledge: str | None = None
    entropy: str | None = None
    """None while the seat is not taken."""
    motions: list[Json] = field(default_factory=list)
    """Each as a vote covers it."""
    displaced: dict[str, str | None] = field(default_factory=dict)
    """By the number of a `reseat`, the key that it replaced."""

    def motion(self, number: int) -> Json:
        return self.motions[number - 1] if 1 <= number <= len(self.motions) else {}


@dataclass
class Identity:
    """All that a seat keeps in order to sign. The JavaScript library keeps the same."""

    secret: str = field(repr=False)
    key: str
    cut: str | None = field(default=None, repr=False)
    entropy: str | None = None
    terms: Json | None = None
    """With `cut`: the fields of `game_created` that the player agreed to."""
    opening: str | None = None
    """The only opening that it signs."""
    read: Reading = field(default_factory=Reading)
    alarms: list[Json] = field(default_factory=list)

    def raise_alarm(self, code: str, seq: int) -> None:
        if {"code": code, "seq": seq} not in self.alarms:
            self.alarms.append({"code": code, "seq": seq})


def canonical(value: Any) -> bytes:
    """RFC 8785 for what a log holds: ASCII names, and numbers that are whole or halves."""
    whole = json.loads(json.dumps(value), parse_float=lambda text: _whole_if_it_is(float(text)))
    return json.dumps(whole, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def _whole_if_it_is(number: float) -> float:
    return int(number) if number.is_integer() else number


def pledge_of(cut: str) -> str:
    return sha256(bytes.fromhex(cut)).hexdigest()


def message(game: str, opening: str, seat: int, seen: str, act: Json, cut: str | None) -> bytes:
    covered = {"game": game, "opening": opening, "seat": seat, "seen": seen, "act": act}
    return b"raspisnoy act\n" + canonical(covered | {"cut": cut} if cut else covered)


class Witness:
    def __init__(self, game: str, seat: int, identity: Identity, hash_of: Callable[[int], str]) -> None:
        """`identity` is changed in place."""
        self._game, self._seat, self._identity, self._hash_of = game, seat, identity, hash_of

    def read(self, event: Json) -> None:
        """The event after the last that was read."""
        identity, read = self._identity, self._identity.read
        if read.stage == "seating":
            self._read_opening(event)
        match event["type"]:
            case kind if kind.startswith("seat_") and event.get("seat") == self._seat:
                self._read_own_seat(event)
            case "motion_made":
                read.motions.append({name: event[name] for name in ("motion", "by", "proposal", "reason")})
            case "round_scored":
                read.stage = "later"
            case "game_finished" | "game_abandoned":
                read.stage = "over"
        act = self._own_act(event) if read.key == identity.key else None
        if act and not self._is_mine(event, act):
            identity.raise_alarm("not_mine", event["seq"])
        read.seq, read.hash = event["seq"], event["hash"]

    def check_seating(self) -> None:
        """Once the whole log is read: it must show what the seat gave."""
        identity, read = self._identity, self._identity.read
        if read.key != identity.key:
            identity.raise_alarm("key", read.key_seq)
        elif identity.cut and (read.pledge, read.entropy) != (pledge_of(identity.cut), identity.entropy):
            identity.raise_alarm("pledge", read.key_seq)

    def _read_own_seat(self, event: Json) -> None:
        """With real cards a member sits down a second time to confirm the result, which changes no key."""
        identity, read = self._identity, self._identity.read
        match event["type"]:
            case "seat_taken" if read.entropy is None:
                read.key, read.pledge, read.entropy = event.get("key"), event.get("pledge"), event["entropy"]
            case "seat_opened":
                read.key = read.pledge = read.entropy = None
            case "seat_contested":
                read.key = read.displaced.get(str(event["motion"]))
            case "seat_reclaimed":
                brought = read.motion(event["motion"]).get("proposal", {}).get("key")
                if read.key == identity.key != brought:
                    identity.raise_alarm("key", event["seq"])
                read.displaced[str(event["motion"])], read.key = read.key, brought
            case _:
                return
        read.key_seq = event["seq"]

    def _read_opening(self, event: Json) -> None:
        """Nothing is blanked before the first round, so a seat with a pledge takes no hash there on trust."""
        identity, read = self._identity, self._identity.read
        if event["type"] == "round_started":
            read.stage, read.opening = "first_round", read.hash
            identity.opening = read.opening if identity.opening is None else identity.opening
            if identity.opening != read.opening:
                identity.raise_alarm("opening", read.seq)
        elif identity.cut:
            body = canonical({name: value for name, value in event.items() if name != "hash"})
            if sha256(read.hash.encode() + body).hexdigest() != event["hash"]:
                identity.raise_alarm("opening", event["seq"])
            agreed = (identity.terms or {}) | {"type": "game_created", "game_id": self._game}
            if read.seq == 0 and any(event.get(name) != value for name, value in agreed.items()):
                identity.raise_alarm("terms", 1)

    def _own_act(self, event: Json) -> Json | None:
        """What the seat signed, if the event is a move, a motion or a vote of its own."""
        kind, by, motion = (
            event["type"],
            event.get("by"),
            self._identity.read.motion(event.get("motion") or 0),
        )
        if kind in _COMMANDS and (by, event["seat"]) == ("player", self._seat):
            command, fields = _COMMANDS[kind]
            return {"type": command, **{name: event[name] for name in fields}}
        if (kind, by) == ("motion_made", self._seat):
            return {"type": "motion", **motion}
        if (kind, by) == ("vote_cast", self._seat):
            return {"type": "vote", "agree": event["agree"], **motion}
        return None

    def _is_mine(self, event: Json, act: Json) -> bool:
        if not (event.get("signature") and 1 <= (event.get("seen") or 0) < event["seq"]):
            return False
        opening, seen = self._identity.read.opening, self._hash_of(event["seen"])
        signed = message(self._game, opening, self._seat, seen, act, event.get("cut"))
        try:
            VerifyKey(bytes.fromhex(self._identity.key)).verify(signed, bytes.fromhex(event["signature"]))
        except (CryptoError, ValueError):
            return False
        return True
