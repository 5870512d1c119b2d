"""A Pokémon in battle: all that is true of it only while the battle lasts."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, TypeVar

from games.pokerpg.engine.battle.events import Portrait
from games.pokerpg.engine.battle.hooks.effect import (
    Ability,
    Carried,
    Effect,
    Item,
    StatusEffect,
    Volatile,
)
from games.pokerpg.engine.dex.moves import STAGED, Category, Staged
from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import KnownMove, Pokemon, Status

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.state.battle import Battle, Side

V = TypeVar("V", bound=Volatile)

MAX_STAGE = 6
_SWAPPED_DEFENSES = {Stat.DEFENSE: Stat.SP_DEFENSE, Stat.SP_DEFENSE: Stat.DEFENSE}


class Presence(StrEnum):
    RESERVE = "reserve"
    FIELDED = "fielded"
    #: Off the field until the round ends.
    AWAY = "away"
    #: Out of this battle, on its feet.
    GONE = "gone"
    FAINTED = "fainted"


class Exit(StrEnum):
    STEPS_OUT = "steps_out"
    DRIVEN_OUT = "driven_out"


class MoveResult(StrEnum):
    WORKED = "worked"
    FAILED = "failed"
    EXCUSED = "excused"


@dataclass(frozen=True, slots=True)
class Attack:
    """A move that reached a fighter."""

    by: int
    move_id: str
    category: Category
    #: Of its last strike; None for a move that deals none.
    damage: int | None


@dataclass(eq=False)
class TurnRecord:
    move_id: str | None = None
    result: MoveResult | None = None
    attacks_taken: list[Attack] = field(default_factory=list)
    was_hurt: bool = False
    stats_rose: bool = False
    stats_fell: bool = False
    used_item: bool = False


@dataclass(eq=False)
class Stint:
    """What a fighter has done since it last took the field."""

    #: Turns begun on the field, this one included.
    turns: int = 0
    actions: int = 0
    last_move: str | None = None
    last_target: int | None = None
    last_result: MoveResult | None = None
    moves_used: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Owner:
    """Whose a Pokémon is, in a battle that several players share."""

    name: str
    is_hero: bool


def no_stages() -> dict[Staged, int]:
    return dict.fromkeys(STAGED, 0)


@dataclass(eq=False, kw_only=True)
class Fighter:
    pokemon: Pokemon
    presence: Presence
    owner: Owner | None = None
    #: Its position on its side, or the last that it had.
    slot: int | None = None
    species_id: str
    #: A form that it keeps even off the field.
    lasting_form: str | None = None
    own_types: tuple[Type, ...]
    added_type: Type | None = None
    #: Its only type, once it has terastallized.
    tera_type: Type | None = None
    stats: dict[Stat, int]
    #: Its stats when it took its present shape, before any move swapped or split them.
    natural_stats: dict[Stat, int]
    max_hp: int
    #: How many times its own HP it has, which is more than once while it is a giant.
    bulk: int = 1
    own_weight: int
    stages: dict[Staged, int] = field(default_factory=no_stages)
    ability: Ability
    held: Item | None = None
    status_effect: StatusEffect | None = None
    volatiles: dict[str, Volatile] = field(default_factory=dict)
    #: By position, the moves that stand in for its own; all that it has, if transformed.
    copied_moves: list[KnownMove | None] = field(default_factory=list)
    is_transformed: bool = False
    disguised_as: int | None = None
    #: What orders it among the others, as of the last time that the order was worked out.
    speed: int = 0
    leaving: Exit | None = None
    stint: Stint = field(default_factory=Stint)
    this_turn: TurnRecord = field(default_factory=TurnRecord)
    strikes_taken: int = 0
    last_item: str | None = None
    #: What was taken from a player's Pokémon, to be given back when the battle ends.
    owed_item: str | None = None
    was_given_item: bool = False
    has_eaten_berry: bool = False
    #: The ids of effects that work once a battle, and have.
    spent: list[str] = field(default_factory=list)

    def join(self, battle: Battle, side: Side) -> None:
        self.battle = battle
        self.side = side
        self.uid = self.pokemon.uid
        for effect in self.effects:
            effect.place(battle, side, self)

    @property
    def effects(self) -> list[Carried]:
        carried = (self.status_effect, *self.volatiles.values(), self.ability, self.held)
        return [effect for effect in carried if effect]

    @property
    def hp(self) -> int:
        return self.pokemon.hp

    @property
    def level(self) -> int:
        return self.pokemon.level

    @property
    def status(self) -> Status | None:
        return self.pokemon.status

    @property
    def item(self) -> str | None:
        return self.pokemon.item

    @property
    def species(self) -> Species:
        return SPECIES[self.species_id]

    @property
    def moves(self) -> list[KnownMove]:
        own = self.pokemon.moves
        if not self.copied_moves:
            return own
        if self.is_transformed:
            return [known for known in self.copied_moves if known]
        copies = dict(enumerate(self.copied_moves))
        return [copies.get(position) or known for position, known in enumerate(own)]

    def known(self, move_id: str) -> KnownMove | None:
        for known in self.moves:
            if known.id == move_id:
                return known
        return None

    @property
    def is_lead(self) -> bool:
        """The first of its owner's party, or else of its side."""
        return self.owner.is_hero if self.owner else self is self.side.fighters[0]

    @property
    def is_fielded(self) -> bool:
        return self.presence is Presence.FIELDED

    @property
    def is_standing(self) -> bool:
        """On the field, with HP left."""
        return self.pokemon.hp > 0 and self.presence is Presence.FIELDED

    @property
    def is_sitting_out(self) -> bool:
        return self.presence is Presence.GONE

    @property
    def is_at_full_hp(self) -> bool:
        return self.pokemon.hp >= self.max_hp

    @property
    def is_confused(self) -> bool:
        return "confusion" in self.volatiles

    @property
    def is_hidden(self) -> bool:
        return any(volatile.hides_holder for volatile in self.volatiles.values())

    @property
    def is_yet_to_act(self) -> bool:
        """It has a move still to come this turn, or has only just come in."""
        return not self.stint.turns or self.battle.queued_move(self) is not None

    def share(self, parts: int) -> int:
        """One of so many parts of its own maximum HP, and at least 1."""
        return self.max_hp // self.bulk // parts or 1

    def is_down_to(self, parts: int) -> bool:
        """It has at most one of so many parts of its HP."""
        return self.pokemon.hp * parts <= self.max_hp

    @property
    def allies(self) -> list[Fighter]:
        return [other for other in self.side.standing if other is not self]

    @property
    def foes(self) -> list[Fighter]:
        return self.side.opposite.standing

    def volatile(self, cls: type[V]) -> V | None:
        """Its volatile of this class or of one derived from it."""
        for volatile in self.volatiles.values():
            if isinstance(volatile, cls):
                return volatile
        return None

    @property
    def is_ability_suppressed(self) -> bool:
        if self.is_transformed and "notransform" in self.ability.flags:
            return True
        suppressors = self.battle.hooks.index.get(Effect.suppresses_ability)
        if not suppressors or "cantsuppress" in self.ability.flags:
            return False
        return any(suppressor.call(self) for suppressor in suppressors)

    @property
    def keeps_identity(self) -> bool:
        return self.battle.hooks.ask(Effect.keeps_identity, self, None, self) is not None

    @property
    def is_item_suppressed(self) -> bool:
        return self.battle.hooks.ask(Effect.suppresses_item, self, None, self) is not None

    def has_ability(self, *ids: str) -> bool:
        return self.ability.id in ids and self.is_fielded and not self.is_ability_suppressed

    def has_item(self, *ids: str) -> bool:
        return self.pokemon.item in ids and self.is_fielded and not self.is_item_suppressed

    @property
    def types(self) -> tuple[Type, ...]:
        if self.tera_type:
            return (self.tera_type,)
        types = (*self.own_types, self.added_type) if self.added_type else self.own_types
        for modify in self.battle.hooks.each(Effect.modify_types, self, None):
            types = modify(self, types)
        return types

    @property
    def weight(self) -> int:
        """In hectograms."""
        hooks = self.battle.hooks
        return max(1, hooks.modified(Effect.modify_weight, self, None, self, self.own_weight))

    @property
    def is_grounded(self) -> bool:
        hooks = self.battle.hooks
        if hooks.ask(Effect.grounds, self, None, self):
            return True
        return Type.FLYING not in self.types and not hooks.ask(Effect.lifts, self, None, self)

    def stat(self, stat: Stat, stage: int | None = None) -> int:
        """At its present stage or another, before abilities and items."""
        if stage is None:
            stage = self.stages[stat]
        if self.battle.hooks.ask(Effect.swaps_defenses, self, None, self):
            stat = _SWAPPED_DEFENSES.get(stat, stat)
        value = self.stats[stat]
        return value * (2 + stage) // 2 if stage >= 0 else value * 2 // (2 - stage)

    @property
    def effective_speed(self) -> int:
        return self.battle.hooks.modified(
            Effect.modify_speed, self, None, self, self.stat(Stat.SPEED)
        )

    @property
    def disguise(self) -> Species | None:
        """It copies a Pokémon as it was born, whatever form or types that one takes since."""
        if self.disguised_as is None:
            return None
        return self.battle.fighter(self.disguised_as).pokemon.species

    @property
    def apparent_types(self) -> tuple[Type, ...]:
        disguise = self.disguise
        return disguise.types if disguise and not self.tera_type else self.types

    @property
    def portrait(self) -> Portrait:
        return Portrait(
            uid=self.uid,
            seen_as=self.uid if self.disguised_as is None else self.disguised_as,
            species_id=(self.disguise or self.species).id,
            level=self.level,
            types=self.apparent_types,
            hp=self.hp,
            max_hp=self.max_hp,
            status=self.status,
            item=self.item,
            ability=self.ability.id,
            tera_type=self.tera_type,
            stages=self.stages.copy(),
            volatiles={
                each.id: each.turns_left if each.shows_turns else None
                for each in self.volatiles.values()
            },
        )
