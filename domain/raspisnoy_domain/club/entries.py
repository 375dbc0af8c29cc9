"""The events of a club's log. A request is the entry that it wants written, which `decide` completes or refuses.

No entry holds a person's or the club's name, so that those can be erased.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from ..rules.halves import Points
from ..rules.options import Rules
from .outcome import Outcome, Report

Author: TypeAlias = Literal["creator", "admin", "invite", "member", "operator"]
"""By whose right an entry was made: the club's founder, an admin, the invitation, a member, or whoever runs the
service."""
ReplaceableClubToken: TypeAlias = Literal["admin", "invite", "watch"]
"""A kind of token that a club's admin can replace."""


class BaseEntry(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    """`decide` fills these in."""

    seq: int = 0
    at: str = ""
    by: Author | None = None
    by_member: str | None = None
    by_reissued_token: bool = False
    """Whether an admin had issued that member's token, and so may have made the entry in their name."""


class ClubCreated(BaseEntry, frozen=True, tag="club_created"):
    rules: Rules


class ClubChanged(BaseEntry, frozen=True, tag="club_changed"):
    renamed: bool
    rules: Rules | None


class TokenReplaced(BaseEntry, frozen=True, tag="token_replaced"):
    kind: ReplaceableClubToken


class SeasonOpened(BaseEntry, frozen=True, tag="season_opened"):
    label: str


class AboutMember(BaseEntry, frozen=True):
    member: str


class MemberJoined(AboutMember, frozen=True, tag="member_joined"):
    pass


class MemberRenamed(AboutMember, frozen=True, tag="member_renamed"):
    pass


class MemberNameErased(AboutMember, frozen=True, tag="member_name_erased"):
    pass


class MemberTokenReplaced(AboutMember, frozen=True, tag="member_token_replaced"):
    pass


class MemberLeft(AboutMember, frozen=True, tag="member_left"):
    games: tuple[str, ...] = ()
    """Those that go on without them: a dealt game that has not begun, or one of real cards that does not count yet."""


class AdminGiven(AboutMember, frozen=True, tag="admin_given"):
    pass


class AdminTaken(AboutMember, frozen=True, tag="admin_taken"):
    pass


class MemberMerged(AboutMember, frozen=True, tag="member_merged"):
    into: str
    balance: int = 0
    """What they bring, in hundredths."""


class MergeUndone(AboutMember, frozen=True, tag="merge_undone"):
    pass


class PaymentMade(BaseEntry, frozen=True, tag="payment_made"):
    payment: str
    payer: str
    payee: str
    amount: int
    """In hundredths."""
    forgiven: bool = False


class PaymentReversed(BaseEntry, frozen=True, tag="payment_reversed"):
    payment: str
    payer: str | None = None
    payee: str | None = None
    amount: int = 0
    """These three are the payment's, so that the entry can be read by itself."""


class AboutGame(BaseEntry, frozen=True):
    game: str


class GameCounted(AboutGame, frozen=True, tag="game_counted"):
    totals: tuple[Points, ...] | None = None
    """The score that the admin saw."""
    vouched: Outcome | None = None
    """The score for which the admin answers, where its players have not all agreed to it."""


class GameVoided(AboutGame, frozen=True, tag="game_voided"):
    pass


class GameRelabelled(AboutGame, frozen=True, tag="game_relabelled"):
    label: str | None


class GameDated(AboutGame, frozen=True, tag="game_dated"):
    played_at: str


class SeatLinked(AboutGame, frozen=True, tag="seat_linked"):
    seat: int
    member: str
    vouched: Outcome | None = None
    """The score as it stood. The member has no vote in the game, so a later change waits for the admin."""


class SeatUnlinked(AboutGame, frozen=True, tag="seat_unlinked"):
    seat: int


class GamePurged(AboutGame, frozen=True, tag="game_purged"):
    report: Report
    """Stands in for the game's log from now on."""


class BooksOpened(BaseEntry, frozen=True, tag="books_opened"):
    """The upgrade to books that count the debts between members at a table with guests."""

    games: tuple[str, ...]
    """Those that were finished by then, and keep their money as it was."""


Entry: TypeAlias = (
    ClubCreated | ClubChanged | TokenReplaced | SeasonOpened
    | MemberJoined | MemberRenamed | MemberNameErased | MemberTokenReplaced | MemberLeft
    | AdminGiven | AdminTaken | MemberMerged | MergeUndone
    | PaymentMade | PaymentReversed
    | GameCounted | GameVoided | GameRelabelled | GameDated | SeatLinked | SeatUnlinked | GamePurged
    | BooksOpened
)  # fmt: skip
