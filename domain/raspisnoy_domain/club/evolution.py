"""What each entry changes in a club."""

from collections.abc import Iterable
from typing import Any, assert_never

from msgspec.structs import replace

from . import entries as e
from .labels import key_of
from .state import Club, Member, Payment, Season


def evolve(club: Club, entry: e.Entry) -> Club:
    return fold([entry], club)


def fold(entries: Iterable[e.Entry], start: Club | None = None) -> Club:
    club = start or Club()
    club = replace(
        club,
        members=club.members.copy(),
        payments=club.payments.copy(),
        marks=club.marks.copy(),
        seasons=club.seasons.copy(),
    )
    for entry in entries:
        changed = _changes(club, entry)
        club = replace(club, head=replace(changed.head, seq=entry.seq))
        club.members.update(changed.members)
        club.payments.update(changed.payments)
        club.marks.update(changed.marks)
        club.seasons.update(changed.seasons)
    return club


def _changes(club: Club, entry: e.Entry) -> Club:
    """The new head, and only those parts that differ."""
    head = club.head

    def in_head(**new: Any) -> Club:
        return Club(head=replace(head, **new))

    def in_member(member: str, headcount: int = 0, **new: Any) -> Club:
        changed = replace(club.members[member], seq=entry.seq, **new)
        return replace(in_head(members=head.members + headcount), members={member: changed})

    def in_games(*games: str, **new: Any) -> Club:
        return Club(head=head, marks={game: replace(club.marks_of(game), **new) for game in games})

    match entry:
        case e.ClubCreated() | e.ClubChanged():
            return in_head(rules=entry.rules or head.rules)
        case e.TokenReplaced():
            return in_head(admin_since=entry.seq) if entry.kind == "admin" else in_head()
        case e.SeasonOpened():
            seasons = {key_of(entry.label): Season(entry.label, entry.at)}
            return replace(in_head(season=entry.label), seasons=seasons)

        case e.MemberJoined():
            new = Member(id=entry.member, joined=entry.seq, seq=entry.seq, joined_at=entry.at)
            return replace(in_head(members=head.members + 1), members={new.id: new})
        case e.MemberTokenReplaced(by="admin"):
            return in_member(entry.member, token_replaced_at=entry.at, reissued=entry.seq)
        case e.MemberRenamed() | e.MemberNameErased() | e.MemberTokenReplaced():
            return in_member(entry.member)
        case e.MemberLeft():
            return in_member(entry.member, -1, left_at=entry.at, dropped_from=entry.games, admin_since=None)
        case e.AdminGiven():
            return in_member(entry.member, admin_since=entry.seq)
        case e.AdminTaken():
            return in_member(entry.member, admin_since=None)
        case e.MemberMerged():
            return _moved(club, entry, entry.into, entry.balance)
        case e.MergeUndone():
            return _moved(club, entry, None, 0)

        case e.PaymentMade():
            made = Payment(
                id=entry.payment, at=entry.at, entered_by=entry.by, payer=entry.payer, payee=entry.payee,
                amount=entry.amount, forgiven=entry.forgiven,
            )  # fmt: skip
            return _paid(club, made, made.amount)
        case e.PaymentReversed():
            undone = replace(club.payments[entry.payment], reversed_at=entry.at)
            return _paid(club, undone, -undone.amount)

        case e.GameCounted():
            return in_games(
                entry.game, voided=False, vouched=entry.vouched or club.marks_of(entry.game).vouched
            )
        case e.GameVoided():
            return in_games(entry.game, voided=True)
        case e.GameRelabelled():
            return in_games(entry.game, relabelled=True, label=entry.label)
        case e.GameDated():
            return in_games(entry.game, played_at=entry.played_at)
        case e.SeatLinked():
            links = club.marks_of(entry.game).links | {entry.seat: entry.member}
            return in_games(entry.game, links=links, vouched=entry.vouched)
        case e.SeatUnlinked():
            links = club.marks_of(entry.game).links.copy()
            del links[entry.seat]
            return in_games(entry.game, links=links)
        case e.GamePurged():
            return in_games(entry.game, purged=entry.report)
        case e.BooksOpened():
            return in_games(*entry.games, whole_tables_only=True)
        case _:
            assert_never(entry)


def _paid(club: Club, payment: Payment, amount: int) -> Club:
    payer, payee = club.members[payment.payer], club.members[payment.payee]
    members = replace(payer, paid=payer.paid + amount), replace(payee, paid=payee.paid - amount)
    return Club(head=club.head, members={each.id: each for each in members}, payments={payment.id: payment})


def _moved(club: Club, entry: e.AboutMember, into: str | None, brought: int) -> Club:
    """The member goes into another, or with None comes out. Those who are merged into them go along."""
    member, *theirs = club.family(entry.member)
    holder = club.account_of(into) if into else None
    members = {each.id: replace(each, holder=holder or member.id) for each in theirs}
    members[member.id] = replace(
        member, seq=entry.seq, merged_into=into, holder=holder, brought=brought, admin_since=None
    )
    headcount = 0 if member.left_at else -1 if into else 1
    return Club(head=replace(club.head, members=club.head.members + headcount), members=members)
