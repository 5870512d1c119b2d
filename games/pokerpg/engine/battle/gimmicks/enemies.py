"""When enemies use gimmicks: one turn-around a fight at half HP, and one Z-Move."""

from games.pokerpg.engine.battle.changes.conditions import add_side_condition, discard
from games.pokerpg.engine.battle.gimmicks.gigantamax import Giant, gigantamax
from games.pokerpg.engine.battle.gimmicks.mega import mega_evolve, mega_forms
from games.pokerpg.engine.battle.gimmicks.tera import terastallize
from games.pokerpg.engine.battle.gimmicks.z_moves import gather_z_power
from games.pokerpg.engine.battle.hooks.declare import condition
from games.pokerpg.engine.battle.hooks.effect import GameRule, SideCondition
from games.pokerpg.engine.battle.state.battle import Role, Side
from games.pokerpg.engine.battle.state.fighter import Fighter
from games.pokerpg.engine.battle.turn.loop import hand_over
from games.pokerpg.engine.battle.turn.using import locked_move
from games.pokerpg.engine.dex.empowered import POWERS
from games.pokerpg.engine.dex.types import Type
from games.pokerpg.engine.dice import Dice

MEGA_FROM_LEVEL = 40
GIGANTAMAX_FROM_ROUTE_LEVEL = 30
GIGANTAMAX_PERCENT = 50
ALPHA_Z_PERCENT = 20
Z_PERCENT_A_TURN = 35
_ARMING = GameRule("arming")


def arm_enemies(side: Side, route_level: int, dice: Dice) -> None:
    """Give a side, before the first turn, the gimmicks that its role has. Wild ones have none."""
    is_hunter = side.role is Role.HUNTER
    if is_hunter or side.role in (Role.ALPHA, Role.LEGENDARY):
        turn_around = add_side_condition(side, TurnAround.id, _ARMING)
        assert isinstance(turn_around, TurnAround)
        turn_around.may_grow = is_hunter and route_level >= GIGANTAMAX_FROM_ROUTE_LEVEL
    if is_hunter or (side.role is Role.ALPHA and dice.below(100) < ALPHA_Z_PERCENT):
        add_side_condition(side, ZCarrier.id, _ARMING)
    hand_over(side.battle)


@condition("turnaround")
class TurnAround(SideCondition):
    may_grow: bool = False

    def end_of_turn(self) -> None:
        for fighter in self.side.standing:
            if fighter.is_down_to(2) and fighter.foes and not locked_move(fighter):
                discard(self)
                self._transform(fighter)
                return

    def _transform(self, fighter: Fighter) -> None:
        luck = self.battle.luck
        may_evolve = fighter.level >= MEGA_FROM_LEVEL and not fighter.is_transformed
        if may_evolve and (forms := mega_forms(fighter.species_id)):
            mega_evolve(fighter, luck.pick(forms).id)
        elif self.may_grow and luck.chance(GIGANTAMAX_PERCENT):
            gigantamax(fighter)
        else:
            terastallize(fighter, luck.pick(list(Type)))


@condition("zcarrier")
class ZCarrier(SideCondition):
    def before_moves(self) -> None:
        for fighter in self.side.standing:
            use = self.battle.queued_move(fighter)
            if not use or use.id not in POWERS or fighter.volatile(Giant) or locked_move(fighter):
                continue
            if self.battle.luck.chance(Z_PERCENT_A_TURN):
                discard(self)
                gather_z_power(fighter)
            return
