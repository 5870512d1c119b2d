"""The five weathers, and the three primal ones."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.health import hurt
from games.pokerpg.engine.battle.changes.statuses import is_immune
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Effect, WeatherCondition
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Residual, When
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.field import Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status


class Sky(WeatherCondition):
    type_factors: ClassVar[dict[Type | None, int]] = {}
    #: The type whose stat it raises by half.
    toughens: ClassVar[tuple[Type, Stat] | None] = None
    buffets: ClassVar[bool] = False

    def modify_base_damage(self, hit: Hit, damage: Amount) -> None:
        if factor := self.type_factors.get(hit.use.type):
            damage.times(factor)

    def modify_defense(self, hit: Hit, defense: Amount) -> None:
        if self.toughens:
            favoured, stat = self.toughens
            if hit.use.defense_stat is stat and favoured in hit.target.types:
                defense.times_alone(X1_5)

    @hook(order=Residual.WEATHER)
    def end_of_turn(self) -> None:
        battle = self.battle
        if weather := battle.weather:
            for fighter in battle.by_speed:
                if self.buffets and not is_immune(fighter, weather):
                    hurt(fighter, fighter.share(16), self)
                battle.hooks.tell(Effect.under_weather, fighter, None, fighter, weather)
        battle.hooks.tell_everyone(Effect.on_update)


@condition("sunnyday")
class Sun(Sky):
    counts_as = Weather.SUN
    type_factors: ClassVar[dict[Type | None, int]] = {Type.FIRE: X1_5, Type.WATER: X0_5}

    def modify_base_damage(self, hit: Hit, damage: Amount) -> None:
        if hit.use.id == "hydrosteam":
            damage.times(X1_5)
        else:
            super().modify_base_damage(hit, damage)

    def is_immune_to(self, fighter: Fighter, hazard: str) -> bool:
        return hazard == Status.FREEZE


@condition("raindance")
class Rain(Sky):
    counts_as = Weather.RAIN
    type_factors: ClassVar[dict[Type | None, int]] = {Type.WATER: X1_5, Type.FIRE: X0_5}


@condition("sandstorm")
class Sandstorm(Sky):
    counts_as = Weather.SAND
    toughens = (Type.ROCK, Stat.SP_DEFENSE)
    buffets = True


@condition("hail")
class Hail(Sky):
    counts_as = Weather.HAIL
    buffets = True


@condition("snowscape")
class Snow(Sky):
    counts_as = Weather.SNOW
    toughens = (Type.ICE, Stat.DEFENSE)


@condition("desolateland")
class HarshSun(Sun):
    duration = None

    @hook(order=When.EARLY)
    def stops_move(self, use: MoveUse) -> bool:
        return use.is_attack and use.type is Type.WATER


@condition("primordialsea")
class HeavyRain(Rain):
    duration = None

    @hook(order=When.EARLY)
    def stops_move(self, use: MoveUse) -> bool:
        return use.is_attack and use.type is Type.FIRE


@condition("deltastream")
class StrongWinds(Sky):
    duration = None

    @hook(order=When.LATE)
    def modify_matchup(self, hit: Hit, defending: Type, doublings: int) -> int:
        return min(doublings, 0) if defending is Type.FLYING else doublings
