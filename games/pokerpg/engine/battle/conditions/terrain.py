"""The four terrains, which touch only those on the ground."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.health import heal
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X1_3, Amount
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import Cause, TerrainCondition
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Power, Residual, Shield
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Affliction
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.pokemon import Status

_QUAKES = ("earthquake", "bulldoze", "magnitude")


def is_on_terrain(fighter: Fighter) -> bool:
    return fighter.is_grounded and not fighter.is_hidden


class EmpoweringTerrain(TerrainCondition):
    empowers: ClassVar[Type]

    @hook(order=Power.TERRAIN)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.type is self.empowers and is_on_terrain(hit.user):
            power.times(X1_3)


@condition("electricterrain")
class ElectricTerrain(EmpoweringTerrain):
    empowers = Type.ELECTRIC

    def blocks_status(self, affliction: Affliction) -> bool:
        return affliction.status is Status.SLEEP and is_on_terrain(affliction.target)

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "yawn" and is_on_terrain(fighter)


@condition("grassyterrain")
class GrassyTerrain(EmpoweringTerrain):
    empowers = Type.GRASS

    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.id in _QUAKES and is_on_terrain(hit.target):
            power.times(X0_5)
        else:
            super().modify_power(hit, power)

    @hook(order=Residual.RECOVERY)
    def end_of_turn_for(self, fighter: Fighter) -> None:
        if is_on_terrain(fighter):
            heal(fighter, fighter.share(16), self)


@condition("psychicterrain")
class PsychicTerrain(EmpoweringTerrain):
    empowers = Type.PSYCHIC

    @hook(order=Shield.AREA_GUARD)
    def blocks_hit(self, hit: Hit) -> bool:
        is_from_foe = hit.user.side is not hit.target.side
        return hit.use.priority > 0 and is_from_foe and is_on_terrain(hit.target)


@condition("mistyterrain")
class MistyTerrain(TerrainCondition):
    @hook(order=Power.TERRAIN)
    def modify_power(self, hit: Hit, power: Amount) -> None:
        if hit.use.type is Type.DRAGON and is_on_terrain(hit.target):
            power.times(X0_5)

    def blocks_status(self, affliction: Affliction) -> bool:
        return is_on_terrain(affliction.target)

    def blocks_volatile(self, fighter: Fighter, volatile_id: str, cause: Cause) -> bool:
        return volatile_id == "confusion" and is_on_terrain(fighter)
