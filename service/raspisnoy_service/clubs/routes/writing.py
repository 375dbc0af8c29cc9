"""Making entries in a club's log on a caller's behalf."""

import asyncio
from collections.abc import Mapping
from typing import cast
from weakref import WeakValueDictionary

from raspisnoy_domain.club.decide import Asker
from raspisnoy_domain.club.entries import Author, Entry

from ...api.caller import Caller
from ...engine.errors import NoSuchClub, Unavailable
from ...engine.tokens import digest
from ...store.receipts import ReceiptRow, writing_a_receipt
from ..rows.entering import Beside, Busy, NoEntry, enter, moves_money

ENTRY_BYTES = 2048
"""What one entry takes on the disk, with its indexes and its receipt."""

_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By club. Of entries that are decided at once all but one would have to be decided again."""


async def write(
    caller: Caller,
    *entries: Entry,
    club: str | None = None,
    name: str | None = None,
    tokens: Mapping[str, str] = {},
    receipt: ReceiptRow | None = None,
) -> None:
    """All or none. `club` is the id of a new one. `tokens` are the new ones, by their kind or their member's id."""
    engine, access = caller.engine, None if club else caller.in_club
    club = club or caller.in_club.club
    asker = (
        Asker(cast(Author, access.role), access.member) if access else Asker("creator")
    )  # no watcher gets here
    beside = Beside(
        name, {role: digest(token) for role, token in tokens.items()}, receipt and receipt.of(club)
    )
    if moves_money(entries):
        await engine.relay.catch_up(club)
    try:
        with caller.storing(ENTRY_BYTES * len(entries)), writing_a_receipt():
            async with _turns.setdefault(club, asyncio.Lock()):
                await enter(engine.database, club, asker, access.digest if access else None, entries, beside)
    except NoEntry:
        raise NoSuchClub from None
    except Busy:
        raise Unavailable from None
    engine.followers.changed(club)
