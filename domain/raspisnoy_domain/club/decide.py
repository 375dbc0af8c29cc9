"""Whether an entry may go into a club's log."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from . import books, membership
from . import entries as e
from .evolution import evolve
from .labels import key_of
from .refusal import ClubRefusal
from .state import Club


class Asker(NamedTuple):
    role: e.Author
    """The kind of their token. The club knows whether a member has the admin's rights."""
    member: str | None = None


def decide(club: Club, asker: Asker, wanted: Sequence[e.Entry], now: str) -> list[e.Entry]:
    """The entries to append: all that are wanted, but for those that would change nothing. Raises Refusal."""
    written: list[e.Entry] = []
    for each in wanted:
        reissued = bool(asker.member and club.members[asker.member].reissued)
        signed = replace(
            each, at=now, by=_right(club, asker, each), by_member=asker.member, by_reissued_token=reissued
        )
        for entry in _judge(club, signed):
            written.append(replace(entry, seq=club.head.seq + 1))
            before, club = club, evolve(club, written[-1])
            books.check_leavers(before, club, entry)
    return written


def _right(club: Club, asker: Asker, entry: e.Entry) -> e.Author:
    """By which right they make the entry. Whatever is not one's own business is the admin's."""
    match entry:
        case e.ClubCreated():
            own = asker.role == "creator"
        case e.MemberJoined():
            own = asker.role == "invite"
        case e.MemberRenamed() | e.MemberNameErased() | e.MemberTokenReplaced() | e.MemberLeft():
            own = asker.member == entry.member
        case e.PaymentMade():
            own = asker.member == entry.payee
        case e.TokenReplaced() | e.GamePurged():
            own = asker.role == "operator"
        case _:
            own = False
    if own:
        return asker.role
    if asker.role == "admin" or (asker.member and club.members[asker.member].admin_since):
        return "admin"
    raise ClubRefusal("forbidden", "only_the_payee" if isinstance(entry, e.PaymentMade) else "only_an_admin")


def _judge(club: Club, entry: e.Entry) -> Sequence[e.Entry]:
    match entry:
        case e.MemberJoined():
            return membership.join(club, entry)
        case e.MemberRenamed() | e.MemberTokenReplaced():
            membership.present(club, entry.member)
        case e.MemberNameErased():
            return membership.erase_name(club, entry)
        case e.MemberLeft():
            return membership.leave(club, entry)
        case e.AdminGiven() | e.AdminTaken():
            return membership.change_rights(club, entry)
        case e.MemberMerged():
            return membership.merge(club, entry)
        case e.MergeUndone():
            return membership.undo_merge(club, entry)
        case e.PaymentMade():
            return books.pay(club, entry)
        case e.PaymentReversed():
            return books.reverse(club, entry)
        case e.GameCounted():
            return books.count(club, entry)
        case e.GameVoided() | e.GameRelabelled() | e.GameDated():
            return books.mark(club, entry)
        case e.SeatLinked():
            return books.link(club, entry)
        case e.SeatUnlinked():
            return books.unlink(club, entry)
        case e.SeasonOpened() if club.head.season and key_of(entry.label) == key_of(club.head.season):
            return []
    return [entry]
