"""Evolution as it happens in a journey: offering it, paying for it, and what comes with it."""

from dataclasses import replace

from games.pokerpg.engine.births import fresh_move, moves_learned
from games.pokerpg.engine.career.counters import Deed, Measure
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.evolution import feats
from games.pokerpg.engine.evolution.changing import evolve
from games.pokerpg.engine.evolution.paths import path_into, ready_evolutions
from games.pokerpg.engine.evolution.requirements import Candidate
from games.pokerpg.engine.evolution.special_cases import SHELLS
from games.pokerpg.engine.items import events as item_events
from games.pokerpg.engine.journey import events
from games.pokerpg.engine.journey.friends.housing import most_allies, take_in
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.growing.learning import teach
from games.pokerpg.engine.journey.questions import EvolveIntoWhat
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.pokemon import Feat, Pokemon


def candidate(now: Situation, pokemon: Pokemon) -> Candidate:
    journey = now.journey
    return Candidate(
        pokemon=pokemon,
        companions=[other for other in journey.party if other is not pokemon],
        has_room_for_ally=len(journey.allies) < most_allies(journey),
        bag=journey.bag,
        money=journey.money,
        region=journey.region,
        route=now.route,
        hour=journey.moment.hour,
        time_of_day=journey.moment.time_of_day,
        content=now.content,
    )


def offer_evolution(game: Game, pokemon: Pokemon, item: str | None = None) -> None:
    game.journey.questions.append(EvolveIntoWhat(uid=pokemon.uid, item=item))
    review_offers(game)


def review_offers(game: Game) -> None:
    """Keeps the waiting offers true: an answer may spend an item, or teach or forget a move."""
    journey = game.journey
    unasked = {pokemon.uid: pokemon for pokemon in journey.party}
    waiting, journey.questions = journey.questions, []
    for question in waiting:
        if not isinstance(question, EvolveIntoWhat):
            journey.questions.append(question)
        elif (pokemon := unasked.pop(question.uid, None)) and (
            options := ready_evolutions(candidate(game, pokemon), question.item)
        ):
            journey.questions.append(replace(question, options=options))


def count_step(game: Game) -> None:
    for pokemon in game.journey.party:
        if feats.advance(pokemon, Feat.STEPS):
            offer_evolution(game, pokemon)


def become(game: Game, pokemon: Pokemon, species_id: str, spared: str | None = None) -> None:
    """It spends every item that the evolution asks for, but the `spared` one."""
    before = pokemon.species_id
    for item in path_into(before, species_id).items:
        if item == spared:
            continue
        if pokemon.item == item:
            pokemon.item = None
        else:
            game.journey.use_up(item)
        game.emit(item_events.SpentItem(item))
    has_shell = species_id in SHELLS and candidate(game, pokemon).has_room_for_ally
    shell = _shed(game, pokemon, SHELLS[species_id]) if has_shell else None
    evolve(pokemon, SPECIES[species_id])
    game.journey.tally.evolutions += 1
    game.emit(events.Evolved(pokemon.uid, before, species_id))
    for level in (0, pokemon.level):
        for move in moves_learned(pokemon.species, range(level, level + 1)):
            teach(game, pokemon, move)
    if shell:
        take_in(game.journey, shell)
        game.emit(item_events.ShellWoke(shell.uid))
        game.events.append(Deed(Measure.EVOLVED_INTO, shell.species.base))
    for each in (pokemon, shell):
        if each and each.is_shiny:
            game.events.append(Deed(Measure.OWNED_SHINY, each.species.base))


def _shed(game: Game, pokemon: Pokemon, species_id: str) -> Pokemon:
    moves = [fresh_move(move.id) for move in pokemon.moves]
    shell = replace(pokemon, uid=game.journey.take_uid(), moves=moves, item=None, nickname=None)
    evolve(shell, SPECIES[species_id])
    shell.restore()
    return shell
