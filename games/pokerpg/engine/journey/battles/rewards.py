"""What beating a foe and winning a battle pay."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from games.pokerpg.engine import growth, odds
from games.pokerpg.engine.battle.api import winnings
from games.pokerpg.engine.items.finding import draw
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.battles.foraging import forage
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.levels import gain_xp
from games.pokerpg.engine.journey.questions import GoOnAfterVictory
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind, Stream
from games.pokerpg.engine.pokemon import Pokemon

HUNTER_MONEY_PER_LEVEL = 20
HUNTER_XP = Fraction(3, 2)
ALPHA_MONEY_PER_LEVEL = 60
ALPHA_PRIZE = "rarecandy"
LEGENDARY_MONEY_PER_LEVEL = 180


def fortune(now: Situation) -> int:
    """A secret of shiny players: twice the experience and money."""
    return 2 if now.hero.is_shiny else 1


def reward_knockout(game: Game, pokemon: Pokemon, foe: Pokemon) -> None:
    figures = game.content.figures_of(foe.species)
    with pokemon.keeping_damage():
        pokemon.evs = growth.trained(pokemon.evs, figures.ev_yield)
    xp = growth.xp_for_beating(figures.base_xp, foe.level)
    if game.journey.encounter and game.encounter.kind is EncounterKind.HUNTER:
        xp = int(xp * HUNTER_XP)
    gain_xp(game, pokemon, xp * fortune(game))


def reward_victory(
    game: Game, kind: EncounterKind, foes: list[Pokemon], pays: Callable[[int], int] | None = None
) -> None:
    """`pays` turns the prize into winnings, for a battle that was fought elsewhere."""
    journey = game.journey
    pays = pays or partial(winnings, game.encounter.battle.ours)
    is_new_alpha = kind is EncounterKind.ALPHA and journey.route not in journey.alphas_beaten
    if kind is EncounterKind.LEGENDARIES:
        money = LEGENDARY_MONEY_PER_LEVEL * foes[-1].level
    elif kind is EncounterKind.HUNTER:
        money = HUNTER_MONEY_PER_LEVEL * sum(foe.level for foe in foes)
        journey.tally.hunters += 1
    elif is_new_alpha:
        money = ALPHA_MONEY_PER_LEVEL * foes[0].level
    else:
        loot = game.dice(Stream.LOOT)
        money = sum(foe.level * loot.between(*odds.WILD_MONEY_PER_LEVEL) for foe in foes)
    money = pays(money) * fortune(game)
    journey.earn(money)
    journey.tally.wins += 1
    journey.tally.wins_since_centre += 1
    for pokemon in journey.party:
        pokemon.bond = growth.bond_after_win(pokemon.bond)
    game.emit(events.WonBattle(kind, money))
    forage(game)
    if kind is EncounterKind.WILD:
        _pick_up_drops(game, foes)
    if is_new_alpha:
        journey.alphas_beaten.append(journey.route)
        game.emit(events.BeatAlpha(journey.route))
        give_alpha_prizes(game)
    if kind is EncounterKind.LEGENDARIES:
        journey.generations_won.append(game.region.generation)
        journey.questions.append(GoOnAfterVictory())
        game.emit(events.WonGeneration(game.region.generation))


def give_alpha_prizes(game: Game) -> None:
    give(game, ALPHA_PRIZE)
    if evolution_item := draw(game, odds.Find.EVOLUTION):
        give(game, evolution_item)


def _pick_up_drops(game: Game, foes: list[Pokemon]) -> None:
    for foe in foes:
        if foe.item and game.dice(Stream.LOOT).chance(odds.HELD_ITEM_DROP):
            game.journey.stow(foe.item)
            game.emit(events.PickedUpDrop(foe.species_id, foe.item))


def give(game: Game, item: str, quantity: int = 1) -> None:
    if game.is_in_circulation(item):
        game.journey.stow(item, quantity)
        game.emit(events.ReceivedItem(item, quantity))
