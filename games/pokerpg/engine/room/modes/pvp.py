"""Two teams of players, in a friendly."""

from dataclasses import replace

from games.pokerpg.engine.battle.api import Rules, Side
from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import Squad
from games.pokerpg.engine.room.modes.format import Format, Matchup, players_team
from games.pokerpg.engine.room.state import Combatant, Member, Room
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.room import Verdict


def headcount(room: Room, squad: Squad) -> int:
    return sum(member.squad is squad for member in room.players)


class Pvp(Format):
    tag = words.PVP
    has_squads = True
    balances = words.PVP_BALANCE

    def title(self, room: Room) -> str:
        return words.pvp_title(headcount(room, Squad.A), headcount(room, Squad.B))

    def refusal(self, table: Table) -> str | None:
        room = table.room
        for squad in Squad:
            if not headcount(room, squad):
                return words.squad_empty(squad)
        is_crowded = any(headcount(room, squad) > limits.SQUAD_SIZE for squad in Squad)
        return words.SQUAD_FULL if is_crowded else None

    def level_of(self, room: Room, member: Member, pokemon: Pokemon) -> int:
        if not room.settings.is_balanced:
            return pokemon.level
        levels = [each.level for player in room.players for each in self.lineup(room, player)]
        return (2 * sum(levels) + len(levels)) // (2 * len(levels))

    def matchup(self, table: Table, ours: list[Pokemon], theirs: list[Pokemon]) -> Matchup:
        fewer, more = sorted((ours, theirs), key=len)
        if table.room.settings.is_balanced:
            for pokemon in fewer:
                pokemon.might = replace(pokemon.might, hp=100 * len(more) // len(fewer))
                pokemon.restore()
        biome = table.room.dice.pick(list(Biome))
        return Matchup(theirs=players_team(theirs), rules=Rules(can_flee=False), biome=biome)

    def closing_line(self, winner: Side | None) -> str:
        return words.squad_won(list(Squad)[winner.index]) if winner else words.NOBODY_WON

    def settle(self, table: Table, combatant: Combatant, verdict: Verdict) -> None:
        if verdict is Verdict.DRAWN:
            return
        member, has_won = table.room.member(combatant.seat), verdict is Verdict.WON
        member.wins += has_won
        member.losses += not has_won
        table.keeper.count_duel(member.seat, has_won=has_won)
