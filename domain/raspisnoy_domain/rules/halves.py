"""Points come in halves, which a float holds exactly."""

from typing import TypeAlias

Points: TypeAlias = int | float


def tidy(points: float) -> Points:
    """Whole points become an int, so that JSON and the hash chain see 20 and never 20.0."""
    whole = int(points)
    return whole if whole == points else points
