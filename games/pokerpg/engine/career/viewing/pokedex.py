"""The views of the career's Pokédex."""

from collections.abc import Iterator
from itertools import groupby

from games.pokerpg.engine.career.counters import Measure
from games.pokerpg.engine.career.elusive import is_absent
from games.pokerpg.engine.career.gauges import national_dex
from games.pokerpg.engine.career.ledger import Ledger
from games.pokerpg.engine.career.pursuits import elusive_found
from games.pokerpg.engine.content import Content, Region, Route
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.viewing.creation import base_stats
from games.pokerpg.engine.journey.wildlife.appearing import population, shares
from games.pokerpg.engine.narration import career as words
from games.pokerpg.engine.narration.journey.wording import decimal
from games.pokerpg.engine.narration.names import ability_tag, type_tag
from games.pokerpg.engine.views.career import (
    DexGeneration,
    Habitat,
    KnownSpecies,
    PokedexView,
    SpeciesPage,
)


def pokedex_view(ledger: Ledger) -> PokedexView:
    counts, generations = ledger.anywhere, []
    shinies = {*counts[Measure.SEEN_SHINY], *counts[Measure.OWNED_SHINY]}
    for generation, members in groupby(national_dex(), lambda species: species.generation):
        numbers = [species.number for species in members]
        generations.append(DexGeneration(generation=generation, first=numbers[0], last=numbers[-1]))
    return PokedexView(
        generations=generations,
        known=[
            KnownSpecies(
                id=species.id,
                number=species.number,
                name=species.name,
                is_befriended=species.id in counts[Measure.RECRUITED],
                is_seen_shiny=species.id in shinies,
                is_befriended_shiny=species.id in counts[Measure.RECRUITED_SHINY],
            )
            for species in national_dex()
            if species.id in ledger.known_species
        ],
        shinies_seen=counts[Measure.SEEN_SHINY].total(),
        shinies_befriended=counts[Measure.RECRUITED_SHINY].total(),
    )


def species_page(ledger: Ledger, species_id: str, content: Content) -> SpeciesPage | None:
    """Only of a species that the player knows."""
    if species_id not in ledger.known_species:
        return None
    species, counts, found = SPECIES[species_id], ledger.anywhere, tuple(elusive_found(ledger))
    habitats = [
        habitat
        for region in content.regions
        for route in region.routes
        for habitat in _habitats(species_id, content, region, route, found)
    ]
    absence = words.STILL_ELUSIVE if is_absent(species_id, found) else words.NOT_WILD
    return SpeciesPage(
        id=species.id,
        number=species.number,
        name=species.name,
        types=[type_tag(each) for each in species.types],
        stats=base_stats(species),
        abilities=[ability_tag(each) for each in species.abilities],
        hidden_ability=ability_tag(species.hidden_ability) if species.hidden_ability else None,
        seen=counts[Measure.SEEN][species_id],
        defeated=counts[Measure.DEFEATED][species_id],
        befriended=counts[Measure.RECRUITED][species_id],
        seen_shiny=counts[Measure.SEEN_SHINY][species_id],
        habitats=habitats,
        absence=None if habitats else absence,
    )


def _habitats(
    base: str, content: Content, region: Region, route: Route, found: tuple[str, ...]
) -> Iterator[Habitat]:
    wild = shares(*content.derive(population, region.id, route.id, found))
    guardians = [(each, words.IN_FINAL_FIGHT) for each in route.legendaries]
    if route.alpha:
        guardians.append((route.alpha, words.ALPHA_OF_ROUTE))
    for form in dict.fromkeys([*wild, *(guardian.species for guardian, _ in guardians)]):
        if SPECIES[form].base != base:
            continue
        ways = [f"{decimal(100 * wild[form], places=2)}%"] if form in wild else []
        ways += [text.format(level=each.level) for each, text in guardians if each.species == form]
        yield Habitat(
            region=region.name,
            route=route.name,
            levels=f"{route.min_level}–{route.max_level}",
            form=None if form == base else SPECIES[form].name,
            ways=ways,
        )
