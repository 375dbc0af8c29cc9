"""House rules: set when a game is created, and fixed for that game."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from .cards import DECK
from .points import tidy
from .refusals import Malformed

Special: TypeAlias = Literal["no_trump", "blind", "misere", "golden"]
Kind: TypeAlias = Literal["simple", "no_trump", "blind", "misere", "golden"]

SPECIALS: tuple[Special, ...] = get_args(Special)
MULTIPLIERS = (1, 1.5, 2)
MIN_PLAYERS = 3
MAX_PLAYERS = 6
MAX_CARDS = len(DECK) // MIN_PLAYERS
MAX_MISERE_BONUS = 500
MAX_PASS_LIMIT = 5


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The house rules. Every option has a default."""

    max_cards: Annotated[int, Meta(ge=1, le=MAX_CARDS)] | None = None
    """The full hand. By default, and at most, 36 divided by the number of players."""
    specials: tuple[Special, ...] = SPECIALS
    """The special rounds to play, each at most once, in this order."""
    dealer_restriction_from: Annotated[int, Meta(ge=1, le=len(DECK))] | None = 1
    """The smallest hand at which the dealer may not make the bids add up to it; null for never."""
    max_passes_in_a_row: Annotated[int, Meta(ge=1, le=MAX_PASS_LIMIT)] | None = 2
    """How many passes in a row a player may make; null for no limit."""
    trump_beats_led_joker: bool = False
    """Whether a trump beats a joker that was led high in another suit."""
    special_multiplier: Annotated[float, Meta(extra_json_schema={"enum": list(MULTIPLIERS)})] = 1.5
    """Multiplies no-trump and blind scores, and prices misere and golden tricks."""
    undertrick: Literal["missing", "whole_bid"] = "missing"
    """Whether falling short costs for each trick missing or for each trick bid."""
    double_all_tricks: bool = True
    """Whether a bid of the whole hand counts double."""
    clean_misere_bonus: Annotated[int, Meta(ge=0, le=MAX_MISERE_BONUS)] = 50
    """The points for taking no trick in misere."""
    settlement: Literal["winner_takes", "pairwise"] = "winner_takes"
    """Whether the losers pay the winner, or every two players settle their difference."""

    def __post_init__(self) -> None:
        if self.special_multiplier not in MULTIPLIERS:
            raise Malformed(
                "`special_multiplier` must be 1, 1.5 or 2", "`special_multiplier` — это 1, 1.5 или 2"
            )
        if len(set(self.specials)) < len(self.specials):
            raise Malformed(
                "`specials` may name each round at most once",
                "в `specials` каждый кон может стоять только раз",
            )
        force_setattr(self, "special_multiplier", tidy(self.special_multiplier))
        force_setattr(self, "specials", tuple(self.specials))

    def full_hand(self, players: int) -> int:
        return self.max_cards or len(DECK) // players

    def for_table(self, players: int) -> "Rules":
        """These rules with the full hand spelled out. Raises Malformed if they do not fit the table."""
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Malformed(
                f"a table has {MIN_PLAYERS} to {MAX_PLAYERS} `seats`, not {players}",
                f"мест за столом (`seats`) — от {MIN_PLAYERS} до {MAX_PLAYERS}, а не {players}",
            )
        most = len(DECK) // players
        if self.full_hand(players) > most:
            raise Malformed(
                f"`max_cards` is at most {most} for {players} players",
                f"для {players} игроков `max_cards` — не больше {most}",
                "rules.max_cards",
            )
        return replace(self, max_cards=self.full_hand(players))


DEFAULT_RULES = Rules()
