"""What a member comes with: a journey, a guest, champions, or nothing but their eyes."""

from dataclasses import replace

from games.pokerpg.engine.births import new_pokemon
from games.pokerpg.engine.bosses.arena import equipment_refusal
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.creation import playable_species
from games.pokerpg.engine.journey.lending.changes import RoomErrand
from games.pokerpg.engine.journey.offers import refusal_of
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room import limits
from games.pokerpg.engine.room.commands import (
    BringFamers,
    BringGuest,
    BringJourney,
    RunErrand,
    Spectate,
)
from games.pokerpg.engine.room.loans import as_if_home, borrow, deliver, lending_refusal, put_away
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.rule import Rule, rule
from games.pokerpg.engine.room.state import Member, Roster
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.room import Source


def _change_refusal(table: Table, member: Member, source: Source) -> str | None:
    if member.is_ready:
        return words.UNREADY_FIRST
    return None if source in format_of(table.room).sources else words.WRONG_SOURCE


def _start_over(table: Table, member: Member, roster: Roster | None = None) -> None:
    put_away(table, member)
    member.roster, member.is_spectator = roster, False
    member.verdict, member.report = None, []


@rule(BringJourney)
class BringingJourney(Rule[BringJourney]):
    def refusal(self, table: Table, member: Member, command: BringJourney) -> str | None:
        if reason := _change_refusal(table, member, Source.JOURNEY):
            return reason
        keeper = table.keeper
        kept = keeper.read(command.journey) if keeper.owns(member.seat, command.journey) else None
        if kept is None:
            return words.NO_JOURNEY
        is_mine = member.loan is not None and member.loan.journey == command.journey
        return None if is_mine else lending_refusal(kept.now.journey)

    def perform(self, table: Table, member: Member, command: BringJourney) -> None:
        _start_over(table, member)
        borrow(table, member, command.journey)


@rule(BringGuest)
class BringingGuest(Rule[BringGuest]):
    def refusal(self, table: Table, member: Member, command: BringGuest) -> str | None:
        if reason := _change_refusal(table, member, Source.GUEST):
            return reason
        guests = playable_species(table.content, table.keeper.standing(member.seat))
        return None if command.species in guests else words.NO_GUEST

    def perform(self, table: Table, member: Member, command: BringGuest) -> None:
        guest = new_pokemon(1, SPECIES[command.species], limits.GUEST_LEVEL, table.room.dice)
        _start_over(table, member, Roster(source=Source.GUEST, pokemon=[guest]))


@rule(BringFamers)
class BringingFamers(Rule[BringFamers]):
    def refusal(self, table: Table, member: Member, command: BringFamers) -> str | None:
        if reason := _change_refusal(table, member, Source.HALL):
            return reason
        count = len(command.famers)
        is_team = 1 <= count <= limits.MOST_POKEMON and len(set(command.famers)) == count
        if not is_team or len(command.gear) > count or len(_famers(table, member, command)) < count:
            return words.BAD_FAMERS
        if any(command.gear) and not format_of(table.room).has_shop:
            return words.NO_GEAR_HERE
        return equipment_refusal(command.gear, table.keeper.stock(member.seat))

    def perform(self, table: Table, member: Member, command: BringFamers) -> None:
        famers = enumerate(_famers(table, member, command), start=1)
        roster = Roster(
            source=Source.HALL,
            pokemon=[replace(famer, uid=uid) for uid, famer in famers],
            famers=command.famers,
            gear={uid: item for uid, item in enumerate(command.gear, start=1) if item},
        )
        _start_over(table, member, roster)


def _famers(table: Table, member: Member, command: BringFamers) -> list[Pokemon]:
    return [found for each in command.famers if (found := table.keeper.famer(member.seat, each))]


@rule(Spectate)
class Spectating(Rule[Spectate]):
    def perform(self, table: Table, member: Member, command: Spectate) -> None:
        _start_over(table, member)
        member.is_spectator = True


@rule(RunErrand)
class RunningErrand(Rule[RunErrand]):
    def refusal(self, table: Table, member: Member, command: RunErrand) -> str | None:
        kept = table.keeper.read(member.loan.journey) if member.loan else None
        return refusal_of(as_if_home(kept.now), command.errand) if kept else words.NO_LOAN

    def perform(self, table: Table, member: Member, command: RunErrand) -> None:
        deliver(table, member, RoomErrand(command=command.errand))
