"""Abilities that soften attacks, or spare the holder other harm."""

from games.pokerpg.engine.battle.abilities.families import (
    Applies,
    Resists,
    always,
    is_super_effective,
    scales_defense,
)
from games.pokerpg.engine.battle.changes.health import RECOIL
from games.pokerpg.engine.battle.conditions.mind import SELF_HIT
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X0_75, X1_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Survival, When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.dex.moves import STRUGGLE
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

_EXPLOSIONS = ("explosion", "mindblown", "mistyexplosion", "selfdestruct")


def softens(ability_id: str, factor: int, applies: Applies) -> None:
    @ability(ability_id)
    class Softens(Ability):
        def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
            if applies(hit):
                damage.times(factor)


def scales_weight(ability_id: str, halves: int) -> None:
    @ability(ability_id)
    class ScalesWeight(Ability):
        @hook(order=When.EARLY)
        def modify_weight(self, fighter: Fighter, weight: Amount) -> None:
            weight.value = weight.value * halves // 2


softens("filter", X0_75, is_super_effective)
softens("solidrock", X0_75, is_super_effective)
softens("prismarmor", X0_75, is_super_effective)
softens("multiscale", X0_5, lambda hit: hit.target.is_at_full_hp)
softens("shadowshield", X0_5, lambda hit: hit.target.is_at_full_hp)
softens("icescales", X0_5, lambda hit: hit.use.is_special)
scales_defense("furcoat", X2, always)
scales_defense("marvelscale", X1_5, lambda hit: hit.target.status is not None)
scales_weight("heavymetal", 4)
scales_weight("lightmetal", 1)


@ability("thickfat")
class ThickFat(Resists):
    resisted = (Type.FIRE, Type.ICE)


@ability("heatproof")
class Heatproof(Resists):
    resisted = (Type.FIRE,)

    def modify_harm(self, harm: HpChange) -> None:
        if harm.cause.id == Status.BURN:
            harm.amount = harm.amount // 2 or 1


@ability("fluffy")
class Fluffy(Ability):
    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        is_fire = hit.use.type is Type.FIRE
        if is_fire != hit.makes_contact:
            damage.times(X2 if is_fire else X0_5)


@ability("terashell")
class TeraShell(Ability):
    def modify_effectiveness(self, hit: Hit) -> None:
        use, holder = hit.use, self.holder
        mark = f"{self.id}:{holder.uid}"
        is_whole = holder.species_id == "terapagosterastal" and holder.is_at_full_hp
        if is_whole and hit.effectiveness >= 0 and use.id != STRUGGLE and mark not in use.marks:
            use.marks += (mark,)
            self.announce("gleams", holder)
        if mark in use.marks:
            hit.effectiveness = -1


@ability("magicguard")
class MagicGuard(Ability):
    def modify_harm(self, harm: HpChange) -> None:
        if harm.hit is None and harm.cause is not SELF_HIT:
            harm.amount = 0


@ability("rockhead")
class RockHead(Ability):
    def modify_harm(self, harm: HpChange) -> None:
        if harm.cause is RECOIL:
            harm.amount = 0


@ability("shellarmor", "battlearmor")
class Armor(Ability):
    def blocks_critical(self, hit: Hit) -> bool:
        return True


@ability("levitate")
class Levitate(Ability):
    def lifts(self, fighter: Fighter) -> bool:
        return True


@ability("sturdy")
class Sturdy(Ability):
    def blocks_hit(self, hit: Hit) -> bool:
        return hit.use.move.is_one_hit_knockout

    @hook(order=Survival.ABILITY)
    def modify_harm(self, harm: HpChange) -> None:
        holder = self.holder
        if harm.cause.kind is Kind.MOVE and holder.is_at_full_hp and harm.amount >= holder.hp:
            harm.amount = holder.hp - 1
            self.announce("endures", holder)


@ability("damp")
class Damp(Ability):
    @hook(Hears.ANYONE)
    def stops_move(self, use: MoveUse) -> bool:
        return use.id in _EXPLOSIONS

    @hook(Hears.ANYONE)
    def modify_harm(self, harm: HpChange) -> None:
        if harm.cause.id == "aftermath":
            harm.amount = 0
