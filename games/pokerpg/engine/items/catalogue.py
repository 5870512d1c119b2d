"""Every item that can be used from the bag, by id."""

from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.evolution.paths import TRIGGERS
from games.pokerpg.engine.items import training
from games.pokerpg.engine.items.boosters import RareCandy, XItem
from games.pokerpg.engine.items.evolvers import Evolver
from games.pokerpg.engine.items.raid import RAID_USABLES
from games.pokerpg.engine.items.remedies import ALL_PP, Remedy, Revive
from games.pokerpg.engine.items.usable import Usable
from games.pokerpg.engine.journey.wildlife import repels
from games.pokerpg.engine.narration.journey import item_words
from games.pokerpg.engine.pokemon import Status

ITEM_EFFECTS: dict[str, Usable] = {
    "potion": Remedy(hp=20),
    "superpotion": Remedy(hp=60),
    "hyperpotion": Remedy(hp=120),
    "megapotion": Remedy(hp_percent=50),
    "maxpotion": Remedy(hp_percent=100),
    "fullrestore": Remedy(hp_percent=100, cures=tuple(Status), clears_confusion=True),
    "antidote": Remedy(cures=(Status.POISON, Status.TOXIC)),
    "paralyzeheal": Remedy(cures=(Status.PARALYSIS,)),
    "awakening": Remedy(cures=(Status.SLEEP,)),
    "burnheal": Remedy(cures=(Status.BURN,)),
    "iceheal": Remedy(cures=(Status.FREEZE,)),
    "fullheal": Remedy(cures=tuple(Status), clears_confusion=True),
    "ether": Remedy(pp=10),
    "maxether": Remedy(pp=ALL_PP),
    "revive": Revive(hp_percent=50),
    "maxrevive": Revive(hp_percent=100),
    "xattack": XItem(Stat.ATTACK),
    "xdefense": XItem(Stat.DEFENSE),
    "xspatk": XItem(Stat.SP_ATTACK),
    "xspdef": XItem(Stat.SP_DEFENSE),
    "xspeed": XItem(Stat.SPEED),
    "rarecandy": RareCandy(),
    "freshstartmochi": training.FreshStartMochi(),
    "bottlecap": training.BottleCap(),
    training.ABILITY_CAPSULE: training.AbilityCapsule(),
    training.HEART_SCALE: training.MoveTutor(training.HEART_SCALE, item_words.NOTHING_TO_RECALL),
    training.TECHNICAL_DISC: training.MoveTutor(
        training.TECHNICAL_DISC, item_words.NOTHING_TO_TEACH
    ),
    **{item: Evolver(item) for item in TRIGGERS},
    **RAID_USABLES,
    repels.SELECTIVE: repels.SelectiveRepel(),
    repels.TOTAL: repels.TotalRepel(),
}
