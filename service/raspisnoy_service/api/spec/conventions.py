"""What no route and no struct says: the introduction, the tokens, the headers and the shape of a stream."""

from ...clubs.feed import cursor as club_cursor
from ...clubs.routes.guards import CLUBS
from ..idempotency import KEY_LENGTHS
from .schemas import Json, reference

INTRODUCTION = """\
Play, follow, replay and audit games of Raspisnoy (raspisnoy poker), a trick-taking game in which you score by \
taking exactly as many tricks as you bid.

1. `POST /v1/games` starts a game and gives its tokens. Send one as `Authorization: Bearer …`.
2. `GET /v1/games/{id}` shows the table. On your turn its `legal` lists your moves: a client needs no rule.
3. `POST /v1/games/{id}/commands` takes any one of them as it is. A move carries its number, so a retry is safe.
4. `GET /v1/games/{id}/stream` tells when something happens, and resumes without a gap.

`seq` numbers a game's events and `move` its players' moves, both from 1. Seats count from 0, clockwise.

Requests are strict: an unknown field, or `"2"` for `2`, is refused. A reply has all its fields, null where one \
does not apply, and may gain new ones. Every error is a `Problem` with a stable `code`.

The examples are a real service's replies, each on a copy of one practice game. At `/docs`, execute steps 1 to 3 \
as they stand to make a first bid: the page takes the new game's id and tokens from the first reply.\
"""

_TOKENS = {
    "watchToken": "Reads what is face up in a game or a club: scores, replays, exports. A public game needs none.",
    "inviteToken": "Takes an open seat, or a club's adds a member; and reads what the watch token does.",
    "hostToken": "Adjusts scores, runs the table, and reads what the watch token does. It sees no hand.",
    "seatToken": "Moves for one seat, sees its hand, and reads what the watch token does.",
    "adminToken": "Runs a club, and counts as the host token in each of its games. It sees no hand.",
    "memberToken": "A club's member: the seat token of each seat that they took, and a watch token in its other games.",
    "creationKey": "Starts games, on a service whose operator has set `RASPISNOY_CREATE_KEYS`.",
}
SECURITY_SCHEMES = {
    name: {"description": words, "type": "http", "scheme": "bearer"} for name, words in _TOKENS.items()
}


def header(name: str, words: str | None, **bounds: int) -> Json:
    schema = {"type": "string", **bounds}
    return {"name": name, "in": "header", "required": False, "description": words, "schema": schema}


PARAMETERS = {
    "Idempotency-Key": header(
        "Idempotency-Key",
        "Makes a retry safe: for 24 hours the same key, route, token and body give the same reply and do "
        "nothing more. Draw it at random, and keep it as secret as the tokens that it fetches.",
        minLength=KEY_LENGTHS[0],
        maxLength=KEY_LENGTHS[-1],
    ),
    "Accept-Language": header("Accept-Language", "The language of errors and explanations, such as `ru`."),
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
ERROR_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}

CODES = {
    "invalid_request": "The request has the wrong shape. `field` says where.",
    "not_found": "The path names nothing that exists; or the token is not this private game's or this club's.",
    "unreadable_sheet": "The file cannot be read as a score sheet. `detail` says why, and `cell` where.",
    "webhook_refused": "The URL may not be called, did not answer the challenge, or is one too many: see `detail`.",
}
"""For the codes whose `detail` is mostly made up on the spot."""


def _message(words: str, id: Json, event: Json, data_words: str, data: str) -> Json:
    encoded = {"type": "string", "contentMediaType": "application/json", "contentSchema": reference(data)}
    return {
        "description": words,
        "type": "object",
        "properties": {"id": id, "event": event, "data": {"description": data_words, **encoded}},
        "required": ["id", "event", "data"],
    }


MESSAGES = {
    "ServerSentEvent": _message(
        "The fields of one message of a stream.",
        {"description": "The event's `seq`.", "type": "string", "pattern": "^[0-9]+$"},
        {"description": "The event's `type`.", **reference("EventType")},
        "The event.",
        "Event",
    ),
    "ServerSentItem": _message(
        "The fields of one message of a club's stream.",
        {"description": "A cursor.", "type": "string", "pattern": club_cursor.PATTERN},
        {"description": "Always `item`.", "type": "string"},
        "An item of the feed.",
        "FeedItem",
    ),
}


def stream(path: str) -> Json:
    message = "ServerSentItem" if path.startswith(CLUBS) else "ServerSentEvent"
    return {
        "description": "Tools differ on what this schema is of: the stream is text, and each message has these fields.",
        "anyOf": [{"type": "string"}, reference(message)],
    }
