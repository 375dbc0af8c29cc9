"""Sitting down at a table: who may, in which seat, and what is stored of them."""

from functools import partial
from typing import cast

from msgspec import Struct

from raspisnoy_domain import Event, Game, Malformed, Refusal, take_seat
from raspisnoy_domain.log.events import Seater, SeatTaken
from raspisnoy_domain.play.opening import in_turn
from raspisnoy_domain.play.seats import existing, rename
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.words import phrase

from ...clubs.rows.news import members_of
from ...clubs.store.clubs import Access
from ...engine.cache import StoredGame
from ...engine.changes import Amendment
from ...engine.tokens import digest, new_token
from ..caller import Caller
from ..idempotency import Keep
from ..problems import invalid
from .fields import Entropy, Keyed, Name, check_name


class Joining(Keyed, frozen=True, forbid_unknown_fields=True):
    """A player who sits down."""

    name: Name | None = None
    """The player's name, which all but a club's members must give. It is kept outside the log, so it can be erased."""
    entropy: Entropy | None = None
    """Random hex digits that enter every shuffle, a practice game's too. Keep the game's seal from just before you
    join."""
    seat: int | None = None
    """Which seat; by default the lowest open one."""
    totals: list[Points] | None = None
    """To confirm a result: the totals that you saw, by seat. If they have changed since, nothing is confirmed."""


class Joined(Struct, frozen=True):
    """A seat and its token."""

    seat: int
    """The seat taken."""
    token: str
    """Moves for that seat and sees its hand."""


def check_joining(caller: Caller, joining: Joining) -> None:
    """A member has a name in the club. Anybody else must give one."""
    if caller.member and joining.name:
        raise invalid("members_name", "name")
    if not (caller.member or joining.name):
        raise Malformed(phrase("decoding.missing", field="name"), "name")


async def sit_down(caller: Caller, joining: Joining, keep: Keep) -> Joined:
    """A member's token, or a seat's from the previous game, goes on to play the seat. Anybody else gets a new one."""
    has_own = caller.member or caller.seat is not None
    token = caller.token if caller.token and has_own else new_token("seat")

    def joined(taken: Event) -> Joined:
        return Joined(cast(SeatTaken, taken).seat, token)

    def plan(stored: StoredGame) -> Amendment:
        member = caller.in_club if caller.member else None
        events = _as_member(stored, member, joining) if member else _as_guest(stored.game, caller, joining)
        reply = joined(events[0])
        return Amendment(
            events=events,
            names={reply.seat: member.name if member else joining.name},
            digests={reply.seat: digest(token)},
            members={str(member.member): member.seq} if member else {},
            receipt=lambda *_: keep(reply),
        )

    _, links = await caller.change(plan)
    return joined(links[0].event)


def _as_member(stored: StoredGame, access: Access, joining: Joining) -> list[Event]:
    game, members = stored.game, members_of(stored.game)
    if access.member not in members:
        return _take_open(game, joining, "member", access.member)
    kept = members.index(access.member)
    confirms = game.status == "finished" and kept in game.unconfirmed
    if (game.seats[kept] and not confirms) or joining.seat not in (None, kept):
        raise Refusal("already_seated")
    if joining.totals is not None and tuple(joining.totals) != game.totals:
        raise Refusal("result_changed")
    decisions = [partial(_take, joining=joining, seat=kept, by="kept")]
    if access.name and stored.head.names[kept] not in (None, access.name):
        decisions.append(partial(rename, seat=kept))  # or a seal from before would prove a forgery
    return in_turn(game, decisions)


def _as_guest(game: Game, caller: Caller, joining: Joining) -> list[Event]:
    check_name(joining.name or "")
    if caller.seat is None:
        return _take_open(game, joining, "invite" if caller.held == "invite" else "anybody")
    if game.seats[caller.seat]:
        raise Refusal("already_seated")
    if joining.seat not in (None, caller.seat):
        raise Refusal("seat_taken", "seat_not_kept")
    return _take(game, joining, caller.seat, "kept")


def _take_open(game: Game, joining: Joining, by: Seater, member: str | None = None) -> list[Event]:
    if joining.seat is not None and not game.is_open(existing(game, joining.seat)):
        raise Refusal("seat_taken")  # also at a full table
    return _take(game, joining, joining.seat, by, member)


def _take(
    game: Game, joining: Joining, seat: int | None, by: Seater, member: str | None = None
) -> list[Event]:
    entropy, key, pledge = joining.entropy or "", joining.key, joining.pledge
    return take_seat(game, seat, by=by, entropy=entropy, member=member, key=key, pledge=pledge)
