"""What evolving changes in a Pokémon."""

from games.pokerpg.engine.dex.species import Species
from games.pokerpg.engine.pokemon import Gender, Pokemon


def evolve(pokemon: Pokemon, into: Species) -> None:
    """The ability keeps its slot: a hidden one stays hidden."""
    before = pokemon.species
    if pokemon.ability in before.abilities:
        slot = min(before.abilities.index(pokemon.ability), len(into.abilities) - 1)
        pokemon.ability = into.abilities[slot]
    else:
        pokemon.ability = into.hidden_ability or into.abilities[0]
    if into.female_eighths is None:
        pokemon.gender = Gender.NONE
    pokemon.feats = {}
    with pokemon.keeping_damage():
        pokemon.species_id = into.id
