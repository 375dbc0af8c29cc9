"""Reading the lines that make up balances: what each game brought, each payment, and each reversal of one."""

from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from raspisnoy_domain.club.entries import Author

from ...store.database import Database

LineKind: TypeAlias = Literal["game", "payment", "reversal"]
"""What changed a balance: a game, a payment, or an admin's reversal of a payment."""

# A payment between two who were merged later has two sides in one ledger, and so is a line of zero.
_OF_MEMBER = """
    WITH lines AS (
        SELECT finished_at AS at, game_id AS id, 'game' AS kind, gain AS amount,
            NULL AS payer, NULL AS payee, false AS forgiven, NULL AS by, false AS reversed
        FROM club_results WHERE club_id = $1 AND member_id = $2 AND gain <> 0
        UNION ALL
        SELECT line.at, payment_id, kind, sign * amount * ((payer = ANY ($3))::integer - (payee = ANY ($3))::integer),
            payer, payee, forgiven, line.by, reversed_at IS NOT NULL
        FROM club_payments p,
            LATERAL (VALUES (p.at, 'payment', 1, entered_by), (reversed_at, 'reversal', -1, 'admin'))
                AS line (at, kind, sign, by)
        WHERE club_id = $1 AND (payer = ANY ($3) OR payee = ANY ($3)) AND line.at IS NOT NULL
    )
    SELECT page.*, kind = 'game' AND EXISTS (
        SELECT FROM club_games WHERE club_id = $1 AND game_id = page.id AND status = 'purged'
    ) FROM (
        SELECT * FROM (SELECT *, sum(amount) OVER (ORDER BY at, id, kind) AS balance FROM lines) summed
        WHERE (at, id) < ($4, $5) ORDER BY at DESC, id DESC, kind DESC LIMIT $6
    ) page ORDER BY at DESC, id DESC, kind DESC
"""
_OF_CLUB = """
    (
        SELECT finished_at AS at, game_id AS id, member_id, NULL AS other, gain, NULL::boolean, NULL::timestamptz
        FROM club_results WHERE club_id = $1 AND gain <> 0 AND finished_at >= $2
            AND (finished_at, game_id, member_id) > ($2, $3, $4)
        ORDER BY 1, 2, 3 LIMIT $5
    ) UNION ALL (
        SELECT at, payment_id, payer, payee, amount, forgiven, reversed_at FROM club_payments
        WHERE club_id = $1 AND (at, payment_id) > ($2, $3) ORDER BY 1, 2 LIMIT $5
    ) ORDER BY 1, 2, 3 LIMIT $5
"""


class LineRow(NamedTuple):
    at: datetime
    id: str
    kind: LineKind
    amount: int
    payer: str | None
    payee: str | None
    forgiven: bool
    by: Author | None
    reversed: bool
    balance: int
    purged: bool


class BookRow(NamedTuple):
    """What a game brought `member`, or with a `payee` what `member` paid."""

    at: datetime
    id: str
    member: str
    payee: str | None
    amount: int
    forgiven: bool | None
    reversed_at: datetime | None


async def read_lines(
    database: Database, club: str, member: str, family: list[str], before: tuple[datetime, str], limit: int
) -> list[LineRow]:
    """Newest first. `family` are the member and those who are merged into them."""
    return [LineRow(*row) for row in await database.fetch(_OF_MEMBER, club, member, family, *before, limit)]


async def read_books(
    database: Database, club: str, after: tuple[datetime, str, str], limit: int
) -> list[BookRow]:
    """Oldest first."""
    return [BookRow(*row) for row in await database.fetch(_OF_CLUB, club, *after, limit)]
