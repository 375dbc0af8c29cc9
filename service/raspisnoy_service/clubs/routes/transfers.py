"""Who pays whom, for the members on one page of the standings."""

from collections import deque
from typing import NamedTuple

from msgspec import Struct, field

from raspisnoy_domain.club.transfers import fewest_transfers
from raspisnoy_domain.play.settlement import money

from ...api.caller import Caller
from ..store.standings import Balance, Selection, StandingRow, read_balances, read_creditors

PLANNED = 200
"""Up to this many balances are planned as a whole. With more, each page's payers take the next creditors in turn."""
QUICK = 16
"""More balances than this are planned in the pool."""
CREDITORS_A_READ = 100


class Debt(Struct, frozen=True):
    """One payment of the few that settle the balances."""

    payer: str = field(name="from")
    """The member who pays."""
    payee: str = field(name="to")
    """The member who is paid."""
    amount: str
    """A decimal string."""


class Creditor(NamedTuple):
    """How far the pages before have got in a large club."""

    joined: int = 0
    received: int = 0


async def debts_of(
    caller: Caller, chosen: Selection, page: list[StandingRow], start: Creditor | None
) -> tuple[list[Debt], Creditor | None]:
    """The payments of the page's members, and in a large club where the next page goes on."""
    club, database = caller.in_club.club, caller.engine.database
    if start or len(balances := await read_balances(database, club, chosen, PLANNED + 1)) > PLANNED:
        return await _in_turn(caller, chosen, page, start or Creditor())
    balances.sort(key=lambda each: each.joined)
    gains, shown = tuple(each.gain for each in balances), {row.id for row in page}
    if len(gains) <= QUICK or not chosen.stored:  # a span of time may hold a process of the pool already
        plan = fewest_transfers(gains)
    else:
        async with caller.in_pool(fewest_transfers) as planned:
            plan = await planned(gains)
    debts = (
        Debt(balances[payer].id, balances[payee].id, money(amount)) for payer, payee, amount in sorted(plan)
    )
    return [debt for debt in debts if debt.payer in shown], None


async def _in_turn(
    caller: Caller, chosen: Selection, page: list[StandingRow], at: Creditor
) -> tuple[list[Debt], Creditor]:
    debts: list[Debt] = []
    waiting: deque[Balance] = deque()
    for row in page:
        debt = -int(row.gain)
        while debt > 0:
            if not waiting:
                size = min(CREDITORS_A_READ, 2 * len(page))
                waiting += await read_creditors(
                    caller.engine.database, caller.in_club.club, chosen, at.joined, size
                )
            if not waiting:  # the balances have changed since the first page
                return debts, at
            creditor = waiting[0]
            received = at.received if at.joined == creditor.joined else 0
            if (amount := min(debt, creditor.gain - received)) > 0:
                debts.append(Debt(row.id, creditor.id, money(amount)))
                debt -= amount
            at = Creditor(creditor.joined, received + amount)
            if at.received >= creditor.gain:
                at = Creditor(waiting.popleft().joined + 1)
    return debts, at
