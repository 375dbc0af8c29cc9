"""Writes what the page's forms know of the rules, worked out by the domain. `make spec` runs it."""

from pathlib import Path
from typing import get_args

import msgspec
from msgspec.structs import fields, replace

from raspisnoy_domain import create
from raspisnoy_domain.log.events import Cards, Maker
from raspisnoy_domain.rules import options
from raspisnoy_domain.rules.options import DEFAULT_RULES, RoundKind, Rules
from raspisnoy_domain.rules.prices import MAX_PRICE, BidPrices, Figure, TrickPrices
from raspisnoy_domain.rules.schedule import rows
from raspisnoy_domain.rules.scoring import TWICE, price
from raspisnoy_domain.rules.shuffle import SECRET_BYTES

FILE = Path(__file__).parents[1] / "service/raspisnoy_service/web/app/rules/book.js"
_HEAD = "// @ts-check\n// Written by tools/page_rulebook.py. To change it, change the domain and run `make spec`.\n\n"


def module() -> str:
    facts = {
        "DEFAULTS": DEFAULT_RULES,
        "CHOICES": _choices(),
        "KINDS_WITH_BIDS": [kind for kind in get_args(RoundKind) if options.has_bids(kind)],
        "KINDS": get_args(RoundKind),
        "LIMITS": {
            "rounds": options.MAX_ROUNDS,
            "passes": options.MAX_PASS_LIMIT,
            "multiplier": options.MAX_ROW_MULTIPLIER,
            "bonus": options.MAX_BONUS,
            "misereBonus": options.MAX_MISERE_BONUS,
            "price": MAX_PRICE,
        },
        "TABLES": {
            players: _table(players) for players in range(options.MIN_PLAYERS, options.MAX_PLAYERS + 1)
        },
        "PRICES": {str(factor): _prices(Rules(special_multiplier=factor)) for factor in options.MULTIPLIERS},
        "TWICE": TWICE,
        "AUTHORITIES": [
            {
                "cards": cards,
                "staked": bool(stake),
                "maker": maker,
                "authority": _authority(cards, stake, maker),
            }
            for cards in get_args(Cards)
            for stake in (None, "1")
            for maker in (None, *get_args(Maker))
        ],
    }
    lines = (f"export const {name} = {msgspec.json.encode(fact).decode()};\n" for name, fact in facts.items())
    return _HEAD + "".join(lines)


def _choices() -> dict[str, tuple[object, ...]]:
    """Of each option that has a closed set of values."""
    listed = {
        field.name: (False, True) if field.type is bool else get_args(field.type) for field in fields(Rules)
    }
    closed = {name: values for name, values in listed.items() if getattr(DEFAULT_RULES, name) in values}
    return closed | {"special_multiplier": options.MULTIPLIERS}


def _table(players: int) -> dict[str, object]:
    """`rows` has the usual schedule for each full hand, from one card up, as kind, cards and times."""
    usual = (
        rows(players, replace(DEFAULT_RULES, max_cards=full + 1))
        for full in range(options.most_cards(players))
    )
    return {
        "fullHand": DEFAULT_RULES.full_hand(players),
        "rows": [[(row.kind, row.cards, row.times) for row in each] for each in usual],
    }


def _prices(rules: Rules) -> dict[str, dict[str, float | None]]:
    def paid(kind: RoundKind, figure: Figure) -> float | None:
        if figure == "all":  # only a table's own
            return None
        single, factor = price(kind, figure, rules)
        return single * factor

    return {
        kind: {
            figure: paid(kind, figure)  # type: ignore[arg-type]
            for figure in (BidPrices if options.has_bids(kind) else TrickPrices).__struct_encode_fields__
        }
        for kind in get_args(RoundKind)
    }


def _authority(cards: Cards, stake: str | None, maker: Maker | None) -> str | None:
    club = "club" if maker else None
    return create(
        "game", 3, bytes(SECRET_BYTES), cards=cards, stake=stake, club=club, made_by=maker
    ).authority


if __name__ == "__main__":
    FILE.write_text(module(), "utf-8")
