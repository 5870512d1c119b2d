"""Which orders a Pokémon can take, and the action that each becomes."""

from games.pokerpg.engine.battle import api as battles
from games.pokerpg.engine.battle.api import Action, Fighter, Intervene, UseMove
from games.pokerpg.engine.journey.commands import Fight, Retreat, UseGimmick, UseItem
from games.pokerpg.engine.journey.rules.fighting import ways_to_use
from games.pokerpg.engine.journey.rules.gimmicks import ways_open_to, why_not
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.narration.battle.gimmicks import UNKNOWN_VARIANT
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.room.commands import TurnOrder
from games.pokerpg.engine.room.fights.satchel import item_refusal, items_left, using
from games.pokerpg.engine.room.state import Combatant
from games.pokerpg.engine.room.table import Table


def has_gimmicks(combatant: Combatant, fighter: Fighter) -> bool:
    return combatant.gimmicks.has_any and fighter.is_lead


def order_refusal(
    table: Table, combatant: Combatant, fighter: Fighter, order: TurnOrder
) -> str | None:
    battle = fighter.battle
    match order:
        case Fight():
            choices = battles.move_choices(battle, fighter.uid)
            choice = next((each for each in choices if each.move.id == order.move), None)
            if choice is None:
                return refusals.UNKNOWN_MOVE
            return choice.refusal if order in ways_to_use(choice) else refusals.BAD_TARGET
        case UseGimmick():
            if not has_gimmicks(combatant, fighter):
                return words.NO_GIMMICKS
            if reason := why_not(fighter, order.gimmick, combatant.gimmicks):
                return reason
            is_known = order in ways_open_to(fighter, order.gimmick, combatant.gimmicks)
            return None if is_known else UNKNOWN_VARIANT
        case UseItem():
            if order.item not in items_left(table, combatant):
                return refusals.NOT_IN_BAG
            if order.target != fighter.uid:
                return words.ITEM_ON_SELF
            lock = battles.lock_refusal(battle, fighter.uid)
            return lock or item_refusal(table, fighter, order.item)
        case Retreat():
            return battles.exit_refusal(battle, fighter.uid) if fighter.allies else refusals.ALONE


def is_promised(table: Table, combatant: Combatant, uid: int, item: str) -> bool:
    """Whether the member's other Pokémon are to use all that there is of it."""
    others = [table.contest.orders.get(each.uid) for each in combatant.entrants if each.uid != uid]
    claims = sum(isinstance(order, UseItem) and order.item == item for order in others)
    return claims >= items_left(table, combatant)[item]


def action_for(table: Table, combatant: Combatant, fighter: Fighter, order: TurnOrder) -> Action:
    match order:
        case Fight():
            return UseMove(order.move, order.target)
        case UseGimmick():
            table.tell(battles.use_gimmick(fighter, order.gimmick, order.variant, table.room.dice))
            return UseMove(order.variant, order.target)
        case UseItem():
            return using(table, combatant, fighter, order.item)
        case Retreat():
            return Intervene(lambda turn: turn.step_out(fighter.uid))
