"""The shapes that abilities of many themes share: a factor, and when it applies."""

from collections.abc import Callable
from typing import ClassVar

from games.pokerpg.engine.battle.changes.statuses import is_main_effect
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.amounts import X0_5, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Cause
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Order, StatBoost
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Affliction, StageChange
from games.pokerpg.engine.dex.moves import STAGED, Staged
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

Applies = Callable[[Hit], bool]

POISONS = (Status.POISON, Status.TOXIC)


def always(hit: Hit) -> bool:
    return True


def of_type(*types: Type) -> Applies:
    return lambda hit: hit.use.type in types


def flagged(flag: str) -> Applies:
    return lambda hit: flag in hit.use.flags


def is_physical(hit: Hit) -> bool:
    return hit.use.is_physical


def is_super_effective(hit: Hit) -> bool:
    return hit.effectiveness > 0


def scales_power(ability_id: str, factor: int, order: Order, applies: Applies) -> None:
    @ability(ability_id)
    class ScalesPower(Ability):
        @hook(order=order)
        def modify_power(self, hit: Hit, power: Amount) -> None:
            if applies(hit):
                power.times(factor)


def scales_attack(ability_id: str, factor: int, applies: Applies) -> None:
    @ability(ability_id)
    class ScalesAttack(Ability):
        @hook(order=StatBoost.ABILITY)
        def modify_attack(self, hit: Hit, attack: Amount) -> None:
            if applies(hit):
                attack.times(factor)


def scales_defense(ability_id: str, factor: int, applies: Applies) -> None:
    @ability(ability_id)
    class ScalesDefense(Ability):
        @hook(order=StatBoost.EARLY_ABILITY)
        def modify_defense(self, hit: Hit, defense: Amount) -> None:
            if hit.use.defense_stat is Stat.DEFENSE and applies(hit):
                defense.times(factor)


class Heralded(Ability):
    """It makes itself known as it comes into play."""

    def on_start(self) -> None:
        self.announce("arrives", self.holder)


class Resists(Ability):
    """Moves of some types strike it with half the attacker's strength."""

    resisted: ClassVar[tuple[Type, ...]]

    @hook(order=StatBoost.EARLY_ABILITY)
    def modify_attack_taken(self, hit: Hit, attack: Amount) -> None:
        if hit.use.type in self.resisted:
            attack.times(X0_5)


class Undaunted(Ability):
    """Intimidate does nothing to it."""

    def guard_stages(self, change: StageChange) -> None:
        if change.cause.id == "intimidate" and change.stages.pop(Stat.ATTACK, 0):
            self.announce("guard_stages", self.holder)


def refuse_drops(guard: Ability, change: StageChange, stats: tuple[Staged, ...] = STAGED) -> None:
    """Only those that another causes. An attack's side effect is refused in silence."""
    drops = [stat for stat in stats if change.stages.get(stat, 0) < 0]
    if not drops or change.source is change.target:
        return
    for stat in drops:
        del change.stages[stat]
    if change.cause.kind is Kind.ABILITY or is_main_effect(change.cause):
        guard.announce("guard_stages", change.target)


def is_first_time(effect: Ability) -> bool:
    """For what works once a battle. Asking spends it."""
    spent = effect.holder.spent
    if effect.id in spent:
        return False
    spent.append(effect.id)
    return True


def best_stat(fighter: Fighter, stage: int | None = None) -> Stat:
    """Of equals, the first in the usual order."""
    stats = [stat for stat in Stat if stat is not Stat.HP]
    return max(stats, key=lambda stat: fighter.stat(stat, stage))


def is_born(fighter: Fighter, base_species: str) -> bool:
    """For an ability that serves one species alone, and no copy of it."""
    return fighter.pokemon.species.base == base_species and not fighter.is_transformed


class Unailing(Ability):
    """It takes no status, and does not grow drowsy."""

    @property
    def is_warding(self) -> bool:
        return True

    def blocks_status(self, affliction: Affliction) -> bool:
        return self.is_warding

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "yawn" and self.is_warding
