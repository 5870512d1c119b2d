"""Attacks that change with the weather or the terrain."""

from collections.abc import Mapping
from dataclasses import replace

from games.pokerpg.engine.battle.changes.conditions import end
from games.pokerpg.engine.battle.hooks.amounts import X1_5, Amount
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.moves.attacks.conditional_power import stands_on
from games.pokerpg.engine.battle.moves.attacks.side_effects import FollowsThrough
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.field import Terrain, Weather
from games.pokerpg.engine.dex.moves import Payload, Target
from games.pokerpg.engine.dex.stats import Stat
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

TERRAIN_TYPES: dict[Terrain | None, Type] = {
    Terrain.ELECTRIC: Type.ELECTRIC,
    Terrain.GRASSY: Type.GRASS,
    Terrain.PSYCHIC: Type.PSYCHIC,
    Terrain.MISTY: Type.FAIRY,
}
SNOWY = (Weather.HAIL, Weather.SNOW)
_WEATHER_TYPES = {
    Weather.SUN: Type.FIRE,
    Weather.RAIN: Type.WATER,
    Weather.SAND: Type.ROCK,
    Weather.HAIL: Type.ICE,
    Weather.SNOW: Type.ICE,
}
_SECRETS: dict[Terrain | None, Payload] = {
    Terrain.GRASSY: Payload(status=Status.SLEEP),
    Terrain.MISTY: Payload(stages={Stat.SP_ATTACK: -1}),
    Terrain.PSYCHIC: Payload(stages={Stat.SPEED: -1}),
}


def accuracy_by_weather(*ids: str, accuracies: Mapping[Weather, int | None]) -> None:
    @move(*ids)
    class Stormy(MoveRule):
        def modify_move(self, use: MoveUse) -> None:
            if weather := use.battle.weather:
                use.accuracy = accuracies.get(weather, use.accuracy)


accuracy_by_weather("thunder", "hurricane", accuracies={Weather.RAIN: None, Weather.SUN: 50})
accuracy_by_weather("blizzard", accuracies=dict.fromkeys(SNOWY))
accuracy_by_weather(
    "bleakwindstorm", "sandsearstorm", "wildboltstorm", accuracies={Weather.RAIN: None}
)


@move("hydrosteam")
class HydroSteam(MoveRule):
    """The sun itself makes the exception for it."""


@move("weatherball")
class WeatherBall(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if weather := use.battle.weather:
            use.type = _WEATHER_TYPES[weather]
            use.power *= 2


@move("terrainpulse")
class TerrainPulse(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if use.battle.terrain and use.user.is_grounded:
            use.type = TERRAIN_TYPES[use.battle.terrain]
            use.power *= 2


@move("expandingforce")
class ExpandingForce(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if stands_on(use.user, Terrain.PSYCHIC):
            use.aim = Target.ALL_FOES

    def modify_power(self, hit: Hit, power: Amount) -> None:
        if stands_on(hit.user, Terrain.PSYCHIC):
            power.times(X1_5)


@move("grassyglide")
class GrassyGlide(MoveRule):
    def modify_priority(self, use: MoveUse) -> None:
        use.priority += stands_on(use.user, Terrain.GRASSY)


@move("secretpower")
class SecretPower(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        if secret := _SECRETS.get(use.battle.terrain):
            use.secondaries = tuple(replace(each, on_target=secret) for each in use.secondaries)


@move("icespinner")
class ClearsTerrain(FollowsThrough):
    def follow_through(self, hit: Hit) -> None:
        if hit.battle.ground:
            end(hit.battle.ground)


@move("steelroller")
class SteelRoller(ClearsTerrain):
    def fails(self, use: MoveUse) -> bool:
        return use.battle.ground is None
