"""Moves that sharpen the user's aim, or that have an aim of their own."""

from typing import ClassVar

from games.pokerpg.engine.battle.changes.conditions import add_volatile
from games.pokerpg.engine.battle.hooks.amounts import X2, Amount
from games.pokerpg.engine.battle.hooks.declare import condition, move
from games.pokerpg.engine.battle.hooks.effect import Cause, Volatile
from games.pokerpg.engine.battle.hooks.move_rule import MoveRule
from games.pokerpg.engine.battle.luck import CRITICAL_ODDS
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.turn.damage import types_immune_to
from games.pokerpg.engine.dex.moves import Precision, Staged
from games.pokerpg.engine.dex.types import Type


@condition("focusenergy")
class Focused(Volatile):
    def can_start(self, cause: Cause) -> bool:
        return "dragoncheer" not in self.holder.volatiles

    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        stage.value += 2


@move("toxic")
class Toxic(MoveRule):
    def modify_move(self, use: MoveUse) -> None:
        use.never_misses = Type.POISON in use.user.types


@condition("dragoncheer")
class Cheered(Volatile):
    stages: int = 1

    def can_start(self, cause: Cause) -> bool:
        return Focused.id not in self.holder.volatiles

    def start(self, cause: Cause) -> None:
        self.stages = 2 if Type.DRAGON in self.holder.types else 1

    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        stage.value += self.stages


@condition("laserfocus")
class LaserFocused(Volatile):
    duration = 2

    def restart(self, cause: Cause) -> bool:
        self.turns_left = self.duration
        return True

    def modify_critical_stage(self, hit: Hit, stage: Amount) -> None:
        stage.value += len(CRITICAL_ODDS)


@condition("lockon")
class LockedOn(Volatile):
    duration = 2
    target_uid: int | None = None

    def never_misses(self, hit: Hit) -> bool:
        return hit.target.uid == self.target_uid


@move("lockon", "mindreader")
class LocksOn(MoveRule):
    def on_hit(self, hit: Hit) -> bool:
        if locked := add_volatile(hit.user, LockedOn, hit.use):
            locked.target_uid = hit.target.uid
        return locked is not None


class Identified(Volatile):
    #: The type whose immunities it loses.
    exposes: ClassVar[Type]

    def loses_type_immunity(self, hit: Hit) -> bool:
        return hit.use.type is not None and self.exposes in types_immune_to(hit.use.type)

    def ignores_stage(self, hit: Hit, owner: Fighter, stat: Staged) -> bool:
        return stat is Precision.EVASION and owner.stages[stat] > 0


@condition("foresight")
class GhostSeen(Identified):
    exposes = Type.GHOST


@condition("miracleeye")
class DarkSeen(Identified):
    exposes = Type.DARK


@move("foresight", "odorsleuth", "miracleeye")
class Identifies(MoveRule):
    def fails_on(self, hit: Hit) -> bool:
        return hit.target.volatile(Identified) is not None


@condition("minimize")
class Minimized(Volatile):
    def cannot_dodge(self, hit: Hit) -> bool:
        return self.id in hit.use.flags

    def modify_damage_taken(self, hit: Hit, damage: Amount) -> None:
        if self.id in hit.use.flags:
            damage.times(X2)
