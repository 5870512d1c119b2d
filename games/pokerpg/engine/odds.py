"""The chances of a journey, in the one table that both the dice and the screens read."""

from enum import StrEnum
from fractions import Fraction

from games.pokerpg.engine.battle.items.berries import RESIST_BERRIES


class Step(StrEnum):
    """What one step of exploring can bring."""

    WILD = "wild"
    HUNTER = "hunter"
    ITEM = "item"
    SCENERY = "scenery"
    MONEY = "money"


STEP_WEIGHTS = (
    (Step.WILD, 58),
    (Step.ITEM, 15),
    (Step.HUNTER, 10),
    (Step.SCENERY, 10),
    (Step.MONEY, 7),
)

SHINY = Fraction(1, 4096)
#: Of the wild encounters on a route that has mythicals.
MYTHICAL = Fraction(4, 1000)

#: For each exploration, while the hideout holds a couple and the nest has room.
EGG = Fraction(5, 100)
#: That a hatchling has an egg move which neither parent knows.
EGG_MOVE = Fraction(1, 2)

#: In the Saga: a fight at each step in tall grass, and its size on the first routes and later.
TALL_GRASS = Fraction(14, 100)
SMALL_GROUP_ROUTES = 3
SMALL_GROUP, GROUP = (1, 2), (2, 3)

#: How often a route has a herd is the route's own figure.
HERD_SIZE = (2, 3)
WILD_HOLDS_ITEM = Fraction(8, 100)
#: Each row is a group of items, equally likely, and the group's weight.
WILD_HELD_ITEMS = (
    (("oranberry",), 40),
    (("lumberry",), 16),
    (("sitrusberry",), 12),
    (("muscleband",), 6),
    (("wiseglasses",), 6),
    (tuple(RESIST_BERRIES), 20),
)
#: For each beaten wild that still holds its item.
HELD_ITEM_DROP = Fraction(25, 1000)
#: For each player whose journey shares a victory in a room.
ROOM_FIND = Fraction(35, 100)

#: Friendship gained from one snack, out of 100.
LIKED_SNACK_GAIN = (20, 35)
OTHER_SNACK_GAIN = (0, 5)

#: From each route number on: a team's size, and its weight.
HUNTER_TEAM_SIZES = {
    1: ((1, 60), (2, 40)),
    4: ((1, 28), (2, 34), (3, 26), (4, 12)),
    7: ((2, 26), (3, 34), (4, 25), (5, 12), (6, 3)),
    10: ((3, 28), (4, 30), (5, 27), (6, 15)),
}
HUNTER_FIELDS = (1, 2)
FULL_TEAM_FIELDS = (1, 3)
#: Otherwise the member comes from anywhere on the map.
HUNTER_MEMBER_IS_LOCAL = Fraction(1, 2)
#: The chance that a member holds an item rises in a line between these (level, percent).
HUNTER_HOLDS_ITEM = ((0, 25), (70, 80))
HUNTER_BALLS = (2, 4)
#: On each turn in which someone of the party is at half HP or less.
HUNTER_THROWS = Fraction(60, 100)
ALLY_CAPTURE_RATE = 45

FOUND_MONEY = (20, 80)
WILD_MONEY_PER_LEVEL = (8, 14)


class Find(StrEnum):
    """The kinds of item that exploring can turn up."""

    HEART_SCALE = "heart_scale"
    EVOLUTION = "evolution"
    GEAR = "gear"
    BERRY = "berry"
    COMMON = "common"


#: Each is tried only if those before it failed.
FINDS = (
    (Find.HEART_SCALE, Fraction(3, 100)),
    (Find.EVOLUTION, Fraction(20, 100)),
    (Find.GEAR, Fraction(20, 100)),
    (Find.BERRY, Fraction(18, 100)),
    (Find.COMMON, Fraction(1)),
)
LATE_FINDS = (Find.EVOLUTION, Find.GEAR)
FIRST_ROUTE_OF_LATE_FINDS = 4
#: The weight of an evolution item that someone in the party lacks, against 1 for any other.
WANTED_FIND = 15
#: Multiplies the spawn weight of a species whose evolution item is in the bag.
LURE = 2

COMMON_FINDS = (
    ("potion", 3),
    ("superpotion", 2),
    ("hyperpotion", 1),
    ("megapotion", 1),
    ("ether", 1),
    ("rarecandy", 1),
    ("antidote", 1),
    ("paralyzeheal", 1),
    ("awakening", 1),
    ("burnheal", 1),
    ("iceheal", 1),
    ("xattack", 1),
    ("xdefense", 1),
    ("xspatk", 1),
    ("xspdef", 1),
    ("xspeed", 1),
    ("oranberry", 1),
    ("sweetcharcoal", 1),
    ("driedfish", 1),
    ("wildhoney", 1),
    ("mineralstone", 1),
    ("oldbattery", 1),
    ("darkmushroom", 1),
)


def hunter_team_sizes(route_number: int) -> tuple[tuple[int, int], ...]:
    return HUNTER_TEAM_SIZES[max(first for first in HUNTER_TEAM_SIZES if first <= route_number)]
