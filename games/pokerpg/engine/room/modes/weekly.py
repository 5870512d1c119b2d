"""What the two ways of fighting the weekly boss in a room have in common."""

from abc import abstractmethod

from games.pokerpg.engine.battle.api import Action, Role, Side, Tier, choose_action
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.calendar import boss_of
from games.pokerpg.engine.bosses.raid import opposition
from games.pokerpg.engine.bosses.viewing import biome_of
from games.pokerpg.engine.narration import bosses as boss_words
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room.modes.format import Format, Matchup
from games.pokerpg.engine.room.state import Member, Room
from games.pokerpg.engine.room.table import Table


class Weekly(Format):
    @abstractmethod
    def contends(self, room: Room, member: Member) -> bool:
        """Whether they spend their attempt, and stand to win the prize."""

    def boss(self, table: Table) -> Boss | None:
        return boss_of(table.room.week, table.content)

    def refusal(self, table: Table) -> str | None:
        if self.boss(table) is None:
            return boss_words.NO_BOSS
        if not table.room.week:
            return boss_words.NOT_YET
        return words.NEEDS_TWO if len(table.room.players) < 2 else None

    def hindrance(self, table: Table, member: Member) -> str | None:
        if not self.contends(table.room, member):
            return None
        ready_at = table.keeper.next_attempt_at(member.seat) or table.now
        return boss_words.too_soon(ready_at - table.now) if ready_at > table.now else None

    def matchup(self, table: Table, ours: list[Pokemon], theirs: list[Pokemon]) -> Matchup:
        room, boss = table.room, self.boss(table)
        assert boss
        for member in room.players:
            if self.contends(room, member):
                try:
                    table.keeper.claim_attempt(member.seat, room.week)
                except Refusal as refusal:
                    raise Refusal(words.about(member.name, str(refusal))) from None
        teams = [self.lineup(room, member) for member in room.players]
        team, rules, prepare = opposition(boss, room.take_serial(), teams)
        return Matchup(
            theirs=team,
            rules=rules,
            prepare=prepare,
            biome=biome_of(boss, table.content),
            title=words.against(self.tag, boss.name),
        )

    def foe_actions(self, table: Table) -> dict[int, Action]:
        battle, dice = table.contest.battle, table.room.dice
        return {
            boss.uid: choose_action(battle, boss.uid, Tier.BOSS, dice)
            for boss in battle.theirs.standing
        }

    def closing_line(self, winner: Side | None) -> str:
        if winner is None:
            return words.NOBODY_WON
        return words.GROUP_WON if winner.role is Role.PLAYER else words.BOSS_WON
