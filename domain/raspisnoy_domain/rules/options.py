"""House rules: set when a game is created, and fixed for that game."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from ..errors.refusals import Malformed
from ..words import phrase
from .cards import DECK
from .halves import tidy
from .joker import CALLS, JokerCall
from .prices import Prices

SpecialRound: TypeAlias = Literal["no_trump", "blind", "misere", "golden"]
"""A kind of round that follows the simple ones."""
RoundKind: TypeAlias = Literal["simple", "no_trump", "blind", "misere", "golden"]
"""A simple round, or one of the special ones."""
TrumpWay: TypeAlias = Literal["turn_up", "drawn", "dealers_last", "S", "H", "D", "C", "none"]
"""How the trump is set: by a card that is shown, as a fixed suit, or not at all."""

Undertrick: TypeAlias = Literal["missing", "whole_bid"]
"""Whether falling short costs for each trick missing or for each trick bid."""
Settlement: TypeAlias = Literal["winner_takes", "pairwise"]
"""Whether the losers pay the winner, or every two players settle their difference."""

SPECIALS: tuple[SpecialRound, ...] = get_args(SpecialRound)
MULTIPLIERS = (1, 1.5, 2)
MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_CARDS = 12
FULL_HAND_FOR_TWO = 9
MAX_ROUNDS = 100
MAX_ROW_MULTIPLIER = 10
MAX_BONUS = 1000
MAX_MISERE_BONUS = 500
MAX_PASS_LIMIT = 5


def has_bids(kind: RoundKind) -> bool:
    return kind not in ("misere", "golden")


def most_cards(players: int) -> int:
    return min(len(DECK) // players, MAX_CARDS)


class ScheduleRow(Struct, frozen=True, forbid_unknown_fields=True):
    """A round of a written-out schedule, or several alike."""

    kind: RoundKind
    """Simple, or one of the special rounds."""
    cards: Annotated[int, Meta(ge=1, le=MAX_CARDS)]
    """The hand size."""
    times: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 1
    """How many such rounds follow one another."""
    multiplier: Annotated[int, Meta(ge=1, le=MAX_ROW_MULTIPLIER)] = 1
    """Multiplies the points of each of these rounds."""
    trump: TrumpWay | None = None
    """How the trump is set in these rounds; null for the table's way."""
    bonus: Annotated[int, Meta(ge=0, le=MAX_BONUS)] = 0
    """Added in the row's last round for a seat that took exactly its bid in every round of the row."""

    def __post_init__(self) -> None:
        if self.bonus and not has_bids(self.kind):
            raise Malformed(phrase("malformed.bonus_without_bids"), "bonus")


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """The house rules. Every option has a default."""

    max_cards: Annotated[int, Meta(ge=1, le=MAX_CARDS)] | None = None
    """The full hand. By default, and at most, 36 divided by the number of players; for two, 9 and at most 12."""
    specials: tuple[SpecialRound, ...] = SPECIALS
    """The special rounds to play, each at most once, in this order."""
    dealer_restriction_from: Annotated[int, Meta(ge=1, le=len(DECK))] | None = 1
    """The smallest hand at which the dealer may not make the bids add up to it; null for never."""
    max_passes_in_a_row: Annotated[int, Meta(ge=1, le=MAX_PASS_LIMIT)] | None = 2
    """How many passes in a row a player may make; null for no limit."""
    trump_beats_led_joker: bool = False
    """Whether a trump beats a joker that was led high in another suit."""
    special_multiplier: Annotated[float, Meta(extra_json_schema={"enum": list(MULTIPLIERS)})] = 1.5
    """Multiplies no-trump and blind scores, and prices misere and golden tricks."""
    undertrick: Undertrick = "missing"
    """Whether falling short costs for each trick missing or for each trick bid."""
    double_all_tricks: bool = True
    """Whether a bid of the whole hand counts double."""
    clean_misere_bonus: Annotated[int, Meta(ge=0, le=MAX_MISERE_BONUS)] = 50
    """The points for taking no trick in misere."""
    settlement: Settlement = "winner_takes"
    """Whether the losers pay the winner, or every two players settle their difference."""
    schedule: Annotated[tuple[ScheduleRow, ...], Meta(min_length=1, max_length=MAX_ROUNDS)] | None = None
    """The rounds, written out. With it, `max_cards` and `specials` have no effect."""
    prices: Prices = Prices()
    """Each kind of round's own figures."""
    overtrick: Literal["taken", "excess", "flat"] = "taken"
    """Whether too many tricks are paid for each trick taken, for each beyond the bid, or once."""
    trump: TrumpWay = "turn_up"
    """How the trump is set: by a card that is shown, as a fixed suit, or not at all."""
    full_deal_trump: Literal["drawn", "dealers_last", "none"] = "drawn"
    """What `turn_up` gives way to when all 36 cards are dealt."""
    joker_leads: Annotated[tuple[JokerCall, ...], Meta(min_length=1)] = ("high", "low")
    """The calls with which the joker may lead, each at most once."""
    joker_void: Literal["trump", "top_trump"] = "trump"
    """What a player owes who lacks the suit of a joker led high: any trump, or their highest."""
    low_joker: Literal["loses", "seven_of_spades"] = "loses"
    """What the joker counts as, once played low to another's lead."""

    def __post_init__(self) -> None:
        if self.special_multiplier not in MULTIPLIERS:
            raise Malformed(phrase("malformed.special_multiplier"), "special_multiplier")
        for option in ("specials", "joker_leads"):
            if len(set(listed := getattr(self, option))) < len(listed):
                raise Malformed(phrase(f"malformed.repeated_{option}"), option)
        if self.schedule and (rounds := _rounds(self.schedule)) > MAX_ROUNDS:
            raise Malformed(phrase("malformed.too_many_rounds", most=MAX_ROUNDS, rounds=rounds), "schedule")
        force_setattr(self, "special_multiplier", tidy(self.special_multiplier))
        force_setattr(self, "specials", tuple(self.specials))
        force_setattr(self, "schedule", None if self.schedule is None else tuple(self.schedule))
        in_order = tuple(call for call in CALLS if call in self.joker_leads)
        if len(in_order) == len(self.joker_leads) and in_order != self.joker_leads:
            force_setattr(self, "joker_leads", in_order)

    def full_hand(self, players: int) -> int:
        return self.max_cards or (FULL_HAND_FOR_TWO if players == 2 else most_cards(players))

    def for_table(self, players: int) -> "Rules":
        """These rules with the full hand spelled out. Raises Malformed if they do not fit the table."""
        if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Malformed(
                phrase("malformed.seats", least=MIN_PLAYERS, most=MAX_PLAYERS, players=players), "seats"
            )
        hands = {"max_cards": self.full_hand(players)}
        hands |= {f"schedule[{index}].cards": row.cards for index, row in enumerate(self.schedule or ())}
        for field, cards in hands.items():
            if cards > (most := most_cards(players)):
                raise Malformed(
                    phrase("malformed.too_many_cards", field=field, most=most, players=players),
                    f"rules.{field}",
                )
        return replace(self, max_cards=self.full_hand(players))


def _rounds(schedule: tuple[ScheduleRow, ...]) -> int:
    """A row that is not one yet, such as a dict from a library's user, is counted once it is checked."""
    return sum(row.times for row in schedule if isinstance(row, ScheduleRow))


DEFAULT_RULES = Rules()
