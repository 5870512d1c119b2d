"""Setting a fight up: the host's choices, teams, ready marks and the start."""

from dataclasses import replace

from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import (
    Configure,
    JoinSquad,
    SetReady,
    StartFight,
)
from games.pokerpg.engine.room.fights.starting import start_fight
from games.pokerpg.engine.room.loans import put_away
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.modes.pvp import headcount
from games.pokerpg.engine.room.rule import Rule, rule
from games.pokerpg.engine.room.state import Member
from games.pokerpg.engine.room.table import Table


@rule(Configure)
class Configuring(Rule[Configure]):
    is_hosts = True

    def refusal(self, table: Table, member: Member, command: Configure) -> str | None:
        return None if 1 <= command.settings.size <= limits.MOST_POKEMON else words.BAD_SIZE

    def perform(self, table: Table, member: Member, command: Configure) -> None:
        """Whoever was ready was ready for another fight."""
        room, before = table.room, table.room.settings
        room.settings = command.settings
        if replace(before, is_public=room.settings.is_public) == room.settings:
            return
        for each in room.members:
            each.is_ready = False
            if each.roster and each.roster.source not in format_of(room).sources:
                put_away(table, each)


@rule(JoinSquad)
class JoiningSquad(Rule[JoinSquad]):
    def refusal(self, table: Table, member: Member, command: JoinSquad) -> str | None:
        if command.squad is member.squad:
            return None
        if member.is_ready:
            return words.UNREADY_FIRST
        is_full = headcount(table.room, command.squad) >= limits.SQUAD_SIZE
        return words.SQUAD_FULL if is_full else None

    def perform(self, table: Table, member: Member, command: JoinSquad) -> None:
        member.squad = command.squad


@rule(SetReady)
class SettingReady(Rule[SetReady]):
    def refusal(self, table: Table, member: Member, command: SetReady) -> str | None:
        if member.roster is None:
            return words.PICK_FIRST
        if not command.is_ready:
            return None
        if member.loan and member.loan.question:
            return words.ANSWER_FIRST
        return format_of(table.room).hindrance(table, member)

    def perform(self, table: Table, member: Member, command: SetReady) -> None:
        member.is_ready = command.is_ready


@rule(StartFight)
class StartingFight(Rule[StartFight]):
    def refusal(self, table: Table, member: Member, command: StartFight) -> str | None:
        """Everyone is told what is missing, though only the host can start."""
        room, mode = table.room, format_of(table.room)
        expected = [each for each in room.members if not each.is_spectator]
        if late := [each.name for each in expected if not each.is_ready]:
            is_picking = any(each.roster is None for each in expected)
            return (not is_picking and mode.refusal(table)) or words.waiting_for(late)
        if reason := mode.refusal(table):
            return reason
        for each in expected:
            if reason := mode.hindrance(table, each):
                return words.about(each.name, reason)
        if away := [each.name for each in expected if each.away_since is not None]:
            return words.disconnected(away)
        if traders := [each.name for each in expected if room.trade_of(each.seat)]:
            return words.trading(traders)
        return None if member.seat == room.host else words.HOST_STARTS

    def perform(self, table: Table, member: Member, command: StartFight) -> None:
        start_fight(table)
