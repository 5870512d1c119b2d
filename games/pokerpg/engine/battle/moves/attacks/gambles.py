"""Attacks whose strength is left to luck."""

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.dex.moves import Payload
from games.pokerpg.engine.dex.types import Type

_POWER_BY_MAGNITUDE = {4: 10, 5: 30, 6: 50, 7: 70, 8: 90, 9: 110, 10: 150}


@move("magnitude")
class Magnitude(MoveRule):
    def stops_move(self, use: MoveUse) -> bool:
        size = use.battle.luck.pick(chances.MAGNITUDES)
        use.announce("measures", use.user, detail=size)
        use.power = _POWER_BY_MAGNITUDE[size]
        return False

    def modify_move(self, use: MoveUse) -> None:
        use.power = _POWER_BY_MAGNITUDE[chances.MAGNITUDES[0]]


@move("present")
class Present(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.power = use.battle.luck.pick(chances.PRESENTS)
        if not use.power:
            use.on_target = Payload(heal=(1, 4))
            use.infiltrates = True


@move("psywave")
class Psywave(MoveRule):
    def fixed_damage(self, hit: Hit) -> int:
        return max(1, hit.user.level * hit.battle.luck.pick(chances.PSYWAVE_PERCENTS) // 100)


@move("fissure", "guillotine", "horndrill")
class OneHitKnockout(MoveRule):
    def is_unaffected(self, hit: Hit) -> bool:
        return hit.user.level < hit.target.level or hit.target.side.role.is_boss

    def accuracy(self, hit: Hit) -> int:
        return chances.ONE_HIT_KNOCKOUT + hit.user.level - hit.target.level

    def fixed_damage(self, hit: Hit) -> int:
        return hit.target.max_hp


@move("sheercold")
class SheerCold(OneHitKnockout):
    def is_unaffected(self, hit: Hit) -> bool:
        return Type.ICE in hit.target.types or super().is_unaffected(hit)

    def accuracy(self, hit: Hit) -> int:
        return super().accuracy(hit) - (0 if Type.ICE in hit.user.types else 10)
