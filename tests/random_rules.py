"""House rules drawn from the declaration of `Rules` itself, so that a new option is tried without being listed."""

from contextlib import suppress

import msgspec
from msgspec import inspect

from raspisnoy_domain import Malformed, Rules
from raspisnoy_domain.rules.options import most_cards

_RULES = inspect.type_info(Rules)


def random_rules(chance, players):
    """Any option may differ from its default. The game is short."""
    likely = {
        "max_cards": (1, 2, 3),
        "specials": [[], *([kind] for kind in Rules().specials)],
        "cards": (1, 2, 3, 4, most_cards(players)),
        "times": (1, 2),
        "bonus": (0, 0, 40),
        "dealer_restriction_from": (1, 3, None),
        "max_passes_in_a_row": (1, 2, None),
    }

    def drawn(kind):
        match kind:
            case inspect.Metadata(extra_json_schema={"enum": values}) | inspect.LiteralType(values=values):
                return chance.choice(values)
            case inspect.Metadata():
                return drawn(kind.type)
            case inspect.UnionType():
                others = [each for each in kind.types if each != inspect.NoneType()]
                return None if kind.includes_none and chance.random() < 0.3 else drawn(chance.choice(others))
            case inspect.BoolType():
                return chance.random() < 0.5
            case inspect.IntType():
                return chance.randint(kind.ge, kind.le)
            case inspect.FloatType():
                return chance.randint(-200, 200) * kind.multiple_of
            case inspect.VarTupleType(item_type=inspect.LiteralType(values=values)):
                return chance.sample(values, chance.randint(kind.min_length or 0, len(values)))
            case inspect.VarTupleType():
                return [drawn(kind.item_type) for _ in range(chance.randint(2, 5))]
            case inspect.StructType():
                return lawful(kind)
        raise TypeError(f"say here how to draw {kind}")

    def lawful(kind):
        while True:
            fields = {
                field.encode_name: chance.choice(likely[field.name])
                if field.name in likely
                else drawn(field.type)
                for field in kind.fields
            }
            with suppress(Malformed, msgspec.ValidationError):  # such as a bonus in a round without bids
                msgspec.convert(fields, kind.cls)
                return fields

    return msgspec.convert(lawful(_RULES), Rules)
