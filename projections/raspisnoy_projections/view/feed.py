"""Events as a feed shows them: none is left out, only secrets are blanked."""

from typing import Any, get_args

from msgspec.structs import replace

from raspisnoy_domain.log.events import CardsDealt, Event, secret_fields

_SECRET: dict[type, dict[str, Any]] = {kind: dict.fromkeys(secret_fields(kind)) for kind in get_args(Event)}


def blanked(event: Event, you: int | None) -> Event:
    """The event itself if it holds no secret."""
    secret = _SECRET[type(event)]
    if not secret or all(getattr(event, name) is None for name in secret):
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
