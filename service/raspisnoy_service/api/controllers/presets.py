"""Named sets of house rules."""

from typing import Annotated

from litestar import Controller, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct

from raspisnoy_domain.rules.options import MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_projections.presets import Preset, presets

from ..caller import Caller
from ..contract import Example


class PresetsQuery(Struct, frozen=True):
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 4
    """The number of seats."""


class PresetList(Struct, frozen=True):
    """Rule sets to start from."""

    presets: list[Preset]
    """The classic game first."""


class PresetsController(Controller):
    """House rules that many tables play."""

    tags = ("presets",)

    @get("/v1/presets", examples=[Example(query={"players": 6})])
    async def list_presets(
        self, caller: NamedDependency[Caller], params: NamedDependency[PresetsQuery]
    ) -> PresetList:
        """List named sets of house rules.

        Each is ready to send as a new game's `rules`.
        """
        return PresetList(presets(params.players, caller.language))
