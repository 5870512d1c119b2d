"""What can happen with items: trading, holding, training and evolving."""

from dataclasses import dataclass

from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.journey.events import JourneyEvent


@dataclass(frozen=True, slots=True)
class Sold(JourneyEvent):
    item: str
    quantity: int
    #: 0 for what was thrown away.
    total: int


@dataclass(frozen=True, slots=True)
class Equipped(JourneyEvent):
    uid: int
    item: str


@dataclass(frozen=True, slots=True)
class Unequipped(JourneyEvent):
    uid: int
    item: str


@dataclass(frozen=True, slots=True)
class SpentItem(JourneyEvent):
    item: str


@dataclass(frozen=True, slots=True)
class ShellWoke(JourneyEvent):
    uid: int


@dataclass(frozen=True, slots=True)
class ForgotTraining(JourneyEvent):
    uid: int


@dataclass(frozen=True, slots=True)
class PerfectedIv(JourneyEvent):
    uid: int
    stat: Stat


@dataclass(frozen=True, slots=True)
class ChangedAbility(JourneyEvent):
    uid: int
    ability: str
