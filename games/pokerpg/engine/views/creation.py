"""The choices that a new journey offers."""

from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.journey.setup import Mode
from games.pokerpg.engine.views.basics import Look, Tag
from games.pokerpg.engine.views.declaring import small_view, view
from games.pokerpg.engine.views.scene import CallingView


@view
class ModeOption:
    id: Mode
    name: str
    summary: str
    #: One tag per rule: fainting, Centre, capture, creation, points.
    rules: list[Tag]
    picks_region: bool
    picks_species: bool
    picks_nature_and_ability: bool
    picks_climate: bool
    #: How many may be picked, among the starters, to set out beside the player.
    companions: int = 0
    #: The first is the default.
    levels: list[int]
    #: Why a region cannot be chosen in this mode, by its id.
    closed_regions: dict[str, str]


@view
class RegionOption:
    id: str
    name: str
    generation: int
    description: str
    biome: Biome
    #: The main legendary.
    emblem: Look


@small_view
class BaseStat:
    label: str
    value: int


@view
class StarterOption:
    id: str
    name: str
    look: Look
    #: The region whose starter it is, if any.
    region: str | None
    types: list[Tag]
    stats: list[BaseStat]
    abilities: list[Tag]
    #: What it would be in the Saga.
    calling: CallingView


@view
class CreationView:
    modes: list[ModeOption]
    regions: list[RegionOption]
    starters: list[StarterOption]
    callings: list[CallingView]
    natures: list[Tag]
    nickname_limit: int
    with_perks: str
    without_perks: str
