"""Species, their forms, evolutions and learnsets."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from games.pokerpg.engine.dex.stats import Stats
from games.pokerpg.engine.dex.tables import Table
from games.pokerpg.engine.dex.types import Type


class Rarity(StrEnum):
    ORDINARY = "ordinary"
    PARADOX = "paradox"
    ULTRA_BEAST = "ultra_beast"
    LEGENDARY = "legendary"
    MYTHICAL = "mythical"


class EvolutionMethod(StrEnum):
    LEVEL = "level"
    BOND = "levelFriendship"
    HOLDING = "levelHold"
    KNOWING_MOVE = "levelMove"
    LEVEL_AND_MORE = "levelExtra"
    ITEM = "useItem"
    TRADE = "trade"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Evolution:
    into: str
    method: EvolutionMethod
    level: int | None
    item: str | None
    move: str | None
    time: Literal["day", "night"] | None
    region: str | None
    #: The games ask for something more that these fields cannot say.
    is_special: bool


@dataclass(frozen=True, slots=True)
class Learnset:
    #: Level 0 marks a move that comes with evolving.
    by_level: tuple[tuple[int, str], ...]
    taught: tuple[str, ...]
    egg: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Species:
    """A species or one of its forms. Ids are Pokémon Showdown's."""

    id: str
    number: int
    name: str
    #: The id of the default form, which the Pokédex counts.
    base: str
    form: str | None
    #: Where a regional form comes from: alola, galar, hisui or paldea.
    home: str | None
    generation: int
    types: tuple[Type, ...]
    stats: Stats
    fixed_hp: int | None
    abilities: tuple[str, ...]
    hidden_ability: str | None
    #: None for a species with no gender.
    female_eighths: int | None
    #: In hectograms.
    weight: int
    egg_groups: tuple[str, ...]
    rarity: Rarity
    evolves_from: str | None
    evolutions: tuple[Evolution, ...]
    is_mega: bool
    #: The forms that turn into this one for the length of a battle.
    battle_form_of: tuple[str, ...]

    @property
    def all_abilities(self) -> tuple[str, ...]:
        return (*self.abilities, self.hidden_ability) if self.hidden_ability else self.abilities

    @property
    def learnset(self) -> Learnset:
        return LEARNSETS[self.id]

    @property
    def lineage(self) -> tuple["Species", ...]:
        """From the first stage up to this one."""
        earlier = SPECIES[self.evolves_from].lineage if self.evolves_from else ()
        return (*earlier, self)


SPECIES = Table("species", Species)
LEARNSETS = Table("learnsets", Learnset)
