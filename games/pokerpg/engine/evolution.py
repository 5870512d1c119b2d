"""What a Pokémon can evolve into, and what each evolution asks for."""

from dataclasses import dataclass
from typing import Literal

from games.pokerpg.engine.dex.species import SPECIES, Evolution, EvolutionMethod, Species
from games.pokerpg.engine.pokemon import Gender, Pokemon

# The dex lists it as an evolution of Nincada, but it is the shell that one leaves behind.
SHED_SHELL = "shedinja"


@dataclass(frozen=True, slots=True)
class Surroundings:
    region: str
    time_of_day: Literal["day", "night"]


def paths_of(pokemon: Pokemon, region: str) -> list[Evolution]:
    """The evolutions by level that are open to it, in the forms that this region gives."""
    paths = [
        path
        for path in pokemon.species.evolutions
        if path.method is EvolutionMethod.LEVEL
        and not path.is_special
        and path.into != SHED_SHELL
        and _admits(SPECIES[path.into], pokemon.gender)
    ]
    return [path for path in paths if _is_local_form(SPECIES[path.into], paths, region)]


def ready_evolutions(pokemon: Pokemon, around: Surroundings) -> tuple[str, ...]:
    return tuple(
        path.into
        for path in paths_of(pokemon, around.region)
        if pokemon.level >= (path.level or 0) and path.time in (None, around.time_of_day)
    )


def evolve(pokemon: Pokemon, into: Species) -> None:
    """The ability keeps its slot: a hidden one stays hidden."""
    before = pokemon.species
    if pokemon.ability in before.abilities:
        slot = min(before.abilities.index(pokemon.ability), len(into.abilities) - 1)
        pokemon.ability = into.abilities[slot]
    else:
        pokemon.ability = into.hidden_ability or into.abilities[0]
    with pokemon.keeping_damage():
        pokemon.species_id = into.id


def _admits(species: Species, gender: Gender) -> bool:
    return (species.female_eighths, gender) not in ((8, Gender.MALE), (0, Gender.FEMALE))


def _is_local_form(form: Species, paths: list[Evolution], region: str) -> bool:
    homes = [SPECIES[path.into].home for path in paths if SPECIES[path.into].base == form.base]
    if region in homes:
        return form.home == region
    return form.home is None or None not in homes
