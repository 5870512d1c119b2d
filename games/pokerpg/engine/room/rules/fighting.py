"""Giving orders, and giving up."""

from games.pokerpg.engine.battle.api import Gimmick, name_of, use_gimmick
from games.pokerpg.engine.bosses.supplies import is_aimed
from games.pokerpg.engine.journey.commands import UseGimmick, UseItem
from games.pokerpg.engine.journey.rules.reordering import swap_moves, swaps_among_choices
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.narration.journey import item_words, refusals
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room.commands import ChooseAction, Forfeit, ReorderMoves, UseSupply
from games.pokerpg.engine.room.fights.orders import is_promised, order_refusal
from games.pokerpg.engine.room.fights.supplies import supply_of, supply_refusal
from games.pokerpg.engine.room.fights.turns import (
    follow_up,
    reopen_void_orders,
    run_if_ready,
    withdraw,
)
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.rule import Rule, When, rule
from games.pokerpg.engine.room.state import Member
from games.pokerpg.engine.room.table import Table


@rule(ChooseAction)
class ChoosingAction(Rule[ChooseAction]):
    when = When.FIGHT

    def refusal(self, table: Table, member: Member, command: ChooseAction) -> str | None:
        contest, order = table.contest, command.order
        combatant = contest.combatant(member.seat)
        if combatant is None:
            return words.NOT_IN_FIGHT
        if command.step != table.room.step:
            return words.TURN_PASSED
        fighter = next((f for f in contest.standing_of(combatant) if f.uid == command.uid), None)
        if fighter is None:
            return words.NOT_YOURS
        if reason := order_refusal(table, combatant, fighter, order):
            return reason
        if isinstance(order, UseItem) and is_promised(table, combatant, fighter.uid, order.item):
            return words.ITEM_PROMISED
        return None

    def perform(self, table: Table, member: Member, command: ChooseAction) -> None:
        """As in a journey, every gimmick but the Z-Move happens at once and takes no turn."""
        contest, order = table.contest, command.order
        if isinstance(order, UseGimmick) and order.gimmick is not Gimmick.Z_MOVE:
            fighter = contest.battle.fighter(command.uid)
            contest.orders.pop(command.uid, None)
            follow_up(table, use_gimmick(fighter, order.gimmick, order.variant, table.room.dice))
            reopen_void_orders(table)
        else:
            contest.orders[command.uid] = order
            run_if_ready(table)


@rule(UseSupply)
class UsingSupply(Rule[UseSupply]):
    when = When.FIGHT

    def refusal(self, table: Table, member: Member, command: UseSupply) -> str | None:
        combatant = table.contest.combatant(member.seat)
        return supply_refusal(table, combatant, command.use) if combatant else words.NOT_IN_FIGHT

    def perform(self, table: Table, member: Member, command: UseSupply) -> None:
        battle, use = table.contest.battle, command.use
        combatant = table.contest.combatant(member.seat)
        assert combatant
        if not format_of(table.room).spend(table, combatant, use.item):
            raise Refusal(refusals.NOT_IN_BAG)
        whom = name_of(battle, use.target, battle.ours) if is_aimed(use.item) else None
        table.announce(words.used(member.name, table.content.item_by_id[use.item].name, whom))
        follow_up(table, supply_of(combatant, use).now(battle, table.room.dice))
        reopen_void_orders(table)


@rule(ReorderMoves)
class ReorderingMoves(Rule[ReorderMoves]):
    when = When.FIGHT

    def refusal(self, table: Table, member: Member, command: ReorderMoves) -> str | None:
        combatant = table.contest.combatant(member.seat)
        if combatant is None:
            return words.NOT_IN_FIGHT
        own = table.contest.standing_of(combatant)
        is_open = any(command.swap in swaps_among_choices(fighter) for fighter in own)
        return None if is_open else item_words.NO_SUCH_MOVE_SLOT

    def perform(self, table: Table, member: Member, command: ReorderMoves) -> None:
        fighter = table.contest.battle.fighter(command.swap.target)
        swap_moves(fighter.pokemon, fighter, command.swap.position)
        table.has_battle_changed = True


@rule(Forfeit)
class Forfeiting(Rule[Forfeit]):
    when = When.FIGHT

    def refusal(self, table: Table, member: Member, command: Forfeit) -> str | None:
        return None if table.contest.combatant(member.seat) else words.NOT_IN_FIGHT

    def perform(self, table: Table, member: Member, command: Forfeit) -> None:
        combatant = table.contest.combatant(member.seat)
        assert combatant
        withdraw(table, combatant)
        run_if_ready(table)
