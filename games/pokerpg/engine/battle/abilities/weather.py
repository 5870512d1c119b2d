"""Abilities that bring weather or terrain, or thrive in it."""

from games.pokerpg.engine.battle.changes.conditions import set_terrain
from games.pokerpg.engine.battle.changes.health import heal, hurt
from games.pokerpg.engine.battle.hooks.amounts import X1_5, X2, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability, Cause
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import StatBoost
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Affliction
from games.pokerpg.engine.dex.field import Terrain, Weather


def swift_in(ability_id: str, *weathers: Weather) -> None:
    @ability(ability_id)
    class SwiftIn(Ability):
        def modify_speed(self, fighter: Fighter, speed: Amount) -> None:
            if self.battle.weather in weathers:
                speed.times(X2)


def heals_in(ability_id: str, *weathers: Weather) -> None:
    @ability(ability_id)
    class HealsIn(Ability):
        def under_weather(self, fighter: Fighter, weather: Weather) -> None:
            if weather in weathers:
                heal(fighter, fighter.share(16), self)


def surge(ability_id: str, terrain: Terrain) -> None:
    @ability(ability_id)
    class Surge(Ability):
        def on_start(self) -> None:
            set_terrain(self.battle, terrain.value, self)


swift_in("chlorophyll", Weather.SUN)
swift_in("swiftswim", Weather.RAIN)
heals_in("raindish", Weather.RAIN)
surge("grassysurge", Terrain.GRASSY)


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
class LeafGuard(Ability):
    def blocks_status(self, affliction: Affliction) -> bool:
        return self.battle.weather is Weather.SUN

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "yawn" and self.battle.weather is Weather.SUN
