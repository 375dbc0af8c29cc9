"""Who may do what in a game: the one table that the rules, the routes' guards, `actions` and the page read.

It says what each standing may ask for at all. Whether this is the moment for it is up to the act's own rule.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

from ..errors.refusals import Refusal
from ..log.events import Voter
from ..state.game import Game

Standing: TypeAlias = Literal["share", "watch", "invite", "member", "former", "admin", "host", "seat"]
"""What a caller is to a game now. One token may have several: a member who is seated and is an admin has four.

`former` is a seat's old token while it can object. A host token whose maker has lost their rights is `watch`.
"""
Right: TypeAlias = Literal[
    "read", "subscribe", "sit", "move", "keep_score", "propose", "reseat", "vote", "resume", "hand_over",
    "take_seat_back", "free_seat", "rename", "erase_name", "adjust", "abandon", "rematch", "replace_tokens",
]  # fmt: skip
"""A kind of request."""


class Only(NamedTuple):
    """A condition on a right, and the words for its refusal."""

    holds: Callable[[Game], bool]
    cause: str


_HOST_DECIDES = Only(lambda game: game.authority == "host", "table_decides")
_NOTHING_TO_LOSE = Only(lambda game: game.authority == "host" or game.status != "running", "table_decides")
_ADMINS_ENTRY = Only(lambda game: admin_may_enter(game), "table_decides")
_REAL_CARDS = Only(lambda game: game.real_cards, "host_does_not_play")
_OPEN_TABLE = Only(lambda game: game.terms.join == "open", "needs_invitation")
_REMATCH = Only(lambda game: bool(game.terms.previous_game), "needs_invitation")

RIGHTS: dict[Right, dict[Standing, Only | None]] = {
    "read": {"share": None, "watch": None, "invite": None, "host": None, "seat": None},
    "subscribe": {"watch": None, "invite": None, "host": None, "seat": None},
    "sit": {"watch": _OPEN_TABLE, "member": None, "seat": _REMATCH, "invite": None},
    "keep_score": {"host": _REAL_CARDS},
    "move": {"seat": None},
    "reseat": {"member": None, "invite": None},
    "propose": {"host": None, "seat": None},
    "vote": {"former": None, "member": None, "invite": None, "host": None, "seat": None},
    "resume": {"host": None, "seat": None},
    "hand_over": {"host": None, "seat": None},
    "take_seat_back": {"seat": None},
    "free_seat": {"host": None, "seat": None},
    "rename": {"seat": None},
    "erase_name": {"host": None, "seat": None},
    "adjust": {"admin": _ADMINS_ENTRY, "host": _HOST_DECIDES},
    "abandon": {"host": _NOTHING_TO_LOSE},
    "rematch": {"host": None, "seat": None},
    "replace_tokens": {"host": None},
}
"""The standing that sees most comes last: of the tokens that it holds, `/docs` sends the last that a route lists."""


def may(game: Game, right: Right, standings: Iterable[Standing]) -> bool:
    holders = RIGHTS[right]
    return any(
        each in holders and ((only := holders[each]) is None or only.holds(game)) for each in standings
    )


def require(game: Game, right: Right, *standings: Standing) -> None:
    """Raises Refusal, in the words of a condition if that is what stands in the way."""
    if not may(game, right, standings):
        unmet = [only.cause for each in standings if (only := RIGHTS[right].get(each))]
        raise Refusal("forbidden", unmet[0] if unmet else None)


def standing_of(by: Voter) -> Standing:
    return "seat" if isinstance(by, int) else by


def admin_may_enter(game: Game) -> bool:
    """A club's admin answers for its games with real cards, unless they left the say to the table themselves."""
    return (
        game.real_cards
        and bool(game.terms.club)
        and (game.terms.made_by == "member" or game.authority == "host")
    )
