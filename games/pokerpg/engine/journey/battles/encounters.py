"""A battle as part of a journey: starting it, playing a turn, and what follows its end."""

from games.pokerpg.engine.battle.api import (
    Action,
    Battle,
    Event,
    Fainted,
    Fighter,
    Kind,
    Outcome,
    Presence,
    Team,
    finish,
    lock_refusal,
    play_turn,
    refresh,
    start_battle,
)
from games.pokerpg.engine.births import new_pokemon
from games.pokerpg.engine.career.counters import sighting_of
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles.arming import arm
from games.pokerpg.engine.journey.battles.climate import battle_rules
from games.pokerpg.engine.journey.battles.fainting import mourn_the_fallen, suffer_faint
from games.pokerpg.engine.journey.battles.foes import FOES, foe_actions
from games.pokerpg.engine.journey.battles.rewards import reward_knockout, reward_victory
from games.pokerpg.engine.journey.friends.courting import welcome_friends
from games.pokerpg.engine.journey.friends.orders import ally_actions
from games.pokerpg.engine.journey.friends.state import Order
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.levels import settle_growth
from games.pokerpg.engine.journey.hunters.captivity import free_captives, lose_captives
from games.pokerpg.engine.journey.hunters.state import Hunter
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import Encounter, EncounterKind, Stream
from games.pokerpg.engine.journey.weekly.presence import leave_boss
from games.pokerpg.engine.narration.journey import refusals
from games.pokerpg.engine.pokemon import Gender, Pokemon

MOST_FOES_AT_ONCE = 3


def spawn(game: Game, species_id: str, level: int) -> Pokemon:
    uid = game.journey.take_uid()
    return new_pokemon(uid, SPECIES[species_id], level, game.dice(Stream.BIRTHS))


def meet(
    game: Game,
    kind: EncounterKind,
    foes: list[Pokemon],
    *,
    at_once: int = 1,
    hunter: Hunter | None = None,
) -> None:
    """Whatever `at_once` asks, the foes on the field outnumber the party by one at most."""
    present = party_present(game)
    standing = sum(not pokemon.is_fainted for pokemon in present)
    fielded = min(at_once, len(foes), standing + 1, MOST_FOES_AT_ONCE)
    species = tuple(foe.species_id for foe in foes)
    shinies = tuple(foe.species_id for foe in foes[:fielded] if foe.is_shiny)
    role, _ = FOES[kind]
    battle, opening = start_battle(
        Team(present, fielded=len(present)),
        Team(foes, fielded=fielded, role=role),
        game.dice(Stream.BATTLE),
        battle_rules(game, game.route),
    )
    seen_as = tuple(
        each.pokemon.species_id if each.disguised_as is None else each.portrait.species_id
        for each in battle.theirs.fighters
    )
    first = battle.fighter(battle.theirs.fighters[0].portrait.seen_as).pokemon
    is_female = first.gender is Gender.FEMALE
    game.emit(events.Met(kind, species, shinies, seen_as, is_female, reserves=len(foes) - fielded))
    enter(game, kind, battle, opening, hunter=hunter)


def party_present(now: Situation) -> list[Pokemon]:
    return [each for each in now.journey.party if now.journey.order_of(each) is not Order.REST]


def enter(
    game: Game,
    kind: EncounterKind,
    battle: Battle,
    opening: list[Event],
    *,
    hunter: Hunter | None = None,
    boss: str | None = None,
) -> None:
    """Makes a battle that has just started the journey's own."""
    arm(game, battle)
    levels = {fighter.uid: fighter.level for fighter in battle.ours.fighters}
    game.journey.encounter = Encounter(
        kind=kind, battle=battle, levels=levels, hunter=hunter, boss=boss
    )
    game.emit_from_battle(opening)
    _follow_up(game)


