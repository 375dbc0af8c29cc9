"""Whose columns are whose, under a header that has words for them."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from raspisnoy_domain.rules import MIN_PLAYERS

from .grid import address
from .headings import Heading, Role, fact_in, is_fact
from .labels import is_total
from .names import name_in
from .unreadable import UnreadableSheet
from .words import plain

Columns: TypeAlias = dict[Role, int]
_Group: TypeAlias = list[Heading]


class Player(Struct, frozen=True):
    name: str | None
    columns: Columns

    @property
    def can_be_scored(self) -> bool:
        roles = self.columns.keys()
        return {"bid", "taken"} <= roles or not roles <= {"bid", "taken", "adjustment"}


def players_under(headings: Sequence[Heading], row: int) -> list[Player]:
    groups = _without_checksums(_groups(headings))
    return [Player(name_in(_name(group), seat), _columns(group, row)) for seat, group in enumerate(groups)]


def _groups(headings: Sequence[Heading]) -> list[_Group]:
    """Each player's columns: by name where every column has one, else as the terms come round again."""
    keys = [(plain(heading.name), heading.term) for heading in headings]
    if all(name for name, _ in keys) and len(set(keys)) == len(keys):
        names = dict.fromkeys(name for name, _ in keys)
        return [[heading for heading in headings if plain(heading.name) == name] for name in names]
    by_term = _split(headings, at_names=False)
    even = len({tuple(heading.term for heading in group) for group in by_term}) == 1
    return by_term if even else _split(headings, at_names=True)


def _split(headings: Sequence[Heading], *, at_names: bool) -> list[_Group]:
    groups: list[_Group] = [[]]
    for heading in headings:
        known = {plain(each.name) for each in groups[-1] if each.name}
        renamed = at_names and heading.name and known and plain(heading.name) not in known
        if renamed or any(each.term == heading.term for each in groups[-1]):
            groups.append([])
        groups[-1].append(heading)
    return groups


def _without_checksums(groups: list[_Group]) -> list[_Group]:
    """A sum of the round's bids, tricks or points beside the players is no player's."""

    def is_checksum(group: _Group) -> bool:
        name = _name(group)
        if len(group) < max(len(other) for other in groups):
            return not name or is_total(name) or fact_in(name) is not None
        return is_total(name) and all(each.role in ("bid", "taken") for each in group)

    *others, last = groups
    if others and len(last) > max(map(len, others)) and not last[-1].name and is_total(last[-1].term):
        groups = [*others, last[:-1]]
    kept = [group for group in groups if not is_checksum(group)]
    return kept if len(kept) >= MIN_PLAYERS else groups


def _name(group: _Group) -> str:
    return min((heading.name for heading in group if heading.name), key=is_fact, default="")


def _columns(group: _Group, row: int) -> Columns:
    columns: Columns = {}
    for heading in group:
        role = _role(heading, group)
        if role in columns:
            raise UnreadableSheet("unclear_column", address(row, heading.column))
        columns[role] = heading.column
    return columns


def _role(heading: Heading, group: _Group) -> Role:
    sums = [each for each in group if each.role in ("points", "total")]
    if sums == [heading] and heading.is_vague:
        return "points_or_total"
    if heading not in sums or len(sums) != 2 or sums[0].role != sums[1].role:
        return heading.role
    # Two terms for one figure, as in `Score, Total`: the vaguer one gives way, or else the points come first.
    vague = [each for each in sums if each.is_vague]
    if len(vague) != 1:
        return "points" if heading == sums[0] else "total"
    if heading in vague:
        return "points" if heading.role == "total" else "total"
    return heading.role
