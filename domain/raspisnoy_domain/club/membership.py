"""Decisions about members: joining, leaving, the admin's rights, and making two members one."""

from msgspec.structs import replace

from . import entries as e
from .refusal import ClubRefusal
from .state import Club, Member

MAX_MEMBERS = 100_000
MAX_MERGED = 20
"""Into one member, they themselves included."""


def known(club: Club, member: str) -> Member:
    if member not in club.members:
        raise ClubRefusal("not_found", "no_member")
    return club.members[member]


def present(club: Club, member: str) -> Member:
    if known(club, member).gone:
        raise ClubRefusal("not_found", "gone")
    return club.members[member]


def join(club: Club, entry: e.MemberJoined) -> list[e.Entry]:
    _check_room(club)
    return [entry]


def erase_name(club: Club, entry: e.MemberNameErased) -> list[e.Entry]:
    """Also the names under which the same person was a member before."""
    return [replace(entry, member=each.id) for each in club.family(known(club, entry.member).id)]


def leave(club: Club, entry: e.MemberLeft) -> list[e.Entry]:
    return [] if known(club, entry.member).gone else [entry]


def change_rights(club: Club, entry: e.AdminGiven | e.AdminTaken) -> list[e.Entry]:
    if isinstance(entry, e.AdminGiven):
        return [] if present(club, entry.member).admin_since else [entry]
    return [entry] if known(club, entry.member).admin_since else []


def merge(club: Club, entry: e.MemberMerged) -> list[e.Entry]:
    member, into = known(club, entry.member), known(club, entry.into)
    if member.merged_into == into.id:
        return []
    if member.id == into.id:
        raise ClubRefusal("cannot_merge", "same_member")
    if member.merged_into or into.merged_into:
        raise ClubRefusal("cannot_merge", "merged")
    if into.left_at:
        raise ClubRefusal("member_has_left", "into_a_leaver")
    ours, theirs = club.family(member.id), club.family(into.id)
    if len(ours + theirs) > MAX_MERGED:
        raise ClubRefusal("cannot_merge", "too_many_merged", limit=MAX_MERGED)
    if club.shared_game:
        raise ClubRefusal("cannot_merge", "sat_together", game=club.shared_game)
    return [replace(entry, balance=club.balance(member.id))]


def undo_merge(club: Club, entry: e.MergeUndone) -> list[e.Entry]:
    member = known(club, entry.member)
    if member.merged_into and not member.left_at:
        _check_room(club)
    return [entry] if member.merged_into else []


def _check_room(club: Club) -> None:
    if club.head.members >= MAX_MEMBERS:
        raise ClubRefusal("too_many_members", limit=MAX_MEMBERS)
