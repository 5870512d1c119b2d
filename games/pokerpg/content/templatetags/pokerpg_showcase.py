"""What the site's pages show of PokéRPG."""

from django import template

from games.packs.published import NothingPublishedError
from games.pokerpg.content.published import content_of, live_pack_number
from games.pokerpg.engine.content import Region
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.sprites.addresses import pokemon_url

register = template.Library()
register.simple_tag(pokemon_url, name="pokemon_picture")


@register.simple_tag
def live_regions() -> tuple[Region, ...]:
    try:
        return content_of(live_pack_number()).regions
    except NothingPublishedError:
        return ()


@register.filter
def species_name(species_id: str) -> str:
    return SPECIES[species_id].name
