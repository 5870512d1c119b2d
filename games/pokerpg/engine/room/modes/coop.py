"""Everyone together, against what lives on the route of one member's journey."""

from dataclasses import replace

from games.pokerpg.engine.battle.api import (
    Action,
    Battle,
    Earned,
    Role,
    Side,
    Team,
    choose_action,
)
from games.pokerpg.engine.battle.gimmicks.enemies import arm_enemies
from games.pokerpg.engine.births import ALPHA_MIGHT, ORDINARY_MIGHT, new_pokemon, perfect
from games.pokerpg.engine.career.badges import Boon
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.battles.climate import battle_rules
from games.pokerpg.engine.journey.battles.foes import FOES
from games.pokerpg.engine.journey.lending.changes import Opponent, Victory
from games.pokerpg.engine.journey.lending.spoils import KINDS
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.wildlife.appearing import wild_table
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.room.modes.format import Format, Matchup
from games.pokerpg.engine.room.state import Loan, Member, Room
from games.pokerpg.engine.room.table import Table


def leader(room: Room) -> Member | None:
    """Whose route it is: the host's, or else that of the first who brought a journey."""
    lenders = [member for member in room.members if member.loan]
    return min(lenders, key=lambda member: member.seat != room.host, default=None)


def _ground(room: Room) -> Loan | None:
    return lead.loan if (lead := leader(room)) else None


class Coop(Format):
    tag = words.COOP
    opponents = words.OPPONENTS
    balances = words.COOP_BALANCE

    def title(self, room: Room) -> str:
        ground = _ground(room)
        return words.coop_title(room.settings.opponent, ground.route_name if ground else None)

    def refusal(self, table: Table) -> str | None:
        room = table.room
        ground = _ground(room)
        if len(room.players) < 2:
            return words.NEEDS_TWO
        if ground is None:
            return words.NEEDS_JOURNEY
        reason = ground.opponents[room.settings.opponent]
        return words.about(ground.route_name, reason) if reason else None

    def level_of(self, room: Room, member: Member, pokemon: Pokemon) -> int:
        lead = leader(room)
        if not room.settings.is_balanced or lead is member or not (lead and lead.roster):
            return pokemon.level
        return lead.roster.pokemon[0].level

    def is_for_real(self, room: Room, member: Member) -> bool:
        return self.stakes(room, member) in (words.FOR_REAL, words.FOR_LIFE)

    def stakes(self, room: Room, member: Member) -> str:
        ground = _ground(room)
        if not (member.roster and member.loan and ground):
            return words.BORROWED
        if not (member.loan.counts and ground.counts):
            return words.UNCOUNTED
        hero = member.roster.pokemon[0]
        if self.level_of(room, member, hero) != hero.level:
            return words.ADJUSTED
        return words.FOR_LIFE if member.loan.is_fainting_final else words.FOR_REAL

    def gimmicks(self, member: Member) -> Earned:
        return member.roster.gimmicks if member.roster else Earned()

    def matchup(self, table: Table, ours: list[Pokemon], theirs: list[Pokemon]) -> Matchup:
        room, ground = table.room, _ground(table.room)
        kept = table.keeper.read(ground.journey) if ground else None
        if kept is None:
            raise Refusal(words.NEEDS_JOURNEY)
        now, opponent = kept.now, room.settings.opponent
        least = 1 if room.settings.is_balanced else max(pokemon.level for pokemon in ours)
        role, _ = FOES[KINDS[opponent]]
        if role is Role.WILD:
            foes = Team(_wilds(table, now, least), fielded=len(room.players), role=role)
        else:
            foes = Team(_guardians(table, now, least), role=role)
        return Matchup(
            theirs=foes,
            rules=battle_rules(now, now.route),
            biome=now.route.biome,
            stake=Victory(opponent=opponent, region=now.region.id, route=now.route.id),
        )

    def arm(self, table: Table, battle: Battle) -> None:
        arm_enemies(battle.theirs, battle.theirs.fighters[0].level, table.room.dice)

    def foe_actions(self, table: Table) -> dict[int, Action]:
        battle, dice = table.contest.battle, table.room.dice
        _, tier = FOES[KINDS[table.room.settings.opponent]]
        return {
            foe.uid: choose_action(battle, foe.uid, tier, dice) for foe in battle.theirs.standing
        }

    def closing_line(self, winner: Side | None) -> str:
        if winner is None:
            return words.NOBODY_WON
        return words.GROUP_WON if winner.role is Role.PLAYER else words.GROUP_LOST


def _wilds(table: Table, now: Situation, least: int) -> list[Pokemon]:
    dice, route = table.room.dice, now.route
    spawns = [(spawn.species, spawn.weight) for spawn in wild_table(now)]
    levels = [dice.between(route.min_level, route.max_level) for _ in table.room.players]
    wilds = [_foe(table, dice.weighted(spawns), max(least, level)) for level in levels]
    if now.has_boon(Boon.PERFECT_WILDS):
        for wild in wilds:
            perfect(wild)
    return wilds


def _guardians(table: Table, now: Situation, least: int) -> list[Pokemon]:
    """As in a journey, with their HP times the number of players."""
    route = now.route
    is_alpha = table.room.settings.opponent is Opponent.ALPHA
    guardians = (route.alpha,) if is_alpha and route.alpha else route.legendaries
    foes = [_foe(table, each.species, max(least, each.level)) for each in guardians]
    for foe in foes:
        might = ALPHA_MIGHT if foe is foes[-1] else ORDINARY_MIGHT
        perfect(foe, replace(might, hp=might.hp * len(table.room.players)))
    return foes


def _foe(table: Table, species: str, level: int) -> Pokemon:
    return new_pokemon(table.room.take_serial(), SPECIES[species], level, table.room.dice)
