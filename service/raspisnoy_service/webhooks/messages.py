"""What a receiver is told: a webhook's delivery, or a phone's notification."""

from types import UnionType
from typing import Literal, TypeAlias, cast

import msgspec
from msgspec import Struct

from raspisnoy_domain.log import events as facts
from raspisnoy_domain.log.chain import Link
from raspisnoy_domain.log.events import Event, Time
from raspisnoy_projections.text.names import on_one_line, seat_names
from raspisnoy_projections.view.feed import blanked
from raspisnoy_projections.view.table import View

from ..api.caller import Caller
from ..api.controllers.events import teller
from ..engine.cache import StoredGame
from ..engine.channel import Item
from ..words import phrase
from .push import Notification

Wait: TypeAlias = Literal["move", "vote", "seat", "confirm"]
"""What a game waits for from the caller: a move; a vote, also on going on after a restore; the taking of a seat,
which is kept for them, or which a bot holds in a game that has paused because nobody is left; or their word for
the result of a game with real cards."""

_BEGUN_BY: dict[str, tuple[type | UnionType, ...]] = {
    "move": (facts.Numbered, facts.RoundStarted, facts.GameResumed, facts.SeatControlChanged),
    "vote": (facts.MotionMade, facts.GamePaused),
    "seat": (facts.SeatKept, facts.GamePaused),
    "confirm": (facts.GameFinished,),
    "rematch": (facts.RematchMade,),
    "ended": (facts.GameFinished, facts.GameAbandoned),
}
"""The events after which each is news. The first that is, is told."""


class Challenge(Struct, frozen=True, tag_field="type", tag="webhook.confirm"):
    """Asks a URL whether it wants to be called."""

    challenge: str
    """Answer with status 200 and exactly this as the body."""


class DeliveryData(Struct, frozen=True):
    """What has happened in a game, as the token that made the webhook sees it."""

    game: str
    """The game's id."""
    events: list[Event]
    """In order, each with its `text`. One may come again, which its `seq` shows. Empty if the game already waited
    for the caller when the webhook was made."""
    view: View
    """The table, no older than these events, as with `?text=true`. While anything but a move waits it has `actions`."""
    waiting: list[Wait]
    """What the game now waits for from the caller."""
    text: str
    """The events' sentences and what waits, one a line. On a seat's turn it names the hand."""


class Delivery(Struct, frozen=True, tag_field="type", tag="game.changed"):
    """A webhook's message."""

    timestamp: Time
    """When the newest of its events happened."""
    data: DeliveryData
    """The change."""


def waits(caller: Caller, view: View) -> list[Wait]:
    motion, pause, you = view.motion, view.pause, view.you
    is_asked = motion and (you in motion.waiting_for or (caller.hosts and motion.waiting_for_host))
    is_missed = pause and pause.cause == "nobody_left" and you is not None
    must_confirm = view.status == "finished" and view.kept_for_you in view.unconfirmed
    is_kept = view.kept_for_you is not None and view.status != "abandoned"
    found: dict[Wait, object] = {
        "move": view.cards == "dealt" and you is not None and view.legal and not view.seats[you].bot,
        "vote": is_asked or (pause and you in pause.waiting_for),
        "seat": is_missed or (is_kept and not must_confirm),
        "confirm": must_confirm,
    }
    return [wait for wait, holds in found.items() if holds]


def delivery(caller: Caller, stored: StoredGame, links: list[Link]) -> tuple[str, bytes]:
    """The part of its id that the game gives, and its body. A retry with the same events has the same id."""
    view, tell = caller.view(stored, text=True), teller(stored, caller.language)
    waiting = waits(caller, view)
    if set(waiting) - {"move"}:
        view = caller.view(stored, text=True, actions=True)
    told = {link.event.seq: tell(blanked(link.event, caller.seat)) for link in links}
    events = [
        cast(Event, msgspec.Raw(Item(link).json(caller.seat, lambda event: told[event.seq])))
        for link in links
    ]
    calls = [(wait == "move" and view.turn_text) or _say(f"waits.{wait}", caller) for wait in waiting]
    change = DeliveryData(view.id, events, view, waiting, "\n".join([*told.values(), *calls]))
    first, last = (links[0].event.seq, links[-1].event.hash) if links else (0, stored.head.hash)
    body = msgspec.json.encode(Delivery(links[-1].event.at if links else view.now, change))
    return f"{view.id}_{first}_{last[:16]}", body


def notification(caller: Caller, stored: StoredGame, links: list[Link]) -> Notification | None:
    """None unless these events have made the game wait for the caller, or ended it."""
    view, events = caller.view(stored), [link.event for link in links]
    holds: set[str] = {*waits(caller, view)}
    if stored.head.over:
        holds.add("ended")
    if view.you is not None and not view.club and view.you not in _rematch_makers(events):
        holds.add("rematch")  # in a club, the new game's kept seat says so
    for news, kinds in _BEGUN_BY.items():
        if news in holds and any(isinstance(event, kinds) for event in events):
            names = seat_names(stored.head.names, stored.game.bots, caller.language)
            company = [name for seat, name in enumerate(names) if seat not in (view.you, view.kept_for_you)]
            body = on_one_line(_say("company", caller, names=company))
            return Notification(view.id, view.club, _say(f"titles.{news}", caller), body)
    return None


def _rematch_makers(events: list[Event]) -> list[object]:
    return [event.by for event in events if isinstance(event, facts.RematchMade)]


def _say(key: str, caller: Caller, **facts: object) -> str:
    return phrase(f"webhooks.{key}", **facts).in_language(caller.language)
