"""Abilities that stop a move outright, and may feed on it or send it back."""

from typing import ClassVar

from games.pokerpg.engine.battle.abilities.families import Applies, flagged
from games.pokerpg.engine.battle.changes.health import heal, hurt
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.changes.statuses import POWDER
from games.pokerpg.engine.battle.hooks.amounts import X1_5, X1_25, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, SideCondition
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Power, Shield, StatBoost
from games.pokerpg.engine.battle.moves.bouncing import bounce, can_bounce
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.damage import effectiveness, is_type_immune
from games.pokerpg.engine.battle.turn.targeting import AT_ONE_OTHER
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.moves import STRUGGLE
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type


class Absorbs(Ability):
    absorbed: ClassVar[Type]

    def blocks_hit(self, hit: Hit) -> bool:
        if hit.use.type is not self.absorbed or hit.is_on_self:
            return False
        self.profit()
        return True

    def profit(self) -> None:
        heal(self.holder, self.holder.share(4), self)


def heals_from(ability_id: str, of: Type) -> None:
    @ability(ability_id)
    class HealsFrom(Absorbs):
        absorbed = of


def grows_from(ability_id: str, of: Type, stat: Stat, by: int) -> None:
    @ability(ability_id)
    class GrowsFrom(Absorbs):
        absorbed = of

        def profit(self) -> None:
            boost(self.holder, {stat: by}, self)


def draws_in(ability_id: str, drawn: Type) -> None:
    @ability(ability_id)
    class DrawsIn(Absorbs):
        absorbed = drawn

        @hook(Hears.ANYONE)
        def redirect(self, use: MoveUse) -> Fighter | None:
            is_pledge = "pledgecombo" in use.flags
            is_drawn = use.type is drawn and use.aim in AT_ONE_OTHER and not is_pledge
            return self.holder if is_drawn and use.user is not self.holder else None

        def profit(self) -> None:
            boost(self.holder, {Stat.SP_ATTACK: 1}, self)


def shuts_out(ability_id: str, applies: Applies) -> None:
    @ability(ability_id)
    class ShutsOut(Ability):
        def blocks_hit(self, hit: Hit) -> bool:
            return not hit.is_on_self and applies(hit)


def _is_not_a_weakness(hit: Hit) -> bool:
    if not hit.use.is_attack or hit.use.id == STRUGGLE:
        return False
    return effectiveness(hit) <= 0 or is_type_immune(hit)


heals_from("voltabsorb", Type.ELECTRIC)
heals_from("waterabsorb", Type.WATER)
heals_from("eartheater", Type.GROUND)
grows_from("motordrive", Type.ELECTRIC, Stat.SPEED, 1)
grows_from("wellbakedbody", Type.FIRE, Stat.DEFENSE, 2)
draws_in("lightningrod", Type.ELECTRIC)
draws_in("stormdrain", Type.WATER)
shuts_out("bulletproof", flagged("bullet"))
shuts_out("soundproof", flagged("sound"))
shuts_out("goodasgold", lambda hit: not hit.use.is_attack)
shuts_out("telepathy", lambda hit: hit.use.is_attack and hit.user.side is hit.target.side)
shuts_out("wonderguard", _is_not_a_weakness)


@ability("flashfire")
class FlashFire(Absorbs):
    absorbed = Type.FIRE
    is_lit: bool = False

    def profit(self) -> None:
        self.is_lit = True

    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if self.is_lit and hit.use.type is Type.FIRE:
            attack.times(X1_5)


@ability("sapsipper")
class SapSipper(Absorbs):
    absorbed = Type.GRASS

    def profit(self) -> None:
        boost(self.holder, {Stat.ATTACK: 1}, self)

    @hook(Hears.ALLIES)
    def blocks_side_move(self, use: MoveUse) -> bool:
        if use.type is Type.GRASS and use.user in self.holder.allies:
            self.profit()
        return False


@ability("dryskin")
class DrySkin(Absorbs):
    absorbed = Type.WATER

    @hook(order=Power.TARGET_ABILITY)
    def modify_power_taken(self, hit: Hit, power: Amount) -> None:
        if hit.use.type is Type.FIRE:
            power.times(X1_25)

    def under_weather(self, fighter: Fighter, weather: Weather) -> None:
        if weather is Weather.RAIN:
            heal(fighter, fighter.share(8), self)
        elif weather is Weather.SUN:
            hurt(fighter, fighter.share(8), self)


@ability("windrider")
class WindRider(Ability):
    def on_start(self) -> None:
        if self.holder.side.condition("tailwind"):
            self._ride()

    def after_side_condition(self, condition: SideCondition) -> None:
        if condition.id == "tailwind" and condition.side is self.holder.side:
            self._ride()

    def blocks_hit(self, hit: Hit) -> bool:
        if "wind" not in hit.use.flags or hit.is_on_self:
            return False
        self._ride()
        return True

    def _ride(self) -> None:
        boost(self.holder, {Stat.ATTACK: 1}, self)


@ability("overcoat")
class Overcoat(Ability):
    def is_immune_to(self, fighter: Fighter, hazard: str) -> bool:
        return hazard in (Weather.SAND, Weather.HAIL, POWDER)

    @hook(order=Shield.EARLY_ABILITY)
    def blocks_hit(self, hit: Hit) -> bool:
        return POWDER in hit.use.flags and not hit.is_on_self


@ability("magicbounce")
class MagicBounce(Ability):
    @hook(order=Shield.EARLY_ABILITY)
    def blocks_hit(self, hit: Hit) -> bool:
        return not hit.is_on_self and self._bounces(hit.use)

    @hook(Hears.ALLIES)
    def blocks_side_move(self, use: MoveUse) -> bool:
        return use.user.side is not self.holder.side and self._bounces(use)

    def _bounces(self, use: MoveUse) -> bool:
        if not can_bounce(use, self.holder):
            return False
        self.announce("bounces", self.holder, use.user, use.id)
        bounce(use, self.holder, self)
        return True
