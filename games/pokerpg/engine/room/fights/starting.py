"""Turns what the members brought into a battle."""

from copy import deepcopy

from games.pokerpg.engine.battle.api import start_battle
from games.pokerpg.engine.battle.items.keystones import BATTLE_BOND
from games.pokerpg.engine.battle.state.fighter import Owner
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import Squad
from games.pokerpg.engine.room.fights.turns import follow_up
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.modes.format import players_team
from games.pokerpg.engine.room.state import Audience, Combatant, Contest, Entrant, Member
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.beats import Tone

_AUDIENCES = (Audience.OURS, Audience.THEIRS)


def start_fight(table: Table) -> None:
    room, mode = table.room, format_of(table.room)
    sides: tuple[list[Pokemon], list[Pokemon]] = ([], [])
    combatants = [_enlist(table, member, sides) for member in room.players]
    matchup = mode.matchup(table, *sides)
    battle, opening = start_battle(
        players_team(sides[0]), matchup.theirs, room.dice, matchup.rules, matchup.prepare
    )
    mode.arm(table, battle)
    room.contest = contest = Contest(
        battle=battle,
        title=matchup.title or mode.title(room),
        biome=matchup.biome,
        combatants=combatants,
        stake=matchup.stake,
        deadline=table.now + limits.TURN_SECONDS,
    )
    for combatant in combatants:
        for place, fighter in enumerate(contest.fighters_of(combatant)):
            fighter.owner = Owner(room.member(combatant.seat).name, is_hero=not place)
            if place:
                fighter.spent.append(BATTLE_BOND)
    for member in room.members:
        member.is_ready, member.verdict, member.report = False, None, []
    room.audiences = {each.seat: _AUDIENCES[each.side] for each in combatants}
    room.logs = {audience: [] for audience in (*room.audiences.values(), Audience.ONLOOKERS)}
    room.step += 1
    table.announce(contest.title, Tone.HEADING)
    follow_up(table, opening)


def _enlist(table: Table, member: Member, sides: tuple[list[Pokemon], list[Pokemon]]) -> Combatant:
    """Adds copies of the member's Pokémon to their side. One that risks nothing comes rested."""
    room, mode = table.room, format_of(table.room)
    side = int(mode.has_squads and member.squad is Squad.B)
    entrants = []
    for own in mode.lineup(room, member):
        copy = deepcopy(own)
        copy.uid, copy.level = room.take_serial(), mode.level_of(room, member, own)
        is_for_real = mode.is_for_real(room, member) and copy.level == own.level
        if not is_for_real:
            copy.restore()
        sides[side].append(copy)
        entrants.append(
            Entrant(uid=copy.uid, own_uid=own.uid, brought_item=own.item, is_for_real=is_for_real)
        )
    return Combatant(seat=member.seat, side=side, entrants=entrants, gimmicks=mode.gimmicks(member))
