"""The admin of PokéRPG's content."""

from games.pokerpg.content.admin.items import ItemAdmin
from games.pokerpg.content.admin.regions import RegionAdmin
from games.pokerpg.content.admin.routes import RouteAdmin
from games.pokerpg.content.admin.species import SpeciesSheetAdmin

__all__ = ["ItemAdmin", "RegionAdmin", "RouteAdmin", "SpeciesSheetAdmin"]
