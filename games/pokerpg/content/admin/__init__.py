"""The admin of PokéRPG's content."""

from games.pokerpg.content.admin.badges import BadgeAdmin
from games.pokerpg.content.admin.bosses import BossAdmin
from games.pokerpg.content.admin.items import ItemAdmin
from games.pokerpg.content.admin.missions import MissionAdmin
from games.pokerpg.content.admin.regions import RegionAdmin
from games.pokerpg.content.admin.routes import RouteAdmin
from games.pokerpg.content.admin.species import SpeciesSheetAdmin

__all__ = [
    "BadgeAdmin",
    "BossAdmin",
    "ItemAdmin",
    "MissionAdmin",
    "RegionAdmin",
    "RouteAdmin",
    "SpeciesSheetAdmin",
]
