"""How PokéRPG's rows read in a diff, and where their lists are on a row's page."""

from games.packs.diff.wording import Wording
from games.pokerpg.engine.dex.species import SPECIES


def _species(key: object) -> str:
    return SPECIES[str(key)].name if key in SPECIES else str(key or "nenhuma")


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
FIGURES = Wording(anchors={"ev_yield": "id_ev_hp"})
