"""The weekly boss against everyone's Hall of Fame, with items from each account's stock."""

from collections.abc import Mapping
from dataclasses import replace

from games.pokerpg.engine.battle.api import Battle
from games.pokerpg.engine.battle.items.keystones import BATTLE_BOND
from games.pokerpg.engine.bosses.arena import equipment_refusal
from games.pokerpg.engine.bosses.prizes import raid_gifts
from games.pokerpg.engine.narration import bosses as boss_words
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room.modes.weekly import Weekly
from games.pokerpg.engine.room.state import Combatant, Member, Room
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.room import Source, Verdict


class Raid(Weekly):
    tag = words.RAID
    sources = (Source.HALL,)
    has_size = False
    has_shop = True

    def title(self, room: Room) -> str:
        return words.against(self.tag, words.THE_BOSS)

    def contends(self, room: Room, member: Member) -> bool:
        return True

    def stakes(self, room: Room, member: Member) -> str:
        return words.FOR_THE_ACCOUNT

    def hindrance(self, table: Table, member: Member) -> str | None:
        stock = table.keeper.stock(member.seat)
        return super().hindrance(table, member) or equipment_refusal(_gear(member).values(), stock)

    def lineup(self, room: Room, member: Member) -> list[Pokemon]:
        brought, gear = member.roster.pokemon if member.roster else [], _gear(member)
        return [replace(each, item=gear.get(each.uid, each.item)) for each in brought]

    def arm(self, table: Table, battle: Battle) -> None:
        for fighter in battle.ours.fighters:
            fighter.spent.append(BATTLE_BOND)

    def bag(self, table: Table, combatant: Combatant) -> Mapping[str, int]:
        return table.keeper.stock(combatant.seat)

    def spend(self, table: Table, combatant: Combatant, item: str) -> bool:
        return table.keeper.spend(combatant.seat, item)

    def settle(self, table: Table, combatant: Combatant, verdict: Verdict) -> None:
        member, boss = table.room.member(combatant.seat), self.boss(table)
        assert boss
        gear = _gear(member)
        for uid in table.contest.emptied_hands(combatant):
            if uid in gear:
                table.keeper.spend(member.seat, gear[uid])
        if verdict is Verdict.WON:
            laurels = table.keeper.award(member.seat, table.room.week, boss, journey=None)
            prize = boss_words.prize_text(raid_gifts(boss), table.content)
            member.report += [boss_words.payout(prize, is_due=laurels.has_prize), *laurels.medals]


def _gear(member: Member) -> dict[int, str]:
    return member.roster.gear if member.roster else {}
