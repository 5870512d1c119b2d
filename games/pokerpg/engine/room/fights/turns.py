"""Running a turn once its orders are in, or its time is up."""

from collections.abc import Sequence
from copy import deepcopy

from games.pokerpg.engine.battle.api import (
    Action,
    Damaged,
    Event,
    Fainted,
    Intervention,
    Kind,
    Presence,
    Tier,
    choose_action,
    play_turn,
)
from games.pokerpg.engine.battle.turn.loop import hand_over
from games.pokerpg.engine.evolution import feats
from games.pokerpg.engine.journey.lending.changes import Knockout
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.fights.closing import conclude, send_home
from games.pokerpg.engine.room.fights.orders import action_for, order_refusal
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.state import Combatant
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.room import Verdict


def run_if_ready(table: Table) -> None:
    """Somebody who has been gone for a while is not waited for."""
    contest = table.room.contest
    if contest is None or not contest.orders:
        return
    for combatant in contest.combatants:
        away_since = table.room.member(combatant.seat).away_since
        is_gone = away_since is not None and table.now >= away_since + limits.TURN_GRACE
        if not is_gone and not contest.has_chosen(combatant):
            return
    run_turn(table)


def run_turn(table: Table) -> None:
    room, contest = table.room, table.contest
    if late := [each for each in contest.combatants if not contest.has_chosen(each)]:
        table.announce(words.out_of_time([room.member(each.seat).name for each in late]))
    # The foes choose first, so that they cannot see a Z-Move being gathered.
    actions: dict[int, Action] = format_of(room).foe_actions(table)
    for combatant in contest.combatants:
        for fighter in contest.standing_of(combatant):
            order = contest.orders.get(fighter.uid)
            if order is None or order_refusal(table, combatant, fighter, order):
                action: Action = choose_action(contest.battle, fighter.uid, Tier.HUNTER, room.dice)
            else:
                action = action_for(table, combatant, fighter, order)
            actions[fighter.uid] = action
    contest.orders.clear()
    contest.deadline = table.now + limits.TURN_SECONDS
    room.step += 1
    follow_up(table, play_turn(contest.battle, actions, room.dice))


def withdraw(table: Table, combatant: Combatant) -> None:
    """The member gives up. Their Pokémon leave as they are, and the others play on."""
    contest = table.contest
    table.announce(words.gave_up(table.room.member(combatant.seat).name))
    for fighter in contest.fighters_of(combatant):
        Intervention(contest.battle).remove(fighter.uid)
        # Even one that had fainted, or a Revival Blessing would raise it with nobody to command it.
        fighter.presence = Presence.GONE
        contest.orders.pop(fighter.uid, None)
    send_home(table, combatant, Verdict.FORFEITED)
    follow_up(table, hand_over(contest.battle))
    reopen_void_orders(table)


def reopen_void_orders(table: Table) -> None:
    """After a change between turns, an order that no longer holds is to be given again."""
    if contest := table.room.contest:
        for combatant in contest.combatants:
            for fighter in contest.fighters_of(combatant):
                order = contest.orders.get(fighter.uid)
                if order and (
                    not fighter.is_standing or order_refusal(table, combatant, fighter, order)
                ):
                    del contest.orders[fighter.uid]


def follow_up(table: Table, events: Sequence[Event]) -> None:
    table.tell(events)
    if table.contest.stake:
        _keep_score(table, events)
    if table.contest.battle.outcome:
        conclude(table)


def _keep_score(table: Table, events: Sequence[Event]) -> None:
    contest = table.contest
    battle = contest.battle
    feats.watch(battle, events)
    heroes = {combatant.entrants[0].uid: combatant for combatant in contest.combatants}
    in_the_fight = (Presence.FIELDED, Presence.AWAY)
    earners = tuple(each.uid for each in battle.ours.fighters if each.presence in in_the_fight)
    for event in events:
        if not isinstance(event, Damaged | Fainted):
            continue
        foe = battle.fighter(event.uid)
        if foe.side is battle.ours:
            continue
        if isinstance(event, Fainted):
            move = event.credit.id if event.credit.kind is Kind.MOVE else None
            knockout = Knockout(foe=deepcopy(foe.pokemon), earners=earners, by=event.by, move=move)
            contest.knockouts.append(knockout)
        elif event.type and event.by is not None and event.by in heroes:
            heroes[event.by].hero_damage += event.amount
