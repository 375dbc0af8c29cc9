"""The joker's calls."""

from typing import Literal, NamedTuple, TypeAlias, get_args

JokerCall: TypeAlias = Literal["high", "low", "take", "free", "discard"]
"""The joker is played `high`, to take the trick, or `low`, to give it away. A table may allow other leads."""

CALLS: tuple[JokerCall, ...] = get_args(JokerCall)
FOLLOWING_CALLS: tuple[JokerCall, ...] = ("high", "low")


class Lead(NamedTuple):
    """What a call does when the joker leads with it."""

    names_suit: bool
    others_play: Literal["highest", "as_usual", "anything", "to_the_next_card"]
    wins: bool


LEADS: dict[JokerCall, Lead] = {
    "high": Lead(names_suit=True, others_play="highest", wins=True),
    "take": Lead(names_suit=True, others_play="as_usual", wins=True),
    "free": Lead(names_suit=False, others_play="anything", wins=True),
    "low": Lead(names_suit=True, others_play="as_usual", wins=False),
    "discard": Lead(names_suit=False, others_play="to_the_next_card", wins=False),
}
