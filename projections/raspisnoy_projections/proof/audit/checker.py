"""What the checker knows apart from the log. Nothing in a file can stand in for it."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from raspisnoy_domain.log.events import Event, MotionMade, SeatTaken
from raspisnoy_domain.log.proposals import Reseat
from raspisnoy_domain.words.phrasebook import Phrase

from ...words import phrase

_PLAYER = re.compile(r"(?:(.+)=)?\s*([0-9a-fA-F]{64})")


class PlayerKey(Struct, frozen=True):
    """A key that the checker has from a player, with the name under which they played if that is known."""

    key: str
    name: str | None = None


def player_key(text: str) -> PlayerKey | None:
    """From `KEY` or `NAME=KEY`. None for any other text."""
    found = _PLAYER.fullmatch(text.strip())
    return PlayerKey(found[2].lower(), found[1] and found[1].strip()) if found else None


def vouched_keys(
    players: Sequence[PlayerKey], log: Sequence[Event], names: Sequence[str | None]
) -> tuple[set[str], list[Phrase]]:
    """The keys that fit the log, and a warning for each that does not."""
    seats, vouched, warnings = dict(_seats_by_key(log)), set(), []
    for player in players:
        if player.key not in seats:
            warnings.append(phrase("audit.warnings.unknown_player", key=player.key))
        elif player.name and player.name not in names[seats[player.key] :][:1]:
            warnings.append(phrase("audit.warnings.other_name", name=player.name, seat=seats[player.key]))
        else:
            vouched.add(player.key)
    return vouched, warnings


def _seats_by_key(log: Sequence[Event]) -> Iterator[tuple[str | None, int]]:
    """A player without a key is known by their entropy."""
    for event in log:
        if isinstance(event, SeatTaken):
            yield event.key or event.entropy, event.seat
        elif isinstance(event, MotionMade) and isinstance(event.proposal, Reseat):
            yield event.proposal.key, event.proposal.seat
