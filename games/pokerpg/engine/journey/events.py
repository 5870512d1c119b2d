"""What can happen in a journey, outside the turns of a battle."""

from dataclasses import dataclass

from games.pokerpg.engine.battle.api import Outcome
from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.journey.friends.housing import Home
from games.pokerpg.engine.journey.state import EncounterKind
from games.pokerpg.engine.pokemon import Status
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.journey import Result


class JourneyEvent:
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Began(JourneyEvent):
    pass


@dataclass(frozen=True, slots=True)
class PackAdopted(JourneyEvent):
    pack: int


@dataclass(frozen=True, slots=True)
class TookPerks(JourneyEvent):
    pass


@dataclass(frozen=True, slots=True)
class CareerAdvanced(JourneyEvent):
    news: tuple[Tag, ...]


@dataclass(frozen=True, slots=True)
class Arrived(JourneyEvent):
    route: str


@dataclass(frozen=True, slots=True)
class Crossed(JourneyEvent):
    region: str


@dataclass(frozen=True, slots=True)
class RouteOpened(JourneyEvent):
    route: str


@dataclass(frozen=True, slots=True)
class Wandered(JourneyEvent):
    #: Picks one of the biome's lines, however many it has.
    roll: int


@dataclass(frozen=True, slots=True)
class FoundItem(JourneyEvent):
    item: str


@dataclass(frozen=True, slots=True)
class PickedUp(JourneyEvent):
    uid: int
    item: str


@dataclass(frozen=True, slots=True)
class FetchedBall(JourneyEvent):
    uid: int
    money: int


@dataclass(frozen=True, slots=True)
class FoundMoney(JourneyEvent):
    amount: int


@dataclass(frozen=True, slots=True)
class Met(JourneyEvent):
    kind: EncounterKind
    species: tuple[str, ...]
    #: Those on the field that are shiny.
    shinies: tuple[str, ...]
    #: What they look like, where a disguise may make that differ.
    seen_as: tuple[str, ...] = ()
    #: Whether the first of them looks it.
    is_female: bool = False
    #: How many, the last ones, have yet to come out.
    reserves: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class KnockedOut(JourneyEvent):
    """A foe has fainted."""

    species: str
    level: int
    kind: EncounterKind
    types: tuple[Type, ...]
    #: Who of the party brought it down, if any did.
    by: int | None
    #: The finishing blow, if it was a move of theirs.
    move: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Recruited(JourneyEvent):
    uid: int
    species: str
    is_shiny: bool
    home: Home


@dataclass(frozen=True, slots=True, kw_only=True)
class LostAlly(JourneyEvent):
    """Gone for good through a battle: taken by a hunter, or fainted where that is final."""

    uid: int
    species: str
    name: str
    was_captured: bool


@dataclass(frozen=True, slots=True)
class WonBattle(JourneyEvent):
    kind: EncounterKind
    money: int


@dataclass(frozen=True, slots=True)
class LeftBattle(JourneyEvent):
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class ReceivedItem(JourneyEvent):
    item: str
    quantity: int


@dataclass(frozen=True, slots=True)
class PickedUpDrop(JourneyEvent):
    species: str
    item: str


@dataclass(frozen=True, slots=True)
class BeatAlpha(JourneyEvent):
    route: str


@dataclass(frozen=True, slots=True)
class WonGeneration(JourneyEvent):
    generation: int


@dataclass(frozen=True, slots=True)
class GainedXp(JourneyEvent):
    uid: int
    amount: int


@dataclass(frozen=True, slots=True)
class LevelledUp(JourneyEvent):
    uid: int
    level: int
    gains: Stats


@dataclass(frozen=True, slots=True)
class LearnedMove(JourneyEvent):
    uid: int
    move: str
    forgotten: str | None = None


@dataclass(frozen=True, slots=True)
class DeclinedMove(JourneyEvent):
    uid: int
    move: str


@dataclass(frozen=True, slots=True)
class Evolved(JourneyEvent):
    uid: int
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class DeclinedEvolution(JourneyEvent):
    uid: int


@dataclass(frozen=True, slots=True)
class Rested(JourneyEvent):
    price: int


@dataclass(frozen=True, slots=True)
class Bought(JourneyEvent):
    item: str
    quantity: int
    total: int


@dataclass(frozen=True, slots=True)
class UsedItem(JourneyEvent):
    item: str
    uid: int


@dataclass(frozen=True, slots=True)
class Treated(JourneyEvent):
    uid: int
    hp_gained: int
    cured: Status | None
    pp_gained: int


@dataclass(frozen=True, slots=True)
class SurvivedFaint(JourneyEvent):
    money_lost: int
    spent_item: str | None
    #: An ally was still on its feet.
    was_carried: bool


@dataclass(frozen=True, slots=True)
class Ended(JourneyEvent):
    result: Result
