"""Co-op against the weekly boss, which one of the journeys has found on its route."""

from dataclasses import replace

from games.pokerpg.engine.battle.api import Earned
from games.pokerpg.engine.bosses.calendar import home_of
from games.pokerpg.engine.journey.lending.changes import Opponent, Victory
from games.pokerpg.engine.journey.weekly.changes import BossPrize
from games.pokerpg.engine.narration import bosses as boss_words
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room.loans import deliver
from games.pokerpg.engine.room.modes.format import Matchup
from games.pokerpg.engine.room.modes.weekly import Weekly
from games.pokerpg.engine.room.state import Combatant, Member, Room
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.beats import Line, Tone
from games.pokerpg.engine.views.room import Verdict


class CoopBoss(Weekly):
    """Levels are always real: the boss's own follows the strongest."""

    tag = words.COOP
    opponents = words.OPPONENTS
    spares_the_fallen = True

    def title(self, room: Room) -> str:
        return words.against(self.tag, words.THE_BOSS)

    def refusal(self, table: Table) -> str | None:
        boss = self.boss(table)
        if (reason := super().refusal(table)) or boss is None:
            return reason
        loans = [member.loan for member in table.room.players if member.loan]
        if any(loan.boss_generation == boss.generation for loan in loans):
            return None
        home = home_of(boss, table.content)
        return words.needs_lair(boss.name, home.name) if home else boss_words.NOT_HERE

    def stakes(self, room: Room, member: Member) -> str:
        if member.loan is None:
            return words.BORROWED
        if not all(each.loan.counts for each in room.players if each.loan):
            return words.UNCOUNTED
        return words.FOR_THE_BOSS if member.loan.meets_bosses else words.ONLY_HELPING

    def contends(self, room: Room, member: Member) -> bool:
        return self.stakes(room, member) == words.FOR_THE_BOSS

    def is_for_real(self, room: Room, member: Member) -> bool:
        return self.contends(room, member)

    def gimmicks(self, member: Member) -> Earned:
        return member.roster.gimmicks if member.roster else Earned()

    def matchup(self, table: Table, ours: list[Pokemon], theirs: list[Pokemon]) -> Matchup:
        stake = Victory(opponent=Opponent.BOSS, region="", route="")
        return replace(super().matchup(table, ours, theirs), stake=stake)

    def settle(self, table: Table, combatant: Combatant, verdict: Verdict) -> None:
        member, boss = table.room.member(combatant.seat), self.boss(table)
        assert boss
        if verdict is not Verdict.WON or not combatant.is_for_real:
            return
        journey = member.loan.journey if member.loan else None
        laurels = table.keeper.award(member.seat, table.room.week, boss, journey)
        if laurels.has_prize:
            deliver(table, member, BossPrize(boss=boss.id))
        else:
            member.report.append(Line(boss_words.PRIZE_TAKEN, Tone.GREAT))
        member.report += laurels.medals
