"""A club's books: payments, the lines of a balance, and which games count for whom."""

from decimal import Decimal
from typing import Annotated

from litestar import Controller, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct, field

from raspisnoy_domain.club import entries as e
from raspisnoy_domain.club.entries import Author
from raspisnoy_domain.club.refusal import ClubRefusal
from raspisnoy_domain.errors.user_text import check_text
from raspisnoy_domain.log.events import Time
from raspisnoy_domain.play.settlement import money
from raspisnoy_domain.play.terms import MAX_LABEL
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import MAX_PLAYERS

from ... import times
from ...api.caller import Caller
from ...api.contract import Example
from ...api.controllers.fields import PageCursor
from ...api.idempotency import Keep, Once
from ...engine.list_cursor import cursor_of, place_of
from ...engine.tokens import new_game_id
from ..rows.news import ClubGame
from ..store import club_games, clubs, ledger
from ..store.ledger import LineKind, LineRow
from .guards import ADMIN, ANY_CLUB_TOKEN, CLUB, ClubToken, MemberId, Named, NamedMember, SeatNumber
from .listing import games_of, when_played
from .standings import up_to_date
from .writing import write

_GAME = Named("game", "The id of one of the club's games.", "4fQ9xTz2LmB")
_LEAVER = {409: ["member_has_left"]}


class PaymentRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """Money that one member has given another outside the service."""

    payer: MemberId = field(name="from")
    """The member who paid."""
    payee: MemberId = field(name="to")
    """The member who was paid."""
    amount: Annotated[str, Meta(pattern=r"^[0-9]{1,20}(\.[0-9]{1,2})?$")]
    """A decimal string: more than zero, and no more than the payer owes."""
    forgiven: bool = False
    """Says that no money was given, and that the payee lets the debt go."""


class PaymentId(Struct, frozen=True):
    """A payment in a club's books."""

    id: str
    """The payment's id."""


class GameChange(Struct, frozen=True, forbid_unknown_fields=True):
    """What an admin enters about a game. What is left out stays."""

    counts: bool | None = None
    """`false` takes the game out of the standings and the money. `true` brings it back, and makes an unsettled score
    count as it stands, on the admin's word."""
    totals: Annotated[list[Points], Meta(max_length=MAX_PLAYERS)] | None = None
    """With `counts: true`, the totals that the admin saw. If they have changed since, nothing is entered."""
    label: Annotated[str, Meta(max_length=MAX_LABEL, pattern=r"^[^\x00]*$")] | None = None
    """Its label in the club, or with the empty string none. The game's own log keeps the old one."""
    played_at: str | None = None
    """With real cards, when it was played: RFC 3339, or a date in UTC."""


class SeatsMember(Struct, frozen=True, forbid_unknown_fields=True):
    """Who a guest really was."""

    member: MemberId
    """The member who sat there."""


class LedgerLine(Struct, frozen=True):
    """One change to a member's balance."""

    type: LineKind
    """What made it."""
    at: Time
    """When the game was played, or the entry made."""
    amount: str
    """What it added to the balance."""
    balance: str
    """The balance after it."""
    game: str | None
    """The game's id."""
    purged: bool
    """Whether that game has been deleted since. The club's record holds its result."""
    payment: str | None
    """The payment's id."""
    payer: str | None = field(name="from")
    """The member who paid."""
    payee: str | None = field(name="to")
    """The member who was paid."""
    forgiven: bool
    """Whether the debt was let go instead."""
    reversed: bool
    """Whether the payment has been reversed."""
    by: Author | None
    """Who entered it: an admin, or the member who was paid."""


