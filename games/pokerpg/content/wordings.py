"""How PokéRPG's rows read in a diff, and where their lists are on a row's page."""

from games.packs.diff.wording import Wording
from games.pokerpg.content import labels
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.species import SPECIES


def _species(key: object) -> str:
    return SPECIES[str(key)].name if key in SPECIES else str(key or "nenhuma")


def _move(key: object) -> str:
    return MOVES[str(key)].name if key in MOVES else str(key or "nenhum")


REGION = Wording(values={"starters": _species})
ROUTE = Wording(
    labels={
        "residents": "moradores",
        "mythicals": "míticos",
        "alpha": "Alfa",
        "legendaries": "lendários",
        "species": "espécie",
        "weight": "peso",
        "level": "nível",
    },
    values={
        "species": _species,
        "mythicals": _species,
        "weight": lambda weight: str(weight or "automático"),
    },
    anchors={
        "residents": "resident-group",
        "mythicals": "mythical-group",
        "alpha": "alpha-group",
        "legendaries": "legendary-group",
    },
)
MISSION = Wording(values={"species": _species})
BADGE = Wording(
    labels={"gifts": "itens de presente", "quantity": "quantidade"},
    anchors={"gifts": "gifts-group"},
)
BOSS = Wording(
    values={
        "species": _species,
        "moves": _move,
        "charged_move": _move,
        "ability": lambda key: ABILITIES[str(key)].name if key in ABILITIES else str(key),
        **dict.fromkeys(("phase_two", "phase_three"), lambda key: labels.STATS.get(str(key), "")),
        "weak_types": lambda key: labels.TYPES.get(str(key), str(key)),
    }
)
FIGURES = Wording(anchors={"ev_yield": "id_ev_hp"})
