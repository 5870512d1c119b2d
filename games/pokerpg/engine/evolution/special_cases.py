"""What stands for each condition that the dex cannot say, or that this game does not have."""

from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.dex.stats import NATURES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.evolution.requirements import (
    Achieved,
    AttackAgainstDefense,
    Beside,
    BesideType,
    Bond,
    FullParty,
    Hours,
    InBiome,
    Knows,
    KnowsType,
    OfNature,
    Requirement,
    TimeOfDay,
    Uses,
    Wealth,
    Wounded,
)
from games.pokerpg.engine.pokemon import Feat

#: The species that an evolution leaves behind as a new ally.
SHELLS = {"ninjask": "shedinja"}

_LOW_KEY = (
    *("bashful", "bold", "calm", "careful", "gentle", "lonely"),
    *("mild", "modest", "quiet", "relaxed", "serious", "timid"),
)
_A_LONG_WALK = Achieved(Feat.STEPS, 100)
_RAIN = InBiome((Biome.LAKE, Biome.SWAMP, Biome.BEACH, Biome.SEA))
_RECKLESSNESS = Achieved(Feat.RECOIL, 294)

#: By the species evolved into. These add to the level, item, move and time that the dex gives.
SPECIAL_CASES: dict[str, tuple[Requirement, ...]] = {
    # Items that the dex does not name.
    "kleavor": (Uses("blackaugurite"),),
    "ursaluna": (Uses("peatblock"), TimeOfDay("night")),
    "probopass": (Uses("thunderstone"),),
    "alcremie": (Uses("strawberrysweet"),),
    "urshifu": (Uses("scrollofdarkness"),),
    "urshifurapidstrike": (Uses("scrollofwaters"),),
    # Moves.
    "annihilape": (Knows("ragefist"),),
    "overqwil": (Knows("barbbarrage"),),
    "wyrdeer": (Knows("psyshieldbash"),),
    "sylveon": (Bond(), KnowsType(Type.FAIRY)),
    # Company.
    "mantine": (Beside("remoraid"),),
    "escavalier": (Beside("shelmet"),),
    "accelgor": (Beside("karrablast"),),
    "pangoro": (BesideType(Type.DARK),),
    "shedinja": (FullParty(),),
    # What it is.
    "hitmonlee": (AttackAgainstDefense(1),),
    "hitmonchan": (AttackAgainstDefense(-1),),
    "hitmontop": (AttackAgainstDefense(0),),
    "toxtricity": (OfNature(tuple(nature for nature in NATURES if nature not in _LOW_KEY)),),
    "toxtricitylowkey": (OfNature(_LOW_KEY),),
    # What it has been through.
    "sirfetchd": (Achieved(Feat.CRITICALS, 3),),
    "runerigus": (Achieved(Feat.DAMAGE_ENDURED, 49),),
    "kingambit": (Achieved(Feat.PEERS_BEATEN, 3),),
    "basculegion": (_RECKLESSNESS,),
    "basculegionf": (_RECKLESSNESS,),
    "pawmot": (_A_LONG_WALK,),
    "brambleghast": (_A_LONG_WALK,),
    "rabsca": (_A_LONG_WALK,),
    "malamar": (Wounded(),),
    "gholdengo": (Wealth(9990),),
    # Where and when.
    "goodra": (_RAIN,),
    "goodrahisui": (_RAIN,),
    "wormadamsandy": (InBiome((Biome.CAVE, Biome.MOUNTAIN, Biome.DESERT, Biome.BEACH)),),
    "wormadamtrash": (InBiome((Biome.CITY, Biome.POWER_PLANT, Biome.RUINS)),),
    "lycanrocdusk": (Hours(range(17, 20)),),
}
