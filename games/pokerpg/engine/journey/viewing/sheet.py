"""The view of one Pokémon's sheet."""

from games.pokerpg.engine.battle.api import move_view
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.dex.stats import NATURES, Stat
from games.pokerpg.engine.evolution.paths import paths_of, ready_evolutions
from games.pokerpg.engine.evolution.requirements import Candidate, NoEverstone
from games.pokerpg.engine.growth import MAX_BOND
from games.pokerpg.engine.journey.commands import Evolve, Unequip
from games.pokerpg.engine.journey.friends.callings import calling_of
from games.pokerpg.engine.journey.growing.evolving import candidate
from games.pokerpg.engine.journey.offers import offer
from games.pokerpg.engine.journey.rules.reordering import swaps_of
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.viewing.items import item_tag
from games.pokerpg.engine.narration.battle.saga import calling_view
from games.pokerpg.engine.narration.journey import labels
from games.pokerpg.engine.narration.names import ability_tag, stat_label, status_tag, type_tag
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.views.basics import Look, Meter
from games.pokerpg.engine.views.journey import EvolutionView, Need, Sheet, StatRow


def look_of(pokemon: Pokemon) -> Look:
    return Look(pokemon.species_id, pokemon.is_shiny)


def sheet(now: Situation, pokemon: Pokemon) -> Sheet:
    subject = candidate(now, pokemon)
    in_party = any(member is pokemon for member in now.journey.party)
    is_ready = in_party and ready_evolutions(subject)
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
        stats=stat_rows(pokemon),
        moves=[move_view(move) for move in pokemon.moves],
        evolutions=_evolutions(subject),
        evolve=offer(now, Evolve(target=pokemon.uid)) if is_ready else None,
        unequip=offer(now, Unequip(target=pokemon.uid)) if in_party and pokemon.item else None,
        swaps=[offer(now, swap) for swap in swaps_of(pokemon)] if in_party else [],
        calling=calling_view(calling_of(now.journey, pokemon)) if now.mode.is_story else None,
    )


def _evolutions(subject: Candidate) -> list[EvolutionView]:
    """Those that its gender or nature rules out are shown only where there is no other."""
    paths = paths_of(subject.pokemon.species_id)
    return [
        EvolutionView(
            name=SPECIES[path.into].name,
            look=Look(path.into, subject.pokemon.is_shiny),
            needs=[
                Need(text=need.wording(subject), is_met=need.is_met(subject))
                for need in path.requirements
                if not (need.is_met(subject) and (need.is_inborn or need == NoEverstone()))
            ],
        )
        for path in [path for path in paths if not path.is_barred(subject)] or paths
    ]


def stat_rows(pokemon: Pokemon) -> list[StatRow]:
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
