"""Attacks that take an exact amount of HP, or stop short of one."""

from games.pokerpg.engine.battle.changes.health import pay_hp, restore_hp
from games.pokerpg.engine.battle.hooks.declare import move
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import HpChange


@move("superfang", "naturesmadness", "ruination")
class Halves(MoveRule):
    def fixed_damage(self, hit: Hit) -> int:
        return hit.target.hp // 2 or 1


@move("endeavor")
class Endeavor(MoveRule):
    def is_unaffected(self, hit: Hit) -> bool:
        return hit.user.hp >= hit.target.hp

    def fixed_damage(self, hit: Hit) -> int:
        return max(0, hit.target.hp - hit.user.hp)


@move("finalgambit")
class FinalGambit(MoveRule):
    def fixed_damage(self, hit: Hit) -> int:
        return hit.user.hp


@move("falseswipe", "holdback")
class Merciful(MoveRule):
    def modify_harm(self, harm: HpChange) -> None:
        harm.amount = min(harm.amount, harm.target.hp - 1)


@move("painsplit")
class PainSplit(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        even = (hit.user.hp + hit.target.hp) // 2
        hit.use.announce("shares", hit.user, hit.target)
        for fighter in (hit.target, hit.user):
            if fighter.hp > even:
                pay_hp(fighter, fighter.hp - even, hit.use)
            else:
                restore_hp(fighter, even - fighter.hp, hit.use)
        return True
