"""Abilities about a move's odds: of hitting, of a critical hit, of a side effect."""

from dataclasses import replace

from games.pokerpg.engine.battle import chances
from games.pokerpg.engine.battle.abilities.families import POISONS, Undaunted, refuse_drops
from games.pokerpg.engine.battle.hooks.amounts import X0_5, X1_3, Amount
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import When
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import StageChange
from games.pokerpg.engine.dex.moves import Payload, Precision, Secondary, Target
from games.pokerpg.engine.dex.types import Type

_CERTAIN_CRITICAL = 3
_REEK = Secondary(chance=chances.OF_ABILITY["stench"], on_target=Payload(volatile="flinch"))


@ability("compoundeyes")
class CompoundEyes(Ability):
    @hook(order=When.LATE)
    def modify_accuracy(self, hit: Hit, accuracy: Amount) -> None:
        accuracy.times(X1_3)


@ability("noguard")
class NoGuard(Ability):
    def never_misses(self, hit: Hit) -> bool:
        return True

    def is_never_missed(self, hit: Hit) -> bool:
        return True


@ability("keeneye", "illuminate")
class ClearSighted(Ability):
    def guard_stages(self, change: StageChange) -> None:
        refuse_drops(self, change, (Precision.ACCURACY,))

    def modify_move(self, use: MoveUse) -> None:
        use.ignores_evasion = True


def _reach_ghosts(use: MoveUse) -> None:
    if use.type in (Type.NORMAL, Type.FIGHTING):
        use.ignores_immunity = True


@ability("mindseye")
class MindsEye(ClearSighted):
    @hook(order=When.LAST)
    def modify_move(self, use: MoveUse) -> None:
        super().modify_move(use)
        _reach_ghosts(use)


@ability("scrappy")
class Scrappy(Undaunted):
    @hook(order=When.LAST)
    def modify_move(self, use: MoveUse) -> None:
        _reach_ghosts(use)


@ability("propellertail", "stalwart")
class Unswerving(Ability):
    def modify_move(self, use: MoveUse) -> None:
        use.tracks_target = use.aim is not Target.LAST_ATTACKER


@ability("tangledfeet")
class TangledFeet(Ability):
    @hook(order=When.LATE)
    def modify_accuracy_taken(self, hit: Hit, accuracy: Amount) -> None:
        if self.holder.is_confused:
            accuracy.times(X0_5)


@ability("wonderskin")
class WonderSkin(Ability):
    @hook(order=When.FIRST)
    def modify_accuracy_taken(self, hit: Hit, accuracy: Amount) -> None:
        if not hit.use.is_attack:
            accuracy.value = 50


@ability("superluck")
class SuperLuck(Ability):
    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        stage.value += 1


@ability("merciless")
class Merciless(Ability):
    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        if hit.target.status in POISONS:
            stage.value += _CERTAIN_CRITICAL


@ability("skilllink")
class SkillLink(Ability):
    def modify_move(self, use: MoveUse) -> None:
        use.strikes = (use.strikes[1], use.strikes[1])
        use.checks_accuracy_each_strike = False


@ability("serenegrace")
class SereneGrace(Ability):
    @hook(order=When.LAST)
    def modify_move(self, use: MoveUse) -> None:
        use.secondaries = tuple(replace(each, chance=each.chance * 2) for each in use.secondaries)
        if use.move.on_user_chance < 100:
            use.move = replace(use.move, on_user_chance=use.move.on_user_chance * 2)


@ability("stench")
class Stench(Ability):
    @hook(order=When.LATE)
    def modify_move(self, use: MoveUse) -> None:
        volatiles = [each.on_target.volatile for each in use.secondaries if each.on_target]
        if use.is_attack and "flinch" not in volatiles:
            use.secondaries += (_REEK,)


@ability("shielddust")
class ShieldDust(Ability):
    def blocks_secondary(self, hit: Hit, secondary: Secondary) -> bool:
        return secondary.on_user is None
