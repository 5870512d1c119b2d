"""What a battle remembers about its hunter."""

from dataclasses import dataclass, field
from enum import StrEnum

VOLUNTARY_SWITCHES = 3


class Trade(StrEnum):
    """What a hunter does for a living, which decides their figure and how they talk."""

    ROOKIE = "rookie"
    COLLECTOR = "collector"
    TRACKER = "tracker"
    SCIENTIST = "scientist"
    SMUGGLER = "smuggler"
    VETERAN = "veteran"


class Ball(StrEnum):
    POKE = "poke"
    GREAT = "great"
    ULTRA = "ultra"


@dataclass(slots=True, kw_only=True)
class Hunter:
    trade: Trade
    #: Picks the name, the lines and the colours, however many of each there are.
    roll: int
    ball: Ball
    balls: int
    switches: int = VOLUNTARY_SWITCHES
    #: The uids of those of the party who are shut in a ball.
    captives: list[int] = field(default_factory=list)
