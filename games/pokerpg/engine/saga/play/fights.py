"""Who is met in the Saga, and the one place where its battles are set up."""

from fractions import Fraction

from games.pokerpg.engine import odds
from games.pokerpg.engine.births import ALPHA_MIGHT, perfect
from games.pokerpg.engine.content import Route
from games.pokerpg.engine.journey.battles.encounters import meet, spawn
from games.pokerpg.engine.journey.battles.herds import spawn_wild
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.state import EncounterKind, Stream
from games.pokerpg.engine.journey.wildlife.appearing import draw_resident, draw_wild
from games.pokerpg.engine.pokemon import MAX_LEVEL, Pokemon
from games.pokerpg.engine.saga.play.party import alpha_of, outlook, progress_of, species_behind
from games.pokerpg.engine.saga.story.effects import ALPHA, WILD, Foe
from games.pokerpg.engine.saga.world.outlook import Outlook

#: How many quiet steps in tall grass the dice roll ahead, so that a screen need not wait.
LOOKAHEAD = 8
MINIONS = (Foe(who=WILD), Foe(who=WILD))


def start_fight(game: Game, kind: EncounterKind, foes: list[Pokemon]) -> None:
    meet(game, kind, foes, at_once=len(foes))


def grass_odds(now: Situation) -> Fraction:
    chance = odds.TALL_GRASS
    for don in progress_of(now).dons:
        chance *= Fraction(now.content.story.dons[don].encounters, 100)
    # Many dons together would outgrow what a die can roll.
    return Fraction(int(chance * 10_000), 10_000)


def roll_ahead(game: Game) -> None:
    """Only when and never who: that is drawn at the step itself, with its fresh entropy."""
    progress = progress_of(game)
    while progress.quiet_steps < LOOKAHEAD and not progress.is_stalked:
        progress.is_stalked = game.dice(Stream.EXPLORING).chance(grass_odds(game))
        progress.quiet_steps += not progress.is_stalked


def meet_in_the_grass(game: Game) -> None:
    is_early = game.region.number_of(game.route) <= odds.SMALL_GROUP_ROUTES
    size = game.dice(Stream.EXPLORING).between(*(odds.SMALL_GROUP if is_early else odds.GROUP))
    start_fight(game, EncounterKind.WILD, [spawn_wild(game, draw_wild(game)) for _ in range(size)])


def meet_in_the_story(game: Game, foes: tuple[Foe, ...]) -> None:
    has_alpha = any(foe.who == ALPHA for foe in foes)
    if has_alpha and len(foes) == 1:
        foes += MINIONS
    kind = EncounterKind.BOSS if any(foe.is_boss for foe in foes) else EncounterKind.BAND
    start_fight(game, EncounterKind.ALPHA if has_alpha else kind, [_foe(game, f) for f in foes])


def level_of(route: Route, foe: Foe) -> int:
    usual = alpha_of(route).level if foe.who == ALPHA else route.max_level
    return max(1, min(MAX_LEVEL, foe.level or usual + foe.offset))


def _foe(game: Game, foe: Foe) -> Pokemon:
    species = draw_resident(game) if foe.who == WILD else species_behind(game, foe.who)
    pokemon = spawn(game, species, level_of(game.route, foe))
    if character := game.content.story.characters.get(foe.who):
        pokemon.nickname, pokemon.is_shiny = character.name, False
    elif foe.who == ALPHA and (byname := _byname(outlook(game))):
        pokemon.nickname = byname
    if foe.is_boss:
        perfect(pokemon, ALPHA_MIGHT)
    return pokemon


def _byname(now: Outlook) -> str:
    """Of whoever looks like the Alpha and began this conversation."""
    talk = now.progress.talk
    for variant in now.present(now.map):
        character = now.story.characters.get(variant.character)
        look = variant.look or (character and character.look)
        if talk and variant.talk == talk.conversation and look == ALPHA:
            return variant.label or (character.name if character else "")
    return ""
