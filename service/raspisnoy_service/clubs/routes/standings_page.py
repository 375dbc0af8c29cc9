"""A page of a club's standings, from its members' sums. A large club's is made in the pool."""

import msgspec
from msgspec import Struct, field

from raspisnoy_domain.play.settlement import money, transfers
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_projections.club.ratings import Placing, rate, rating

from ..store.standings import StandingRow


class Standing(Struct, frozen=True):
    """One member's line in the standings."""

    id: str
    """The member's id."""
    name: str | None
    """Null if it has been erased."""
    games: int
    """The games that count."""
    wins: int
    """In how many of them they had first place at the whole table, alone or shared."""
    points: Points
    """The sum of their totals, adjustments included."""
    rating: int
    """From the members' finishing order, game by game. It starts at 1500."""
    balance: str
    """What they are owed, or with a minus owe, from the staked games in which every seat is a member's."""


class Debt(Struct, frozen=True):
    """One payment of the few that settle the balances."""

    payer: str = field(name="from")
    """The member who pays."""
    payee: str = field(name="to")
    """The member who is paid."""
    amount: str
    """A decimal string."""


class Standings(Struct, frozen=True):
    """One page of a club's standings."""

    members: list[Standing]
    """By rating, the best first; then those who have no game. One who has left is listed only with games."""
    transfers: list[Debt]
    """What the members on this page pay. All pages together settle every balance."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


def standing(row: StandingRow) -> Standing:
    return Standing(
        row.id, row.name, row.games, row.wins, tidy(row.points), rating(row.mu), money(int(row.gain))
    )


def standings_page(rows: list[StandingRow], placings: list[Placing], skip: int, size: int) -> bytes:
    """`placings` are those of a selection of games, which is rated from scratch."""
    skills = {each.member_id: each.mu for each in rate(placings, {})}
    members = [standing(row._replace(mu=skills.get(row.id, row.mu))) for row in rows]
    page = sorted(members, key=lambda each: (not each.games, -each.rating, -each.points))[skip : skip + size]
    shown = {each.id for each in page}
    debts = [
        Debt(rows[payer].id, rows[payee].id, money(amount))
        for payer, payee, amount in transfers([int(row.gain) for row in rows])
        if rows[payer].id in shown
    ]
    return msgspec.json.encode(Standings(page, debts, str(skip + size) if skip + size < len(rows) else None))
