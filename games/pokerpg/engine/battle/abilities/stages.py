"""Abilities that move stat stages, or change what stages mean."""

from games.pokerpg.engine.battle.changes.stages import boost
from games.pokerpg.engine.battle.events import Kind
from games.pokerpg.engine.battle.hooks.declare import ability
from games.pokerpg.engine.battle.hooks.effect import Ability
from games.pokerpg.engine.battle.hooks.listening import hook
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.state.move_use import Hit
from games.pokerpg.engine.battle.state.pending import Faint, StageChange
from games.pokerpg.engine.dex.moves import Staged
from games.pokerpg.engine.dex.stats import Stat


def retaliates(ability_id: str, raised: Stat) -> None:
    @ability(ability_id)
    class Retaliates(Ability):
        def after_each_stage(self, change: StageChange, stat: Staged) -> None:
            if change.is_from_foe and change.stages[stat] < 0:
                boost(self.holder, {raised: 2}, self)


def feeds_on_knockouts(ability_id: str, raised: Stat) -> None:
    @ability(ability_id)
    class FeedsOnKnockouts(Ability):
        def after_knockout(self, faint: Faint, count: int) -> None:
            if faint.cause.kind is Kind.MOVE:
                boost(self.holder, {raised: count}, self)


retaliates("competitive", Stat.SP_ATTACK)
retaliates("defiant", Stat.ATTACK)
feeds_on_knockouts("moxie", Stat.ATTACK)


@ability("intimidate")
class Intimidate(Ability):
    def on_start(self) -> None:
        for foe in self.holder.foes:
            if "substitute" not in foe.volatiles:
                boost(foe, {Stat.ATTACK: -1}, self)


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