class Ledger(Struct, frozen=True):
    """One page of what makes up a member's balance."""

    lines: list[LedgerLine]
    """Newest first. A game that brought them no money has none."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


class LedgerQuery(Struct, frozen=True):
    cursor: PageCursor | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=1000)] = 100
    """The most lines on a page."""


class BooksController(Controller):
    """Keep a club's books. Nothing in them is overwritten: a mistake is mended by a new entry."""

    path = CLUB
    tags = ("books",)

    @post(
        "/payments",
        guards=[ClubToken("member", "admin")],
        errors=_LEAVER | {422: ["more_than_owed", "cannot_pay"]},
        examples=[
            Example({"from": "OtherMember", "to": "FirstMember", "amount": each}) for each in ("1.50", "900")
        ],
    )
    async def add_payment(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[PaymentRequest]
    ) -> PaymentId:
        """Enter a payment, or let a debt go.

        Only the member who was paid can, or an admin. Balances and `transfers` then say what is owed now. Send an
        `Idempotency-Key`, or a retry may enter it twice.
        """
        amount = int(Decimal(data.amount) * 100)

        async def act(keep: Keep) -> PaymentId:
            new = PaymentId(new_game_id())
            await write(
                caller,
                e.PaymentMade(new.id, data.payer, data.payee, amount, data.forgiven),
                receipt=keep(new),
            )
            return new

        return await once(data, act)

    @delete(
        "/payments/{payment:str}",
        status_code=200,
        guards=[ADMIN, Named("payment", "A payment's id.", "Pw5Hs8Kd2Ze")],
        errors=_LEAVER,
    )
    async def reverse_payment(self, caller: NamedDependency[Caller], payment: FromPath[str]) -> PaymentId:
        """Reverse a payment.

        Both it and its reversal stay in the books. Reversing it again changes nothing.
        """
        await write(caller, e.PaymentReversed(payment))
        return PaymentId(payment)

    @get("/members/{member:str}/ledger", guards=[ANY_CLUB_TOKEN, NamedMember(own=False)])
    async def get_ledger(
        self, caller: NamedDependency[Caller], member: FromPath[str], params: NamedDependency[LedgerQuery]
    ) -> Ledger:
        """See a member's balance line by line, each line with its game or its payment."""
        club, database, size = await up_to_date(caller), caller.engine.database, params.limit
        if any(each.merged_into for each in (await clubs.read_members(database, club, [member])).values()):
            return Ledger([], None)
        family = [member, *(each.id for each in await clubs.read_merged(database, club, member))]
        rows = await ledger.read_lines(database, club, member, family, place_of(params.cursor), size + 1)
        return Ledger([*map(_line, rows[:size])], cursor_of(*rows[-2][:2]) if len(rows) > size else None)

    @patch(
        "/games/{game:str}",
        guards=[ADMIN, _GAME],
        errors={409: ["member_has_left", "result_changed"]},
        examples=[Example({"counts": False})],
    )
    async def change_club_game(
        self, caller: NamedDependency[Caller], game: FromPath[str], data: JSONBody[GameChange]
    ) -> ClubGame:
        """Take a game out of the books or bring it back; change its label or its date."""
        entries: list[e.Entry] = []
        if data.counts is not None:
            seen = None if data.totals is None else tuple(data.totals)
            entries.append(e.GameCounted(game, seen) if data.counts else e.GameVoided(game))
        if data.label is not None:
            if data.label:
                check_text(data.label, "label", MAX_LABEL)
            entries.append(e.GameRelabelled(game, data.label or None))
        if data.played_at is not None:
            entries.append(e.GameDated(game, when_played(data.played_at)))
        return await _entered(caller, game, *entries)

    @put(
        "/games/{game:str}/seats/{seat:str}/member",
        guards=[ADMIN, _GAME, SeatNumber()],
        errors={409: ["member_has_left", "game_not_over", "seat_taken", "already_seated"]},
        examples=[Example({"member": "TheirDouble"})],
    )
    async def link_seat(
        self,
        caller: NamedDependency[Caller],
        game: FromPath[str],
        seat: FromPath[int],
        data: JSONBody[SeatsMember],
    ) -> ClubGame:
        """Make a guest's seat in a finished game a member's.

        The game then counts for them, with its score as it stands. Their token gets nothing in the game itself.
        """
        return await _entered(caller, game, e.SeatLinked(game, seat, data.member))

    @delete(
        "/games/{game:str}/seats/{seat:str}/member",
        status_code=200,
        guards=[ADMIN, _GAME, SeatNumber()],
        errors=_LEAVER,
    )
    async def unlink_seat(
        self, caller: NamedDependency[Caller], game: FromPath[str], seat: FromPath[int]
    ) -> ClubGame:
        """Make a linked seat a guest's again."""
        return await _entered(caller, game, e.SeatUnlinked(game, seat))


async def _entered(caller: Caller, game: str, *entries: e.Entry) -> ClubGame:
    await _listed(caller, game)
    await write(caller, *entries)
    return await _listed(caller, game)


async def _listed(caller: Caller, game: str) -> ClubGame:
    club, database = await up_to_date(caller), caller.engine.database
    for found in await games_of(database, club, await club_games.read_game(database, club, game)):
        return found
    raise ClubRefusal("not_found", "no_game")


def _line(row: LineRow) -> LedgerLine:
    game, payment = (row.id, None) if row.kind == "game" else (None, row.id)
    return LedgerLine(
        row.kind, times.text(row.at), money(int(row.amount)), money(int(row.balance)), game, row.purged,
        payment, row.payer, row.payee, row.forgiven, row.reversed, row.by,
    )  # fmt: skip
