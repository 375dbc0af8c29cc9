"""JSON as the drivers take it."""

import msgspec


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
