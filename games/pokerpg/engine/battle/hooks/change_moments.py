"""The moments at which a fighter or the field changes. `move_moments` says how to read them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from games.pokerpg.engine.battle.hooks.listening import seen_from_the_other_end

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.hooks.effect import Cause, Item, SideCondition
    from games.pokerpg.engine.battle.state.fighter import Fighter
    from games.pokerpg.engine.battle.state.pending import Affliction, Faint, HpChange, StageChange
    from games.pokerpg.engine.dex.field import Weather
    from games.pokerpg.engine.dex.moves import Staged


class ChangeMoments:
    def on_start(self) -> None:
        """An ability or item comes into play: on entry, or on being gained. [Start]"""

    def on_end(self) -> None:
        """This effect leaves play. A volatile lost by leaving the field is not told. [End]"""

    def before_entry(self, fighter: Fighter) -> None:
        """The fighter, before anyone sees it. [BeforeSwitchIn]"""

    def on_entry(self, fighter: Fighter) -> None:
        """The fighter, in one order with the `on_start` of all who enter together. [SwitchIn]"""

    def on_exit(self, fighter: Fighter) -> None:
        """The fighter, leaving on its feet. [SwitchOut]"""

    def on_victory(self, fighter: Fighter) -> None:
        """Each winner still on the field."""

    def on_battle_end(self) -> None:
        """Everyone, whatever the outcome."""

    def traps(self, fighter: Fighter) -> bool:
        """The fighter. It cannot flee or be withdrawn. [TrapPokemon]"""
        return False

    def always_escapes(self, fighter: Fighter) -> bool:
        """The fighter, trapped or not."""
        return False

    def holds_ground(self, fighter: Fighter) -> bool:
        """The fighter. It cannot be driven out. [DragOut]"""
        return False

    def on_update(self) -> None:
        """Everyone, after each strike and each action: the time to notice a state. [Update]"""

    def modify_harm(self, harm: HpChange) -> None:
        """Whoever is about to lose HP. An amount of 0 ends the matter. See `Survival`. [Damage]"""

    def guard_hp(self, harm: HpChange) -> None:
        """Whoever is about to lose HP, last of all, and even to what nothing else prevents."""

    def after_hp_lost(self, harm: HpChange) -> None:
        """Whoever lost it, with the amount that it really lost."""

    def keeps_identity(self, fighter: Fighter) -> bool:
        """The fighter. Its ability cannot be replaced, its shape copied, or its moves sealed."""
        return False

    def modify_healing(self, healing: HpChange) -> None:
        """Whoever is about to regain HP. An amount of 0 ends the matter. [TryHeal]"""

    @seen_from_the_other_end(modify_healing)
    def modify_healing_drawn(self, healing: HpChange) -> None:
        """Whoever the HP is drawn from. [SourceTryHeal]"""

    def on_faint(self, faint: Faint) -> None:
        """The fainting fighter, with its effects still in play. [Faint]"""

    def after_knockout(self, faint: Faint, count: int) -> None:
        """Whoever felled the last of `count` fighters, if the battle goes on. [SourceAfterFaint]"""

    def pierces_status_immunity(self, affliction: Affliction) -> bool:
        """Whoever inflicts a status on a type that is immune to it."""
        return False

    def blocks_status(self, affliction: Affliction) -> bool:
        """The target. [SetStatus]"""
        return False

    def after_status(self, affliction: Affliction) -> None:
        """The target. [AfterSetStatus]"""

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        """The target. [TryAddVolatile]"""
        return False

    def after_flinch(self, fighter: Fighter) -> None:
        """The fighter. [Flinch]"""

    def modify_stages(self, change: StageChange) -> None:
        """The target, before the limits are applied. [ChangeBoost]"""

    def guard_stages(self, change: StageChange) -> None:
        """The target, after the limits. Removes from `change.stages` what it refuses. [TryBoost]"""

    def after_each_stage(self, change: StageChange, stat: Staged) -> None:
        """The target, for each stat that moved. [AfterEachBoost]"""

    def after_stages(self, change: StageChange) -> None:
        """The target. [AfterBoost]"""

    def blocks_eating(self, fighter: Fighter, berry: Item) -> bool:
        """The eater. [TryEatItem]"""
        return False

    def after_eating(self, fighter: Fighter, berry: Item) -> None:
        """The eater. [EatItem]"""

    def after_item_used(self, fighter: Fighter, item: Item) -> None:
        """Whoever used up or ate its item. [AfterUseItem]"""

    def keeps_item(self, fighter: Fighter, cause: Cause) -> bool:
        """The holder of an item that is being taken. [TakeItem]"""
        return False

    def after_item_taken(self, fighter: Fighter, item: Item) -> None:
        """Its former holder. [AfterTakeItem]"""

    def blocks_weather(self, weather_id: str) -> bool:
        """Everyone. [SetWeather]"""
        return False

    def after_weather_change(self) -> None:
        """Everyone. [WeatherChange]"""

    def after_terrain_change(self) -> None:
        """Everyone. [TerrainChange]"""

    def after_side_condition(self, condition: SideCondition) -> None:
        """Everyone. [SideConditionStart]"""

    def under_weather(self, fighter: Fighter, weather: Weather) -> None:
        """Each fighter, at the weather's place in the end of the turn. [Weather]"""

    def end_of_turn(self) -> None:
        """Once for each effect, unless its time has just run out. See `Residual`. [Residual]"""

    def end_of_turn_for(self, fighter: Fighter) -> None:
        """Each fighter, for a side or field condition that acts on them one by one. [Residual]"""
