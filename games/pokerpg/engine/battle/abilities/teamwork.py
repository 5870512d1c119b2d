"""Abilities that help the holder's side, or bear on everyone on the field."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.abilities.families import (
    Applies,
    Heralded,
    always,
    is_born,
    is_first_time,
    scales_attack,
)
from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.changes.copying import copy_stages
from games.pokerpg.engine.battle.changes.health import heal, restore_hp
from games.pokerpg.engine.battle.changes.stages import boost, set_stages
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.amounts import X0_75, X1_3, X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Power, Residual, When
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter, no_stages
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.moves import STAGED
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_AURA = 5448
_VICTORY_STAR = 4506
_SCREENS = ("reflect", "lightscreen", "auroraveil")


def _bearers(battle: Battle, ability_id: str) -> list[Fighter]:
    return [
        fighter
        for fighter in battle.fielded
        if fighter.ability.id == ability_id and fighter.hp and fighter.ability.is_heard
    ]


class Pervasive(Heralded):
    """It fills the field, and a second of its kind adds nothing."""

    @property
    def is_foremost(self) -> bool:
        return _bearers(self.battle, self.id)[0] is self.holder


def aura(ability_id: str, of: Type) -> None:
    @ability(ability_id)
    class Aura(Pervasive):
        @hook(Hears.ANYONE, Power.AURA)
        def modify_power(self, hit: Hit, power: Amount) -> None:
            if hit.use.type is of and self.is_foremost:
                power.times(X0_75 if _bearers(self.battle, "aurabreak") else _AURA)


def ruin(ability_id: str, stat: Stat) -> None:
    @ability(ability_id)
    class Ruin(Pervasive):
        @hook(Hears.ANYONE)
        def modify_attack(self, hit: Hit, attack: Amount) -> None:
            if stat is (Stat.ATTACK if hit.use.is_physical else Stat.SP_ATTACK):
                self._wear_down(hit.user, attack)

        @hook(Hears.ANYONE)
        def modify_defense(self, hit: Hit, defense: Amount) -> None:
            if stat is hit.use.defense_stat:
                self._wear_down(hit.target, defense)

        def _wear_down(self, fighter: Fighter, amount: Amount) -> None:
            if self.is_foremost and not fighter.has_ability(self.id):
                amount.times(X0_75)


def powers_allies(ability_id: str, applies: Applies) -> None:
    @ability(ability_id)
    class PowersAllies(Ability):
        @hook(Hears.ALLIES, Power.ALLY_ABILITY)
        def modify_power(self, hit: Hit, power: Amount) -> None:
            if hit.user is not self.holder and applies(hit):
                power.times(X1_3)


def _is_paired(hit: Hit) -> bool:
    return hit.use.is_special and any(each.has_ability("plus", "minus") for each in hit.user.allies)


aura("darkaura", Type.DARK)
aura("fairyaura", Type.FAIRY)
ruin("tabletsofruin", Stat.ATTACK)
ruin("swordofruin", Stat.DEFENSE)
ruin("vesselofruin", Stat.SP_ATTACK)
ruin("beadsofruin", Stat.SP_DEFENSE)
powers_allies("battery", lambda hit: hit.use.is_special)
powers_allies("powerspot", always)
scales_attack("plus", X1_5, _is_paired)
scales_attack("minus", X1_5, _is_paired)


@ability("aurabreak")
class AuraBreak(Heralded):
    """The auras look for it."""


@ability("steelyspirit")
class SteelySpirit(Ability):
    @hook(Hears.ALLIES, Power.ALLY_ABILITY)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.type is Type.STEEL:
            power.times(X1_5)


@ability("friendguard")
class FriendGuard(Ability):
    @hook(Hears.ANYONE)
    def modify_damage(self, hit: Hit, damage: Amount) -> None:
        if hit.target in self.holder.allies:
            damage.times(X0_75)


@ability("victorystar")
class VictoryStar(Ability):
    @hook(Hears.ALLIES, When.LATE)
    def modify_accuracy(self, hit: Hit, accuracy: Amount) -> None:
        accuracy.times(_VICTORY_STAR)


@ability("healer")
class Healer(Ability):
    @hook(order=Residual.RECOVERY)
    def end_of_turn(self) -> None:
        for ally in self.holder.allies:
            if ally.status and self.battle.luck.chance(chances.OF_ABILITY[self.id]):
                cure(ally, self)


@ability("hospitality")
class Hospitality(Ability):
    @hook(order=When.LAST)
    def on_start(self) -> None:
        for ally in self.holder.allies:
            heal(ally, ally.share(4), self)


@ability("honeygather")
class HoneyGather(Ability):
    def on_victory(self, fighter: Fighter) -> None:
        for each in fighter.side.standing:
            restore_hp(each, each.share(8), self)


@ability("ballfetch")
class BallFetch(Ability):
    """It acts after a battle, in `journey.battles.foraging`."""


@ability("curiousmedicine")
class CuriousMedicine(Ability):
    def on_start(self) -> None:
        for ally in self.holder.allies:
            if any(ally.stages.values()):
                self.announce("resets", self.holder, ally)
                set_stages(ally, no_stages(), self)


@ability("costar")
class Costar(Ability):
    @hook(order=When.LAST)
    def on_start(self) -> None:
        holder = self.holder
        for ally in holder.allies[:1]:
            self.announce("copies", holder, ally)
            copy_stages(holder, ally, self)


@ability("commander")
class Commander(Ability):
    """It gives its orders from outside Dondozo's mouth, so that a player is never left idle."""

    @hook(order=When.LAST)
    def on_start(self) -> None:
        if not is_first_time(self):
            return
        side = self.holder.side.standing
        if mount := next((each for each in side if is_born(each, "dondozo")), None):
            boost(mount, {stat: 1 for stat in STAGED if isinstance(stat, Stat)}, self)
        else:
            boost((self.holder.allies or side)[0], {Stat.SPEED: 1}, self)


@ability("screencleaner")
class ScreenCleaner(Ability):
    def on_start(self) -> None:
        for side in self.battle.sides:
            for screen in filter(None, map(side.condition, _SCREENS)):
                self.announce("acts", self.holder)
                end(screen)
