"""The conditions that evolutions are composed of. Each judges itself, and says what it asks."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal

from games.pokerpg.engine.content import Biome, Content, Route, RouteKind
from games.pokerpg.engine.dex.moves import MOVES
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.narration.journey import evolution_needs as needs
from games.pokerpg.engine.pokemon import Feat, Gender, Pokemon

EVERSTONE = "everstone"
#: Hisui has no map of its own: its forms arise in this region's Sanctuary.
HISUI_REGION = "sinnoh"


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    """A Pokémon that might evolve, with all that surrounds it."""

    pokemon: Pokemon
    companions: list[Pokemon]
    has_room_for_ally: bool
    bag: dict[str, int]
    money: int
    region: str
    route: Route
    hour: int
    time_of_day: Literal["day", "night"]
    content: Content

    def item_name(self, item_id: str) -> str:
        item = self.content.item_by_id.get(item_id)
        return item.name if item else item_id


class Requirement(ABC):
    __slots__ = ()
    #: Whether nothing that the player does can change the verdict.
    is_inborn: ClassVar[bool] = False

    @abstractmethod
    def is_met(self, by: Candidate) -> bool: ...

    @abstractmethod
    def wording(self, by: Candidate) -> str: ...


@dataclass(frozen=True, slots=True)
class Level(Requirement):
    level: int

    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.level >= self.level

    def wording(self, by: Candidate) -> str:
        return needs.level(self.level)


@dataclass(frozen=True, slots=True)
class Bond(Requirement):
    bond: int = 160

    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.bond >= self.bond

    def wording(self, by: Candidate) -> str:
        return needs.bond(self.bond)


@dataclass(frozen=True, slots=True)
class Has(Requirement):
    """An item that it holds or that is in the bag. Evolving spends it."""

    item: str

    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.item == self.item or self.item in by.bag

    def wording(self, by: Candidate) -> str:
        return needs.having(by.item_name(self.item))


@dataclass(frozen=True, slots=True)
class Uses(Has):
    """The item that sets the evolution off."""

    def wording(self, by: Candidate) -> str:
        return needs.using(by.item_name(self.item))


@dataclass(frozen=True, slots=True)
class NoEverstone(Requirement):
    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.item != EVERSTONE

    def wording(self, by: Candidate) -> str:
        return needs.not_holding(by.item_name(EVERSTONE))


@dataclass(frozen=True, slots=True)
class TimeOfDay(Requirement):
    time: Literal["day", "night"]

    def is_met(self, by: Candidate) -> bool:
        return by.time_of_day == self.time

    def wording(self, by: Candidate) -> str:
        return needs.TIMES[self.time]


@dataclass(frozen=True, slots=True)
class Hours(Requirement):
    hours: range

    def is_met(self, by: Candidate) -> bool:
        return by.hour in self.hours

    def wording(self, by: Candidate) -> str:
        return needs.hours(self.hours)


@dataclass(frozen=True, slots=True)
class Knows(Requirement):
    move: str

    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.knows(self.move)

    def wording(self, by: Candidate) -> str:
        return needs.knowing(self.move)


@dataclass(frozen=True, slots=True)
class KnowsType(Requirement):
    type: Type

    def is_met(self, by: Candidate) -> bool:
        return any(MOVES[move.id].type is self.type for move in by.pokemon.moves)

    def wording(self, by: Candidate) -> str:
        return needs.knowing_type(self.type)


@dataclass(frozen=True, slots=True)
class Beside(Requirement):
    species: str

    def is_met(self, by: Candidate) -> bool:
        return any(other.species.base == self.species for other in by.companions)

    def wording(self, by: Candidate) -> str:
        return needs.beside(self.species)


@dataclass(frozen=True, slots=True)
class BesideType(Requirement):
    type: Type

    def is_met(self, by: Candidate) -> bool:
        return any(self.type in other.species.types for other in by.companions)

    def wording(self, by: Candidate) -> str:
        return needs.beside_type(self.type)


@dataclass(frozen=True, slots=True)
class FullParty(Requirement):
    def is_met(self, by: Candidate) -> bool:
        return not by.has_room_for_ally

    def wording(self, by: Candidate) -> str:
        return needs.FULL_PARTY


@dataclass(frozen=True, slots=True)
class OfGender(Requirement):
    gender: Gender
    is_inborn = True

    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.gender is self.gender

    def wording(self, by: Candidate) -> str:
        return needs.GENDERS[self.gender]


@dataclass(frozen=True, slots=True)
class OfNature(Requirement):
    natures: tuple[str, ...]
    is_inborn = True

    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.nature in self.natures

    def wording(self, by: Candidate) -> str:
        return needs.natures(self.natures)


@dataclass(frozen=True, slots=True)
class AttackAgainstDefense(Requirement):
    #: 1 for more Attack, -1 for more Defense, 0 for a tie.
    lead: int

    def is_met(self, by: Candidate) -> bool:
        stats = by.pokemon.stats
        return (stats.attack > stats.defense) - (stats.attack < stats.defense) == self.lead

    def wording(self, by: Candidate) -> str:
        return needs.ATTACK_LEADS[self.lead]


@dataclass(frozen=True, slots=True)
class Wounded(Requirement):
    def is_met(self, by: Candidate) -> bool:
        return 2 * by.pokemon.hp <= by.pokemon.max_hp

    def wording(self, by: Candidate) -> str:
        return needs.WOUNDED


@dataclass(frozen=True, slots=True)
class Wealth(Requirement):
    money: int

    def is_met(self, by: Candidate) -> bool:
        return by.money >= self.money

    def wording(self, by: Candidate) -> str:
        return needs.wealth(self.money)


@dataclass(frozen=True, slots=True)
class Achieved(Requirement):
    feat: Feat
    goal: int

    def is_met(self, by: Candidate) -> bool:
        return by.pokemon.feats.get(self.feat, 0) >= self.goal

    def wording(self, by: Candidate) -> str:
        return needs.feat(self.feat, by.pokemon.feats.get(self.feat, 0), self.goal)


@dataclass(frozen=True, slots=True)
class InBiome(Requirement):
    biomes: tuple[Biome, ...]

    def is_met(self, by: Candidate) -> bool:
        return by.route.biome in self.biomes

    def wording(self, by: Candidate) -> str:
        return needs.biomes(self.biomes)


@dataclass(frozen=True, slots=True)
class InHome(Requirement):
    """Where a regional form arises or, with `is_there` false, anywhere else."""

    home: str
    is_there: bool = True

    def is_met(self, by: Candidate) -> bool:
        in_hisui = by.region == HISUI_REGION and by.route.kind is RouteKind.SANCTUARY
        return (self.home == ("hisui" if in_hisui else by.region)) == self.is_there

    def wording(self, by: Candidate) -> str:
        return needs.home(self.home, self.is_there)