def absence_refusal(now: Situation, pokemon: Pokemon) -> str | None:
    """Why one of the party is beyond reach in the battle under way."""
    fighter = now.fighter(pokemon)
    name = None if pokemon is now.hero else pokemon.name
    if pokemon.uid in now.encounter.captives:
        return refusals.in_a_ball(name)
    is_out = not fighter or fighter.is_sitting_out or (pokemon is now.hero and pokemon.is_fainted)
    return refusals.out_of_the_fight(name) if is_out else None


def turn_refusal(now: Situation) -> str | None:
    """Why the player cannot spend this turn on something other than a move."""
    return absence_refusal(now, now.leader) or lock_refusal(now.encounter.battle, now.leader.uid)


def aid_refusal(now: Situation, target: Pokemon) -> str | None:
    """Why the player cannot spend this turn using an item on one of the party."""
    awaits_revival = target is now.hero and target.is_fainted
    return turn_refusal(now) or (None if awaits_revival else absence_refusal(now, target))


def take_turn(game: Game, action: Action, by: Fighter | None = None) -> None:
    """The leader, or else `by`, does `action`."""
    game.picked[(by or game.leader).uid] = action
    play_round(game)


def play_round(game: Game) -> None:
    """Everyone for whom nothing was picked chooses for themselves."""
    encounter = game.encounter
    encounter.courtship.run = None
    actions = {**ally_actions(game), **foe_actions(game), **game.picked}
    game.picked = {}
    game.emit_from_battle(play_turn(encounter.battle, actions, game.dice(Stream.BATTLE)))
    _follow_up(game)


def _follow_up(game: Game) -> None:
    encounter = game.encounter
    battle = encounter.battle
    in_the_fight = (Presence.FIELDED, Presence.AWAY)
    earners = [fighter for fighter in battle.ours.fighters if fighter.presence in in_the_fight]
    for foe in battle.theirs.fighters:
        if not foe.hp and foe.uid not in encounter.beaten:
            encounter.beaten.append(foe.uid)
            game.emit(_knockout_of(game, foe.pokemon))
            for fighter in earners:
                reward_knockout(game, fighter.pokemon, foe.pokemon)
                refresh(battle, fighter.uid)
    if battle.outcome or (game.hero.is_fainted and not game.mode.is_story):
        _conclude(game, encounter)


def _knockout_of(game: Game, foe: Pokemon) -> events.KnockedOut:
    faints = [each for each in game.events if isinstance(each, Fainted) and each.uid == foe.uid]
    ours = [pokemon.uid for pokemon in game.journey.party]
    blow = next((faint for faint in faints if faint.by in ours), None)
    return events.KnockedOut(
        species=foe.species_id,
        level=foe.level,
        kind=game.encounter.kind,
        types=foe.species.types,
        by=blow.by if blow else None,
        move=blow.credit.id if blow and blow.credit.kind is Kind.MOVE else None,
    )


def _conclude(game: Game, encounter: Encounter) -> None:
    journey, battle, hunter = game.journey, encounter.battle, encounter.hunter
    is_won = battle.outcome is Outcome.WON
    for reserve in battle.theirs.fighters[battle.theirs.slots :]:
        if reserve.slot is not None:
            game.events += sighting_of(reserve.pokemon)
    game.emit_from_battle(finish(battle))
    if game.mode.is_story and battle.outcome is not Outcome.LOST:
        # The companions saw it through, and the player comes to.
        game.hero.hp = max(1, game.hero.hp)
    if is_won:
        if hunter:
            free_captives(game, hunter)
        beaten = [foe.pokemon for foe in battle.theirs.fighters if not foe.hp]
        reward_victory(game, encounter.kind, beaten)
    if encounter.boss:
        leave_boss(game, has_won=is_won)
    journey.encounter = None
    game.emit(events.LeftBattle(battle.outcome or Outcome.LOST))
    mourn_the_fallen(game)
    if hunter and not is_won:
        lose_captives(game, hunter)
    welcome_friends(game, encounter)
    if game.hero.is_fainted:
        suffer_faint(game)
    if journey.result is None:
        for pokemon in list(journey.party):
            settle_growth(game, pokemon, encounter.levels.get(pokemon.uid, pokemon.level))
