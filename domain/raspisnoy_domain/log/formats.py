"""What each format of the log may hold. Writing, reading, the audit and the spec all go by this.

A game is written in the lowest format that holds it, and keeps that format for good, so a released format's
entry never changes. The structs hold the fields of every format. One that a later format added is null in an
earlier one, and a null of that kind is not written: that is why an old event keeps its bytes.
"""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from msgspec import Struct, defstruct
from msgspec.structs import asdict, fields

from ..errors.refusals import Refusal
from ..rules.options import DEFAULT_RULES, Rules

ENVELOPE = ("seq", "at", "hash")
"""Every event has these, besides its `type` and the fields of that type."""


class Format(Struct, frozen=True, eq=False):
    number: int
    options: tuple[str, ...]
    """The house rules that `game_created` spells out."""
    events: Mapping[str, tuple[str, ...]]
    """The fields of each type of event."""
    values: Mapping[str, Collection[object]]
    """By the name of a field, all that it may hold besides null, where formats differ in that."""
    self_governed: bool
    """Whether the players, and not only the host, deal with a seat that holds up the table."""

    def has(self, type: str, field: str | None = None) -> bool:
        return type in self.events and (field is None or field in self.events[type])

    def misfit(self, event: Struct) -> str | None:
        """The first field of an event that this format cannot hold."""
        known = self.events.get(str(event.__struct_config__.tag))
        if known is None:
            return "type"
        for name, value in asdict(event).items():
            if name in ENVELOPE or value is None:
                continue
            if isinstance(value, Rules) and (newer := self._newer_options(value)):
                return f"{name}.{next(iter(newer))}"
            if name not in known or (name in self.values and value not in self.values[name]):
                return name
        return None

    def require(self, event: Struct) -> None:
        """Raises Refusal if only a later format holds the event."""
        if self.misfit(event):
            raise Refusal(f"needs_format_{lowest(event).number}")

    def recorded(self, rules: Rules) -> Rules:
        """Equal rules whose JSON spells out this format's options, and leaves out a later one at its default."""
        known = {option: getattr(rules, option) for option in self.options}
        return _rules_class(self)(**known, **self._newer_options(rules))

    def _newer_options(self, rules: Rules) -> dict[str, Any]:
        changed = ((name, value) for name, value in asdict(rules).items() if name not in self.options)
        return {name: value for name, value in changed if value != getattr(DEFAULT_RULES, name)}

    def next(
        self,
        *,
        options: str = "",
        events: Mapping[str, str] = {},
        values: Mapping[str, Collection[object]] = {},
    ) -> "Format":
        """The format that holds all that this one does, and these things too."""
        return Format(
            self.number + 1,
            (*self.options, *options.split()),
            {
                **self.events,
                **{type: (*self.events.get(type, ()), *new.split()) for type, new in events.items()},
            },
            {**self.values, **{name: {*self.values.get(name, ()), *new} for name, new in values.items()}},
            self_governed=self.number > 0,
        )


FORMAT_1 = Format(0, (), {}, {}, False).next(
    options="""max_cards specials dealer_restriction_from max_passes_in_a_row trump_beats_led_joker
        special_multiplier undertrick double_all_tricks clean_misere_bonus settlement""",
    events={
        "game_created": "game_id format players rules stake turn_seconds visibility practice commitment",
        "seat_taken": "seat by bot entropy",
        "seat_control_changed": "seat bot",
        "round_started": "round kind cards dealer turn_up trump",
        "cards_dealt": "round hands seed",
        "bid_placed": "move seat by tricks",
        "card_played": "move seat by card",
        "joker_declared": "move seat by call suit",
        "trick_won": "round trick seat rule",
        "round_scored": "round points",
        "score_adjusted": "round seat points reason",
        "game_finished": "totals winners settlement",
        "game_abandoned": "seed",
    },
    values={
        "players": (3, 4, 5, 6),
        "bot": ("random", "normal"),
        "by": ("creator", "invite", "bot", "player", "timeout"),
        "call": ("high", "low"),
    },
)
FORMAT_2 = FORMAT_1.next(
    options="schedule prices overtrick trump full_deal_trump joker_leads joker_void low_joker",
    events={
        "game_created": "authority join cards first_dealer club label made_by previous_game",
        "seat_taken": "member",
        "seat_kept": "seat member",
        "seat_opened": "seat by",
        "seat_renamed": "seat",
        "seat_control_changed": "by",
        "seat_reclaimed": "motion seat",
        "bid_placed": "deadline",
        "card_played": "deadline",
        "joker_declared": "deadline",
        "tricks_recorded": "move by taken",
        "round_scored": "taken bonus",
        "motion_made": "motion by proposal reason",
        "vote_cast": "motion by agree",
        "motion_closed": "motion kind status",
        "score_adjusted": "motion",
        "move_taken_back": "motion move undone",
        "round_corrected": "motion round bids taken scores",
        "game_paused": "motion",
        "game_resumed": "by",
        "game_finished": "motion seed",
        "game_abandoned": "by",
        "rematch_made": "next_game by",
    },
    values={
        "players": (2,),
        "bot": ("expert",),
        "by": (*range(6), "host", "member", "kept", "anybody", "idle", "operator"),
        "call": ("take", "free", "discard"),
    },
)

FORMATS = {format.number: format for format in (FORMAT_1, FORMAT_2)}
NEWEST = FORMATS[max(FORMATS)]


def lowest(*events: Struct) -> Format:
    """The lowest format that holds these events."""
    holding = (format for format in FORMATS.values() if not any(map(format.misfit, events)))
    return next(holding, NEWEST)


def since(type: str, field: str | None = None) -> int:
    """The format that brought this type of event, or this field of it."""
    return min(number for number, format in FORMATS.items() if format.has(type, field))


def lifted(rules: Rules) -> Rules:
    """Equal rules whose JSON spells out every option that there is."""
    return rules if type(rules) is Rules else Rules(**asdict(rules))


@cache
def _rules_class(format: Format) -> type[Rules]:
    """msgspec always writes a field that has no default, and with `omit_defaults` no other at its default."""
    if format.options == Rules.__struct_fields__:
        return Rules
    as_rules = {
        "__eq__": lambda self, other: isinstance(other, Rules) and lifted(self) == lifted(other),
        "__ne__": object.__ne__,
        "__hash__": lambda self: hash(lifted(self)),
        "__reduce__": lambda self: (_recorded, (format.number, lifted(self))),
    }
    spelled_out = [(field.name, field.type) for field in fields(Rules) if field.name in format.options]
    return defstruct(  # type: ignore[return-value]
        "Rules", spelled_out, bases=(Rules,), namespace=as_rules, kw_only=True, omit_defaults=True
    )


def _recorded(number: int, rules: Rules) -> Rules:
    return FORMATS[number].recorded(rules)
