"""What the site's pages show of PokéRPG."""

from django import template

from games.packs.published import NothingPublishedError
from games.pokerpg.content.published import live_content, open_story
from games.pokerpg.engine.content import Region
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.saga.story.model import Story
from games.pokerpg.sprites.addresses import pokemon_url

register = template.Library()
register.simple_tag(pokemon_url, name="pokemon_picture")


@register.simple_tag
def live_regions() -> tuple[Region, ...]:
    try:
        return live_content().regions
    except NothingPublishedError:
        return ()


@register.simple_tag
def live_saga() -> Story | None:
    try:
        return open_story(live_content())
    except NothingPublishedError:
        return None


@register.filter
def species_name(species_id: str) -> str:
    return SPECIES[species_id].name


@register.filter
def species_type(species_id: str) -> str:
    return SPECIES[species_id].types[0].value
