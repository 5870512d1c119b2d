"""Abilities that bring weather or terrain, or thrive in it."""

from collections.abc import Callable
from typing import ClassVar

from games.pokerpg.engine.battle.abilities.families import (
    Heralded,
    Unailing,
    best_stat,
    is_first_time,
    scales_defense,
)
from games.pokerpg.engine.battle.changes.conditions import end, set_terrain, set_weather
from games.pokerpg.engine.battle.changes.health import heal, hurt
from games.pokerpg.engine.battle.changes.statuses import cure
from games.pokerpg.engine.battle.hooks.amounts import X0_8, X1_3, X1_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Effect
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Power, Residual, StatBoost, When
from games.pokerpg.engine.battle.state.battle import Battle
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type

_COLD = (Weather.HAIL, Weather.SNOW)
_PRIMAL = ("desolateland", "primordialsea", "deltastream")
_FOUR_THIRDS = 5461


class AtHomeIn(Ability):
    """Its own weather never buffets it."""

    home: ClassVar[tuple[Weather, ...]]

    @property
    def is_at_home(self) -> bool:
        return self.battle.weather in self.home

    def is_immune_to(self, fighter: Fighter, hazard: str) -> bool:
        return hazard in self.home


def swift_in(ability_id: str, *weathers: Weather) -> None:
    @ability(ability_id)
    class SwiftIn(Ability):
        def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
            if self.battle.weather in weathers:
                speed.times(X2)


def heals_in(ability_id: str, *weathers: Weather) -> None:
    @ability(ability_id)
    class HealsIn(AtHomeIn):
        home = weathers

        def under_weather(self, fighter: Fighter, weather: Weather) -> None:
            if weather in weathers:
                heal(fighter, fighter.share(16), self)


def hides_in(ability_id: str, *weathers: Weather) -> None:
    @ability(ability_id)
    class HidesIn(AtHomeIn):
        home = weathers

        @hook(order=When.LATE)
        def modify_accuracy_taken(self, hit: Hit, accuracy: Amount) -> None:
            if self.is_at_home:
                accuracy.times(X0_8)


def brings(ability_id: str, weather: Weather) -> None:
    @ability(ability_id)
    class Brings(Ability):
        def on_start(self) -> None:
            set_weather(self.battle, weather.value, self)


def surge(ability_id: str, terrain: Terrain) -> None:
    @ability(ability_id)
    class Surge(Ability):
        def on_start(self) -> None:
            set_terrain(self.battle, terrain.value, self)


swift_in("chlorophyll", Weather.SUN)
swift_in("swiftswim", Weather.RAIN)
swift_in("slushrush", *_COLD)
heals_in("raindish", Weather.RAIN)
heals_in("icebody", *_COLD)
hides_in("sandveil", Weather.SAND)
hides_in("snowcloak", *_COLD)
brings("drought", Weather.SUN)
brings("drizzle", Weather.RAIN)
brings("sandstream", Weather.SAND)
brings("snowwarning", Weather.SNOW)
surge("electricsurge", Terrain.ELECTRIC)
surge("grassysurge", Terrain.GRASSY)
surge("mistysurge", Terrain.MISTY)
surge("psychicsurge", Terrain.PSYCHIC)
scales_defense("grasspelt", X1_5, lambda hit: hit.battle.terrain is Terrain.GRASSY)


@ability("sandrush")
class SandRush(AtHomeIn):
    home = (Weather.SAND,)

    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        if self.is_at_home:
            speed.times(X2)


@ability("sandforce")
class SandForce(AtHomeIn):
    home = (Weather.SAND,)

    @hook(order=Power.THIRD_MORE)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if self.is_at_home and hit.use.type in (Type.ROCK, Type.GROUND, Type.STEEL):
            power.times(X1_3)


@ability("surgesurfer")
class SurgeSurfer(Ability):
    def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
        if self.battle.terrain is Terrain.ELECTRIC:
            speed.times(X2)


@ability("solarpower")
class SolarPower(Ability):
    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_special and self.battle.weather is Weather.SUN:
            attack.times(X1_5)

    def under_weather(self, fighter: Fighter, weather: Weather) -> None:
        if weather is Weather.SUN:
            hurt(fighter, fighter.share(8), self)


