"""Plays at random, from states that would take a player hours to reach."""

from dataclasses import fields, is_dataclass

from games.pokerpg.engine.births import fresh_move, new_pokemon
from games.pokerpg.engine.breeding import hatchling
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.items.holdables import HOLDABLE
from games.pokerpg.engine.items.training import TECHNICAL_DISC, lessons
from games.pokerpg.engine.journey.friends.housing import take_in
from games.pokerpg.engine.journey.friends.snacks import LIKED_BY
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.nest.care import lay
from games.pokerpg.engine.journey.state import Stream
from games.pokerpg.engine.journey.wildlife.sightings import DEFEATS_TO_REVEAL
from games.pokerpg.engine.views.offers import Offer

SPECIES_IDS = [species.id for species in SPECIES.values() if not species.battle_form_of]
#: They take someone off the field, or an item from its holder.
MISCHIEF = (
    *("roar", "dragontail", "uturn", "batonpass", "teleport", "meanlook", "explosion", "fly"),
    *("healingwish", "revivalblessing", "perishsong", "thief", "trick", "transform", "mimic"),
)
#: Without these, a journey would stand still among its many free commands, or end at once.
WEIGHTS = {"explore": 12, "fight": 10, "leave_shop": 4, "flee": 2, "end_journey": 0}


def offers_in(value):
    if isinstance(value, Offer):
        yield value
    elif isinstance(value, list):
        for entry in value:
            yield from offers_in(entry)
    elif is_dataclass(value):
        for field in fields(value):
            yield from offers_in(getattr(value, field.name))


def pick(random, commands, weights=WEIGHTS):
    """A kind first, however many commands it has; a kind with no weight of its own has 1."""
    by_kind = {}
    for command in commands:
        by_kind.setdefault(command.kind, []).append(command)
    [kind] = random.choices(list(by_kind), [weights.get(kind, 1) for kind in by_kind])
    return random.choice(by_kind[kind])


def scramble(trip, random):
    """Any species on any route, with company, eggs, belongings and perhaps the map won."""
    journey, number = trip.journey, random.randint(1, len(trip.region.routes))
    trip.go_to(number)
    game = Game(journey, trip.content)
    level = min(100, game.route.max_level + random.choice([0, 5, 15, 40]))
    journey.party = [_anyone(game, random, level)]
    for _ in range(random.choice([0, 1, 2, 2, 5, 32])):
        take_in(journey, _anyone(game, random, random.randint(level // 2, level)))
    for _ in range(random.randint(0, 3)):
        species = SPECIES[random.choice(SPECIES_IDS)]
        lay(game, hatchling(journey.take_uid(), species, game.dice(Stream.EGGS)))
    journey.earn(random.choice([0, 5000, 900_000]))
    for item in [*random.sample(sorted(trip.content.item_by_id), 20), *LIKED_BY, "revive"]:
        journey.stow(item, random.randint(1, 6))
    if number == len(trip.region.routes) or random.random() < 0.2:
        journey.generations_won.append(trip.region.generation)
    if random.random() < 0.3:
        journey.hunts_shiny = True
        journey.sightings = dict.fromkeys(SPECIES_IDS, DEFEATS_TO_REVEAL)


def _anyone(game, random, level):
    species = SPECIES[random.choice(SPECIES_IDS)]
    pokemon = new_pokemon(game.journey.take_uid(), species, level, game.dice(Stream.BIRTHS))
    pokemon.item = random.choice([None, random.choice(sorted(HOLDABLE))])
    pokemon.xp = game.xp_needed(pokemon) - 1
    tricks = [move for move in MISCHIEF if not pokemon.knows(move)]
    trick = random.choice(random.choice([tricks, lessons(TECHNICAL_DISC, pokemon) or tricks]))
    pokemon.moves = [*pokemon.moves[-3:], fresh_move(trick)]
    return pokemon
