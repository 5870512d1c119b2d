"""Who goes first among the effects that hook one moment.

Members run top to bottom, and a hook that names no order is `USUAL`. Within one member the faster
Pokémon's effects go first.
"""

from enum import IntEnum, auto


class Order(IntEnum):
    @property
    def rank(self) -> int:
        return self - type(self)["USUAL"]


class When(Order):
    """For the moments with no list of their own."""

    FIRST = auto()
    EARLY = auto()
    USUAL = auto()
    LATE = auto()
    LAST = auto()


class Prevention(Order):
    """`prevents_move`"""

    BOOKKEEPING = auto()
    CARRIED_OFF = auto()
    RECHARGE = auto()
    SLEEP_AND_FREEZE = auto()
    LOAFING = auto()
    FLINCH = auto()
    DISABLED_MOVE = auto()
    BANNED_KIND_OF_MOVE = auto()
    TAUNT = auto()
    IMPRISON = auto()
    CONFUSION = auto()
    INFATUATION = auto()
    PARALYSIS = auto()
    USUAL = auto()
    ABOUT_TO_MOVE = auto()


class Shield(Order):
    """`blocks_hit`"""

    AREA_GUARD = auto()
    PROTECTION = auto()
    BOUNCING_COAT = auto()
    EARLY_ABILITY = auto()
    USUAL = auto()


class Power(Order):
    """`modify_power`. The order decides how the chain rounds."""

    WEAK_MOVES = auto()
    RIVALRY = auto()
    #: Iron Fist, Reckless and the abilities that change a move's type.
    FIFTH_MORE = auto()
    ALLY_ABILITY = auto()
    #: Sheer Force, Tough Claws, Analytic, Sand Force, Supreme Overlord.
    THIRD_MORE = auto()
    AURA = auto()
    #: Sharpness, Strong Jaw, Mega Launcher, Flare Boost, Toxic Boost.
    HALF_MORE = auto()
    TARGET_ABILITY = auto()
    CATEGORY_ITEM = auto()
    TYPE_ITEM = auto()
    ME_FIRST = auto()
    HELPING_HAND = auto()
    CHARGE = auto()
    SOUND = auto()
    TERRAIN = auto()
    SPORT = auto()
    USUAL = auto()


class StatBoost(Order):
    """`modify_attack` and `modify_defense`"""

    EARLY_ABILITY = auto()
    ABILITY = auto()
    ALLY_ABILITY = auto()
    ITEM = auto()
    USUAL = auto()


class Survival(Order):
    """`modify_harm`"""

    DECOY = auto()
    USUAL = auto()
    ENDURE = auto()
    ABILITY = auto()
    ITEM = auto()
    TALLY = auto()


class Residual(Order):
    """`end_of_turn`, `end_of_turn_for` and `Condition.expires_at`"""

    WEATHER = auto()
    DELAYED_MOVE = auto()
    WISH = auto()
    #: The sea of fire, Grassy Terrain, curing abilities, Leftovers.
    RECOVERY = auto()
    AQUA_RING = auto()
    INGRAIN = auto()
    LEECH_SEED = auto()
    POISON = auto()
    BURN = auto()
    NIGHTMARE = auto()
    CURSE = auto()
    BINDING = auto()
    STAT_DRAIN = auto()
    TAUNT = auto()
    ENCORE = auto()
    DISABLE = auto()
    MAGNET_RISE = auto()
    TELEKINESIS = auto()
    HEAL_BLOCK = auto()
    EMBARGO = auto()
    THROAT_CHOP = auto()
    YAWN = auto()
    PERISH_SONG = auto()
    ROOST = auto()
    SIDE_CONDITIONS = auto()
    FIELD_CONDITIONS = auto()
    #: Uproar, Speed Boost and its like, the orbs.
    LATE_EFFECTS = auto()
    FORM_CHANGE = auto()
    USUAL = auto()
