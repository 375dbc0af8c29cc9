"""A place in a club's feed."""

from datetime import UTC, datetime

from msgspec import Struct

from ..rows.news import CURSOR_LIFE

PATTERN = r"^[0-9]{1,17}-[0-9]{1,11}(-[0-9A-Za-z]{11})?$"


class Cursor(Struct, frozen=True):
    position: int
    dated: int
    """In seconds since 1970. Nothing that comes after this place is older, so it says when the cursor expires."""
    opening: str | None = None
    """While the unfinished games are being listed for a new reader: the last one given."""

    @classmethod
    def at(cls, position: int, moment: datetime, opening: str | None = None) -> "Cursor":
        return cls(position, int(moment.timestamp()), opening)

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        position, dated, *opening = text.split("-")
        return cls(int(position), int(dated), *opening)

    def expired(self, now: datetime) -> bool:
        """By the database's time and by this process's, since either clock may have jumped ahead."""
        return self.dated < (min(now, datetime.now(UTC)) - CURSOR_LIFE).timestamp()

    def __str__(self) -> str:
        return f"{self.position}-{self.dated}" + (f"-{self.opening}" if self.opening else "")
