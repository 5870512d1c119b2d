"""The moments that work out a figure or a fact. `move_moments` says how to read them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from games.pokerpg.engine.battle.hooks.listening import seen_from_the_other_end

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.hooks.amounts import Amount
    from games.pokerpg.engine.battle.state.fighter import Fighter
    from games.pokerpg.engine.battle.state.move_use import Hit
    from games.pokerpg.engine.dex.moves import Staged
    from games.pokerpg.engine.dex.types import Type


class FigureMoments:
    def never_misses(self, hit: Hit) -> bool:
        """The user. It even reaches a target in the air or underground. [SourceAccuracy]"""
        return False

    @seen_from_the_other_end(never_misses)
    def is_never_missed(self, hit: Hit) -> bool:
        """The target."""
        return False

    def cannot_dodge(self, hit: Hit) -> bool:
        """The target, if within reach. [Accuracy]"""
        return False

    def modify_accuracy(self, hit: Hit, accuracy: Amount) -> None:
        """The user, before stages. [SourceModifyAccuracy]"""

    @seen_from_the_other_end(modify_accuracy)
    def modify_accuracy_taken(self, hit: Hit, accuracy: Amount) -> None:
        """The target. [ModifyAccuracy]"""

    def ignores_stage(self, hit: Hit, owner: Fighter, stat: Staged) -> bool:
        """The owner of a stage that this hit would count. [ModifyBoost]"""
        return False

    @seen_from_the_other_end(ignores_stage)
    def ignores_opposing_stage(self, hit: Hit, owner: Fighter, stat: Staged) -> bool:
        """The other party to the hit."""
        return False

    def loses_type_immunity(self, hit: Hit) -> bool:
        """The target. [NegateImmunity]"""
        return False

    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        """The user. Adds to `stage.value`; 3 is certain. [ModifyCritRatio]"""

    def blocks_critical(self, hit: Hit) -> bool:
        """The target. [CriticalHit]"""
        return False

    def modify_power(self, hit: Hit, power: Amount) -> None:
        """The user. See `Power`. [BasePower]"""

    @seen_from_the_other_end(modify_power)
    def modify_power_taken(self, hit: Hit, power: Amount) -> None:
        """The target. [SourceBasePower]"""

    def limit_power(self, hit: Hit, power: Amount) -> None:
        """The user, after every factor and the move's own rule: the place for a floor."""

    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        """The user, for both categories. See `StatBoost`. [ModifyAtk, ModifySpA]"""

    @seen_from_the_other_end(modify_attack)
    def modify_attack_taken(self, hit: Hit, attack: Amount) -> None:
        """The target. [SourceModifyAtk, SourceModifySpA]"""

    def modify_defense(self, hit: Hit, defense: Amount) -> None:
        """The target, for `hit.use.defense_stat`. See `StatBoost`. [ModifyDef, ModifySpD]"""

    def modify_base_damage(self, hit: Hit, damage: Amount) -> None:
        """The user, before the critical hit and the roll. [WeatherModifyDamage]"""

    def modify_stab(self, hit: Hit, stab: Amount) -> None:
        """The user. `stab.value` is itself a factor: X1, or X1_5 for its own type. [ModifySTAB]"""

    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        """The target, for each of its types. [Effectiveness]"""
        return doublings

    def modify_effectiveness(self, hit: Hit) -> None:
        """The target, once its types are summed into `hit.effectiveness`."""

    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        """The user, last of all. [ModifyDamage]"""

    @seen_from_the_other_end(modify_damage)
    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        """The target. [SourceModifyDamage]"""

    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        """The fighter. [ModifySpe]"""

    def modify_weight(self, fighter: Fighter, weight: Amount) -> None:
        """The fighter. [ModifyWeight]"""

    def modify_types(self, fighter: Fighter, types: tuple[Type, ...]) -> tuple[Type, ...]:
        """The fighter. [Type]"""
        return types

    def reverses_speed(self, fighter: Fighter) -> bool:
        """The fighter. The slower goes first."""
        return False

    def swaps_defenses(self, fighter: Fighter) -> bool:
        """The fighter. Defense and Sp. Def trade places, and their stages do not."""
        return False

    def grounds(self, fighter: Fighter) -> bool:
        """The fighter. It is on the ground whatever `lifts` it."""
        return False

    def lifts(self, fighter: Fighter) -> bool:
        """The fighter. It is off the ground."""
        return False

    def is_immune_to(self, fighter: Fighter, hazard: str) -> bool:
        """The fighter. A hazard is a status, volatile or weather id, or "powder". [Immunity]"""
        return False

    def suppresses_ability(self, fighter: Fighter) -> bool:
        """No subject: asked of every effect in play about every fighter, even if suppressed."""
        return False

    def suppresses_item(self, fighter: Fighter) -> bool:
        """The holder of the item."""
        return False

    def suppresses_weather(self) -> bool:
        """Everyone."""
        return False
