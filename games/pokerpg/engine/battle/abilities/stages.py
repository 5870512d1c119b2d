"""Abilities that move stat stages, or change what stages mean."""

from games.pokerpg.engine.battle.abilities.families import (
    best_stat,
    is_born,
    is_first_time,
    refuse_drops,
)
from games.pokerpg.engine.battle.abilities.held_items import Unnerve
from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import Hears, hook
from games.pokerpg.engine.battle.hooks.order import Residual, When
from games.pokerpg.engine.battle.state.fighter import MAX_STAGE, Fighter
from games.pokerpg.engine.battle.state.move_use import Hit, MoveUse
from games.pokerpg.engine.battle.state.pending import Faint, StageChange
from games.pokerpg.engine.dex.moves import STAGED, Precision, Staged
from games.pokerpg.engine.dex.stats import Stat


def retaliates(ability_id: str, raised: Stat) -> None:
    @ability(ability_id)
    class Retaliates(Ability):
        def after_each_stage(self, change: StageChange, stat: Staged) -> None:
            if change.is_from_foe and change.stages[stat] < 0:
                boost(self.holder, {raised: 2}, self)


@ability("beastboost")
class FeedsOnKnockouts(Ability):
    def after_knockout(self, faint: Faint, count: int) -> None:
        if faint.cause.kind is Kind.MOVE:
            boost(self.holder, {self.stat_raised(): count}, self)

    def stat_raised(self) -> Stat:
        return best_stat(self.holder, stage=0)


def feeds_on_knockouts(ability_id: str, raised: Stat) -> None:
    @ability(ability_id)
    class FeedsOneStat(FeedsOnKnockouts):
        def stat_raised(self) -> Stat:
            return raised


def keeps_up(ability_id: str, *stats: Staged) -> None:
    @ability(ability_id)
    class KeepsUp(Ability):
        def guard_stages(self, change: StageChange) -> None:
            refuse_drops(self, change, stats)


def arrives_ready(ability_id: str, raised: Stat) -> None:
    @ability(ability_id)
    class ArrivesReady(Ability):
        def on_start(self) -> None:
            if is_first_time(self):
                boost(self.holder, {raised: 1}, self)


def as_one(ability_id: str, raised: Stat) -> None:
    @ability(ability_id)
    class AsOne(FeedsOnKnockouts, Unnerve):
        def stat_raised(self) -> Stat:
            return raised


retaliates("competitive", Stat.SP_ATTACK)
retaliates("defiant", Stat.ATTACK)
feeds_on_knockouts("moxie", Stat.ATTACK)
feeds_on_knockouts("chillingneigh", Stat.ATTACK)
feeds_on_knockouts("grimneigh", Stat.SP_ATTACK)
as_one("asoneglastrier", Stat.ATTACK)
as_one("asonespectrier", Stat.SP_ATTACK)
keeps_up("clearbody", *STAGED)
keeps_up("whitesmoke", *STAGED)
keeps_up("fullmetalbody", *STAGED)
keeps_up("hypercutter", Stat.ATTACK)
keeps_up("bigpecks", Stat.DEFENSE)
arrives_ready("intrepidsword", Stat.ATTACK)
arrives_ready("dauntlessshield", Stat.DEFENSE)


@ability("intimidate")
class Intimidate(Ability):
    def on_start(self) -> None:
        _lower_foes(self, Stat.ATTACK)


@ability("supersweetsyrup")
class SupersweetSyrup(Ability):
    def on_start(self) -> None:
        if is_first_time(self):
            _lower_foes(self, Precision.EVASION)


def _lower_foes(cause: Ability, stat: Staged) -> None:
    for foe in cause.holder.foes:
        if "substitute" not in foe.volatiles:
            boost(foe, {stat: -1}, cause)


@ability("speedboost")
class SpeedBoost(Ability):
    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        if self.holder.stint.turns:
            boost(self.holder, {Stat.SPEED: 1}, self)


@ability("contrary")
class Contrary(Ability):
    def modify_stages(self, change: StageChange) -> None:
        change.stages = {stat: -by for stat, by in change.stages.items()}


@ability("unaware")
class Unaware(Ability):
    def ignores_opposing_stage(self, hit: Hit, owner: Fighter, stat: Staged) -> bool:
        return owner is not self.holder


@ability("simple")
class Simple(Ability):
    def modify_stages(self, change: StageChange) -> None:
        change.stages = {stat: 2 * by for stat, by in change.stages.items()}


@ability("download")
class Download(Ability):
    def on_start(self) -> None:
        if foes := self.holder.foes:
            lead = sum(foe.stat(Stat.DEFENSE) - foe.stat(Stat.SP_DEFENSE) for foe in foes)
            boost(self.holder, {Stat.SP_ATTACK if lead >= 0 else Stat.ATTACK: 1}, self)


@ability("moody")
class Moody(Ability):
    @hook(order=Residual.LATE_EFFECTS)
    def end_of_turn(self) -> None:
        stages = self.holder.stages
        swing: dict[Staged, int] = {}
        for by, limit in ((2, MAX_STAGE), (-1, -MAX_STAGE)):
            free = [stat for stat in STAGED if stages[stat] != limit and stat not in swing]
            if stats := [stat for stat in free if isinstance(stat, Stat)]:
                swing[self.battle.luck.pick(stats)] = by
        boost(self.holder, swing, self)


@ability("soulheart")
class SoulHeart(Ability):
    @hook(Hears.ANYONE)
    def on_faint(self, faint: Faint) -> None:
        boost(self.holder, {Stat.SP_ATTACK: 1}, self)


@ability("battlebond")
class BattleBond(Ability):
    def after_knockout(self, faint: Faint, count: int) -> None:
        is_earned = faint.cause.kind is Kind.MOVE and is_born(self.holder, "greninja")
        if is_earned and is_first_time(self):
            boost(self.holder, {Stat.ATTACK: 1, Stat.SP_ATTACK: 1, Stat.SPEED: 1}, self)


@ability("guarddog")
class GuardDog(Ability):
    def holds_ground(self, fighter: Fighter) -> bool:
        return True

    @hook(order=When.EARLY)
    def guard_stages(self, change: StageChange) -> None:
        if change.cause.id == "intimidate" and change.stages.pop(Stat.ATTACK, 0):
            boost(self.holder, {Stat.ATTACK: 1}, self)


@ability("mirrorarmor")
class MirrorArmor(Ability):
    def guard_stages(self, change: StageChange) -> None:
        if not change.source or not change.is_from_another or change.cause.id == self.id:
            return
        for stat in [stat for stat, by in change.stages.items() if by < 0]:
            boost(change.source, {stat: change.stages.pop(stat)}, self)


@ability("opportunist")
class Opportunist(Ability):
    """It notes what foes gain, and takes the same once their action is over."""

    noted: tuple[tuple[Staged, int], ...] = ()

    @hook(Hears.FOES)
    def after_stages(self, change: StageChange) -> None:
        if change.cause.id != self.id:
            self.noted += tuple((stat, by) for stat, by in change.stages.items() if by > 0)

    @hook(Hears.ANYONE, When.LAST)
    def on_entry(self, fighter: Fighter) -> None:
        self.end_of_turn()

    @hook(Hears.ANYONE)
    def after_move(self, use: MoveUse) -> None:
        self.end_of_turn()

    @hook(order=Residual.FORM_CHANGE)
    def end_of_turn(self) -> None:
        gains, self.noted = self.noted, ()
        for stat, by in gains:
            boost(self.holder, {stat: by}, self)
