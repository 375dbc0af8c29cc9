"""What the checker knows apart from the log. Nothing in a file can stand in for it."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from raspisnoy_domain.log.events import Event, MotionMade, SeatTaken
from raspisnoy_domain.log.proposals import Reseat
from raspisnoy_domain.words.phrasebook import Phrase

from ...words import phrase
from .play import Played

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
    players: Sequence[PlayerKey], played: Played, names: Sequence[str | None]
) -> tuple[set[str], list[Phrase]]:
    """The keys that fit the log, and a warning for each that does not."""
    listed, vouched, warnings = set(_listed_keys(played.log)), set(), []
    entropies = {event.entropy: event.seat for event in played.log if isinstance(event, SeatTaken)}
    for player in players:
        seats = sorted({act.seat for act in played.acts if act.signer == player.key})
        misnamed = [seat for seat in seats if player.name and player.name not in names[seat : seat + 1]]
        if player.key not in listed and player.key in entropies:
            warnings.append(phrase("audit.warnings.is_entropy", key=player.key, seat=entropies[player.key]))
        elif player.key not in listed:
            later = "" if played.game and played.game.over else "_so_far"
            warnings.append(phrase(f"audit.warnings.unknown_player{later}", key=player.key))
        elif misnamed:
            seat = misnamed[0]
            other = next(filter(None, names[seat : seat + 1]), "")
            warnings.append(phrase("audit.warnings.other_name", name=player.name, seat=seat, listed=other))
        else:
            vouched.add(player.key)
    return vouched, warnings


def _listed_keys(log: Sequence[Event]) -> Iterator[str | None]:
    for event in log:
        if isinstance(event, SeatTaken):
            yield event.key
        elif isinstance(event, MotionMade) and isinstance(event.proposal, Reseat):
            yield event.proposal.key
