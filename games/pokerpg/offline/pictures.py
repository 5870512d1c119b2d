"""Whose pictures each region needs."""

from games.pokerpg.engine.content import Content, Region
from games.pokerpg.engine.dex.species import SPECIES
from games.pokerpg.engine.journey.creation import MASCOTS
from games.pokerpg.engine.spawns import natives_of
from games.pokerpg.offline.messages import PictureList, RegionPictures


def picture_list(content: Content) -> PictureList:
    return PictureList(
        regions=[
            RegionPictures(id=region.id, name=region.name, species=_species_of(region))
            for region in content.regions
        ],
        items=[item.id for item in content.items],
    )


def _species_of(region: Region) -> list[str]:
    """All who live there, with all that they may evolve into, hatch as or turn into."""
    met = {*region.starters, *MASCOTS, *natives_of(region.generation)}
    for route in region.routes:
        met.update(resident.species for resident in route.residents)
        met.update(legendary.species for legendary in route.legendaries)
        met.update(route.mythicals, [route.alpha.species] if route.alpha else [])
    families = {SPECIES[each].lineage[0].id for each in met}
    kin = {each.id for each in SPECIES.values() if each.lineage[0].id in families}
    forms = {each.id for each in SPECIES.values() if kin.intersection(each.battle_form_of)}
    return sorted(kin | forms)
