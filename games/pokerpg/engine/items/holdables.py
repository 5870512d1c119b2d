"""Which items a Pokémon can hold. What they do in battle is in `battle/items/`."""

from games.pokerpg.engine.battle.gimmicks.mega import needs_mega_stone
from games.pokerpg.engine.journey.situation import Situation

BERRIES = tuple(
    f"{name}berry"
    for name in (
        *("oran", "sitrus", "lum", "occa", "passho", "wacan", "rindo", "yache", "chople", "kebia"),
        *("shuca", "coba", "payapa", "tanga", "charti", "kasib", "haban", "colbur", "babiri"),
        "roseli",
    )
)
#: Sold to anyone, and found on the later routes.
GEAR = (
    *("leftovers", "blacksludge", "shellbell", "lifeorb", "muscleband", "wiseglasses"),
    *("expertbelt", "scopelens", "choiceband", "choicespecs", "choicescarf", "quickclaw"),
    *("focussash", "rockyhelmet", "assaultvest", "eviolite", "airballoon", "weaknesspolicy"),
    *("redcard", "flameorb", "toxicorb", "ironball", "whiteherb", "mentalherb", "powerherb"),
)
EVOLUTION_GEAR = (
    "kingsrock",
    "razorfang",
    "razorclaw",
    "metalcoat",
    "deepseatooth",
    "deepseascale",
)
TYPE_BOOSTERS = (
    "silkscarf",
    *(
        f"{name}plate"
        for name in (
            *("flame", "splash", "zap", "meadow", "icicle", "fist", "toxic", "earth", "sky"),
            *("mind", "insect", "stone", "spooky", "draco", "dread", "iron", "pixie"),
        )
    ),
)
RAID_PRIZES = (
    *("eternamaxcore", "skyscale", "psychiccrystal", "spectralreins"),
    *("crownemblem", "icecrystal", "moonfang"),
)
GIMMICK_ITEMS = ("megastone", "zcrystal", "battlebond")
FOR_BREEDING = ("everstone", "destinyknot")

FOR_BATTLE = (*BERRIES, *GEAR, *EVOLUTION_GEAR, *TYPE_BOOSTERS, *RAID_PRIZES, *GIMMICK_ITEMS)
HOLDABLE = frozenset((*FOR_BATTLE, *FOR_BREEDING))


def is_earned(now: Situation, item_id: str) -> bool:
    """The shop sells a gimmick's item only to a hero whose career has won that gimmick."""
    earned, species = now.journey.standing.gimmicks, now.hero.species
    match item_id:
        case "megastone":
            return species.base in earned.mega_species and needs_mega_stone(species.id)
        case "zcrystal":
            return bool(earned.z_moves or earned.z_types)
        case "battlebond":
            return earned.has_battle_bond and species.id == "greninja"
    return True
