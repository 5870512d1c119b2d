"""How each requirement of an evolution is said."""

from collections.abc import Sequence

from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration.journey.wording import listed, money
from games.pokerpg.engine.narration.names import type_tag
from games.pokerpg.engine.pokemon import Feat, Gender

TIMES = {"day": "ser dia (6h às 18h)", "night": "ser noite (18h às 6h)"}
GENDERS = {Gender.MALE: "ser macho", Gender.FEMALE: "ser fêmea"}
ATTACK_LEADS = {
    1: "ter mais Ataque que Defesa",
    -1: "ter mais Defesa que Ataque",
    0: "ter Ataque e Defesa iguais",
}
FULL_PARTY = "estar de equipe cheia (com vaga, a casca vira um aliado à parte)"
WOUNDED = "ficar de pernas pro ar, com metade do HP ou menos"

_FEATS = {
    Feat.CRITICALS: "acertar {goal} críticos numa só batalha",
    Feat.DAMAGE_ENDURED: "aguentar {goal} de dano numa só batalha",
    Feat.PEERS_BEATEN: "derrotar {goal} da própria espécie ({count}/{goal})",
    Feat.RECOIL: "sofrer {goal} de dano de recuo ({count}/{goal})",
    Feat.STEPS: "explorar {goal} vezes ({count}/{goal})",
}
_BIOMES = {
    Biome.LAKE: "lago",
    Biome.SWAMP: "pântano",
    Biome.BEACH: "praia",
    Biome.SEA: "mar",
    Biome.CAVE: "caverna",
    Biome.MOUNTAIN: "montanha",
    Biome.DESERT: "deserto",
    Biome.CITY: "cidade",
    Biome.POWER_PLANT: "usina",
    Biome.RUINS: "ruínas",
}


def level(level: int) -> str:
    return f"chegar ao nível {level}"


def bond(bond: int) -> str:
    return f"ter {bond} de vínculo"


def having(item: str) -> str:
    return f"ter {item} na mão ou na mochila"


def using(item: str) -> str:
    return f"usar {item}"


def not_holding(item: str) -> str:
    return f"não segurar {item}"


def hours(hours: range) -> str:
    return f"ser fim de tarde ({hours.start}h às {hours.stop}h)"


def knowing(move: str) -> str:
    return f"saber {MOVES[move].name}"


def knowing_type(of: Type) -> str:
    return f"saber um golpe do tipo {type_tag(of).label}"


def beside(species: str) -> str:
    return f"ter {SPECIES[species].name} na equipe"


def beside_type(of: Type) -> str:
    return f"ter alguém do tipo {type_tag(of).label} na equipe"


def natures(natures: Sequence[str]) -> str:
    return f"ser de natureza {listed([nature.title() for nature in natures], 'ou')}"


def wealth(amount: int) -> str:
    return f"ter {money(amount)} na carteira"


def feat(feat: Feat, count: int, goal: int) -> str:
    return _FEATS[feat].format(count=count, goal=goal)


def biomes(biomes: Sequence[Biome]) -> str:
    return f"estar numa rota de {listed([_BIOMES[biome] for biome in biomes], 'ou')}"


def home(home: str, is_there: bool) -> str:
    if home == "hisui":
        return f"estar {'no' if is_there else 'fora do'} Santuário de Sinnoh"
    return f"estar {'em' if is_there else 'fora de'} {home.title()}"


def still_missing(needs: Sequence[str]) -> str:
    return f"Para evoluir, falta {listed(needs)}."
