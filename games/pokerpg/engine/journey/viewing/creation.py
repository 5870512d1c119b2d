"""The view of the choices for a new journey."""

from games.pokerpg.engine.battle.saga.callings import Calling, calling_for
from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.dex.species import SPECIES, Species
from games.pokerpg.engine.dex.stats import NATURES, Stat
from games.pokerpg.engine.journey.creation import (
    NICKNAME_LIMIT,
    mode_refusal,
    playable_species,
    region_refusal,
)
from games.pokerpg.engine.journey.modes import MODE_RULES
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.narration.battle.saga import calling_view
from games.pokerpg.engine.narration.career import perks_choice, perks_text
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.narration.names import ability_tag, stat_label, type_tag
from games.pokerpg.engine.views.basics import Look
from games.pokerpg.engine.views.creation import (
    BaseStat,
    CreationView,
    ModeOption,
    RegionOption,
    StarterOption,
)


def creation_view(content: Content, standing: Standing) -> CreationView:
    homes = {species: region.id for region in content.regions for species in region.starters}
    with_perks, without_perks = perks_choice(perks_text(standing.perks, content))
    return CreationView(
        modes=[
            _mode(mode, content, standing)
            for mode in Mode
            if mode_refusal(MODE_RULES[mode], standing, content) is None
        ],
        regions=[_region(region) for region in content.regions],
        starters=[
            _starter(SPECIES[species], homes.get(species))
            for species in playable_species(content, standing)
        ],
        callings=[calling_view(calling) for calling in Calling],
        natures=[labels.nature_tag(nature) for nature in NATURES],
        nickname_limit=NICKNAME_LIMIT,
        with_perks=with_perks,
        without_perks=without_perks,
    )


def _mode(mode: Mode, content: Content, standing: Standing) -> ModeOption:
    rules = MODE_RULES[mode]
    return ModeOption(
        id=mode,
        name=labels.MODES[mode].label,
        summary=labels.MODES[mode].description,
        rules=labels.mode_rules(rules),
        picks_region=rules.picks_region_and_species,
        picks_species=rules.picks_region_and_species,
        picks_nature_and_ability=rules.picks_nature_and_ability,
        picks_climate=not rules.always_has_climate,
        companions=rules.most_allies if rules.is_story else 0,
        levels=list(rules.levels),
        closed_regions={
            region.id: reason
            for region in content.regions
            if (reason := region_refusal(region, rules, standing))
        },
    )


def emblem_of(region: Region) -> Look:
    final = next(route for route in region.routes if route.legendaries)
    return Look(final.legendaries[-1].species)


def _region(region: Region) -> RegionOption:
    return RegionOption(
        id=region.id,
        name=region.name,
        generation=region.generation,
        description=region.description,
        biome=region.routes[0].biome,
        emblem=emblem_of(region),
    )


def base_stats(species: Species) -> list[BaseStat]:
    stats = zip(Stat, species.stats, strict=True)
    return [BaseStat(stat_label(stat), value) for stat, value in stats]


def _starter(species: Species, region: str | None) -> StarterOption:
    return StarterOption(
        id=species.id,
        name=species.name,
        look=Look(species.id),
        region=region,
        types=[type_tag(type_) for type_ in species.types],
        stats=base_stats(species),
        abilities=[ability_tag(ability) for ability in species.all_abilities],
        calling=calling_view(calling_for(species.id)),
    )
