"""The mechanics that keep a boss going: its weather, its drain and its regeneration."""

from games.pokerpg.engine.battle.bosses.armour import is_exposed
from games.pokerpg.engine.battle.bosses.bearing import Bearing
from games.pokerpg.engine.battle.bosses.body import Mechanic
from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.state.move_use import MoveUse


@condition("bossweather")
class OwnWeather(Mechanic):
    def blocks_weather(self, weather_id: str) -> bool:
        is_another = weather_id != self.boss.weather
        if is_another:
            self.announce("holds", self.holder)
        return is_another


@condition("bossdrain")
class Drain(Mechanic):
    def after_move(self, use: MoveUse) -> None:
        if use.total_damage:
            heal(self.holder, use.total_damage * self.boss.drain_percent // 100, self)

    def show(self, bearing: Bearing) -> None:
        bearing.drain_percent = self.boss.drain_percent


@condition("bossregeneration")
class Regeneration(Mechanic):
    @hook(order=Residual.RECOVERY)
    def end_of_turn(self) -> None:
        if not is_exposed(self.holder):
            heal(self.holder, self.holder.max_hp * self.boss.regeneration_percent // 100, self)

    def show(self, bearing: Bearing) -> None:
        bearing.regeneration_percent = self.boss.regeneration_percent
