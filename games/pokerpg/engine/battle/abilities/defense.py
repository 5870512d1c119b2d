"""Abilities that soften, stop or soak up attacks."""

from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import StatBoost, Survival
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import HpChange
from games.pokerpg.engine.battle.turn.targeting import AT_ONE_OTHER
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_EXPLOSIONS = ("explosion", "mindblown", "mistyexplosion", "selfdestruct")


def deaf_to(ability_id: str, flag: str) -> None:
    @ability(ability_id)
    class DeafTo(Ability):
        def blocks_hit(self, hit: Hit) -> bool:
            return flag in hit.use.flags and not hit.is_on_self


def draws_in(ability_id: str, drawn: Type) -> None:
    @ability(ability_id)
    class DrawsIn(Ability):
        @hook(Hears.ANYONE)
        def redirect(self, use: MoveUse) -> Fighter | None:
            is_drawn = use.type is drawn and use.aim in AT_ONE_OTHER
            return self.holder if is_drawn and use.user is not self.holder else None

        def blocks_hit(self, hit: Hit) -> bool:
            if hit.use.type is not drawn or hit.is_on_self:
                return False
            boost(self.holder, {Stat.SP_ATTACK: 1}, self)
            return True


deaf_to("bulletproof", "bullet")
draws_in("lightningrod", Type.ELECTRIC)
draws_in("stormdrain", Type.WATER)


@ability("flashfire")
class FlashFire(Ability):
    is_lit: bool = False

    def blocks_hit(self, hit: Hit) -> bool:
        if hit.use.type is not Type.FIRE or hit.is_on_self:
            return False
        self.is_lit = True
        return True

    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if self.is_lit and hit.use.type is Type.FIRE:
            attack.times(X1_5)


@ability("thickfat")
class ThickFat(Ability):
    @hook(order=StatBoost.EARLY_ABILITY)
    def modify_attack_taken(self, hit: Hit, attack: Amount) -> None:
        if hit.use.type in (Type.FIRE, Type.ICE):
            attack.times(X0_5)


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
