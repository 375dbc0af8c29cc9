"""The one write path of a club's log: read what the entries concern, decide, and append unless the club has moved."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from raspisnoy_domain import Rules
from raspisnoy_domain.club import entries as e
from raspisnoy_domain.club.decide import Asker, decide
from raspisnoy_domain.club.evolution import fold
from raspisnoy_domain.club.state import Club, Head

from ... import times
from ...rows.encoding import as_json
from .booking import book_some
from .fetching import Fetcher
from .log import row_of
from .parts import changed_parts, read_part, with_winnings

ATTEMPTS = 100

_MOVE_MONEY = (
    e.PaymentMade, e.PaymentReversed, e.MemberMerged, e.MergeUndone,
    e.GameCounted, e.GameVoided, e.SeatLinked, e.SeatUnlinked,
)  # fmt: skip
_HEAD = """
    SELECT seq, members, rules, season, admin_since, recounts, date_trunc('milliseconds', now()),
        $2::bytea IS NULL OR EXISTS (SELECT FROM club_credentials WHERE club_id = $1 AND digest = $2)
    FROM clubs WHERE club_id = $1
"""
_SHARED_GAME = """
    SELECT game_id FROM club_seats a JOIN club_seats b USING (club_id, game_id)
    WHERE club_id = $1 AND a.member_id = ANY ($2) AND b.member_id = ANY ($3) LIMIT 1
"""
_APPEND = "SELECT append_to_club($1, $2, $3, $4, $5)"


class NoEntry(Exception):
    """The club is gone, or the asker's token is."""


class Busy(Exception):
    """The books did not stand still for long enough, or are not up to date yet."""


class Beside(NamedTuple):
    """What is stored together with the entries, but outside the log."""

    name: str | None = None
    """The new one of the member whom the entries are about, or else of the club."""
    digests: Mapping[str, bytes] = {}
    """Of the new tokens, by their kind or their member's id."""
    receipt: Mapping[str, object] | None = None


def moves_money(entries: Sequence[e.Entry]) -> bool:
    """Such entries are judged by the balances, so every game must be booked first."""
    return any(isinstance(each, _MOVE_MONEY) for each in entries)


async def enter(
    database: Fetcher,
    club_id: str,
    asker: Asker,
    digest: bytes | None,
    wanted: Sequence[e.Entry],
    beside: Beside,
) -> list[e.Entry]:
    """The entries that were appended. `digest` is of the asker's token, if they need one. Raises Refusal."""
    money = moves_money(wanted)
    for _ in range(ATTEMPTS):
        if asker.role == "creator":
            head, recounts, now = Head(), 0, times.now_text()
        else:
            head, recounts, now = await read_head(database, club_id, digest)
        if money and await book_some(database, club_id):
            continue
        club = replace(await _concerned(database, club_id, asker, wanted), head=head)
        if money:
            club = await with_winnings(database, club_id, club)
        if not (entries := decide(club, asker, wanted, now)):
            return []
        change = as_json(_change(club, entries, beside))
        read_as = head.seq, recounts if money else None
        [(won,)] = await database.fetch(_APPEND, club_id, *read_as, change, beside.receipt, purpose="write")
        if won:
            return entries
    raise Busy


async def read_head(database: Fetcher, club_id: str, digest: bytes | None) -> tuple[Head, int, str]:
    """With the count of changes to its results, and the time."""
    for seq, members, rules, season, since, recounts, now, known in await database.fetch(
        _HEAD, club_id, digest
    ):
        if known:
            usual = msgspec.json.decode(rules, type=Rules)
            head = Head(seq=seq, members=members, rules=usual, season=season, admin_since=since)
            return head, recounts, times.text(now)
    raise NoEntry


async def _concerned(database: Fetcher, club_id: str, asker: Asker, wanted: Sequence[e.Entry]) -> Club:
    def named(*fields: str) -> list[str]:
        return [getattr(each, field) for each in wanted for field in fields if getattr(each, field, None)]

    members = [*named("member", "into", "payer", "payee"), *filter(None, [asker.member])]
    club, unreported = await read_part(
        database, club_id, members=members, games=named("game"), payments=named("payment")
    )
    if asker.member and club.members[asker.member].gone:
        raise NoEntry
    if unreported:
        raise Busy
    for each in wanted:
        if isinstance(each, e.MemberMerged) and {each.member, each.into} <= club.members.keys():
            families = ([one.id for one in club.family(member)] for member in (each.member, each.into))
            for (game,) in await database.fetch(_SHARED_GAME, club_id, *families):
                club = replace(club, shared_game=game)
    return club


def _change(before: Club, entries: list[e.Entry], beside: Beside) -> dict[str, Any]:
    """As `append_to_club` takes it."""
    after = fold(entries, before)
    paid: Counter[str] = Counter()
    for sign, club in ((1, after), (-1, before)):
        for member in club.members.values():
            paid[member.account] += sign * member.paid
    names: dict[str, str | None] = {}
    tokens = {role: {"role": role, "digest": digest} for role, digest in beside.digests.items()}
    rebooked = [entry.game for entry in entries if isinstance(entry, e.AboutGame)]
    for entry in entries:
        match entry:
            case e.ClubCreated() | e.ClubChanged(renamed=True):
                names[""] = beside.name
            case e.MemberJoined() | e.MemberRenamed() | e.MemberNameErased():
                names[entry.member] = beside.name
            case e.MemberTokenReplaced():  # or an admin could look at a hand in this way
                tokens[entry.member]["seats"] = "unseat" if entry.by == "admin" else "pass"
            case e.MemberLeft():
                tokens[entry.member] = {"role": entry.member, "seats": "pass"}
                rebooked += entry.games
    return changed_parts(before, after) | {
        "entries": [*map(row_of, entries)],
        "paid": {account: amount for account, amount in paid.items() if amount},
        "names": names,
        "tokens": list(tokens.values()),
        "rebooked": rebooked,
        "moved": [id for id, old in before.members.items() if old.account != after.account_of(id)],
    }
