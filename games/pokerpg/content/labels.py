"""What staff call the engine's enumerations."""

from games.pokerpg.engine.content import Biome, ItemCategory, RouteKind
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.figures import Growth
from games.pokerpg.engine.missions.mission import Goal
from games.pokerpg.engine.narration import career
from games.pokerpg.engine.narration.names import stat_label, type_tag

BIOMES = {
    Biome.MEADOW.value: "Campo",
    Biome.FOREST.value: "Floresta",
    Biome.CAVE.value: "Caverna",
    Biome.MOUNTAIN.value: "Montanha",
    Biome.LAKE.value: "Lago",
    Biome.BEACH.value: "Praia",
    Biome.SEA.value: "Mar",
    Biome.SWAMP.value: "Pântano",
    Biome.DESERT.value: "Deserto",
    Biome.VOLCANO.value: "Vulcão",
    Biome.ICE.value: "Gelo",
    Biome.POWER_PLANT.value: "Usina",
    Biome.CITY.value: "Cidade",
    Biome.RUINS.value: "Ruínas",
    Biome.SANCTUARY.value: "Santuário",
}
ROUTE_KINDS = {
    RouteKind.ORDINARY.value: "Comum",
    RouteKind.FINAL.value: "Final",
    RouteKind.SANCTUARY.value: "Santuário",
}
ITEM_CATEGORIES = {
    ItemCategory.HEALING.value: "Cura",
    ItemCategory.BATTLE.value: "Batalha",
    ItemCategory.HELD.value: "Para segurar",
    ItemCategory.EVOLUTION.value: "Evolução",
    ItemCategory.SNACK.value: "Petisco",
    ItemCategory.BREEDING.value: "Criação",
    ItemCategory.SPECIAL.value: "Especial",
}
WEATHERS = {
    Weather.SUN.value: "Sol forte",
    Weather.RAIN.value: "Chuva",
    Weather.SAND.value: "Tempestade de areia",
    Weather.HAIL.value: "Granizo",
    Weather.SNOW.value: "Neve",
}
TERRAINS = {
    Terrain.ELECTRIC.value: "Elétrico",
    Terrain.GRASSY.value: "Gramado",
    Terrain.PSYCHIC.value: "Psíquico",
    Terrain.MISTY.value: "Enevoado",
}
GROWTHS = {
    Growth.ERRATIC.value: "Errática",
    Growth.FAST.value: "Rápida",
    Growth.MEDIUM_FAST.value: "Média-rápida",
    Growth.MEDIUM_SLOW.value: "Média-lenta",
    Growth.SLOW.value: "Lenta",
    Growth.FLUCTUATING.value: "Flutuante",
}

GOALS = {
    Goal.SPECIES.value: "Derrotar uma ou duas espécies de uma rota",
    Goal.ALPHA.value: "Vencer o Alfa de uma rota",
    Goal.LEGENDARIES.value: "Vencer os lendários",
    Goal.WINS.value: "Vencer batalhas",
    Goal.HUNTERS.value: "Vencer treinadores",
    Goal.FRIENDS.value: "Fazer amigos",
    Goal.EVOLUTIONS.value: "Evoluir",
    Goal.LEVEL.value: "Chegar a um nível",
    Goal.MONEY_HELD.value: "Juntar dinheiro",
    Goal.MONEY_SPENT.value: "Gastar dinheiro",
}

GAUGES = {gauge.value: label for gauge, label in career.GAUGES.items()}
BOONS = {boon.value: label for boon, label in career.BOONS.items()}
TYPES = {each.value: type_tag(each).label for each in Type}
STATS = {stat.value: stat_label(stat) for stat in Stat if stat is not Stat.HP}
