"""A place in a list of games that runs from the newest to the oldest."""

from datetime import datetime

from .. import times

PATTERN = r"^[0-9]{1,17}-[0-9A-Za-z]{11}$"
_TOP = f"{10**17}-"


def place_of(cursor: str | None) -> tuple[datetime, str]:
    """The time and the game after which a page begins."""
    microseconds, _, game_id = (cursor or _TOP).partition("-")
    return times.from_microseconds(int(microseconds)), game_id


def cursor_of(at: datetime, game_id: str) -> str:
    return f"{times.microseconds(at)}-{game_id}"
