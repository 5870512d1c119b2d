"""One Pokémon as it lasts from battle to battle."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.dex.stats import NATURES, Stat, Stats

MAX_LEVEL = 100
MAX_MOVES = 4
MAX_IV = 31
PERFECT_IVS = Stats(*[MAX_IV] * len(Stat))
_BESIDES_HP = tuple(stat for stat in Stat if stat is not Stat.HP)


class Gender(StrEnum):
    MALE = "M"
    FEMALE = "F"
    NONE = "N"


class Status(StrEnum):
    BURN = "brn"
    POISON = "psn"
    TOXIC = "tox"
    PARALYSIS = "par"
    SLEEP = "slp"
    FREEZE = "frz"


class Feat(StrEnum):
    """Something that a Pokémon goes through, which an evolution may ask for."""

    CRITICALS = "criticals"
    DAMAGE_ENDURED = "damage_endured"
    PEERS_BEATEN = "peers_beaten"
    RECOIL = "recoil"
    STEPS = "steps"


@dataclass(slots=True)
class KnownMove:
    id: str
    pp: int
    max_pp: int


@dataclass(frozen=True, slots=True)
class Might:
    """How far above its species a boss stands, in percent."""

    hp: int = 100
    others: int = 100


@dataclass(slots=True, kw_only=True)
class Pokemon:
    #: Unique within its journey or room; commands and events point at it.
    uid: int
    species_id: str
    level: int
    nature: str
    ability: str
    gender: Gender
    ivs: Stats
    moves: list[KnownMove]
    hp: int
    evs: Stats = Stats()  # noqa: RUF009 (a tuple)
    #: Earned within the current level, so that a pack with another growth curve moves no level.
    xp: int = 0
    bond: int = 70
    is_shiny: bool = False
    nickname: str | None = None
    item: str | None = None
    status: Status | None = None
    sleep_turns: int = 0
    might: Might = Might()
    feats: dict[Feat, int] = field(default_factory=dict)

    @property
    def species(self) -> Species:
        return SPECIES[self.species_id]

    @property
    def name(self) -> str:
        return self.nickname or SPECIES[self.species.base].name

    @property
    def stats(self) -> Stats:
        return _stats(self.species_id, self.level, self.nature, self.ivs, self.evs, self.might)

    @property
    def max_hp(self) -> int:
        return self.stats.hp

    @property
    def is_fainted(self) -> bool:
        return self.hp == 0

    @property
    def needs_care(self) -> bool:
        is_tired = any(move.pp < move.max_pp for move in self.moves)
        return self.hp < self.max_hp or self.status is not None or is_tired

    def knows(self, move_id: str) -> bool:
        return any(move.id == move_id for move in self.moves)

    def restore(self) -> None:
        self.hp = self.max_hp
        self.status = None
        self.sleep_turns = 0
        for move in self.moves:
            move.pp = move.max_pp

    @contextmanager
    def keeping_damage(self) -> Iterator[None]:
        """Around a change of stats: current HP moves with the maximum, and nobody faints of it."""
        damage = self.max_hp - self.hp
        yield
        if self.hp:
            self.hp = max(1, self.max_hp - damage)

    def stats_as(self, species: Species) -> Stats:
        """Its stats in any form, its own or one that it takes for a battle."""
        return _stats(species.id, self.level, self.nature, self.ivs, self.evs, self.might)


@lru_cache(maxsize=1024)
def _stats(species_id: str, level: int, nature: str, ivs: Stats, evs: Stats, might: Might) -> Stats:
    species, tilt = SPECIES[species_id], NATURES[nature]
    grown_hp, *grown = [
        (2 * base + iv + ev // 4) * level // 100
        for base, iv, ev in zip(species.stats, ivs, evs, strict=True)
    ]
    hp = species.fixed_hp or grown_hp + level + 10
    others = [
        (value + 5) * tilt.percent(stat) // 100 * might.others // 100
        for value, stat in zip(grown, _BESIDES_HP, strict=True)
    ]
    return Stats(hp * might.hp // 100, *others)
