"""Members' ratings from their finishing order, game by game: openskill's Plackett-Luce model, at its defaults."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_SCALE = 60
"""Puts a newcomer at 1500, where players of other games expect one."""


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
    return round(_SCALE * (_MODEL.mu if mu is None else mu))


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
