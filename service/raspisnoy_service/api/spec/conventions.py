"""What no struct says: the tokens, the path parameters, the headers and the shape of a server-sent event."""

from typing import get_args

from raspisnoy_domain import Event

from ...engine.tokens import GAME_ID_PATTERN
from ..idempotency import KEY_LENGTHS
from .schemas import Json, reference
from .story import GAME_ID

INTRODUCTION = """\
Play, follow, replay and audit games of Raspisnoy (расписной покер), a trick-taking game in which you score by \
taking exactly as many tricks as you bid.

1. `POST /v1/games` starts a game and gives its tokens. Send one as `Authorization: Bearer …`.
2. `GET /v1/games/{id}` shows the table. On your turn its `legal` lists your moves: a client needs no rule.
3. `POST /v1/games/{id}/commands` takes any one of them as it is. A move carries its number, so a retry is safe.
4. `GET /v1/games/{id}/stream` tells when something happens, and resumes without a gap.

`seq` numbers a game's events and `move` its players' moves, both from 1. Seats count from 0, clockwise.

Requests are strict: an unknown field, or `"2"` for `2`, is refused. A reply has all its fields, null where one \
does not apply, and may gain new ones. Every error is a `Problem` with a stable `code`.

The examples are from one practice game.\
"""

TAGS = {
    "games": "Start, list, see and end games.",
    "seats": "Join a table and run it.",
    "commands": "Make a move.",
    "events": "Follow a game.",
    "scores": "The score table, and the host's corrections.",
    "evidence": "The moves and the arithmetic behind a score.",
    "replays": "The table after any move.",
    "proof": "Check the service: exports, seals and audits.",
    "rulings": "Questions about the rules.",
    "sheets": "Score sheets kept at a real table.",
    "health": "For the operator.",
}

_TOKENS = {
    "watchToken": "Reads what is face up, the scores, replays and exports. A public game needs none.",
    "inviteToken": "Takes an open seat, and reads what the watch token does.",
    "hostToken": "Adjusts scores, runs the table, and reads what the watch token does. It sees no hand.",
    "seatToken": "Moves for one seat, sees its hand, and reads what the watch token does.",
    "creationKey": "Starts games, on a service whose operator has set `RASPISNOY_CREATE_KEYS`.",
}
SECURITY_SCHEMES = {
    name: {"description": words, "type": "http", "scheme": "bearer"} for name, words in _TOKENS.items()
}


def _parameter(name: str, place: str, description: str, schema: Json, example: object = None) -> Json:
    found = {
        "name": name,
        "in": place,
        "required": place == "path",
        "description": description,
        "schema": schema,
    }
    return found if example is None else found | {"example": example}


PARAMETERS = {
    parameter["name"]: parameter
    for parameter in (
        _parameter("id", "path", "The game's id.", {"type": "string", "pattern": GAME_ID_PATTERN}, GAME_ID),
        _parameter("seat", "path", "A seat, from 0.", {"type": "integer", "minimum": 0}, 0),
        _parameter("round", "path", "A round's number, from 1.", {"type": "integer", "minimum": 1}, 2),
        _parameter(
            "move", "path", "A move's number; 0 for the start.", {"type": "integer", "minimum": 0}, 11
        ),
        _parameter(
            "Idempotency-Key",
            "header",
            "Makes a retry safe: for 24 hours the same key, route, token and body give the same reply and do "
            "nothing more. Draw it at random, and keep it as secret as the tokens that it fetches.",
            {"type": "string", "minLength": KEY_LENGTHS[0], "maxLength": KEY_LENGTHS[-1]},
        ),
        _parameter(
            "Last-Event-ID",
            "header",
            "The `id` of the last event received. It takes precedence over `after`.",
            {"type": "string", "pattern": "^[0-9]{0,15}$"},
        ),
        _parameter(
            "Accept-Language",
            "header",
            "With `ru`, errors and explanations are in Russian; otherwise in English.",
            {"type": "string"},
        ),
    )
}

HEADERS = {
    name: {"description": words, "required": required, "schema": {"type": kind}}
    for name, kind, required, words in (
        ("X-Request-Id", "string", False, "Finds this request in the service's log."),
        ("Retry-After", "integer", True, "The seconds to wait before sending the same request again."),
        ("WWW-Authenticate", "string", True, "Always `Bearer`."),
        ("Content-Disposition", "string", False, "With a file: the name to save it under."),
    )
}

SERVER_SENT_EVENT = {
    "description": "The fields of one message of a stream.",
    "type": "object",
    "properties": {
        "id": {"description": "The event's `seq`.", "type": "string", "pattern": "^[0-9]+$"},
        "event": {"description": "The event's `type`.", **reference("EventType")},
        "data": {
            "description": "The event.",
            "type": "string",
            "contentMediaType": "application/json",
            "contentSchema": reference("Event"),
        },
    },
    "required": ["id", "event", "data"],
}
EVENT_TYPE = {
    "description": "The `type` of an event.",
    "type": "string",
    "enum": [event.__struct_config__.tag for event in get_args(Event)],
}
STREAM = {
    "description": "Tools differ on what this schema is of: the stream is text, and each message has these fields.",
    "anyOf": [{"type": "string"}, reference("ServerSentEvent")],
}
