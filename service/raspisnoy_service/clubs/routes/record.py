"""A club's log, as its members read it."""

from typing import Annotated

import msgspec
from litestar import Controller, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct, field

from raspisnoy_domain import Rules
from raspisnoy_domain.club import entries as e
from raspisnoy_domain.club.entries import Author, ReplaceableClubToken
from raspisnoy_domain.log.events import Time
from raspisnoy_domain.play.settlement import money
from raspisnoy_domain.rules.halves import Points

from ...api.caller import Caller
from ...engine.errors import NoSuchClub
from ..store import clubs
from .clubs import Member, member_of
from .guards import ANY_CLUB_TOKEN, CLUB


class RecordEntry(Struct, frozen=True, kw_only=True):
    """One entry of a club's log. A field that its `type` does not have is null, or false."""

    seq: int
    """Its place in the log, from 1."""
    at: Time
    """When it was made."""
    type: str
    """Such as `member_joined`, `payment_made` or `game_voided`. More may come."""
    by: Author
    """By whose right it was made."""
    by_member: str | None = None
    """The member whose token made it."""
    by_reissued_token: bool = False
    """Whether an admin had issued that member's token, and so may have made the entry in their name."""
    member: str | None = None
    """The member whom it is about."""
    into: str | None = None
    """The member into whom they were merged."""
    kind: ReplaceableClubToken | None = None
    """The token that was replaced."""
    payment: str | None = None
    """The payment's id."""
    payer: str | None = field(name="from", default=None)
    """The member who paid."""
    payee: str | None = field(name="to", default=None)
    """The member who was paid."""
    amount: str | None = None
    """What was paid, or the balance that a merged member brought."""
    forgiven: bool = False
    """Whether the debt was let go instead."""
    game: str | None = None
    """The game that it is about."""
    seat: int | None = None
    """The seat that was linked, or unlinked."""
    totals: list[Points] | None = None
    """The score for which the admin answered, or that a purged game had."""
    label: str | None = None
    """The season that was opened, or a game's new label."""
    played_at: Time | None = None
    """A game's new date."""
    renamed: bool = False
    """Whether the club got a new name, which is kept outside the log."""
    rules: Rules | None = None
    """The club's usual rules from now on."""


class Record(Struct, frozen=True):
    """One page of a club's log."""

    entries: list[RecordEntry]
    """Newest first."""
    members: list[Member]
    """Those whom the page names, as they are now."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


class RecordQuery(Struct, frozen=True):
    cursor: Annotated[str, Meta(pattern=r"^[0-9]{1,9}$")] | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=1000)] = 100
    """The most entries on a page."""


class RecordController(Controller):
    """Read a club's log."""

    path = CLUB
    tags = ("books",)

    @get("/record", guards=[ANY_CLUB_TOKEN])
    async def get_record(
        self, caller: NamedDependency[Caller], params: NamedDependency[RecordQuery]
    ) -> Record:
        """See all that has been done in a club, by whom and when. Its games have logs of their own."""
        club, database = caller.in_club.club, caller.engine.database
        if not (head := await clubs.read_club(database, club)):
            raise NoSuchClub
        last = min(head.seq, int(params.cursor or head.seq))
        before = last - params.limit
        entries = [*map(shown, reversed(await clubs.read_entries(database, club, before + 1, last)))]
        named = {
            id
            for each in entries
            for id in (each.by_member, each.member, each.into, each.payer, each.payee)
            if id
        }
        members = sorted(
            (await clubs.read_members(database, club, list(named))).values(), key=lambda row: row.joined
        )
        return Record(entries, [*map(member_of, members)], str(before) if before > 0 else None)


def shown(entry: e.Entry) -> RecordEntry:
    fields = msgspec.to_builtins(entry)
    match entry:
        case e.PaymentMade() | e.PaymentReversed():
            fields |= {"from": entry.payer, "to": entry.payee, "amount": money(entry.amount)}
        case e.MemberMerged():
            fields["amount"] = money(entry.balance)
        case e.SeatLinked(vouched=vouched) if vouched:
            fields["totals"] = vouched.totals
        case e.GamePurged(report=report) if report.finish:
            fields["totals"] = report.finish.outcome.totals
    return msgspec.convert(fields, RecordEntry)
