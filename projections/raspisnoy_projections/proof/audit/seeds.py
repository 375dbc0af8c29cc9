"""The seeds that a log discloses, held against its commitment."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.rules.shuffle import Seeds
from raspisnoy_domain.state.game import Game

from ..records import Record
from ..seal import HEX_32_BYTES


def proven_seeds(game: Game, records: Sequence[Record]) -> Seeds | None:
    """The newest seed that leads to the commitment, which gives those of all earlier rounds.

    It is sought ahead of the play. A seed comes after the turn-up that it decides, in a blind round much
    later, and a forged seed is best answered with the true one.
    """
    for seeds in sorted(set(_claimed(records, len(game.schedule))), key=lambda seeds: -seeds.round):
        if seeds.of(0).hex() == game.terms.commitment:
            return seeds
    return None


def _claimed(records: Sequence[Record], rounds: int) -> Iterator[Seeds]:
    started = None
    for record in records:
        if not isinstance(record, dict):
            continue
        if record.get("type") == "round_started":
            started = record.get("round")
        seed, number = record.get("seed"), record.get("round", started)
        if (
            isinstance(seed, str)
            and HEX_32_BYTES.fullmatch(seed)
            and type(number) is int
            and 0 < number <= rounds
        ):
            yield Seeds(number, bytes.fromhex(seed))
