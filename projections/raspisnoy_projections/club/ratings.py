"""Members' ratings from their finishing order, game by game.

The model is openskill's Bradley-Terry with full pairing, which takes a game as a match between each two of its
players. So among equals a better place always gains more, whatever the ties, which Plackett-Luce does not ensure.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull(mu=1500, sigma=180, beta=300, tau=5)
"""A newcomer gains 33 for each newcomer beaten. `beta` is large, since the cards decide much of one game."""


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma


class Placing(NamedTuple):
    game_id: str
    member_id: str
    place: int


class Rated(Struct, frozen=True):
    game_id: str
    member_id: str
    mu: float
    sigma: float


def rating(mu: float | None) -> int:
    """As it is shown. None stands for a member who has no game yet."""
    return round(_MODEL.mu if mu is None else mu)


def rate(placings: Iterable[Placing], before: dict[str, Skill]) -> list[Rated]:
    """Each member's skill after each game. The placings come game by game, oldest first."""
    skills, rated = before.copy(), []
    for game_id, group in groupby(placings, key=lambda placing: placing.game_id):
        table = sorted(group)
        if len(table) < 2:
            continue
        teams = [[_MODEL.rating(*skills.get(each.member_id, Skill()))] for each in table]
        after = _MODEL.rate(teams, ranks=[each.place for each in table])
        for each, (new,) in zip(table, after, strict=True):
            skills[each.member_id] = Skill(new.mu, new.sigma)
            rated.append(Rated(game_id, each.member_id, new.mu, new.sigma))
    return rated


def final_ratings(placings: Iterable[Placing]) -> dict[str, int]:
    """By member, after these games alone."""
    return {each.member_id: rating(each.mu) for each in rate(placings, {})}
