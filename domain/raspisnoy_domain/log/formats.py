"""One format is written. An older log is read with the same structs, and only lacks some of their fields.

Its few other rules stand where today's do, behind `Game.rulebook`.
"""

FORMAT = 3
FORMATS = range(1, FORMAT + 1)

_SINCE = {
    2: {
        "game_created": """authority join cards rules.schedule rules.prices rules.overtrick rules.trump
            rules.full_deal_trump rules.joker_leads rules.joker_void rules.low_joker""",
        "seat_control_changed": "by",
        "bid_placed": "deadline",
        "card_played": "deadline",
        "joker_declared": "deadline",
        "round_scored": "taken",
        "game_abandoned": "by",
    },
}
"""By the format that brought them: the fields that are written today where an earlier release wrote none."""


def may_lack(format: int, type: str) -> list[str]:
    """The fields that an event of this type may lack, in a log that was begun in this format."""
    return [name for since, new in _SINCE.items() if format < since for name in new.get(type, "").split()]