@ability("leafguard")
class LeafGuard(Unailing):
    @property
    def is_warding(self) -> bool:
        return self.battle.weather is Weather.SUN


@ability("hydration")
class Hydration(Ability):
    @hook(order=Residual.RECOVERY)
    def end_of_turn(self) -> None:
        if self.battle.weather is Weather.RAIN:
            cure(self.holder, self)


@ability("sandspit")
class SandSpit(Ability):
    def after_damaged(self, hit: Hit) -> None:
        set_weather(self.battle, Weather.SAND.value, self)


@ability("seedsower")
class SeedSower(Ability):
    def after_damaged(self, hit: Hit) -> None:
        set_terrain(self.battle, Terrain.GRASSY.value, self)


@ability("orichalcumpulse")
class OrichalcumPulse(Ability):
    def on_start(self) -> None:
        set_weather(self.battle, Weather.SUN.value, self)

    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_physical and self.battle.weather is Weather.SUN:
            attack.times(_FOUR_THIRDS)


@ability("hadronengine")
class HadronEngine(Ability):
    def on_start(self) -> None:
        set_terrain(self.battle, Terrain.ELECTRIC.value, self)

    @hook(order=StatBoost.ABILITY)
    def modify_attack(self, hit: Hit, attack: Amount) -> None:
        if hit.use.is_special and self.battle.terrain is Terrain.ELECTRIC:
            attack.times(_FOUR_THIRDS)


def paradox(ability_id: str, is_fuelled: Callable[[Battle], bool]) -> None:
    @ability(ability_id)
    class Paradox(Ability):
        heightened: Stat | None = None

        @hook(order=When.LAST)
        def on_start(self) -> None:
            if not is_fuelled(self.battle):
                if self.heightened:
                    self.announce("fades", self.holder)
                self.heightened = None
            elif not self.heightened:
                self.heightened = best_stat(self.holder)
                self.announce("heightens", self.holder, detail=self.heightened.value)

        def after_weather_change(self) -> None:
            self.on_start()

        after_terrain_change = after_weather_change

        @hook(order=StatBoost.ABILITY)
        def modify_attack(self, hit: Hit, attack: Amount) -> None:
            if self.heightened is (Stat.ATTACK if hit.use.is_physical else Stat.SP_ATTACK):
                attack.times(X1_3)

        @hook(order=StatBoost.EARLY_ABILITY)
        def modify_defense(self, hit: Hit, defense: Amount) -> None:
            if self.heightened is hit.use.defense_stat:
                defense.times(X1_3)

        def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
            if self.heightened is Stat.SPEED:
                speed.times(X1_5)


def _is_plain_sun(battle: Battle) -> bool:
    return battle.weather is Weather.SUN and not _is_primal(battle)


def _is_primal(battle: Battle) -> bool:
    return battle.sky is not None and battle.sky.id in _PRIMAL


paradox("protosynthesis", _is_plain_sun)
paradox("quarkdrive", lambda battle: battle.terrain is Terrain.ELECTRIC)


@ability("cloudnine", "airlock")
class CloudNine(Heralded):
    has_ended: bool = False

    def on_start(self) -> None:
        super().on_start()
        self.has_ended = False
        self.battle.hooks.tell_everyone(Effect.after_weather_change)

    def on_end(self) -> None:
        self.has_ended = True
        self.battle.hooks.tell_everyone(Effect.after_weather_change)

    def suppresses_weather(self) -> bool:
        return not self.has_ended


@ability(*_PRIMAL)
class Primal(Ability):
    """It keeps up the weather that bears its id for as long as it is in play."""

    def on_start(self) -> None:
        set_weather(self.battle, self.id, self)

    def blocks_weather(self, weather_id: str) -> bool:
        return _is_primal(self.battle) and weather_id not in _PRIMAL

    def on_end(self) -> None:
        sky, others = self.battle.sky, self.holder.allies + self.holder.foes
        if sky and sky.id == self.id and not any(each.has_ability(self.id) for each in others):
            end(sky)


@ability("teraformzero")
class TeraformZero(Ability):
    def on_start(self) -> None:
        if self.holder.species_id == "terapagosstellar" and is_first_time(self):
            self.announce("acts", self.holder)
            for condition in (self.battle.sky, self.battle.ground):
                if condition:
                    end(condition)
