"""The view of one Pokémon's sheet."""

from games.pokerpg.engine.battle.api import move_view
from games.pokerpg.engine.dex.stats import NATURES, Stat
from games.pokerpg.engine.evolution import paths_of
from games.pokerpg.engine.growth import MAX_BOND
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing.items import item_tag
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.narration.names import ability_tag, stat_label, status_tag, type_tag
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.journey import Sheet, StatRow


def look_of(pokemon: Pokemon) -> Look:
    return Look(pokemon.species_id, pokemon.is_shiny)


def sheet(now: Situation, pokemon: Pokemon) -> Sheet:
    return Sheet(
        uid=pokemon.uid,
        name=pokemon.name,
        species_name=pokemon.species.name,
        look=look_of(pokemon),
        level=pokemon.level,
        gender=pokemon.gender,
        types=[type_tag(type_) for type_ in pokemon.species.types],
        hp=Meter(pokemon.hp, now.max_hp(pokemon)),
        xp=now.xp_meter(pokemon),
        status=status_tag(pokemon.status) if pokemon.status else None,
        nature=labels.nature_tag(pokemon.nature),
        ability=ability_tag(pokemon.ability),
        item=item_tag(now.item(pokemon.item)) if pokemon.item else None,
        bond=Meter(pokemon.bond, MAX_BOND),
        stats=_stat_rows(pokemon),
        moves=[move_view(move) for move in pokemon.moves],
        evolutions=[labels.evolution_hint(path) for path in paths_of(pokemon, now.region.id)],
    )


def _stat_rows(pokemon: Pokemon) -> list[StatRow]:
    nature = NATURES[pokemon.nature]
    columns = zip(Stat, pokemon.stats, pokemon.species.stats, pokemon.ivs, pokemon.evs, strict=True)
    return [
        StatRow(
            label=stat_label(stat),
            value=value,
            base=base,
            iv=iv,
            ev=ev,
            tilt=(stat is nature.raises) - (stat is nature.lowers),
        )
        for stat, value, base, iv, ev in columns
    ]
