"""A battle and its two sides."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from mashumaro.codecs import BasicEncoder

from games.pokerpg.engine.battle.events import Event
from games.pokerpg.engine.battle.hooks.dispatch import Hooks
from games.pokerpg.engine.battle.hooks.effect import (
    Condition,
    Effect,
    FieldCondition,
    SideCondition,
    TerrainCondition,
    WeatherCondition,
)
from games.pokerpg.engine.battle.luck import FixedLuck, Luck
from games.pokerpg.engine.battle.state.fighter import Fighter, Presence, no_stages
from games.pokerpg.engine.dex.field import Terrain, Weather

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.state.move_use import MoveUse
    from games.pokerpg.engine.battle.state.pending import Faint

E = TypeVar("E", bound=Effect)


class Role(StrEnum):
    """Who a side is, which decides what it is called and how it leaves the field."""

    PLAYER = "player"
    WILD = "wild"
    HUNTER = "hunter"
    ALPHA = "alpha"
    LEGENDARY = "legendary"
    WEEKLY = "weekly"

    @property
    def is_boss(self) -> bool:
        return self in (Role.ALPHA, Role.LEGENDARY, Role.WEEKLY)


class Outcome(StrEnum):
    """As `ours` sees it."""

    WON = "won"
    LOST = "lost"
    FLED = "fled"
    FOE_LEFT = "foe_left"


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    #: The route's own, which come back whenever another ends.
    weather: Weather | None = None
    terrain: Terrain | None = None
    can_flee: bool = True


@dataclass(eq=False, kw_only=True)
class Side:
    role: Role
    #: How many it has on the field at once.
    slots: int
    fighters: list[Fighter]
    conditions: list[SideCondition] = field(default_factory=list)
    flee_attempts: int = 0
    faints: int = 0
    last_faint_turn: int | None = None

    def join(self, battle: Battle, index: int) -> None:
        self.battle = battle
        self.index = index
        self.opposite: Side = battle.ours if index else battle.theirs
        for fighter in self.fighters:
            fighter.join(battle, self)
        for condition in self.conditions:
            condition.place(battle, self, None)
        self.line_up()

    def line_up(self) -> None:
        fielded = [fighter for fighter in self.fighters if fighter.is_fielded]
        #: By slot. It includes one at 0 HP whose fainting is yet to be settled.
        self.fielded: list[Fighter] = sorted(fielded, key=lambda fighter: fighter.slot or 0)

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fielded if fighter.pokemon.hp]

    @property
    def reserves(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.presence is Presence.RESERVE]

    @property
    def is_beaten(self) -> bool:
        if self.fielded:
            return False
        return all(each.presence in (Presence.FAINTED, Presence.GONE) for each in self.fighters)

    def onlooker(self) -> Side:
        """A viewer who stands behind this side, and is told the secrets of neither."""
        return copy(self)

    def occupant(self, slot: int | None) -> Fighter | None:
        return next((fighter for fighter in self.standing if fighter.slot == slot), None)

    def condition(self, condition_id: str, slot: int | None = None) -> SideCondition | None:
        for condition in self.conditions:
            if condition.id == condition_id and condition.slot == slot:
                return condition
        return None


@dataclass(eq=False, kw_only=True)
class Battle:
    """Its fields are all that a save needs: the rest is rebuilt, or empty between turns."""

    ours: Side
    theirs: Side
    rules: Rules
    #: The turn being played, or about to be.
    turn: int = 1
    outcome: Outcome | None = None
    sky: WeatherCondition | None = None
    ground: TerrainCondition | None = None
    conditions: list[FieldCondition] = field(default_factory=list)
    last_move: str | None = None
    effects_seen: int = 0

    def __post_init__(self) -> None:
        self.hooks = Hooks()
        self.luck: Luck = FixedLuck()
        self.events: list[Event] = []
        #: The moves still to come this turn, and those that are over.
        self.queue: list[MoveUse] = []
        self.moves_this_turn: list[MoveUse] = []
        self.active_move: MoveUse | None = None
        self.faint_queue: list[Faint] = []
        self.sides = (self.ours, self.theirs)
        for index, side in enumerate(self.sides):
            side.join(self, index)
        self._fighters = {each.uid: each for side in self.sides for each in side.fighters}
        for condition in self.field_conditions:
            condition.place(self, None, None)
        for fighter in self._fighters.values():
            # A JSON store may hand keys back in any order.
            by_age = sorted(fighter.volatiles.values(), key=lambda volatile: volatile.serial)
            fighter.volatiles = {volatile.id: volatile for volatile in by_age}
            fighter.stages = no_stages() | fighter.stages
        for effect in self.effects_in_play:
            self.hooks.add(effect)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Battle) and _encoder().encode(self) == _encoder().encode(other)

    def take_apart(self) -> None:
        """Its parts refer to each other, so it would otherwise wait for a full collection."""
        for part in (*self.fighters, *self.sides, self):
            vars(part).clear()

    def fighter(self, uid: int) -> Fighter:
        return self._fighters[uid]

    @property
    def fighters(self) -> list[Fighter]:
        return self.ours.fighters + self.theirs.fighters

    @property
    def fielded(self) -> list[Fighter]:
        return self.ours.fielded + self.theirs.fielded

    @property
    def by_speed(self) -> list[Fighter]:
        return sorted(self.fielded, key=lambda fighter: -fighter.speed)

    @property
    def is_group(self) -> bool:
        return self.ours.slots > 1 or self.theirs.slots > 1

    @property
    def weather(self) -> Weather | None:
        """The weather that is felt."""
        return self.sky.counts_as if self.sky and self.sky.is_heard else None

    @property
    def terrain(self) -> Terrain | None:
        return Terrain(self.ground.id) if self.ground else None

    def condition(self, condition_id: str) -> FieldCondition | None:
        return next((each for each in self.conditions if each.id == condition_id), None)

    @property
    def field_conditions(self) -> list[Condition]:
        return [each for each in (self.sky, self.ground, *self.conditions) if each]

    @property
    def effects_in_play(self) -> list[Effect]:
        carried = [effect for fighter in self.fielded for effect in fighter.effects]
        return [*carried, *self.ours.conditions, *self.theirs.conditions, *self.field_conditions]

    def queued_move(self, fighter: Fighter) -> MoveUse | None:
        """The move that it is yet to use this turn."""
        return next((use for use in self.queue if use.user is fighter), None)

    def bring_in(self, effect: E, side: Side | None = None, holder: Fighter | None = None) -> E:
        """Give a new effect its place, and hear it from now on if that place is in play."""
        self.effects_seen += 1
        effect.serial = self.effects_seen
        effect.place(self, side, holder)
        if holder is None or holder.is_fielded:
            self.hooks.add(effect)
        return effect


@cache
def _encoder() -> BasicEncoder[Battle]:
    return BasicEncoder(Battle)
