"""Events as a feed shows them: none is left out, only secrets are blanked."""

from typing import Any, get_args

from msgspec.structs import replace

from raspisnoy_domain.log.events import CardsDealt, Event
from raspisnoy_domain.log.formats import ENVELOPE

PUBLIC = {
    "game_created": """game_id format players rules stake turn_seconds visibility practice commitment
        authority join cards first_dealer club label made_by previous_game""",
    "seat_taken": "seat by bot entropy member",
    "seat_kept": "seat member",
    "seat_opened": "seat by",
    "seat_renamed": "seat",
    "seat_control_changed": "seat bot by",
    "seat_reclaimed": "motion seat",
    "round_started": "round kind cards dealer turn_up trump",
    "cards_dealt": "round",
    "bid_placed": "move seat by tricks deadline",
    "card_played": "move seat by card deadline",
    "joker_declared": "move seat by call suit deadline",
    "tricks_recorded": "move by taken",
    "trick_won": "round trick seat rule",
    "round_scored": "round points taken bonus",
    "motion_made": "motion by proposal reason",
    "vote_cast": "motion by agree",
    "motion_closed": "motion kind status",
    "score_adjusted": "round seat points reason motion",
    "move_taken_back": "motion move undone",
    "round_corrected": "motion round bids taken scores",
    "game_paused": "motion",
    "game_resumed": "by",
    "game_finished": "totals winners settlement motion seed",
    "game_abandoned": "seed by",
    "rematch_made": "next_game by",
}
"""The fields that anybody may see. One that is not listed is blanked, so forgetting it discloses nothing."""

_SECRET: dict[type, dict[str, Any]] = {
    kind: dict.fromkeys(
        set(kind.__struct_fields__) - {*ENVELOPE, *PUBLIC.get(str(kind.__struct_config__.tag), "").split()}
    )
    for kind in get_args(Event)
}


def blanked(event: Event, you: int | None) -> Event:
    """The event itself if it holds no secret."""
    secret = _SECRET[type(event)]
    if not secret:
        return event
    if isinstance(event, CardsDealt):
        secret = secret | {
            "hands": tuple(hand if seat == you else None for seat, hand in enumerate(event.hands))
        }
    return replace(event, **secret)


def one_line(json: bytes) -> bytes:
    """The same JSON, with the three line breaks that it may hold raw escaped: many line readers split at them."""
    if json.isascii():
        return json
    for char in "\x85\u2028\u2029":
        json = json.replace(char.encode(), b"\\u%04x" % ord(char))
    return json
