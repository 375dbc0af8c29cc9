"""A club as it stands after some entries.

A club may have 100,000 members, so a `Club` need not be whole: to judge an entry it holds those whom the entry
concerns, and everybody who is merged with them.
"""

from msgspec import Struct

from ..rules.options import DEFAULT_RULES, Rules
from .entries import Author
from .outcome import Outcome, Report


class Member(Struct, frozen=True, kw_only=True, rename={"id": "member_id"}):
    id: str
    joined: int
    """The `seq` of their first entry."""
    seq: int
    """And of their newest."""
    joined_at: str
    token_replaced_at: str | None = None
    """When an admin last issued their token."""
    reissued: int = 0
    """The `seq` of that entry."""
    left_at: str | None = None
    dropped_from: tuple[str, ...] = ()
    """The games that went on without them when they left."""
    admin_since: int | None = None
    """The `seq` of the entry that gave them the admin's rights, while they have those."""
    merged_into: str | None = None
    holder: str | None = None
    """The end of the line of `merged_into`: who has their games and their money now."""
    brought: int = 0
    """Their balance when they were merged, in hundredths."""
    paid: int = 0
    """What they have paid less what they have been paid, in hundredths."""

    @property
    def gone(self) -> bool:
        return bool(self.left_at or self.merged_into)

    @property
    def account(self) -> str:
        """Under whom the books have them."""
        return self.holder or self.id


class Payment(Struct, frozen=True, kw_only=True, rename={"id": "payment_id"}):
    id: str
    at: str
    entered_by: Author | None
    payer: str
    payee: str
    amount: int
    forgiven: bool
    reversed_at: str | None = None


class Marks(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What the club's log says of one game."""

    voided: bool = False
    relabelled: bool = False
    label: str | None = None
    played_at: str | None = None
    links: dict[int, str] = {}
    """By a guest's seat, the member who sat there."""
    vouched: Outcome | None = None
    whole_tables_only: bool = False
    """Its money counts only if every seat is a member's, as all games' once did."""
    purged: Report | None = None


class Season(Struct, frozen=True):
    name: str
    opened_at: str


class Head(Struct, frozen=True, kw_only=True):
    seq: int = 0
    members: int = 0
    """How many are present."""
    rules: Rules = DEFAULT_RULES
    season: str | None = None
    admin_since: int = 0
    """The `seq` of the entry that last replaced the admin's token."""


class Club(Struct, frozen=True, kw_only=True):
    head: Head = Head()
    members: dict[str, Member] = {}
    payments: dict[str, Payment] = {}
    marks: dict[str, Marks] = {}
    seasons: dict[str, Season] = {}
    """By the key of each one's name."""

    # The rest come from the games' logs, and no entry changes them.
    reports: dict[str, Report] = {}
    winnings: dict[str, int] = {}
    """What the games have brought, in hundredths, by the member who sat in them."""
    shared_game: str | None = None
    """For a merge: a game in which both members have a seat."""

    def marks_of(self, game: str) -> Marks:
        return self.marks.get(game, Marks())

    def report_of(self, game: str) -> Report | None:
        return self.marks_of(game).purged or self.reports.get(game)

    def account_of(self, member: str) -> str:
        return self.members[member].account

    def family(self, member: str) -> list[Member]:
        """The member, and all who are merged into them, directly or not."""
        merged = (each.id for each in self.members.values() if each.merged_into == member)
        return [self.members[member], *(each for other in merged for each in self.family(other))]

    def balance(self, member: str) -> int:
        """What they are owed now, in hundredths."""
        return sum(self.winnings.get(each.id, 0) + each.paid for each in self.family(member))
