"""A battle as part of a journey: starting it, playing a turn, and what follows its end."""

from games.pokerpg.engine.battle.api import (
    Action,
    Fainted,
    Kind,
    Outcome,
    Role,
    Team,
    Tier,
    choose_action,
    finish,
    play_turn,
    refresh,
    start_battle,
)
from games.pokerpg.engine.births import new_pokemon
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.arming import arm
from games.pokerpg.engine.journey.climate import battle_rules
from games.pokerpg.engine.journey.fainting import suffer_faint
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing import settle_growth
from games.pokerpg.engine.journey.rewards import reward_knockout, reward_victory
from games.pokerpg.engine.journey.state import Encounter, EncounterKind, Stream
from games.pokerpg.engine.pokemon import Pokemon

FOES = {
    EncounterKind.WILD: (Role.WILD, Tier.WILD),
    EncounterKind.ALPHA: (Role.ALPHA, Tier.BOSS),
    EncounterKind.LEGENDARIES: (Role.LEGENDARY, Tier.BOSS),
}


def spawn(game: Game, species_id: str, level: int) -> Pokemon:
    uid = game.journey.take_uid()
    return new_pokemon(uid, SPECIES[species_id], level, game.dice(Stream.BIRTHS))


def meet(game: Game, kind: EncounterKind, foes: list[Pokemon]) -> None:
    party = game.journey.party
    species = tuple(foe.species_id for foe in foes)
    game.emit(events.Met(kind, species, has_shiny=any(foe.is_shiny for foe in foes)))
    role, _ = FOES[kind]
    ours, theirs = Team(list(party), fielded=len(party)), Team(foes, fielded=1, role=role)
    rules = battle_rules(game, game.route)
    battle, opening = start_battle(ours, theirs, game.dice(Stream.BATTLE), rules)
    arm(game, battle)
    levels = {pokemon.uid: pokemon.level for pokemon in party}
    game.journey.encounter = Encounter(kind=kind, battle=battle, levels=levels)
    game.emit_from_battle(opening)
    _follow_up(game)


def take_turn(game: Game, action: Action) -> None:
    """The player does `action`, and everyone else chooses for themselves."""
    battle, dice = game.encounter.battle, game.dice(Stream.BATTLE)
    _, tier = FOES[game.encounter.kind]
    actions: dict[int, Action] = {game.hero.uid: action}
    for foe in battle.theirs.standing:
        actions[foe.uid] = choose_action(battle, foe.uid, tier, dice)
    game.emit_from_battle(play_turn(battle, actions, dice))
    _follow_up(game)


def _follow_up(game: Game) -> None:
    encounter = game.encounter
    battle = encounter.battle
    for foe in battle.theirs.fighters:
        if not foe.hp and foe.uid not in encounter.beaten:
            encounter.beaten.append(foe.uid)
            game.emit(_knockout_of(game, foe.pokemon))
            for fighter in battle.ours.standing:
                reward_knockout(game, fighter.pokemon, foe.pokemon)
                refresh(battle, fighter.uid)
    if battle.outcome:
        _conclude(game, encounter)


def _knockout_of(game: Game, foe: Pokemon) -> events.KnockedOut:
    faints = (each for each in game.events if isinstance(each, Fainted) and each.uid == foe.uid)
    faint = next(faints)
    is_ours = any(pokemon.uid == faint.by for pokemon in game.journey.party)
    return events.KnockedOut(
        species=foe.species_id,
        level=foe.level,
        kind=game.encounter.kind,
        types=foe.species.types,
        by=faint.by if is_ours else None,
        move=faint.credit.id if is_ours and faint.credit.kind is Kind.MOVE else None,
    )


def _conclude(game: Game, encounter: Encounter) -> None:
    battle = encounter.battle
    game.emit_from_battle(finish(battle))
    if battle.outcome is Outcome.WON:
        reward_victory(game, encounter.kind, [foe.pokemon for foe in battle.theirs.fighters])
    game.journey.encounter = None
    game.emit(events.LeftBattle())
    if game.hero.is_fainted:
        suffer_faint(game)
    if game.journey.result is None:
        for pokemon in game.journey.party:
            settle_growth(game, pokemon, since_level=encounter.levels[pokemon.uid])
